package hard

import "example.com/cheat/bots/internal/strategy2/table"

const seatInputs = 8

// house appends the house rules. All are zero at the usual table.
func (p *Player) house(x []float32) []float32 {
	return append(x, ratio(p.Wilds, p.Copies), flag(p.Discards), flag(p.CallInTurn != p.Tricks), flag(p.RightLays != p.Tricks),
		flag(p.PlayOn), flag(p.In < p.Seats), ratio(table.Ranks-p.InPlay.Size(), 5), flag(p.Step != 0 && p.Repeats()),
		flag(p.In == 3), flag(p.Hand[table.Wild] > 0), ratio(int(p.Hand[table.Wild]), 3))
}

// sampled appends how much has been seen of these seats' calling, beside the rates.
func (m *profile) sampled(x []float32) []float32 {
	return append(x, min(2, m.hunches[0].hits/2), min(2, m.hunches[1].hits/2), m.hunches[1].tries/(m.hunches[1].tries+12),
		m.wrongCalls.hits/(m.wrongCalls.hits+2), flag(m.wrongCalls.hits == 0)*min(2, m.calls.tries/40), m.found.tries/(m.found.tries+8))
}

// detail appends the rest of a situation.
func (p *Player) detail(x []float32, ask table.Ask, o *summary, all *profile, taken *table.Hand) []float32 {
	x = append(all.sampled(p.house(x)), ratio(p.weariness(), 50), flag(ask.Pass && !ask.Call))
	x = p.rival(x, o, p.Left(p.Seat, 1))
	x = p.rival(x, o, p.Left(p.Seat, p.In-1))
	x = p.rival(x, o, o.leader)
	if c := p.Claim; ask.Pass {
		// What the pile would do to the claimant's hand.
		expected, lacks := o.expected[c.Seat], o.lacks[c.Seat]
		for r, own := range p.OwnPile {
			expected[r] += o.expected[p.pile()][r] + float32(own)
			lacks[r] = float32(lacks[r] * float32(o.lacks[p.pile()][r]*flag(own == 0)))
		}
		turns, lies := p.race(o, c.Seat, p.Counts[c.Seat]+p.Pile, &expected, &lacks)
		claimant := p.profileOf(c.Seat)
		x = append(p.rival(x, o, c.Seat), turns/5, lies/2, (turns-o.turns[c.Seat])*p.Lie()/2, 2*p.posterior[Padded],
			ratio(p.Between(c.Seat, p.Seat)-1, p.In-1), 2*claimant.suspected[1].or(0.2))
	} else {
		x = pad(x, len(x)+seatInputs+6)
	}
	if p.Step != 0 {
		x = p.course(p.coming(x, o), o, &p.Hand, 0)
		if ask.Call {
			x = p.course(x, o, taken, 0)
		} else {
			x = pad(x, len(x)+24)
		}
		for _, seat := range [...]int{p.Left(p.Seat, 1), p.Left(p.Seat, min(2, p.In-1)), p.Left(p.Seat, p.In-1)} {
			for _, r := range o.dues[seat][:12] {
				x = append(x, 1-o.lacks[seat][r])
			}
		}
		return pad(x, SituationInputs)
	}
	return pad(p.holdings(x, o), SituationInputs)
}

// rival appends how near an opponent is to going out, and what it may do next.
func (p *Player) rival(x []float32, o *summary, seat int) []float32 {
	h := &p.Habits[seat]
	x = append(x, ratio(2, 1+p.Counts[seat]), o.lies[seat]/2, ratio(4*int(h.Calls), int(h.Answers)+4))
	if p.Step != 0 {
		due, lacks := &o.dues[seat], &o.lacks[seat]
		return append(x, p.ready(seat, int(due[0])), lacks[due[0]], lacks[due[1]], lacks[due[2]], lacks[due[3]])
	}
	var anyRank float32
	for r := range table.Ranks {
		anyRank += p.ready(seat, r)
	}
	r, on := p.Claim.Rank, flag(p.Pile > 0)
	return append(x, min(1, anyRank), on*p.ready(seat, r), on*o.expected[seat][r], flag(p.story.ducked[seat]), squash(p.story.lays[seat], 2))
}

// ready returns the chance that all an opponent's cards are of one rank.
func (p *Player) ready(seat, rank int) float32 {
	g := &p.unseen[rank]
	if p.Counts[seat] > g.size {
		return 0
	}
	held := g.distribution(seat)
	return held.atLeast(p.Counts[seat])
}

// coming appends the hand in the order that it is due, and for each gap whether the pile would fill it
// and how much of the rank one opponent may hold.
func (p *Player) coming(x []float32, o *summary) []float32 {
	for _, r := range o.due[:11] {
		x = append(x, ratio(2*int(p.Hand[r]), p.Copies))
	}
	for _, r := range o.due[:7] {
		if p.Hand[r] > 0 {
			x = append(x, 0, 0, 0)
			continue
		}
		x = append(x, 1, 1-float32(o.lacks[p.pile()][r]*flag(p.OwnPile[r] == 0)), p.mostHeld(o, int(r)))
	}
	return x
}

// course appends on which turn a hand would go out, and on which turns before that it would have to lie.
func (p *Player) course(x []float32, o *summary, hand *table.Hand, turnsTaken int) []float32 {
	due := o.due[turnsTaken:][:table.Ranks]
	turns := hand.Route(due, 1).Turns
	for turn := range 12 {
		x = append(x, flag(turn+1 == min(turns, 12)), flag(turn < turns && gap(hand, due, turn)))
	}
	return x
}

