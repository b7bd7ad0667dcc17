package client

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"example.com/cheat/events"
	"example.com/cheat/projection"
)

// Policy answers the ask in a view.
type Policy func(*projection.View) events.Move

// Plain lays all that it truly can, or else one card. It calls a last lay, and one that its hand disproves.
func Plain(v *projection.View) events.Move {
	ask := v.Ask
	if slices.Contains(ask.Do, events.Call) && (ask.Last || len(ofRank(v.Hand, v.Claim.Rank))+v.Claim.Count > 4*v.Rules.Packs) {
		return events.Move{Ask: ask.ID, Do: events.Call}
	}
	for _, rank := range ask.Ranks {
		if cards := ofRank(v.Hand, rank); len(cards) > 0 {
			return events.Move{Ask: ask.ID, Do: events.Lay, Cards: cards[:min(len(cards), ask.Max)], Rank: rank}
		}
	}
	return Meek(v)
}

// Meek passes where it can, and otherwise lays its first card.
func Meek(v *projection.View) events.Move {
	if slices.Contains(v.Ask.Do, events.Pass) {
		return events.Move{Ask: v.Ask.ID, Do: events.Pass}
	}
	return events.Move{Ask: v.Ask.ID, Do: events.Lay, Cards: v.Hand[:1], Rank: v.Ask.Ranks[0]}
}

func ofRank(hand []events.Card, rank events.Rank) []events.Card {
	return slices.DeleteFunc(slices.Clone(hand), func(c events.Card) bool { return c.Rank() != rank })
}

// Asked reports whether the view's seat has yet to answer the open ask.
func Asked(v *projection.View) bool {
	return v.Ask != nil && v.Seat != nil && slices.Contains(v.Ask.Seats, *v.Seat)
}

// Over reports whether the game has ended.
func Over(v *projection.View) bool { return v.State == events.Over }

// retryAfter is the pause before a move that may safely be repeated is sent again.
const retryAfter = 100 * time.Millisecond

// Play answers the seat's asks until it comes to a view that satisfies until, which it returns
// unanswered. With a nil policy it only waits. It repeats a move that was unavailable or rate
// limited, and shrugs off a stale one, which another seat's call may have overtaken.
func (s *Socket) Play(ctx context.Context, policy Policy, until func(*projection.View) bool) (*projection.View, error) {
	var answered events.Seq
	for {
		if v := s.view; v != nil && until(v) {
			return v, nil
		} else if v != nil && policy != nil && Asked(v) && v.Ask.ID != answered {
			answered = v.Ask.ID
			if err := s.Move(ctx, policy(v)); err != nil {
				return v, err
			}
		}
		m, err := s.Next(ctx)
		switch {
		case err != nil:
			return s.view, err
		case m.Error == nil || m.Error.Code == events.StaleAsk:
		case m.Error.Code != events.Unavailable && m.Error.Code != events.RateLimited:
			return s.view, &Fault{fmt.Sprintf("the move for ask %d was refused: %s", m.Ask, m.Error.Message)}
		case m.Ask == answered:
			answered = 0
			time.Sleep(retryAfter)
		}
	}
}

// PlayOut plays or watches a game from its first event to its end, and connects again whenever the
// connection fails. It returns every event that it was shown, with an error too.
func (c Caller) PlayOut(ctx context.Context, game events.GameID, policy Policy) ([]events.Event, error) {
	return c.PlayUntil(ctx, game, policy, Over)
}

// PlayUntil is PlayOut that stops at the first view to satisfy until.
func (c Caller) PlayUntil(ctx context.Context, game events.GameID, policy Policy, until func(*projection.View) bool) ([]events.Event, error) {
	var seen []events.Event
	for {
		s, err := c.Resume(ctx, game, events.Seq(len(seen)))
		if err == nil {
			_, err = s.Play(ctx, policy, until)
			s.Close()
			seen = append(seen, s.Events()...)
		}
		_, broken := errors.AsType[*Fault](err)
		refused, _ := errors.AsType[*Refused](err)
		if err == nil || broken || ctx.Err() != nil || refused != nil && refused.Code != events.Unavailable {
			return seen, err
		}
		time.Sleep(retryAfter)
	}
}
