package engine

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"time"

	"example.com/cheat/events"
)

var (
	errNoSuchSeat = errors.New("no such seat")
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
	case rematches != (g.state == events.Over):
		return errors.New("rematched, and nothing else, follows the end")
	}
	switch b := e.Body.(type) {
	case events.Created:
		g.created = e.At
		return g.applyCreated(b)
	case events.Dealt:
		return g.applyDealt(b)
	case events.Asked:
		return g.applyAsked(b, e)
	case events.Laid:
		return g.applyLaid(b)
	case events.Claimed:
		g.claim, g.passed = b, 0
		return g.checkSeat(b.Seat)
	case events.Passed:
		if !g.has(b.Seat) || !g.ask.waiting.has(b.Seat) {
			return errNotAsked
		}
		g.passed |= 1 << b.Seat
		g.ask.waiting &^= 1 << b.Seat
	case events.Called:
		return cmp.Or(g.closeAsk(b.Seat), g.checkSeat(b.Against))
	case events.Revealed:
		if !slices.Equal(b.Cards, g.lastLay) {
			return errWrongCards
		}
	case events.PickedUp:
		if !g.has(b.Seat) || !g.clearPile(b.Count, b.Cards) {
			return errWrongCards
		}
		g.seats[b.Seat].hand.Add(b.Cards...)
	case events.SetAside:
		if !g.clearPile(b.Count, b.Cards) {
			return errWrongCards
		}
	case events.Ended:
		g.state, g.ask = events.Over, openAsk{}
	default:
		return g.applySeating(b)
	}
	return nil
}

func (g *Game) applyAsked(b events.Asked, e events.Event) error {
	if g.state != events.Playing || len(b.Seats) == 0 {
		return errors.New("there is nobody to ask")
	}
	owed := g.ask.waiting
	g.ask = openAsk{Asked: b, id: e.Seq}
	for _, seat := range b.Seats {
		if !g.has(seat) {
			return errNoSuchSeat
		}
		g.ask.waiting |= 1 << seat
		if p := &g.seats[seat]; !owed.has(seat) || p.asked.IsZero() {
			p.asked = e.At
		}
	}
	return nil
}

func (g *Game) applyLaid(b events.Laid) error {
	if err := g.closeAsk(b.Seat); err != nil {
		return err
	}
	if b.Count != len(b.Cards) || !g.seats[b.Seat].hand.Remove(b.Cards...) {
		return errWrongCards
	}
	g.pile.Add(b.Cards...)
	g.lastLay = b.Cards
	g.seats[b.Seat].lays++
	g.lays++
	return nil
}

// closeAsk takes an answer that leaves nothing for anyone else to say.
func (g *Game) closeAsk(by events.Seat) error {
	if !g.has(by) || !g.ask.waiting.has(by) {
		return errNotAsked
	}
	g.ask.waiting = 0
	return nil
}

func (g *Game) applyCreated(b events.Created) error {
	if b.Format > events.Format {
		return fmt.Errorf("format %d is from a newer release", b.Format)
	}
	if families[b.Rules.Family] == nil || rankRules[b.Rules.Ranks] == nil {
		return errors.New("its rules are from a newer release")
	}
	if len(b.Seats) < minSeats || len(b.Seats) > events.MaxSeats {
		return fmt.Errorf("%d seats", len(b.Seats))
	}
	g.state, g.settings, g.strategy, g.seed = events.Waiting, b.Settings, b.Strategy, b.Seed
	g.size, g.host = len(b.Seats), nobody
	for i := range g.size {
		g.seats[i].Kind = events.Open
	}
	if b.Host != nil {
		g.host = *b.Host
		return g.checkSeat(g.host)
	}
	return nil
}

func (g *Game) applyDealt(b events.Dealt) error {
	if g.state != events.Waiting || len(b.Hands) != g.size {
		return errors.New("it does not fit the table")
	}
	g.state = events.Playing
	for i, hand := range b.Hands {
		g.seats[i].hand.Add(hand...)
		g.seats[i].owner = g.seats[i].ID
	}
	return nil
}

func (g *Game) applySeating(body events.Body) error {
	switch b := body.(type) {
	case events.Seated:
		if !g.has(b.Seat) || g.seats[b.Seat].Kind != events.Open {
			return errors.New("the seat is not open")
		}
		g.seats[b.Seat].Occupant = events.Occupant{Kind: b.Kind, Person: events.Person{ID: b.Player, Name: b.Name}}
	case events.Left:
		if !g.has(b.Seat) {
			return errNoSuchSeat
		}
		p := &g.seats[b.Seat]
		p.Occupant, p.asked = events.Occupant{Kind: events.Open}, time.Time{}
	case events.Renamed:
		if !g.has(b.Seat) {
			return errNoSuchSeat
		}
		g.seats[b.Seat].Name = b.Name
	case events.HostChanged:
		g.host = b.Seat
		return g.checkSeat(b.Seat)
	case events.Rearranged:
		if !g.isOrder(b.Order) {
			return errors.New("it is not an order of the seats")
		}
		before := g.seats
		for to, from := range b.Order {
			g.seats[to] = before[from]
		}
	case events.FirstNamed:
		if g.settings.First = b.Seat; b.Seat != nil {
			return g.checkSeat(*b.Seat)
		}
	case events.Listed:
		g.settings.Visibility = b.Visibility
	case events.Rematched:
		g.rematch = b.Game
	default:
		return errors.New("unknown event")
	}
	return nil
}

func (g *Game) checkSeat(seat events.Seat) error {
	if !g.has(seat) {
		return errNoSuchSeat
	}
	return nil
}

// clearPile reports whether the cards were exactly the pile.
func (g *Game) clearPile(count int, cards []events.Card) bool {
	g.lastLay = nil
	return count == len(cards) && g.pile.Remove(cards...) && g.pile.Len() == 0
}
