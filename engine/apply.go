package engine

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"time"

	"example.com/cheat/engine/internal/silence"
	"example.com/cheat/events"
	"example.com/cheat/events/seating"
)

var (
	errNotAsked   = errors.New("that seat was not being asked")
	errWrongCards = errors.New("its cards are not where it says")
)

// Apply folds the log's next event into the game. It checks that the event is possible, not
// that the rules would have chosen it, so old games load whatever the rules become.
// After an error the game must be thrown away.
func (g *Game) Apply(e events.Event) error {
	if e.Seq != g.seq+1 {
		return fmt.Errorf("event %d follows event %d", e.Seq, g.seq)
	}
	if err := g.apply(e); err != nil {
		return fmt.Errorf("event %d (%s): %w", e.Seq, e.Body.Type(), err)
	}
	g.seq = e.Seq
	return nil
}

func (g *Game) apply(e events.Event) error {
	_, creates := e.Body.(events.Created)
	_, rematches := e.Body.(events.Rematched)
	switch {
	case creates != (g.seq == 0):
		return errors.New("a log has one created event, its first")
	case rematches != (g.table.State == events.Over):
		return errors.New("rematched, and nothing else, follows the end")
	case seating.Changes(e):
		return g.applySeating(e)
	}
	switch b := e.Body.(type) {
	case events.Asked:
		return g.applyAsked(b, e)
	case events.Laid:
		return g.applyLaid(b, e.At)
	case events.Claimed:
		g.claim, g.passed, g.passedTurn = b, 0, 0
		return g.checkSeat(b.Seat)
	case events.Passed:
		if err := g.answered(b.Seat, b.By, e.At); err != nil {
			return err
		}
		g.passed |= 1 << b.Seat
		if slices.Contains(g.ask.Do, events.Lay) {
			g.passedTurn |= 1 << b.Seat
		}
	case events.Called:
		err := cmp.Or(g.answered(b.Seat, "", e.At), g.checkSeat(b.Against))
		g.closeAsk()
		return err
	case events.Revealed:
		if !slices.Equal(b.Cards, g.lastLay) {
			return errWrongCards
		}
	case events.PickedUp:
		if !g.table.Has(b.Seat) || !g.clearPile(b.Count, b.Cards) {
			return errWrongCards
		}
		g.players[b.Seat].hand.Add(b.Cards...)
	case events.SetAside:
		if !g.clearPile(b.Count, b.Cards) {
			return errWrongCards
		}
	case events.Discarded:
		if !g.table.Has(b.Seat) || len(b.Cards) == 0 || !g.players[b.Seat].hand.Remove(b.Cards...) {
			return errWrongCards
		}
		g.inPlay &^= 1 << b.Cards[0].Rank()
	default:
		return errors.New("unknown event")
	}
	return nil
}

func (g *Game) applySeating(e events.Event) (err error) {
	switch b := e.Body.(type) {
	case events.Created:
		g.created, g.strategy, g.seed, g.room, g.retryOf = e.At, b.Strategy, b.Seed, b.Room, b.RetryOf
		err = checkCreated(b)
	case events.Left:
		if b.Removed && g.table.Has(b.Seat) {
			g.removed = append(slices.Clip(g.removed), g.Occupant(b.Seat).ID) // Clipped, since copies of the game share it.
		}
	case events.Dealt:
		err = g.applyDealt(b)
	case events.GoneOut:
		if !g.table.Has(b.Seat) || g.players[b.Seat].hand.Len() > 0 {
			return errWrongCards
		}
		g.players[b.Seat].silence = silence.Tracker{} // It owes no move, so it cannot be replaced.
	case events.Ended:
		g.ask = openAsk{}
	}
	if err := cmp.Or(err, g.table.Apply(e)); err != nil {
		return err
	}
	g.countChange(e.Body)
	return nil
}

func checkCreated(b events.Created) error {
	switch {
	case b.Format > events.Format:
		return fmt.Errorf("format %d is from a newer release", b.Format)
	case checkOptions(b.Rules.Filled()) != nil:
		return errors.New("its rules are from a newer release")
	case len(b.Seats) < minSeats || len(b.Seats) > events.MaxSeats:
		return fmt.Errorf("%d seats", len(b.Seats))
	}
	return nil
}

func (g *Game) applyDealt(b events.Dealt) error {
	if g.table.State != events.Waiting || len(b.Hands) != g.table.Size {
		return errors.New("it does not fit the table")
	}
	for i, hand := range b.Hands {
		g.players[i].hand.Add(hand...)
	}
	for _, rank := range g.rules().RanksInPlay() {
		g.inPlay |= 1 << rank
	}
	return nil
}

func (g *Game) applyAsked(b events.Asked, e events.Event) error {
	if g.table.State != events.Playing || len(b.Seats) == 0 {
		return errors.New("there is nobody to ask")
	}
	g.ask = openAsk{Asked: b, id: e.Seq}
	for _, seat := range b.Seats {
		if err := g.checkSeat(seat); err != nil {
			return err
		}
		g.ask.waiting |= 1 << seat
		if p := &g.players[seat]; g.isPerson(seat) {
			p.deadline = b.Deadline
			p.silence.Asked(e.At)
		}
	}
	return nil
}

func (g *Game) applyLaid(b events.Laid, at time.Time) error {
	if err := g.answered(b.Seat, b.By, at); err != nil {
		return err
	}
	g.closeAsk()
	if b.Count != len(b.Cards) || !g.players[b.Seat].hand.Remove(b.Cards...) {
		return errWrongCards
	}
	g.pile.Add(b.Cards...)
	g.lastLay = b.Cards
	g.players[b.Seat].lays++
	g.lays++
	return nil
}

// answered takes one seat's answer to the open ask.
func (g *Game) answered(seat events.Seat, by events.Agent, at time.Time) error {
	if !g.table.Has(seat) || !g.ask.waiting.has(seat) {
		return errNotAsked
	}
	g.ask.waiting &^= 1 << seat
	g.moves++
	p := &g.players[seat]
	p.deadline = time.Time{}
	switch {
	case by != events.ByClock:
		p.silence = silence.Tracker{}
	case g.secondsFor(g.ask.Do) == g.table.Settings.ClockS: // A call window is meant to run out.
		p.silence.TimedOut(at)
	}
	return nil
}

// closeAsk follows an answer that leaves nothing for anyone else to say.
func (g *Game) closeAsk() {
	g.ask.waiting = 0
	for i := range g.table.Size {
		g.players[i].deadline = time.Time{}
	}
}

func (g *Game) checkSeat(seat events.Seat) error {
	if !g.table.Has(seat) {
		return seating.ErrNoSuchSeat
	}
	return nil
}

// clearPile reports whether the cards were exactly the pile.
func (g *Game) clearPile(count int, cards []events.Card) bool {
	g.lastLay = nil
	return count == len(cards) && g.pile.Remove(cards...) && g.pile.Len() == 0
}
