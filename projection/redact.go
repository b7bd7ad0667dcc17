// Package projection decides what each viewer of a game may know. Redact is the one door that
// secrets pass through; everything else here is folded from the events that it lets out.
package projection

import (
	"fmt"

	"example.com/cheat/events"
)

// Viewer is a seat's number, Spectator or FaceUp.
type Viewer int

const (
	// Spectator knows only what every seat knows.
	Spectator Viewer = -1
	// FaceUp sees every card and the seed, as an export does. It is for finished games only.
	FaceUp Viewer = -2
)

func (v Viewer) sees(seat events.Seat) bool { return v == FaceUp || v == Viewer(seat) }

// Redact returns an event as a viewer may see it. It copies allowed fields in, so a new field
// stays hidden until it is named here, and an event of a new type is an error.
func Redact(e events.Event, v Viewer) (events.Event, error) {
	body := redact(e.Body, v)
	if body == nil {
		return events.Event{}, fmt.Errorf("event %d: no redaction for %T", e.Seq, e.Body)
	}
	return events.Event{Seq: e.Seq, At: e.At, Body: body}, nil
}

// RedactAll redacts each of a run of events.
func RedactAll(log []events.Event, v Viewer) ([]events.Event, error) {
	shown := make([]events.Event, len(log))
	for i, e := range log {
		var err error
		if shown[i], err = Redact(e, v); err != nil {
			return nil, err
		}
	}
	return shown, nil
}

func redact(body events.Body, v Viewer) events.Body {
	switch b := body.(type) {
	case events.Created:
		shown := events.Created{
			Format: b.Format, Settings: b.Settings, Seats: b.Seats, Host: b.Host,
			Strategy: b.Strategy, Commitment: b.Commitment,
		}
		if v == FaceUp {
			shown.Seed, shown.RetryOf = b.Seed, b.RetryOf
		}
		return shown
	case events.Seated:
		return events.Seated{Seat: b.Seat, Name: b.Name, Face: b.Face, Kind: b.Kind, Version: b.Version, Character: b.Character}
	case events.Left:
		return events.Left{Seat: b.Seat, Removed: b.Removed}
	case events.HostChanged:
		return events.HostChanged{Seat: b.Seat}
	case events.Renamed:
		return events.Renamed{Seat: b.Seat, Name: b.Name, Face: b.Face}
	case events.Rearranged:
		return events.Rearranged{Order: b.Order}
	case events.FirstNamed:
		return events.FirstNamed{Seat: b.Seat}
	case events.Listed:
		return events.Listed{Visibility: b.Visibility}
	case events.Dealt:
		hands := make([][]events.Card, len(b.Hands))
		for seat, hand := range b.Hands {
			hands[seat] = only(v.sees(events.Seat(seat)), hand)
		}
		return events.Dealt{Counts: b.Counts, First: b.First, Hands: hands}
	case events.Asked:
		return events.Asked{Seats: b.Seats, Do: b.Do, Ranks: b.Ranks, Max: b.Max, Last: b.Last, Deadline: b.Deadline, Next: b.Next}
	case events.Laid:
		return events.Laid{Seat: b.Seat, Count: b.Count, Cards: only(v.sees(b.Seat), b.Cards), By: b.By}
	case events.Claimed:
		return events.Claimed{Seat: b.Seat, Rank: b.Rank, Count: b.Count}
	case events.Passed:
		return events.Passed{Seat: b.Seat, By: b.By}
	case events.Called:
		return events.Called{Seat: b.Seat, Against: b.Against}
	case events.Revealed:
		return events.Revealed{Seat: b.Seat, Cards: b.Cards, Truthful: b.Truthful}
	case events.PickedUp:
		return events.PickedUp{Seat: b.Seat, Count: b.Count, Cards: only(v.sees(b.Seat), b.Cards)}
	case events.SetAside:
		return events.SetAside{Count: b.Count, Cards: only(v == FaceUp, b.Cards)}
	case events.Discarded:
		return events.Discarded{Seat: b.Seat, Cards: b.Cards}
	case events.GoneOut:
		return events.GoneOut{Seat: b.Seat, Place: b.Place}
	case events.Ended:
		return events.Ended{Reason: b.Reason, Places: b.Places, Scores: b.Scores, Bonus: b.Bonus}
	case events.Rematched:
		return events.Rematched{Game: b.Game}
	default:
		return nil
	}
}

func only(allowed bool, cards []events.Card) []events.Card {
	if allowed {
		return cards
	}
	return nil
}
