package hard

import (
	exact "example.com/cheat/bots/internal/strategy1/neural"
	"example.com/cheat/bots/internal/strategy2/neural"
	"example.com/cheat/bots/internal/strategy2/table"
)

// The policy's inputs are those of the situation, and then those of one option.
const (
	SituationInputs = 288
	OptionInputs    = 88
)

// Choice is one decision laid open, for drawing a move and for learning from it.
type Choice struct {
	Situation []float32 // Empty if there is only one option.
	Options   []Option
	Chances   []float32 // By option.

	situation [SituationInputs]float32
	chances   [MaxOptions]float32
	room      [MaxOptions]Option
}

// Option is a move, and the pass through the policy that scored it.
type Option struct {
	Play   table.Play
	Inputs []float32
	Trace  neural.Trace
	inputs [OptionInputs]float32
}

// Draw returns the index of an option, by its chance. Any chance left over goes to the likeliest.
func (c *Choice) Draw(rng *table.Rand) int {
	left, best := rng.Float32(), len(c.Chances)-1
	for i, chance := range c.Chances {
		if left -= chance; left < 0 {
			return i
		}
		if chance > c.Chances[best] {
			best = i
		}
	}
	return best
}

// Weigh fills c with the moves worth making and the chance of each. The generator decides only
// whether the player is too weary to think of calling.
func (p *Player) Weigh(c *Choice, ask table.Ask, invTemperature float32, rng *table.Rand) {
	var o summary
	p.summarise(&o)
	p.shortlist(c, ask, &o, ask.Call && !ask.Last && rng.Chance(p.weariness()))
	p.score(c, ask, &o, invTemperature)
}

func (p *Player) score(c *Choice, ask table.Ask, o *summary, invTemperature float32) {
	c.Situation, c.Chances = nil, c.chances[:len(c.Options)]
	if len(c.Options) == 1 {
		c.Chances[0] = 1
		return
	}
	all := p.profile()
	c.Situation = p.situation(c.situation[:0], ask, o, &all)
	policy := p.model.Policy
	start := policy.Start(c.Situation)
	risk := exposure{rank: -1}
	for i := range c.Options {
		option := &c.Options[i]
		option.Inputs = append(option.inputs[:0], flag(option.Play.Do == table.Call), flag(option.Play.Do == table.Pass))
		if option.Play.Do == table.Lay {
			p.expose(&risk, int(option.Play.Rank))
			option.Inputs = p.lay(option.Inputs, &option.Play, o, &risk, &all)
		} else {
			option.Inputs = pad(option.Inputs, 8)
		}
		policy.Finish(&option.Trace, &start, SituationInputs, option.Inputs)
		c.Chances[i] = policy.Output(&option.Trace, int(option.Play.Do))
	}
	exact.Softmax(c.Chances, invTemperature)
}

func (p *Player) situation(x []float32, ask table.Ask, o *summary, all *profile) []float32 {
	left, right, fewest, most := p.Left(p.Seat, 1), p.Left(p.Seat, p.In-1), table.Ranks*p.Copies, 0
	for n := 1; n < p.In; n++ {
		count := p.Counts[p.Left(p.Seat, n)]
		fewest, most = min(fewest, count), max(most, count)
	}
	own := &p.Habits[p.Seat]
	x = append(p.rules(append(x, 1)),
		flag(ask.Lay), flag(ask.Call), squash(p.Lays, 40), flag(p.Tricks)*squash(p.Stalled, 15), squash(p.Aside, 20),
		squash(p.Pile, 3), squash(p.Pile, 15), squash(p.OwnPile.Size(), 4), ratio(p.place(0)-1, p.In-1),
		squash(fewest, 3), squash(most, 15), squash(p.Counts[left], 8), squash(p.Counts[right], 8),
		o.turns[o.leader]/5, 1/(1+o.turns[o.leader]), o.lies[o.leader]/2, o.turns[o.second]/5, o.lies[o.second]/2,
		flag(o.leader == left), flag(o.leader == right), o.turns[left]/5, o.turns[right]/5,
		ratio(int(own.Lies)+1, int(own.Shown)+2), ratio(2*int(own.Shown), int(own.Lays)+1))
	x = p.ahead(x, o)
	x = p.claim(x, ask, o)

	// A call that goes wrong takes a pile topped by a true claim; a caught lie takes one of any kind.
	taken := p.Hand.Plus(p.OwnPile)
	for r, n := range &o.expected[p.pile()] {
		taken[r] += int8(n + 0.5)
	}
	if p.open {
		r := p.Claim.Rank
		taken[r] = int8(min(p.Copies, int(taken[r])+p.Claim.Count))
	}
	for r, n := range taken[:table.Ranks] {
		if p.Discards && int(n) >= p.Copies {
			taken[r] = 0
		}
	}
	x = p.plan(x, o, &p.Hand, 0)
	x = p.plan(x, o, &taken, int(flag(ask.Lay)))
	next := p.profileOf(left)
	return p.detail(all.lying(all.calling(next.calling(x))), ask, o, all, &taken)
}

