package projection

import (
	"cmp"
	"slices"

	"example.com/cheat/events"
	"example.com/cheat/events/seating"
)

// reviewer reads a log once. It marks every claim that its seat let pass, since a sealed
// game may show only later that the claim was a lie.
type reviewer struct {
	viewer Viewer
	known  knowledge
	claims []ReviewedClaim
	piles  []int // The size of the pile under and with each claim.

	table  seating.Chart
	hands  [events.MaxSeats]events.CardSet // Those that the log shows.
	pile   int
	ask    events.Asked
	lay    events.Laid
	forced bool // The latest lay could not have been honest.

	// A practice game's story leaves out the moves that were copied from another.
	plays, firstTold int
	retracedTo       events.Seq
}

func (r *reviewer) read(e events.Event) error {
	switch b := e.Body.(type) {
	case events.Dealt:
		for seat, hand := range b.Hands {
			r.hands[seat].Add(hand...)
		}
	case events.Asked:
		r.ask = b
	case events.Laid:
		hand, mayPass := &r.hands[b.Seat], slices.Contains(r.ask.Do, events.Pass)
		if mayPass {
			r.letPass(b.Seat, b.By)
		}
		r.lay, r.pile = b, r.pile+b.Count
		r.forced = !mayPass && hand.Count(r.table.Settings.Rules.WildRank()) == 0 &&
			!slices.ContainsFunc(r.ask.Ranks, func(rank events.Rank) bool { return hand.Count(rank) > 0 })
		hand.Remove(b.Cards...)
	case events.Claimed:
		r.claimed(e.Seq, b)
	case events.Passed:
		r.letPass(b.Seat, b.By)
	case events.Called:
		c := r.latest()
		c.Caller, c.CallerName, c.CallerBy = &b.Seat, nameAt(&r.table, b.Seat), r.agent(b.Seat, "")
	case events.Revealed:
		c := r.latest()
		if c.Cards = b.Cards; b.Truthful {
			c.Truth = True
		} else if c.Truth == Unknown {
			c.Truth = Lie
		}
	case events.PickedUp:
		r.hands[b.Seat].Add(b.Cards...)
		r.pile = 0
	case events.Discarded:
		r.hands[b.Seat].Remove(b.Cards...)
	case events.SetAside:
		r.pile = 0
	}
	r.countRetraced(e)
	return r.table.Apply(e)
}

func (r *reviewer) countRetraced(e events.Event) {
	first := len(r.claims) - 1 // The latest claim may yet be called.
	switch e.Body.(type) {
	case events.Claimed, events.Passed:
	case events.Called:
		first++
	default:
		return
	}
	r.plays++
	if r.plays <= r.table.Settings.Retraced {
		r.firstTold, r.retracedTo = first, e.Seq
	}
}

// agent says who made a move, if that was not whoever was dealt the seat.
func (r *reviewer) agent(seat events.Seat, by events.Agent) events.Agent {
	if r.table.Chairs[seat].Away() != "" {
		return cmp.Or(by, events.ByStandIn)
	}
	return by
}

func (r *reviewer) claimed(seq events.Seq, claim events.Claimed) {
	c := ReviewedClaim{Seq: seq, Claimed: claim, Name: nameAt(&r.table, claim.Seat), By: r.agent(claim.Seat, r.lay.By), Cards: r.lay.Cards}
	if r.viewer != Spectator {
		c.Proof = r.known.disprove(claim)
	}
	switch {
	case c.Cards == nil && c.Proof == nil:
		c.Truth = Unknown
	case c.Cards == nil:
		c.Truth = Lie
	case r.table.Settings.Rules.IsTrue(claim.Rank, c.Cards):
		c.Truth = True
	case r.forced:
		c.Truth = ForcedLie
	default:
		c.Truth = ChosenLie
	}
	r.claims, r.piles = append(r.claims, c), append(r.piles, r.pile)
}

func (r *reviewer) letPass(seat events.Seat, by events.Agent) {
	if Viewer(seat) == r.viewer && r.agent(seat, by) == "" {
		r.latest().LetPass = true
	}
}

func (r *reviewer) latest() *ReviewedClaim { return &r.claims[len(r.claims)-1] }
