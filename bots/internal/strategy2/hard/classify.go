package hard

import (
	exact "example.com/cheat/bots/internal/strategy1/neural"
	"example.com/cheat/bots/internal/strategy2/neural"
	"example.com/cheat/bots/internal/strategy2/table"
)

// ClaimInputs is the number of inputs that a claim is judged by.
const ClaimInputs = 104

func (p *Player) classify() Posterior {
	var trace neural.Trace
	v := p.model.Classify(&trace, p.features(p.evidence[:0]))
	if p.Disproved() {
		lie := v[Padded] + v[Bare] + 1e-9
		return Posterior{Padded: v[Padded] / lie, Bare: 1 - v[Padded]/lie}
	}
	return v
}

// couldLay returns how many cards the claimant had to lay as the rank, counting the wild cards that it
// would use to make up its number, and how many of those a true lay should hold.
func (p *Player) couldLay() (held distribution, wildsLaid float32) {
	c := p.Claim
	held = p.unseen[c.Rank].distribution(c.Seat)
	if p.Discards {
		held[p.Copies-1], held[p.Copies] = held[p.Copies-1]+held[p.Copies], 0
	}
	if p.Wilds == 0 || c.Count > p.Room(0, 0) {
		return held, 0
	}
	wild := p.unseen[table.Wild].distribution(c.Seat)
	for n := range c.Count {
		// A player's only wild card is mostly kept for its last lay.
		enough := wild.atLeast(c.Count - n)
		if p.Counts[c.Seat] > 0 {
			enough = float32(usesLastWild*enough) + float32((usesSpareWild-usesLastWild)*wild.atLeast(c.Count-n+1))
		}
		madeUp := float32(held[n] * enough)
		held[n] -= madeUp
		held[c.Count] += madeUp
		wildsLaid += float32(madeUp * float32(c.Count-n))
	}
	return held, wildsLaid / (held.atLeast(c.Count) + 1e-9)
}

// The chance that a player makes up a claim with wild cards, if that leaves it none and if it leaves it some.
const usesLastWild, usesSpareWild = 0.3, 0.8

// Evidence returns the inputs by which the latest opponent's claim was judged.
func (p *Player) Evidence() []float32 { return p.evidence[:] }

// features appends the inputs that bear on an opponent's claim, just after it was made.
func (p *Player) features(x []float32) []float32 {
	c := p.Claim
	k, left, unseen := c.Count, p.Counts[c.Seat], &p.unseen[c.Rank]
	held, _ := p.couldLay()
	seen := int(p.Seen[c.Seat][c.Rank])
	enough, more := held.atLeast(k), held.atLeast(k+1)
	exact, some := max(0, enough-more), max(0, 1-enough-held[0])
	x = append(x, 1,
		flag(k == 1), flag(k == 2), flag(k == 3), min(2, ratio(k, p.Copies)), flag(k == p.limit()),
		flag(left == 0), flag(left <= 2), squash(left, 8), flag(p.Disproved()),
		held[0], some, exact, more, odds(exact, held[0]), odds(exact, some), odds(enough, 1-enough),
		unseen.expected(c.Seat)/2, ratio(unseen.size, p.Copies), flag(unseen.size+p.unseen[table.Wild].size == k), flag(seen > 0),
		flag(p.Exceeds(func(rank int) int { return p.Own(rank) + p.SeenElsewhere(c.Seat, rank) })),
		min(2, ratio(p.claimedInPile(c.Rank)+k+p.Own(c.Rank), 2*p.Copies)),
		flag(p.opponents[c.Seat].claimed[c.Rank] > 0), flag(p.opponents[c.Seat].gone[c.Rank] > 0.5),
		flag(p.Pile == k), squash(p.Pile-k, 6), squash(p.Lays, 30), squash(p.Aside, 20),
		flag(p.Habits[c.Seat].Shown > 0 && p.Habits[c.Seat].Lies == 0))
	x = p.rules(x)
	claimant, all := p.profileOf(c.Seat), p.profile()
	x = append(x, 2*all.calls.or(0.15), 3*all.wrongCalls.or(0.05))
	return p.claimDetail(all.lying(claimant.lying(x)), &claimant, &all)
}

func (p *Player) rules(x []float32) []float32 {
	return append(x, ratio(p.In-4, 3), flag(p.In == 2), flag(p.Copies > 4),
		1-ratio(min(p.limit(), p.Copies+1), p.Copies), flag(p.Adjacent))
}

// limit returns the most cards that any lay may hold.
func (p *Player) limit() int {
	if p.MaxLay == 0 {
		return table.Ranks * p.Copies
	}
	return p.MaxLay
}

// claimedInPile returns how many of a rank the opponents' settled claims have put in the pile.
func (p *Player) claimedInPile(rank int) int {
	n := 0
	for seat := range p.Seats {
		n += p.opponents[seat].claimed[rank]
	}
	return n
}

// odds returns the log of the odds of two chances, scaled to be an input.
func odds(a, b float32) float32 { return exact.Log((max(0, a)+0.003)/(max(0, b)+0.003)) / 3 }
