package hard

import (
	"slices"

	"example.com/cheat/bots/internal/strategy2/table"
)

// summary is the player's beliefs, summed up once for a decision.
type summary struct {
	expected [table.MaxSeats][table.Ranks + 1]float32 // By zone, as in a card.
	lacks    [table.MaxSeats][table.Ranks + 1]float32 // The chance of holding none.
	cornered [table.Ranks + 1]float32                 // The chance that one opponent holds them all.
	out      [table.Ranks + 1]float32                 // How many all the opponents hold.
	due      table.Due
	dues     [table.MaxSeats]table.Due // The opponents', where ranks have an order.
	turns    [table.MaxSeats]float32   // How many each opponent needs to go out,
	lies     [table.MaxSeats]float32   // and how many of them are lies.
	leader   int                       // The opponent who needs fewest.
	second   int
}

func (p *Player) summarise(o *summary) {
	for r := range p.unseen {
		g := &p.unseen[r]
		for zone := range p.Seats {
			expected, lacks, all := float32(0), float32(1), flag(g.size == p.Copies && !p.Discards)
			for i := range g.size {
				chance := g.cards[i][zone]
				expected, lacks, all = expected+chance, float32(lacks*(1-chance)), float32(all*chance)
			}
			o.expected[zone][r], o.lacks[zone][r] = expected, lacks
			if zone != p.pile() {
				o.cornered[r] += all
				o.out[r] += expected
			}
		}
	}
	o.due = p.dueOrAny(p.Seat)

	o.leader, o.second = -1, -1
	for n := 1; n < p.In; n++ {
		seat := p.Left(p.Seat, n)
		if p.Step != 0 {
			o.dues[seat] = p.Due(seat)
		}
		o.turns[seat], o.lies[seat] = p.race(o, seat, p.Counts[seat], &o.expected[seat], &o.lacks[seat])
		switch {
		case o.leader < 0 || o.turns[seat] < o.turns[o.leader]:
			o.leader, o.second = seat, o.leader
		case o.second < 0 || o.turns[seat] < o.turns[o.second]:
			o.second = seat
		}
	}
	if o.second < 0 {
		o.second = o.leader
	}
}

// race estimates the turns and the lies that an opponent needs to go out. Where players choose
// the rank, those are its groups and its single cards.
func (p *Player) race(o *summary, seat, count int, expected, lacking *[table.Ranks + 1]float32) (turns, lies float32) {
	cards, skip := max(min(1, float32(count)), float32(count)-expected[table.Wild]), -1
	if p.open && seat == p.Claim.Seat {
		skip = p.Claim.Rank
	}
	total := float32(1e-3)
	for r, n := range expected[:table.Ranks] {
		if r != skip {
			total += n
			turns += 1 - lacking[r]
		}
	}
	if p.Step == 0 {
		turns = min(cards, float32(turns*min(1, cards/total)))
		return turns, max(0, float32(2*turns)-cards)
	}
	turns = 0
	var met table.RankSet
	for _, r := range o.dues[seat][:table.Ranks] {
		lacks, n := lacking[r], expected[r]
		if int(r) == skip || met.Has(int(r)) {
			lacks, n = 1, 0
		}
		met |= 1 << r
		share := min(1, max(0, cards)/(n+lacks))
		turns, lies, cards = turns+share, lies+float32(share*lacks), cards-n-lacks
		if cards <= 0 {
			break
		}
	}
	return turns, lies
}

// plan appends the inputs that say how good a hand is, after so many more of the player's turns.
func (p *Player) plan(x []float32, o *summary, hand *table.Hand, turnsTaken int) []float32 {
	if p.Step == 0 {
		return p.groups(x, o, hand)
	}
	due := o.due[turnsTaken:][:table.Ranks]
	safe, bold, wild := hand.Route(due, 1), hand.Route(due, p.Copies/2), hand.Route(due, p.Copies-1)
	var exposed float32
	firstGap := safe.Turns
	for turn, r := range due[:safe.Turns] {
		if gap(hand, due, turn) {
			exposed += o.cornered[r]
			firstGap = min(firstGap, turn)
		}
	}
	lead := o.turns[o.leader] - float32(turnsTaken)
	return append(x,
		squash(hand.Size(), 10), ratio(safe.Turns, 6), ratio(safe.Lies, 2), flag(safe.Stuck), flag(safe.Lies == 0),
		ratio(bold.Turns, 6), ratio(bold.Lies, 2), flag(bold.Stuck), ratio(wild.Turns, 6), ratio(wild.Lies, 2),
		exposed, ratio(firstGap, 5), clip((lead-float32(safe.Turns))/3), clip((lead-float32(bold.Turns))/3),
		flag(gap(hand, due, 0)), flag(gap(hand, due, 1)), flag(gap(hand, due, 2)),
		flag(safe.Turns <= 1 && !safe.Stuck))
}

// gap reports whether a hand will have nothing true to lay on a turn, but for the wild card that it keeps.
func gap(hand *table.Hand, due []int8, turn int) bool {
	return (hand[due[turn]] == 0 || slices.Contains(due[:turn], due[turn])) && hand[table.Wild] < 2
}

// groups is plan where players choose the rank, so that what counts is how the cards are grouped.
func (p *Player) groups(x []float32, o *summary, hand *table.Hand) []float32 {
	var sizes [5]int
	size, largest, alone, chained := 0, 0, 0, 0
	var shared, withLeader float32
	for r, held := range hand {
		n := int(held)
		if n == 0 || r == table.Wild && size > 0 { // Wild cards go out with any group.
			continue
		}
		sizes[min(4, (n*4+p.Copies-1)/p.Copies)]++
		size, largest = size+n, max(largest, n)
		if o.out[r] < 0.5 {
			alone++
		}
		if hand[p.InPlay.After(r, 1)] > 0 {
			chained++
		}
		shared += o.out[r]
		withLeader += 1 - o.lacks[o.leader][r]
	}
	groups := sizes[1] + sizes[2] + sizes[3] + sizes[4]
	return append(x,
		squash(size, 10), ratio(groups, 5), squash(groups, 3), ratio(sizes[1], 3), ratio(sizes[2], 3),
		ratio(sizes[3], 2), ratio(sizes[4], 3), ratio(largest, p.Copies), squash(size-largest, 4),
		flag(groups == 1), flag(groups == 2), flag(size == 1), ratio(alone, 3), shared/float32(3*p.Copies),
		withLeader/3, flag(p.Adjacent)*ratio(chained, 4), clip((o.turns[o.leader]-float32(groups))/3),
		flag(p.Pile > 0)*ratio(hand.Fit(p.Claim.Rank), 2))
}

func clip(v float32) float32 { return max(-2, min(2, v)) }
