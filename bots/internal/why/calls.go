package why

import (
	"math"

	"example.com/cheat/bots/internal/strategy2/hard"
	"example.com/cheat/bots/internal/strategy2/table"
)

// Lie returns the percentage chance that the open claim is a lie. It is 100 only where the seat has proof.
func Lie(p *hard.Player) int {
	if p.Disproved() {
		return 100
	}
	return min(99, int(math.Round(float64(100*p.Lie()))))
}

// Call says why the open claim is worth calling.
func Call(p *hard.Player, ask table.Ask) Why {
	c := p.Claim
	r, held, known := rank(c.Rank), int(p.Hand[c.Rank]), p.Accounted(c.Rank)
	turns, gap := dueIn(p, c.Rank)
	switch countable := p.Wilds == 0 && c.Count <= p.Copies; {
	case countable && held+c.Count > p.Copies:
		return because(HeldProof, facts{"held": held, "count": c.Count, "rank": r})
	case countable && known+c.Count > p.Copies:
		return because(CountedProof, facts{"known": known, "count": c.Count, "rank": r})
	case p.Exceeds(p.Accounted):
		return because(Proof, facts{"count": c.Count, "rank": r})
	case p.Disproved():
		return because(HandProof, facts{"left": p.Counts[c.Seat]})
	case ask.Last:
		return because(LastLay, nil)
	case Lie(p) < 50 && gap && p.Hand.Fit(c.Rank) == 0 && turns <= p.Counts[p.Seat]:
		return because(UsefulPile, facts{"rank": r, "turns": turns, "pile": p.Pile})
	default:
		return because(WorthACall, facts{"lie": Lie(p), "left": p.Counts[c.Seat], "pile": p.Pile})
	}
}

func noCall(p *hard.Player) Why {
	if Lie(p) < 50 {
		return because(RashCall, facts{"lie": Lie(p), "pile": p.Pile})
	}
	return because(NeedlessCall, facts{"lie": Lie(p), "left": p.Counts[p.Claim.Seat], "pile": p.Pile})
}

// plannable reports whether the seat's coming ranks are fixed, whatever anyone does.
func plannable(p *hard.Player) bool { return p.Step != 0 && !p.RightLays && !p.Discards && !p.PlayOn }

// dueIn returns on which of the seat's turns from now a rank will be due, counting from 1, if that is known.
func dueIn(p *hard.Player, r int) (turns int, known bool) {
	if !plannable(p) {
		return 0, false
	}
	due := p.Due(p.Seat)
	wait := due.Waits()[r]
	return wait + 1, wait < table.Ranks
}
