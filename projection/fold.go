package projection

import (
	"fmt"
	"slices"

	"example.com/cheat/events"
)

// Fold turns one viewer's redacted events into views.
type Fold struct {
	viewer Viewer
	view   View
	lays   []int
	ask    Ask // What the view points to, kept from one ask to the next.

	standing []byte // What view.appendStanding writes, or nil if that may have changed.
}

// NewFold returns a Fold that awaits a game's first event.
func NewFold(v Viewer) *Fold {
	f := &Fold{viewer: v}
	if v >= 0 {
		f.view.Seat = new(events.Seat(v))
	}
	return f
}

// View returns the view after the latest event. It is valid until the next Apply.
func (f *Fold) View() *View { return &f.view }

// Apply takes the next event of a log that the engine has written or loaded,
// redacted for this Fold's viewer.
func (f *Fold) Apply(e events.Event) error {
	v := &f.view
	if e.Seq != v.Seq+1 {
		return fmt.Errorf("event %d follows event %d", e.Seq, v.Seq)
	}
	v.Seq = e.Seq
	switch b := e.Body.(type) {
	case events.Dealt:
		f.dealt(b)
	case events.Asked:
		b.Seats = append(f.ask.Seats[:0], b.Seats...) // Passes shorten it.
		f.ask = Ask{ID: e.Seq, Asked: b, At: e.At}
		v.Ask = &f.ask
	case events.Laid:
		return f.laid(b)
	case events.Claimed:
		v.Claim, v.Passed = &b, v.Passed[:0]
		f.turn(Turn{Seat: b.Seat, Do: events.Lay, Count: b.Count})
	case events.Passed:
		v.Passed = append(v.Passed, b.Seat)
		v.Ask.Seats = slices.DeleteFunc(v.Ask.Seats, func(s events.Seat) bool { return s == b.Seat })
		f.turn(Turn{Seat: b.Seat, Do: events.Pass})
	case events.Called:
		v.Call, v.Ask = &Verdict{Seat: b.Seat, Against: b.Against, Rank: v.Claim.Rank}, nil
	case events.Revealed:
		v.Call.Cards, v.Call.Truthful = b.Cards, b.Truthful
	case events.PickedUp:
		v.Call.Taker, v.Call.Count = b.Seat, b.Count
		v.Counts[b.Seat] += b.Count
		if hand := f.hand(b.Seat); hand != nil {
			*hand = merged(*hand, b.Cards)
		}
		f.clearPile()
	case events.SetAside:
		v.Aside += b.Count
		f.clearPile()
	case events.Ended:
		v.State, v.Ask, v.Result = events.Over, nil, &Result{Ended: b, Lays: f.lays}
		f.standing = nil
	default:
		f.standing = nil
		return f.seating(e)
	}
	return nil
}

func (f *Fold) seating(e events.Event) error {
	v := &f.view
	switch b := e.Body.(type) {
	case events.Created:
		v.State, v.Settings, v.Host = events.Waiting, b.Settings, b.Host
		v.Players = slices.Repeat([]Player{{Kind: events.Open}}, len(b.Seats))
	case events.Seated:
		p := &v.Players[b.Seat]
		p.Name, p.Kind = b.Name, b.Kind
		if b.Kind == events.Human {
			p.Away = ""
		}
	case events.Left:
		p := &v.Players[b.Seat]
		if v.State == events.Playing && p.Kind == events.Human {
			p.Away = p.Name
		}
		p.Name, p.Kind = "", events.Open
	case events.Renamed:
		v.Players[b.Seat].Name = b.Name
	case events.HostChanged:
		v.Host = &b.Seat
	case events.Rearranged:
		before := slices.Clone(v.Players)
		for to, from := range b.Order {
			v.Players[to] = before[from]
		}
	case events.FirstNamed:
		v.First = b.Seat
	case events.Listed:
		v.Visibility = b.Visibility
	case events.Rematched:
		v.Rematch = b.Game
	default:
		return fmt.Errorf("event %d: no fold for %T", e.Seq, e.Body)
	}
	return nil
}

func (f *Fold) dealt(b events.Dealt) {
	v := &f.view
	v.State, v.Counts, f.lays = events.Playing, slices.Clone(b.Counts), make([]int, len(b.Counts))
	if f.viewer == FaceUp {
		v.Hands = make([][]events.Card, len(b.Hands))
	}
	for seat, cards := range b.Hands {
		if hand := f.hand(events.Seat(seat)); hand != nil {
			*hand = slices.Clone(cards)
		}
	}
}

func (f *Fold) laid(b events.Laid) error {
	v := &f.view
	f.lays[b.Seat]++
	v.Counts[b.Seat] -= b.Count
	v.Pile += b.Count
	v.Call, v.Ask, v.LastLay = nil, nil, b.Cards
	hand := f.hand(b.Seat)
	if hand == nil {
		return nil
	}
	for _, card := range b.Cards {
		i, held := slices.BinarySearch(*hand, card)
		if !held {
			return fmt.Errorf("event %d lays a card that is not held", v.Seq)
		}
		*hand = slices.Delete(*hand, i, i+1)
	}
	if f.viewer != FaceUp {
		v.OwnPile = merged(v.OwnPile, b.Cards)
	}
	return nil
}

// hand returns a seat's hand, or nil if the viewer cannot see it.
func (f *Fold) hand(seat events.Seat) *[]events.Card {
	switch f.viewer {
	case FaceUp:
		return &f.view.Hands[seat]
	case Viewer(seat):
		return &f.view.Hand
	default:
		return nil
	}
}

func (f *Fold) turn(t Turn) {
	if f.view.Rules.Family == events.Tricks {
		f.view.Trick = append(f.view.Trick, t)
	}
}

func (f *Fold) clearPile() {
	v := &f.view
	v.Pile, v.Claim, v.OwnPile, v.LastLay, v.Passed, v.Trick = 0, nil, nil, nil, nil, nil
}

func merged(cards, more []events.Card) []events.Card {
	cards = append(cards, more...)
	slices.Sort(cards)
	return cards
}
