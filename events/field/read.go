package field

import (
	"bytes"
	"encoding"
)

// Reader reads JSON in just the form that this package writes: the fields in order, with no spaces
// or escapes. At anything else it gives up, and its caller must turn to encoding/json.
type Reader struct {
	rest   []byte
	gaveUp bool
}

// NewReader returns a Reader at the start of data.
func NewReader(data []byte) *Reader { return &Reader{rest: data} }

// OK reports whether all that was asked for so far was there. If not, what was read is worthless.
func (r *Reader) OK() bool { return !r.gaveUp }

// Done reports whether all was well, and nothing is left.
func (r *Reader) Done() bool { return r.OK() && len(r.rest) == 0 }

// GiveUp makes OK false.
func (r *Reader) GiveUp() { r.rest, r.gaveUp = nil, true }

// Has skips some text if it comes next, and reports whether it did.
func (r *Reader) Has(text string) bool {
	if len(r.rest) < len(text) || string(r.rest[:len(text)]) != text {
		return false
	}
	r.rest = r.rest[len(text):]
	return true
}

// Need skips some text that must come next.
func (r *Reader) Need(text string) {
	if !r.Has(text) {
		r.GiveUp()
	}
}

// ReadInt reads a number from 0 to 999,999,999.
func ReadInt[N integer](r *Reader, key string) (n N) {
	r.Need(key)
	digits := 0
	for ; digits < len(r.rest) && '0' <= r.rest[digits] && r.rest[digits] <= '9'; digits++ {
		n = n*10 + N(r.rest[digits]-'0')
	}
	if digits == 0 || digits > 9 || digits > 1 && r.rest[0] == '0' {
		r.GiveUp()
		return 0
	}
	r.rest = r.rest[digits:]
	return n
}

// ReadBool reads true or false.
func ReadBool(r *Reader, key string) bool {
	if r.Need(key); r.Has("true") {
		return true
	}
	r.Need("false")
	return false
}

// ReadWord reads a string of small letters.
func ReadWord[W ~string](r *Reader, key string) W {
	word := r.quoted(key)
	for _, c := range word {
		if !plain(c) {
			r.GiveUp()
		}
	}
	return W(word)
}

// ReadText reads a value from its text, such as a card or a time, which must have no escapes.
func ReadText[T any, P interface {
	*T
	encoding.TextUnmarshaler
}](r *Reader, key string) (value T) {
	if text := r.quoted(key); r.OK() && P(&value).UnmarshalText(text) != nil {
		r.GiveUp()
	}
	return value
}

// ReadList reads a list that is not empty, given the function that reads one of its items.
func ReadList[T any](r *Reader, key string, item func(r *Reader, key string) T) []T {
	r.Need(key)
	items := append(make([]T, 0, 4), item(r, "["))
	for r.Has(",") {
		items = append(items, item(r, ""))
	}
	r.Need("]")
	return items
}

// ReadSome reads a value if its key comes next, given the function that reads it.
func ReadSome[T any](r *Reader, key string, read func(r *Reader, key string) T) (value T) {
	if r.Has(key) {
		return read(r, "")
	}
	return value
}

// ReadSomeList reads a list if its key comes next.
func ReadSomeList[T any](r *Reader, key string, item func(r *Reader, key string) T) []T {
	if r.Has(key) {
		return ReadList(r, "", item)
	}
	return nil
}

func (r *Reader) quoted(key string) []byte {
	r.Need(key)
	r.Need(`"`)
	text, rest, closed := bytes.Cut(r.rest, []byte(`"`))
	if r.rest = rest; !closed {
		r.GiveUp()
	}
	return text
}
