package verify

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"

	"example.com/cheat/events"
)

// line is an event as a file has it.
type line struct {
	events.Event
	number int
	text   []byte
}

func (l *line) fault(cause string) error { return &Fault{Seq: l.Seq, Line: l.number, Cause: cause} }

// compare says how the line differs from the event that some source gives, if it does. It compares
// the JSON, so that a field that was added or removed counts, and spacing and order don't.
func (l *line) compare(want events.Event, source string) string {
	if l.Body.Type() != want.Body.Type() {
		return fmt.Sprintf("the event is %q, but %s %q", l.Body.Type(), source, want.Body.Type())
	}
	text, err := json.Marshal(want)
	if err != nil {
		return `"at" is out of range`
	}
	if bytes.Equal(l.text, text) {
		return ""
	}
	var got, wanted map[string]any
	if err := errors.Join(json.Unmarshal(l.text, &got), json.Unmarshal(text, &wanted)); err != nil {
		return fmt.Sprintf("the line is not an event: %.200v", err)
	}
	if got["at"] != nil && l.At.Equal(want.At) {
		got["at"] = wanted["at"] // The same moment, however it is spelt.
	}
	for _, field := range slices.Concat(slices.Sorted(maps.Keys(wanted)), slices.Sorted(maps.Keys(got))) {
		if !reflect.DeepEqual(got[field], wanted[field]) {
			return fmt.Sprintf("%.40q of this %s event is %s, but %s %s",
				field, want.Body.Type(), spell(got[field]), source, spell(wanted[field]))
		}
	}
	return ""
}

// spell writes a field's value as JSON, which keeps what a file holds from acting on a terminal.
func spell(value any) string {
	if value == nil {
		return "nothing"
	}
	text, _ := json.Marshal(value) // It came from JSON.
	return fmt.Sprintf("%.800s", text)
}
