package events_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"example.com/cheat/events"
)

func TestOnlyARefusalIsShownAsItIs(t *testing.T) {
	wrapped := fmt.Errorf("table: %w", events.Refuse(events.Conflict, "Seat %d is taken.", 2))
	if r := events.RefusalOf(wrapped); r.Code != events.Conflict || r.Message != "Seat 2 is taken." {
		t.Errorf("got %+v", r)
	}
	if r := events.RefusalOf(errors.New("cannot write QH")); r.Code != events.Unavailable || strings.Contains(r.Message, "QH") {
		t.Errorf("got %+v", r)
	}
}
