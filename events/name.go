package events

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

const maxName = 40

// CleanName trims a typed name and puts it in NFC, or refuses it. It is otherwise kept as typed,
// so whatever shows it must show it as text. A blank name comes back empty.
func CleanName(typed string) (string, error) {
	name := norm.NFC.String(strings.TrimSpace(typed))
	if n := utf8.RuneCountInString(name); n > maxName {
		return "", Refuse(BadRequest, "name may have %d characters at most, not %d.", maxName, n)
	}
	for _, r := range name {
		if unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp, unicode.Bidi_Control) {
			return "", Refuse(BadRequest, "name may not hold control or direction-changing characters, such as %U.", r)
		}
	}
	if !strings.ContainsFunc(name, visible) {
		return "", nil
	}
	return name, nil
}

func visible(r rune) bool {
	return !unicode.In(r, unicode.Cf, unicode.White_Space, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point)
}