// ahead appends how safe the next lies would be, and whether the leader is about to tell one.
func (p *Player) ahead(x []float32, o *summary) []float32 {
	if p.Step == 0 {
		r, on := p.Claim.Rank, flag(p.Pile > 0)
		return append(x, on*o.out[r]/2, on*o.lacks[o.leader][r], on*o.lacks[p.Left(p.Seat, 1)][r],
			on*o.lacks[p.Left(p.Seat, p.In-1)][r], on*min(2, ratio(p.claimedInPile(r), p.Copies)), on*o.cornered[r], 0, 0)
	}
	for _, r := range o.due[:3] {
		var most float32
		for seat := range p.Seats {
			if seat != p.Seat {
				most = max(most, o.expected[seat][r])
			}
		}
		x = append(x, 2*most/float32(p.Copies), o.cornered[r])
	}
	due := &o.dues[o.leader]
	return append(x, o.lacks[o.leader][due[0]], o.lacks[o.leader][due[1]])
}

// claim appends the inputs about the claim that may be called.
func (p *Player) claim(x []float32, ask table.Ask, o *summary) []float32 {
	if !ask.Call {
		return pad(x, len(x)+16)
	}
	c, lie := p.Claim, p.Lie()
	after := p.Unasked() - 1 // How many will be asked after the player.
	return append(x,
		2*lie, odds(lie, 1-lie), flag(lie > 0.97), lie*squash(p.Pile, 8), flag(c.Count == 1), min(2, ratio(c.Count, p.Copies)),
		flag(ask.Last), squash(p.Counts[c.Seat], 4), o.turns[c.Seat]/5, o.lies[c.Seat]/2, flag(c.Seat == o.leader),
		flag(after == 0), flag(after == p.In-2), flag(p.place(p.Pile) > p.place(0)),
		ratio(int(p.Hand[c.Rank]), 2), lie/(1+o.turns[c.Seat])*3)
}

// exposure is what the opponents could know of one rank.
type exposure struct {
	rank int
	held [table.MaxSeats]distribution
}

func (p *Player) expose(e *exposure, rank int) {
	if e.rank != rank {
		e.rank = rank
		for seat := range p.Seats {
			e.held[seat] = p.unseen[rank].distribution(seat)
		}
	}
}

// lay appends the inputs about one lay.
func (p *Player) lay(x []float32, play *table.Play, o *summary, e *exposure, all *profile) []float32 {
	r, k, left := int(play.Rank), play.Cards.Size(), p.Left(p.Seat, 1)
	genuine, rest := play.Cards.Fit(r), p.Hand.Minus(play.Cards)
	lie := flag(genuine < k)

	// The chance that somebody can disprove the count: from their hand alone, with their own lays
	// too, and with what they have seen go to others. And that somebody can nearly do so.
	var byHand, byLays, byMemory, nearly, byNext float32
	for n := 1; n < p.In; n++ {
		seat := p.Left(p.Seat, n)
		if !p.MayCall(seat, p.Seat) {
			continue
		}
		held, need := &e.held[seat], p.Copies+p.Wilds/2+1-k
		byHand += held.atLeast(need)
		need -= int(p.opponents[seat].spent[r] + 0.5)
		byLays += held.atLeast(need)
		nearly += held.atLeast(need - 1)
		byMemory += held.atLeast(need - p.SeenElsewhere(seat, r))
		if n == 1 {
			byNext = byLays
		}
	}
	byHand, byLays, byMemory, nearly = min(1, byHand), min(1, byLays), min(1, byMemory), min(1, nearly)
	x = append(x,
		flag(k == 1), flag(k == 2), flag(k == 3), min(2, ratio(k, p.Copies)), flag(k > p.Room(0, 0)),
		lie, squash(k-genuine, 2), flag(genuine == 0), flag(rest[r] > 0), flag(k == p.Counts[p.Seat]),
		lie*flag(k == p.Counts[p.Seat]), 2*lie*byHand, 2*lie*byLays, lie*byMemory, lie*byNext, lie*nearly, nearly,
		lie*min(2, 6*all.hunches[min(k, 2)-1].or(0.08)), lie*squash(p.Pile, 8),
		o.out[r]/2, o.lacks[left][r], o.lacks[p.Left(p.Seat, p.In-1)][r], o.lacks[o.leader][r],
		min(1, o.expected[o.leader][r]/float32(max(1, p.Counts[o.leader]))),
		flag(int(p.Seen[p.Seat][r]) >= k), ratio(p.unseen[r].size, p.Copies))
	return p.layDetail(p.plan(x, o, &rest, 1), play, &rest, o)
}
