package events_test

import (
	"testing"
	"time"

	"example.com/cheat/events"
)

func TestADateIsTheSameInEveryZone(t *testing.T) {
	evening := time.Date(2028, 2, 27, 20, 0, 0, 0, time.FixedZone("west", -8*60*60))
	if d := events.DateOf(evening); d != "2028-02-28" || d.Add(1) != "2028-02-29" || d.Add(-365) != "2027-02-28" {
		t.Errorf("got %s, %s and %s", d, d.Add(1), d.Add(-365))
	}
}

func TestADailyDealIsSealedUntilAnHourAfterItsDay(t *testing.T) {
	day, closes := events.Date("2026-12-25"), time.Date(2026, 12, 26, 1, 0, 0, 0, time.UTC)
	if !day.SealedAt(closes.Add(-time.Millisecond)) || day.SealedAt(closes) || events.Date("").SealedAt(time.Time{}) {
		t.Errorf("it closes at %v", day.Closes())
	}
}
