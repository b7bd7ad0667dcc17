package hard

import "example.com/cheat/bots/internal/strategy2/table"

// MaxOptions bounds the moves that are scored for one ask.
const MaxOptions = 48

// shortlist lists the moves worth scoring.
func (p *Player) shortlist(c *Choice, ask table.Ask, o *summary, weary bool) {
	c.Options = c.room[:0]
	if out, ok := p.Hand.Out(ask); ok {
		c.offer(out)
		return
	}
	if ask.Call && !weary {
		c.offer(table.Play{Do: table.Call})
	}
	if ask.Pass && (!ask.Last || p.mayConcede()) {
		c.offer(table.Play{Do: table.Pass})
	}
	if !ask.Lay {
		return
	}
	for r, n := range p.Hand {
		if n > 0 && ask.Ranks.Has(r) {
			c.offer(table.Claiming(r, p.Hand.Only(r, ask.Max)))
		}
	}
	spare := p.spare(o)
	ranks := p.bluffRanks(ask, o)
	for r := range table.Ranks {
		if ranks.Has(r) {
			p.wildLays(c, ask, r)
			p.bluffs(c, ask, r, &spare)
		}
	}
	p.flood(c, ask, o, &spare)
}

// mayConcede reports whether to think of letting a last lay stand, to keep a place. One that is in
// real doubt is always called, and so is one that costs nothing to call, unless the game goes on.
func (p *Player) mayConcede() bool {
	if p.PlayOn && p.In > 2 {
		return !p.Disproved()
	}
	held, _ := p.couldLay()
	return p.Lie() < 0.1 && held.atLeast(p.Claim.Count) > 0.02 && p.place(p.Pile) > p.place(0) && p.place(0) <= 3
}

// place returns the player's place among those still in, by cards held, with so many more.
func (p *Player) place(more int) int {
	place := 1
	for seat, n := range p.Counts[:p.Seats] {
		if seat != p.Seat && !p.IsOut(seat) && n < p.Counts[p.Seat]+more {
			place++
		}
	}
	return place
}

// spare is table.Memory's Spare, but among equal groups it first sheds ranks that others won't lead.
func (p *Player) spare(o *summary) table.Order {
	if p.Step != 0 {
		return p.Spare()
	}
	var key [table.Ranks]int
	for r, n := range p.Hand[:table.Ranks] {
		key[r] = 100*int(n) + int(float32(10*o.out[r]))
	}
	return table.OrderBy(&key)
}

// bluffRanks picks from a free choice of ranks the few that are worth lying about: the most held,
// the least held, and the one that opponents hold least.
func (p *Player) bluffRanks(ask table.Ask, o *summary) table.RankSet {
	if ask.Ranks.Size() <= 3 {
		return ask.Ranks
	}
	most, fewest, safest := p.Hand.Most(ask.Ranks), p.Hand.Fewest(ask.Ranks), -1
	for r, n := range p.Hand {
		if !ask.Ranks.Has(r) {
			continue
		}
		if n == p.Hand[most] && o.out[r] < o.out[most] {
			most = r
		}
		if n == p.Hand[fewest] && o.out[r] < o.out[fewest] {
			fewest = r
		}
	}
	for r := range p.Hand {
		if ask.Ranks.Has(r) && r != most && r != fewest && (safest < 0 || o.out[r] < o.out[safest]) {
			safest = r
		}
	}
	return 1<<most | 1<<fewest | 1<<safest
}

// wildLays offers a rank's cards with one more that is wild, and with all that can be spared. The
// last wild card is kept to go out with, while ranks last.
func (p *Player) wildLays(c *Choice, ask table.Ask, r int) {
	spare := int(p.Hand[table.Wild])
	if !p.RanksRunningOut() {
		spare--
	}
	if spare > 0 {
		for _, wilds := range [...]int{1, spare} {
			c.offer(table.Claiming(r, p.Hand.True(r, min(ask.Max, int(p.Hand[r])+wilds))))
		}
	}
}

// bluffs offers the ways to claim a rank other than with all its cards and nothing else.
func (p *Player) bluffs(c *Choice, ask table.Ask, r int, spare *table.Order) {
	most := min(ask.Max, p.Room(0, 0))
	genuine := p.Hand.Only(r, most)
	n := int(genuine[r])
	for extra := 1; extra <= min(4, most-n); extra++ {
		c.offer(table.Claiming(r, p.Hand.Pad(genuine, r, extra, spare)))
	}
	if n > 0 {
		c.offer(table.Claiming(r, p.Hand.Only(r, n-1)))
		c.offer(table.Claiming(r, p.Hand.Pad(table.Hand{}, r, n, spare)))
	}
	if ask.Ranks != 1<<r {
		return
	}
	if n > 1 {
		c.offer(table.Claiming(r, p.Hand.Only(r, 1)))
		c.offer(table.Claiming(r, p.Hand.Pad(p.Hand.Only(r, n-1), r, 1, spare)))
	}
	if n < most && p.Step != 0 {
		p.otherSpares(c, r, genuine, spare)
	}
}

// otherSpares offers one false card from elsewhere than the rank that is due last: from the one
// before it, or from the largest group, either of which may leave a truer way out.
func (p *Player) otherSpares(c *Choice, r int, genuine table.Hand, spare *table.Order) {
	held, largest := 0, -1
	for _, other := range spare {
		if int(other) == r || p.Hand[other] == 0 {
			continue
		}
		if held++; held == 2 {
			c.offer(table.Claiming(r, genuine.Plus(p.Hand.Only(int(other), 1))))
		}
		if largest < 0 || p.Hand[other] > p.Hand[largest] {
			largest = int(other)
		}
	}
	if largest >= 0 {
		c.offer(table.Claiming(r, genuine.Plus(p.Hand.Only(largest, 1))))
	}
}

// flood offers to lay everything but one group to go out with.
func (p *Player) flood(c *Choice, ask table.Ask, o *summary, spare *table.Order) {
	r, keep := p.Hand.Fewest(ask.Ranks), int(o.due[1])
	if p.Step == 0 {
		if keep = int(spare[table.Ranks-1]); keep == r {
			keep = int(spare[table.Ranks-2])
		}
	}
	cards := p.Hand
	cards[keep], cards[table.Wild] = 0, 0
	if p.Hand.Fit(keep) > 0 && cards.Size() <= ask.Max {
		c.offer(table.Claiming(r, cards))
	}
}

// offer adds a move to the list, unless it is there already or lays nothing.
func (c *Choice) offer(play table.Play) {
	if play.Do == table.Lay && play.Cards == (table.Hand{}) {
		return
	}
	for i := range c.Options {
		if c.Options[i].Play == play {
			return
		}
	}
	c.Options = c.Options[:len(c.Options)+1]
	c.Options[len(c.Options)-1].Play = play
}
