package names

import (
	"slices"

	"example.com/cheat/events"
	"example.com/cheat/events/seating"
)

// Amendment is what a player is to be called in the logs, past events included.
type Amendment struct {
	Player events.PlayerID
	Name   string
	Erased bool // Their face and what they typed go too.
}

func (a Amendment) over(name *string, face *events.Face) {
	if *name = a.Name; a.Erased {
		*face = 0
	}
}

// Game amends a game's log.
func (a Amendment) Game(log []*events.Event) {
	eachName(log, func(player events.PlayerID, name *string, face *events.Face) {
		if player == a.Player {
			a.over(name, face)
		}
	})
}

// Game hides the offensive names in a game's log.
func (f *Filter) Game(log []*events.Event) {
	eachName(log, func(_ events.PlayerID, name *string, _ *events.Face) { *name = f.Shown(*name) })
}

func eachName(log []*events.Event, change func(events.PlayerID, *string, *events.Face)) {
	var chart seating.Chart
	for _, e := range log {
		_ = chart.Apply(*e) // The game has been loaded, so its log is possible.
		switch b := e.Body.(type) {
		case events.Seated:
			if b.Kind == events.Human {
				change(b.Player, &b.Name, &b.Face)
			}
			e.Body = b
		case events.Renamed:
			change(chart.Chairs[b.Seat].ID, &b.Name, &b.Face)
			e.Body = b
		}
	}
}

// Room amends a room's log, in which the player has had that number.
func (a Amendment) Room(log []*events.Event, member events.Member) {
	for _, e := range log {
		switch b := e.Body.(type) {
		case events.MemberJoined:
			if b.Member == member {
				a.over(&b.Name, &b.Face)
			}
			e.Body = b
		case events.MemberRenamed:
			if b.Member == member {
				a.over(&b.Name, &b.Face)
			}
			e.Body = b
		case events.Said:
			if b.Member == member {
				if b.Name = a.Name; a.Erased {
					b.Text = ""
				}
			}
			e.Body = b
		case events.DealEnded:
			b.Results = slices.Clone(b.Results)
			for i := range b.Results {
				if result := &b.Results[i]; result.Member != nil && *result.Member == member {
					a.over(&result.Name, &result.Face)
				}
			}
			e.Body = b
		}
	}
}
