package readmodel_test

import (
	"errors"
	"testing"

	"example.com/cheat/bots"
	"example.com/cheat/engine/enginetest"
	"example.com/cheat/events"
	"example.com/cheat/projection/readmodel"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// counted returns the games in a player's record, and the sum of those against each character.
func counted(t *testing.T, reads readmodel.Reader, player events.PlayerID) (played, met int) {
	t.Helper()
	record, recordErr := reads.Record(player)
	rivals, rivalsErr := reads.Rivals(player)
	check(t, errors.Join(recordErr, rivalsErr))
	for _, level := range record {
		played += level.Played
	}
	for _, rival := range rivals {
		met += rival.Games
	}
	return played, met
}

func TestRivalsCountTheSameGamesAsTheRecord(t *testing.T) {
	data, reads := openReads(t)
	played, met := map[events.PlayerID]int{}, map[events.PlayerID]int{}
	leftOnceOut := 0
	for number := range 300 {
		table := (&enginetest.Table{Strategy: bots.Version}).Play(number)
		chart, characters := table.Game.Seating(), 0
		if chart.Settings.Rules.Finish != events.LastLeft {
			continue
		}
		check(t, data.NewLog(events.NewGameID(0)).Begin(table.Moves()))
		for _, chair := range chart.Chairs {
			if chair.Dealt.Character != "" {
				characters++
			}
		}
		for _, chair := range chart.Chairs {
			player := chair.Dealt.ID
			if player.IsZero() {
				continue
			}
			nowPlayed, nowMet := counted(t, reads, player)
			if got, want := nowMet-met[player], characters*(nowPlayed-played[player]); got != want {
				t.Errorf("game %d counts against %d characters, want %d, for %+v", number, got, want, chair)
			}
			played[player], met[player] = nowPlayed, nowMet
			if characters > 0 && chair.Away() != "" && !chair.Forfeit() {
				leftOnceOut++
			}
		}
	}
	if leftOnceOut == 0 {
		t.Error("nobody left a seat that had gone out")
	}
}
