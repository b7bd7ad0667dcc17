package engine_test

import (
	"strings"
	"testing"

	"example.com/cheat/engine"
	"example.com/cheat/events"
)

func TestAnImpossibleEventIsAnError(t *testing.T) {
	var unmade engine.Game
	lobby := givenTable(t, "Ada open", "").game
	toLay := givenHands(t, "Ada Bo", "", "AS 2S", "3S").game
	toCall := givenHands(t, "Ada Bo", "", "AS 2S", "3S").plays("0 lays AS").game
	over := givenTable(t, "Ada open", "").when(events.Leave{By: ada.ID}).game
	classic := events.Settings{Rules: engine.FillRules(events.RuleOptions{})}
	two := []events.Kind{events.Easy, events.Easy}

	for _, c := range []struct {
		game  engine.Game
		body  events.Body
		cause string
	}{
		{unmade, events.Left{}, "one created event"},
		{unmade, events.Created{Format: events.Format + 1, Settings: classic, Seats: two}, "newer release"},
		{unmade, events.Created{Format: events.Format, Seats: two}, "newer release"},
		{unmade, events.Created{Format: events.Format, Settings: classic}, "0 seats"},
		{unmade, events.Created{Format: events.Format, Settings: classic, Seats: two, Host: new(events.Seat(2))}, "no such seat"},
		{lobby, events.Created{}, "one created event"},
		{lobby, events.Seated{Seat: 0}, "not open"},
		{lobby, events.Left{Seat: 2}, "no such seat"},
		{lobby, events.Renamed{Seat: -1}, "no such seat"},
		{lobby, events.HostChanged{Seat: 2}, "no such seat"},
		{lobby, events.FirstNamed{Seat: new(events.Seat(2))}, "no such seat"},
		{lobby, events.Rearranged{Order: []events.Seat{0, 0}}, "not an order"},
		{lobby, events.Dealt{}, "does not fit"},
		{lobby, events.Asked{Seats: []events.Seat{0}}, "nobody to ask"},
		{lobby, events.Rematched{}, "follows the end"},
		{toLay, events.Asked{}, "nobody to ask"},
		{toLay, events.Asked{Seats: []events.Seat{-1}}, "no such seat"},
		{toLay, events.Laid{Seat: 1, Count: 1, Cards: cards(t, "3S")}, "not being asked"},
		{toLay, events.Laid{Seat: 0, Count: 1, Cards: cards(t, "3S")}, "cards are not where"},
		{toLay, events.Laid{Seat: 0, Count: 2, Cards: cards(t, "AS")}, "cards are not where"},
		{toCall, events.Passed{Seat: 0}, "not being asked"},
		{toCall, events.Called{Seat: -1}, "not being asked"},
		{toCall, events.Revealed{Cards: cards(t, "2S")}, "cards are not where"},
		{toCall, events.PickedUp{Seat: 1}, "cards are not where"},
		{toCall, events.SetAside{Count: 2, Cards: cards(t, "AS")}, "cards are not where"},
		{over, events.Seated{Seat: 1}, "follows the end"},
	} {
		err := c.game.Apply(events.Event{Seq: c.game.Seq() + 1, Body: c.body})
		if err == nil || !strings.Contains(err.Error(), c.cause) {
			t.Errorf("%s %+v: got %v, want %q", c.body.Type(), c.body, err, c.cause)
		}
	}
	if lobby.Apply(events.Event{Seq: lobby.Seq() + 2, Body: events.Left{}}) == nil {
		t.Error("a gap in the log was accepted")
	}
}
