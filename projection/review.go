package projection

import (
	"slices"
	"time"

	"example.com/cheat/events"
)

// Review says what each claim of a finished game really was.
type Review struct {
	Seat        *events.Seat    `json:"seat,omitempty"`
	SealedUntil time.Time       `json:"sealed_until,omitzero"` // For the caller to set.
	Claims      []ReviewedClaim `json:"claims"`
	Players     []Tally         `json:"players"`
}

// Truth is what a claim really was.
type Truth string

// The last two stand only where the reviewer cannot see the claimant's hand.
const (
	True      Truth = "true"
	ForcedLie Truth = "forced" // The seat had to lay, and held no rank that it might claim.
	ChosenLie Truth = "chosen"
	Lie       Truth = "lie"
	Unknown   Truth = "unknown"
)

func (t Truth) isLie() bool { return t != True && t != Unknown }

// ReviewedClaim is a claim, with hindsight.
type ReviewedClaim struct {
	Seq events.Seq `json:"seq"`
	events.Claimed
	Truth   Truth         `json:"truth"`
	Cards   []events.Card `json:"cards,omitempty"`
	Caller  *events.Seat  `json:"caller,omitempty"`
	LetPass bool          `json:"let_pass,omitempty"` // A lie that the review's seat passed or laid on.
	Proof   *Proof        `json:"proof,omitempty"`    // Only with LetPass.
}

// Proof counts the cards of the claimed rank that a seat knew could not be in a lay.
// They leave too few for the claim.
type Proof struct {
	Held      int `json:"held"`
	Elsewhere int `json:"elsewhere"`
}

// Tally is one player's lies and calls, as far as the reviewer can tell.
type Tally struct {
	Lays       int `json:"lays"`
	True       int `json:"true"`
	Forced     int `json:"forced"`
	Chosen     int `json:"chosen"`
	Lies       int `json:"lies"`
	Caught     int `json:"caught"`
	Calls      int `json:"calls"`
	RightCalls int `json:"right_calls"`
}

// NewReview reviews a game for a seat or for the spectators. The log is redacted either FaceUp
// or, for a sealed game, for that viewer. Either way a proof uses only what the seat saw.
func NewReview(log []events.Event, seat Viewer) (*Review, error) {
	size, err := tableSize(log, seat)
	if err != nil {
		return nil, err
	}
	r := reviewer{viewer: seat, claims: []ReviewedClaim{}, known: knowledge{seat: events.Seat(seat)}}
	for _, e := range log {
		if seat != Spectator {
			seen, err := Redact(e, seat)
			if err != nil {
				return nil, err
			}
			r.known.see(seen)
		}
		r.read(e)
	}

	review := &Review{Claims: r.claims, Players: make([]Tally, size)}
	if seat != Spectator {
		review.Seat = new(events.Seat(seat))
	}
	for i := range review.Claims {
		c := &review.Claims[i]
		if c.LetPass = c.LetPass && c.Truth.isLie(); !c.LetPass {
			c.Proof = nil
		}
		review.count(c)
	}
	return review, nil
}

func (r *Review) count(c *ReviewedClaim) {
	claimant := &r.Players[c.Seat]
	claimant.Lays++
	switch c.Truth {
	case True:
		claimant.True++
	case ForcedLie:
		claimant.Forced++
	case ChosenLie:
		claimant.Chosen++
	case Lie, Unknown:
	}
	if c.Truth.isLie() {
		claimant.Lies++
	}
	if c.Caller != nil {
		r.Players[*c.Caller].Calls++
		if c.Truth.isLie() {
			r.Players[*c.Caller].RightCalls++
			claimant.Caught++
		}
	}
}

// reviewer reads a log once. It marks every claim that its seat let pass, since a sealed
// game may show only later that the claim was a lie.
type reviewer struct {
	viewer Viewer
	known  knowledge
	claims []ReviewedClaim

	hands  [events.MaxSeats]events.CardSet // Those that the log shows.
	ask    events.Asked
	lay    []events.Card
	forced bool // The latest lay could not have been honest.
}

func (r *reviewer) read(e events.Event) {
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
			r.letPass(b.Seat)
		}
		r.lay = b.Cards
		r.forced = !mayPass && !slices.ContainsFunc(r.ask.Ranks, func(rank events.Rank) bool { return hand.Count(rank) > 0 })
		hand.Remove(b.Cards...)
	case events.Claimed:
		r.claimed(e.Seq, b)
	case events.Passed:
		r.letPass(b.Seat)
	case events.Called:
		r.latest().Caller = &b.Seat
	case events.Revealed:
		c := r.latest()
		if c.Cards = b.Cards; b.Truthful {
			c.Truth = True
		} else if c.Truth == Unknown {
			c.Truth = Lie
		}
	case events.PickedUp:
		r.hands[b.Seat].Add(b.Cards...)
	}
}

func (r *reviewer) claimed(seq events.Seq, claim events.Claimed) {
	c := ReviewedClaim{Seq: seq, Claimed: claim, Cards: r.lay}
	if r.viewer != Spectator {
		c.Proof = r.known.disprove(claim)
	}
	switch {
	case r.lay == nil && c.Proof == nil:
		c.Truth = Unknown
	case r.lay == nil:
		c.Truth = Lie
	case !slices.ContainsFunc(r.lay, func(card events.Card) bool { return card.Rank() != claim.Rank }):
		c.Truth = True
	case r.forced:
		c.Truth = ForcedLie
	default:
		c.Truth = ChosenLie
	}
	r.claims = append(r.claims, c)
}

func (r *reviewer) letPass(seat events.Seat) {
	if Viewer(seat) == r.viewer {
		r.latest().LetPass = true
	}
}

func (r *reviewer) latest() *ReviewedClaim { return &r.claims[len(r.claims)-1] }
