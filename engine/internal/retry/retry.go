// Package retry plans a practice game that goes as a finished one did, up to some ask.
package retry

import (
	"time"

	"example.com/cheat/engine"
	"example.com/cheat/events"
	"example.com/cheat/events/seating"
)

// Wish is who wants to try a game again, where, and from when.
type Wish struct {
	Of   events.GameID
	By   events.Person
	Seat events.Seat
	Ask  events.Seq // Zero for the deal.
}

// Plan returns the table, and the moves to retrace on it, given the finished game's log face up. The seed
// and the computers are the same, so the same moves from there get the same answers.
func Plan(log []events.Event, w Wish) (create events.Create, retraced []events.Play, err error) {
	var chart seating.Chart
	var laid events.Laid
	for _, e := range log {
		if err := chart.Apply(e); err != nil {
			return create, nil, err
		}
		switch b := e.Body.(type) {
		case events.Created:
			create = events.Create{Strategy: b.Strategy, Seed: b.Seed, RetryOf: w.Of}
		case events.Laid:
			laid = b
		case events.Claimed:
			retraced = append(retraced, events.Play{Seat: b.Seat, Move: events.Move{Do: events.Lay, Cards: laid.Cards, Rank: b.Rank}})
		case events.Called:
			retraced = append(retraced, events.Play{Seat: b.Seat, Move: events.Move{Do: events.Call}})
		case events.Passed:
			retraced = append(retraced, events.Play{Seat: b.Seat, Move: events.Move{Do: events.Pass}})
		case events.Asked:
			if w.Ask == 0 || w.Ask == e.Seq {
				create.Settings = events.Settings{
					Rules: chart.Settings.Rules, First: chart.Settings.First, Visibility: events.Unlisted, Practice: true, Retraced: len(retraced),
				}
				create.Seats, err = seats(&chart, w)
				return create, retraced, err
			}
		}
	}
	if w.Ask == 0 {
		return create, nil, events.Conflict.Refuse("nothing_to_retry", "That game ended before its first move.")
	}
	return create, nil, events.BadRequest.Refuse("no_such_ask", "ask must be the seq of one of the game's asked events, not {got}.", "got", w.Ask)
}

// seats keeps the computers that were dealt in, and puts medium ones where other people sat.
func seats(chart *seating.Chart, w Wish) ([]events.Occupant, error) {
	if !chart.Has(w.Seat) {
		return nil, events.BadRequest.Refuse("bad_seat", "seat must be from 0 to {last}, not {got}.", "last", chart.Size-1, "got", w.Seat)
	}
	if chart.Chairs[w.Seat].Place > 0 {
		return nil, events.Conflict.Refuse("out_by_then", "That seat had gone out by then. Choose an earlier move, or another seat.")
	}
	seats := make([]events.Occupant, chart.Size)
	for seat := range seats {
		seats[seat].Kind = events.Medium
		if dealt := chart.Chairs[seat].Dealt; dealt.Kind.IsComputer() {
			seats[seat] = events.Occupant{Kind: dealt.Kind, Character: dealt.Character}
		}
	}
	seats[w.Seat] = events.Occupant{Kind: events.Human, Person: w.By}
	return seats, nil
}

// Begin makes a table, and has the rules decide each retraced move, if there are any.
func Begin(create events.Create, retraced []events.Play, now time.Time) (engine.Game, [][]events.Event, error) {
	game, move, err := new(engine.Game).Decide(create, now)
	moves := [][]events.Event{move}
	for i := 0; i < len(retraced) && err == nil; i++ {
		play := retraced[i]
		play.Move.Ask, _ = game.Ask()
		game, move, err = game.Decide(play, now)
		moves = append(moves, move)
	}
	return game, moves, err
}
