package scenarios

import (
	"slices"
	"time"

	"example.com/cheat/bots"
	"example.com/cheat/engine"
	"example.com/cheat/events"
	"example.com/cheat/events/store"
	"example.com/cheat/projection/readmodel"
)

// draft is a game played away from the server, for scenarios that need a known deal or a long log.
type draft struct {
	s     *server
	id    events.GameID
	game  engine.Game
	moves [][]events.Event
}

// draft deals a classic game from a fixed seed, with seat 0 to lay first.
// If redeal is not nil, it may change the hands.
func (s *server) draft(redeal func(hands [][]events.Card), seats ...events.Occupant) *draft {
	d := &draft{s: s, id: events.NewGameID(0)}
	_, move, err := d.game.Decide(events.Create{
		Settings: events.Settings{Rules: engine.FillRules(events.RuleOptions{}), Visibility: events.Unlisted, First: new(events.Seat(0))},
		Seats:    seats, Strategy: bots.Version, Seed: events.Seed{1},
	}, time.Now())
	s.check(err)
	if redeal != nil {
		hands := bodies[events.Dealt](move)[0].Hands
		redeal(hands)
		for _, hand := range hands {
			slices.Sort(hand)
		}
	}
	for _, e := range move {
		s.check(d.game.Apply(e))
	}
	d.moves = append(d.moves, move)
	return d
}

func (p player) occupant() events.Occupant {
	return events.Occupant{Kind: events.Human, Person: events.Person{ID: p.ID, Name: p.Name}}
}

// play answers for the first seat that is asked, and returns the move.
func (d *draft) play(do events.Action, cards ...events.Card) []events.Event {
	id, ask := d.game.Ask()
	next, move, err := d.game.Decide(events.Play{Seat: ask.Seats[0], Move: events.Move{Ask: id, Do: do, Cards: cards}}, time.Now())
	d.s.check(err)
	d.game, d.moves = next, append(d.moves, move)
	return move
}

// plant writes drafts into the log, while the engine is stopped.
func (s *server) plant(drafts ...*draft) {
	s.stopEngine()
	data, err := store.Open(s.data, 0, readmodel.Project)
	s.check(err)
	for _, d := range drafts {
		log := data.NewLog(d.id)
		for _, move := range d.moves {
			s.check(log.Append(move))
		}
	}
	s.check(data.Close())
	s.startEngine()
}