// mostHeld returns the largest share of a rank that one opponent holds or has laid.
func (p *Player) mostHeld(o *summary, rank int) (most float32) {
	for seat := range p.Seats {
		if seat != p.Seat {
			most = max(most, o.expected[seat][rank]+p.opponents[seat].spent[rank])
		}
	}
	return most / float32(p.Copies)
}

// holdings appends the pile's rank, and the hand's largest groups with what the others hold and know of each.
func (p *Player) holdings(x []float32, o *summary) []float32 {
	if r := p.Claim.Rank; p.Pile > 0 {
		x = p.story.tell(x, table.Claim{Seat: p.Seat, Rank: r, Count: 1}, p.Copies)
		x = append(x, squash(p.story.lays[p.Seat], 2), flag(p.story.ducked[p.Seat]), ratio(int(p.OwnPile[r]), 2), p.mostHeld(o, r),
			flag(p.Adjacent)*ratio(int(p.Hand[p.InPlay.After(r, 1)]+p.Hand[p.InPlay.After(r, -1)]), 3),
			o.expected[p.pile()][r]/2, squash(max(0, p.Pile-p.Claim.Count-int(p.OwnPile[r])), 4))
	} else {
		x = pad(x, len(x)+storyInputs+7)
	}
	order := p.Spare()
	for i := table.Ranks - 1; i >= table.Ranks-5 && p.Hand[order[i]] > 0; i-- {
		r := order[i]
		x = append(x, ratio(2*int(p.Hand[r]), p.Copies), o.out[r]/2, ratio(int(p.Seen[p.Seat][r]), 2), min(2, ratio(p.story.aside[r], p.Copies)))
	}
	return x
}

// layDetail appends the rest of the inputs about one lay.
func (p *Player) layDetail(x []float32, play *table.Play, rest *table.Hand, o *summary) []float32 {
	r, k, lie := int(play.Rank), play.Cards.Size(), flag(play.Lies())
	x = p.story.tell(x, table.Claim{Seat: p.Seat, Rank: r, Count: k}, p.Copies)
	known := 0 // Of the cards that it keeps.
	for rank, n := range rest {
		known += int(min(n, p.Seen[p.Seat][rank]))
	}
	x = append(x, ratio(int(play.Cards[table.Wild]), 2), ratio(known, rest.Size()+1), lie*p.mostHeld(o, r),
		lie*ratio(3, 2+rest.Size()), ratio(p.SeenElsewhere(p.Seat, r), 2))
	if p.Step != 0 {
		for _, due := range o.due[1:9] {
			x = append(x, ratio(int(play.Cards[due]), 2))
		}
		return p.course(x, o, rest, 1)
	}
	var ready, broken float32
	for n := 1; n < p.In; n++ {
		ready += p.ready(p.Left(p.Seat, n), r)
	}
	var shed float32 // How many the others hold of the ranks that it lies away.
	for rank, n := range play.Cards[:table.Ranks] {
		if n > 0 && rank != r {
			shed, broken = shed+o.out[rank], broken+flag(rest[rank] > 0)
		}
	}
	left, up, down := p.Left(p.Seat, 1), p.InPlay.After(r, 1), p.InPlay.After(r, -1)
	x = append(x, ready, p.ready(left, r), min(2, shed/3), min(2, broken), o.expected[left][r]/2, o.expected[p.Left(p.Seat, p.In-1)][r]/2)
	if !p.Adjacent {
		return append(x, 0, 0)
	}
	return append(x, flag(rest[up]+rest[down] > 0), o.lacks[left][r]*o.lacks[left][up]*o.lacks[left][down])
}

// claimDetail appends the rest of the inputs about an opponent's claim.
func (p *Player) claimDetail(x []float32, claimant, all *profile) []float32 {
	c, g := p.Claim, &p.unseen[p.Claim.Rank]
	left, fewest := p.Counts[c.Seat], table.Ranks*p.Copies
	for n := 1; n < p.In; n++ {
		fewest = min(fewest, p.Counts[p.Left(c.Seat, n)])
	}
	x = p.story.tell(all.sampled(p.house(x)), c, p.Copies)
	x = append(x, flag(left == 1), flag(c.Count == p.Copies), squash(fewest, 4), flag(left < fewest), ratio(p.weariness(), 50),
		flag(p.Left(c.Seat, 1) == p.Seat), ratio(p.Own(c.Rank), 2), ratio(int(p.Seen[p.Seat][c.Rank]), 2),
		ratio(p.SeenElsewhere(c.Seat, c.Rank), 2), ratio(p.HeldElsewhere(c.Seat, c.Rank), 2), flag(p.Holds(c.Seat, c.Rank) > 0),
		g.expected(p.pile())/2, g.expected(p.aside())/2, p.wildsLaid, flag(p.story.ducked[c.Seat]), squash(p.story.lays[c.Seat], 2),
		2*claimant.calls.or(0.15), p.opponents[c.Seat].latest, squash(p.Seen[c.Seat].Size(), 4))
	if p.Step != 0 {
		due := p.Due(c.Seat)
		for _, r := range due[:4] {
			x = append(x, p.unseen[r].expected(c.Seat)/2)
		}
	}
	return pad(x, ClaimInputs)
}

// pad appends zeros up to a length.
func pad(x []float32, length int) []float32 {
	from := len(x)
	x = x[:length]
	clear(x[from:])
	return x
}
