// Package names decides what a person is called where their own name cannot stand: before strangers
// if it is offensive, and everywhere once it has been erased.
package names

import (
	"regexp"
	"slices"
	"strings"

	goaway "github.com/TwiN/go-away"
	"golang.org/x/text/unicode/norm"

	"example.com/cheat/events"
)

// What stands in for a name.
const (
	Hidden = "Hidden name"
	Former = "Former player"
)

// innocent are the library's words that ordinary names have inside them, such as Dickens, Hancock,
// Nazir and Yoshitaka. They count only as whole words.
var innocent = strings.Fields(`anal anus arse ass balls boner boob btch bugger butt choad cock coon crap cum dick dyke fag feck flange gyat
	hoe horny jerk labia muff naked nazi nips nude piss poop porn prick pube rape sex shit slut spunk tits turd twat wank`)

// compounds make up for that.
var compounds = strings.Fields("arsehole bigdick bullshit cocksuck dickhead faggot hitler jackass shithead shitface shitlord shitty slutty wanker")

// Filter finds offensive names. The nil Filter finds none.
type Filter struct {
	anywhere, asWords *goaway.ProfanityDetector
	blocked, allowed  []string
}

// NewFilter adds a host's own words to the library's, and lets others through. Case does not matter.
func NewFilter(blocked, allowed []string) *Filter {
	lower := func(words []string) (lowered []string) {
		for _, word := range words {
			lowered = append(lowered, strings.ToLower(norm.NFKC.String(word)))
		}
		return lowered
	}
	inside := slices.DeleteFunc(slices.Clone(goaway.DefaultProfanities), func(word string) bool { return slices.Contains(innocent, word) })
	var whole []string
	for _, word := range innocent {
		whole = append(whole, word, word+"s")
	}
	// Spaces stay, or Chris Lutz would spell something.
	return &Filter{
		anywhere: goaway.NewProfanityDetector().WithSanitizeSpaces(false).
			WithCustomDictionary(slices.Concat(inside, compounds), goaway.DefaultFalsePositives, goaway.DefaultFalseNegatives),
		asWords: goaway.NewProfanityDetector().WithExactWord(true).WithCustomDictionary(whole, nil, nil),
		blocked: lower(blocked), allowed: lower(allowed),
	}
}

var (
	camelHump    = regexp.MustCompile(`(\p{Ll})(\p{Lu})`)
	spacedLetter = regexp.MustCompile(`\b(\w)[ ._-]+\b`)
	invisible    = regexp.MustCompile(`\p{Cf}`)
	bareNumber   = regexp.MustCompile(`\b\d+\b`)
	lastDigits   = regexp.MustCompile(`\d+\b`)
)

// Shown returns a name as strangers may see it.
func (f *Filter) Shown(name string) string {
	if f == nil {
		return name
	}
	plain := invisible.ReplaceAllString(norm.NFKC.String(name), "")
	words := bareNumber.ReplaceAllString(plain, "") // Digits count as letters only beside some.
	if f.blocks(f.withoutAllowed(plain)) {
		return Hidden
	}
	for _, form := range []string{
		words, camelHump.ReplaceAllString(words, "$1 $2"), spacedLetter.ReplaceAllString(words, "$1"), lastDigits.ReplaceAllString(words, ""),
	} {
		if form = f.withoutAllowed(form); f.anywhere.IsProfane(form) || f.asWords.IsProfane(form) || f.blocks(form) {
			return Hidden
		}
	}
	return name
}

func (f *Filter) withoutAllowed(name string) string {
	name = strings.ToLower(name)
	for _, word := range f.allowed {
		name = strings.ReplaceAll(name, word, " ")
	}
	return name
}

func (f *Filter) blocks(name string) bool {
	return slices.ContainsFunc(f.blocked, func(word string) bool { return strings.Contains(name, word) })
}

// amongStrangers reports whether strangers see a table's names. A daily game's replay opens to all.
func amongStrangers(s events.Settings) bool {
	return s.Visibility == events.Public || s.Quick || s.Daily != ""
}

// Table returns a new table with its names fit for whoever will see it.
func (f *Filter) Table(c events.Create) events.Create {
	if amongStrangers(c.Settings) {
		c.Seats = slices.Clone(c.Seats)
		for i := range c.Seats {
			c.Seats[i].Name = f.Shown(c.Seats[i].Name)
		}
	}
	return c
}

// Amendment is Table for a name that is to be put into a table's past.
func (f *Filter) Amendment(at events.Settings, a Amendment) Amendment {
	if amongStrangers(at) {
		a.Name = f.Shown(a.Name)
	}
	return a
}

// Command is Table for a command that may bring a name to a table.
func (f *Filter) Command(at events.Settings, c events.Command) events.Command {
	if !amongStrangers(at) {
		return c
	}
	switch c := c.(type) {
	case events.WithDeputy:
		c.Command = f.Command(at, c.Command)
		return c
	case events.Join:
		c.By.Name = f.Shown(c.By.Name)
		return c
	case events.Rename:
		c.By.Name = f.Shown(c.By.Name)
		return c
	default:
		return c
	}
}
