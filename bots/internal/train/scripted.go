package main

import "example.com/cheat/bots/internal/strategy2/table"

// traits describe one of a wide family of simple players. Its numbers are chances in percent,
// unless they say otherwise.
type traits struct {
	memory   int    // What it counts: its hand; its own lays too; what others must hold; what they may.
	proof    int    // Calling what its count disproves.
	last     int    // Calling a last lay.
	hunch    [3]int // Calling a claim of one card, two, and more.
	tight    int    // Calling a claim that needs every card that it has not counted.
	short    int    // Calling a claimant who has shortAt cards or fewer.
	shortAt  int
	cheap    int  // Calling on a small pile.
	fearAt   int  // The size of pile at which it neither bluffs nor calls on a hunch.
	learns   int  // Calling, as a share of how often it has seen the claimant lie.
	overdue  int  // Calling when the pile holds more claims of the rank than there are cards.
	planned  bool // Whether it lies away what it needs least, or any cards.
	careful  bool // Whether it keeps its lies within what could be true.
	lead     int  // With a choice of rank: the most held, the least, or any held.
	pad      int  // Adding false cards to true ones.
	greed    int  // Adding each further false card.
	swap     int  // Laying false cards in place of true ones.
	hold     int  // Laying only one of its true cards.
	follow   int  // In tricks, lying with none of the rank.
	duck     int  // In tricks, passing with some.
	flood    int  // Laying all but a few cards.
	finishAt int  // The size of hand at which it lays all but one group.
}

// counting is the "counter" yardstick, with any reach of memory.
func counting(memory int) traits {
	return traits{memory: memory, proof: 100, last: 100, planned: true, follow: 100, fearAt: 4}
}

func randomTraits(d *table.Rand) traits {
	// Most players have a few strong quirks, rather than a little of each.
	quirk := func(chance, most int) int {
		if d.Chance(chance) {
			return 1 + d.IntN(most)
		}
		return 0
	}
	c := traits{
		memory: d.IntN(4), proof: 100 - quirk(15, 100), last: 100 - quirk(12, 100),
		tight: quirk(30, 100), short: quirk(30, 100), shortAt: 1 + d.IntN(5), cheap: quirk(20, 70),
		fearAt: 200 - quirk(40, 1)*(186+d.IntN(12)), learns: quirk(25, 100), overdue: quirk(30, 100),
		planned: d.Chance(70), careful: d.Chance(50), lead: quirk(45, 2),
		pad: quirk(55, 100), greed: quirk(55, 80), swap: quirk(20, 50), hold: quirk(20, 80),
		follow: min(100, quirk(75, 130)), duck: quirk(20, 50), flood: quirk(7, 60), finishAt: quirk(25, 7),
	}
	base := quirk(40, 1+d.IntN(60))
	c.hunch[0] = base
	c.hunch[1] = c.hunch[0] + quirk(25, 60)
	c.hunch[2] = c.hunch[1] + quirk(35, 100)
	return c
}

// scripted plays by its traits.
type scripted struct {
	table.Memory
	traits
}

func (a *scripted) Choose(ask table.Ask, rng *table.Rand) table.Play {
	switch {
	case ask.Call && a.calls(rng):
		return table.Play{Do: table.Call}
	case ask.Lay:
		if play := a.lay(ask, rng); play.Do != table.Lay || play.Cards.Size() > 0 {
			return play
		}
		rank := a.Hand.Most(ask.Ranks) // It meant to lie, and has nothing false.
		return table.Claiming(rank, a.Hand.True(rank, ask.Max))
	default:
		return table.Play{Do: table.Pass}
	}
}

func (a *scripted) calls(rng *table.Rand) bool {
	c := a.Claim
	counted := a.Own(c.Rank)
	switch a.memory {
	case 0:
		counted = int(a.Hand[c.Rank])
	case 2:
		counted += a.HeldElsewhere(c.Seat, c.Rank)
	case 3:
		counted += a.SeenElsewhere(c.Seat, c.Rank)
	}
	over, left := c.Count-a.Room(counted, a.Own(table.Wild)), a.Counts[c.Seat]
	switch {
	case over > 0 && rng.Chance(a.proof):
		return true
	case left == 0:
		return rng.Chance(a.last)
	case left <= a.shortAt && rng.Chance(a.short):
		return true
	case a.Pile >= a.fearAt+c.Count:
		return false
	}
	h := &a.Habits[c.Seat]
	chance := a.hunch[min(c.Count, 3)-1] + a.learns*int(h.Lies)/int(h.Shown+1)
	if over == 0 {
		chance += a.tight
	}
	if a.Pile <= 4 {
		chance += a.cheap
	}
	if a.Step == 0 && a.Pile+int(a.Hand[c.Rank]) > a.Copies {
		chance += a.overdue
	}
	return rng.Chance(chance)
}

func (a *scripted) lay(ask table.Ask, rng *table.Rand) table.Play {
	rank := a.Hand.Most(ask.Ranks)
	if whim := ask.Ranks.Draw(rng); a.lead == 2 && a.Hand[whim] > 0 {
		rank = whim
	} else if a.lead == 1 {
		rank = a.Hand.Fewest(ask.Ranks)
	}
	cards := a.Hand.True(rank, ask.Max)
	n, held, bold := cards.Size(), a.Counts[a.Seat], a.Pile < a.fearAt
	if a.Hand.Fit(rank) == held {
		return table.Claiming(rank, cards)
	}
	if ask.Call && (n > 0 && rng.Chance(a.duck) || n == 0 && (held == 1 || !bold || !rng.Chance(a.follow))) {
		return table.Play{Do: table.Pass}
	}
	extra := 0
	switch {
	case rng.Chance(a.flood):
		extra = held - n - 1 - rng.IntN(3)
	case held <= a.finishAt:
		extra = min(held-n-a.finalGroup(rank), a.Copies-n)
	case n > 0 && bold && rng.Chance(a.swap):
		cards, n, extra = table.Hand{}, 0, n
	case n == 0 || bold && rng.Chance(a.pad):
		extra = a.falseCards(rank, n, rng)
	case rng.Chance(a.hold):
		cards, n = a.Hand.True(rank, 1), 1
	}
	extra = max(1-n, min(extra, ask.Max-n))
	if !a.planned {
		return table.Claiming(rank, a.Hand.PadAtRandom(cards, rank, extra, rng))
	}
	spare := a.Spare()
	return table.Claiming(rank, a.Hand.Pad(cards, rank, extra, &spare))
}

// falseCards returns how many to add to so many true ones.
func (a *scripted) falseCards(rank, genuine int, rng *table.Rand) int {
	most := a.Copies
	if a.careful {
		most = min(a.Copies-max(1, a.SeenElsewhere(a.Seat, rank)), a.Counts[a.Seat]-1)
	}
	extra := 1
	for genuine+extra < most && rng.Chance(a.greed) {
		extra++
	}
	return min(extra, most-genuine)
}

// finalGroup returns the size of the group that would be laid last.
func (a *scripted) finalGroup(but int) int {
	spare := a.Spare()
	for i := len(spare) - 1; i >= 0; i-- {
		if r := spare[i]; int(r) != but && a.Hand[r] > 0 {
			return int(a.Hand[r])
		}
	}
	return 0
}
