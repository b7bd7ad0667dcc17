package readmodel_test

import (
	"encoding/json"
	"strings"
	"testing"

	"example.com/cheat/bots"
	"example.com/cheat/engine/enginetest"
	"example.com/cheat/events"
	"example.com/cheat/events/store"
	"example.com/cheat/projection/readmodel"
)

func openReads(t *testing.T) (*store.Store, readmodel.Reader) {
	t.Helper()
	data, err := store.Open(t.TempDir(), 0, readmodel.Project)
	check(t, err)
	t.Cleanup(func() { check(t, data.Close()) })
	_, err = data.Reproject(readmodel.Reset)
	check(t, err)
	return data, readmodel.NewReader(data.Readers())
}

// Each person has a copy of a game's listing, compressed, so no search of the file would find a name left in one.
func TestAnAmendedNameLeavesEveryonesHistory(t *testing.T) {
	data, reads := openReads(t)
	data.SetRelister(readmodel.Relist)
	shared := 0
	for number := range 40 {
		table := (&enginetest.Table{Strategy: bots.Version}).Play(number)
		id, moves := events.NewGameID(0), table.Moves()
		if number%2 == 0 {
			moves = moves[:len(moves)/2+1]
		}
		log := data.NewLog(id)
		check(t, log.Begin(moves))
		people := map[events.PlayerID]bool{}
		_, err := log.Amend(func(all []*events.Event) {
			for _, e := range all {
				switch b := e.Body.(type) {
				case events.Seated:
					b.Name, people[b.Player] = "Amended", true
					e.Body = b
				case events.Renamed:
					b.Name = "Amended"
					e.Body = b
				}
			}
		})
		check(t, err)
		copies := 0
		for person := range people {
			history, err := reads.History(person, nil, "", 100)
			check(t, err)
			for _, listing := range history {
				if listing.ID == id {
					copies++
				}
				players, err := json.Marshal(listing.Players)
				check(t, err)
				if text := string(players); strings.Count(text, `"name":`) != strings.Count(text, `"name":"Amended"`) {
					t.Fatalf("game %d lists %s", number, text)
				}
			}
		}
		if copies > 1 {
			shared++
		}
	}
	if shared < 5 {
		t.Errorf("only %d games were in several people's histories", shared)
	}
}
