package quota

import (
	"testing"
	"testing/synctest"
	"time"

	"example.com/cheat/events"
	"example.com/cheat/events/bus"
)

func TestAnAddressPaysForItsTablesAndMayFinishThem(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var m Meter
		hog := bus.Quota{Address: "hog", Stored: bus.Budget{AtOnce: 1e6, ADay: 24e6}}
		other, game := bus.Quota{Address: "other", Stored: hog.Stored}, events.NewGameID(0)
		allowed := func(when string, table, move bool) {
			t.Helper()
			if opened, moved := m.Open(events.NewGameID(0), hog), m.MayMove(game); (opened == nil) != table || (moved == nil) != move {
				t.Errorf("%s: a table gives %v, and a move %v", when, opened, moved)
			}
		}
		store := func(bytes int) { m.Charge(game, [][]events.Event{make([]events.Event, bytes/bytesAnEvent)}) }
		if err := m.Open(game, hog); err != nil {
			t.Fatal(err)
		}
		store(0.9e6)
		allowed("within the budget", true, true)
		store(1e6)
		allowed("past it", false, true)
		time.Sleep(time.Hour)
		allowed("an hour later", true, true)
		store(overdraft + 1e6)
		allowed("far past it", false, false)
		if err := m.Open(events.NewGameID(0), other); err != nil {
			t.Errorf("another address: %v", err)
		}
	})
}
