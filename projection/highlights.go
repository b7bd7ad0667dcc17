package projection

import (
	"cmp"
	"slices"

	"example.com/cheat/events"
)

// Highlight is one line of a game's story.
type Highlight struct {
	Kind  HighlightKind `json:"kind"`
	Seq   events.Seq    `json:"seq,omitempty"`   // The claim that it tells of.
	Pile  int           `json:"pile,omitempty"`  // The size of the pile with that claim on it.
	Count int           `json:"count,omitempty"` // How many there were of its kind.
}

// HighlightKind says what a Highlight tells of.
type HighlightKind string

// A story has one line of each group, in this order: the first kind of the group that there is.
const (
	boldestBluff HighlightKind = "bluff"
	caughtBluff  HighlightKind = "caught_bluff"
	noBluff      HighlightKind = "no_bluff"

	bestCatch HighlightKind = "catch"
	wrongCall HighlightKind = "wrong_call"
	noCall    HighlightKind = "no_call"

	gotPast     HighlightKind = "got_past"
	bestLiar    HighlightKind = "best_liar"
	stillSealed HighlightKind = "sealed"
	nothingPast HighlightKind = "nothing_past"
)

// highlights tells a seat's game, or for the spectators the whole table's. It reads only the
// reviewed claims, so it shows nothing that they hide.
func (r *reviewer) highlights() []Highlight {
	if len(r.claims) == 0 {
		return nil
	}
	own := func(seat events.Seat, by events.Agent) bool {
		return r.viewer == Spectator || Viewer(seat) == r.viewer && by == ""
	}
	laid := func(c *ReviewedClaim) bool { return own(c.Seat, c.By) && c.Seq > r.retracedTo }
	called := func(c *ReviewedClaim) bool { return c.Caller != nil && own(*c.Caller, c.CallerBy) }
	return []Highlight{
		cmp.Or(
			r.best(boldestBluff, r.byDaring, func(c *ReviewedClaim) bool { return laid(c) && c.stoodFalse() }),
			r.best(caughtBluff, r.byPile, func(c *ReviewedClaim) bool { return laid(c) && c.Truth.isLie() }),
			Highlight{Kind: noBluff, Count: len(r.matching(laid))},
		),
		cmp.Or(
			r.best(bestCatch, r.byPile, func(c *ReviewedClaim) bool { return called(c) && c.Truth.isLie() }),
			r.best(wrongCall, r.byPile, called),
			Highlight{Kind: noCall},
		),
		cmp.Or(r.gotPast(), r.unknown(), Highlight{Kind: nothingPast}),
	}
}

func (c *ReviewedClaim) stoodFalse() bool { return c.Truth.isLie() && c.Caller == nil }

// gotPast finds the boldest of the others' lies that stood, or for the spectators whoever had most.
func (r *reviewer) gotPast() Highlight {
	if r.viewer != Spectator {
		return r.best(gotPast, r.byDaring, func(c *ReviewedClaim) bool { return Viewer(c.Seat) != r.viewer && c.stoodFalse() })
	}
	var most Highlight
	for seat := range events.Seat(r.table.Size) {
		h := r.best(bestLiar, r.byDaring, func(c *ReviewedClaim) bool { return c.Seat == seat && c.By == "" && c.stoodFalse() })
		if h.Count > most.Count {
			most = h
		}
	}
	if most.Count == 0 {
		// Only clocks and stand-ins lied, or nobody did.
		return r.best(gotPast, r.byDaring, (*ReviewedClaim).stoodFalse)
	}
	return most
}

// unknown counts the claims whose truth a sealed game keeps back.
func (r *reviewer) unknown() Highlight {
	if n := len(r.matching(func(c *ReviewedClaim) bool { return c.Truth == Unknown })); n > 0 {
		return Highlight{Kind: stillSealed, Count: n}
	}
	return Highlight{}
}

// best returns the greatest of the claims that match, or the zero Highlight if none does.
func (r *reviewer) best(kind HighlightKind, compare func(i, j int) int, match func(*ReviewedClaim) bool) Highlight {
	found := r.matching(match)
	if len(found) == 0 {
		return Highlight{}
	}
	i := slices.MaxFunc(found, compare)
	return Highlight{Kind: kind, Seq: r.claims[i].Seq, Pile: r.piles[i], Count: len(found)}
}

// matching returns the indexes of the claims that match.
func (r *reviewer) matching(match func(*ReviewedClaim) bool) (found []int) {
	for i := r.firstTold; i < len(r.claims); i++ {
		if match(&r.claims[i]) {
			found = append(found, i)
		}
	}
	return found
}

// byPile orders claims by what was at stake, and then by how late they came.
func (r *reviewer) byPile(i, j int) int { return cmp.Or(r.piles[i]-r.piles[j], i-j) }

// byDaring orders claims by their size, and then as byPile does.
func (r *reviewer) byDaring(i, j int) int {
	return cmp.Or(r.claims[i].Count-r.claims[j].Count, r.byPile(i, j))
}
