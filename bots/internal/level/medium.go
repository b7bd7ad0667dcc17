package level

import "example.com/cheat/bots/internal/table"

// Medium remembers cards, lies away those that it needs least, and now and then bluffs by choice.
type Medium struct{ table.Memory }

// Choose implements table.Player.
func (m *Medium) Choose(ask table.Ask, dice *table.Dice) table.Play {
	if ask.Call && (ask.Last || m.Disproved() || dice.Chance(m.doubt())) {
		return table.Play{Do: table.Call}
	}
	if !ask.Lay {
		return table.Play{Do: table.Pass}
	}
	rank := m.rank(ask, dice)
	cards := m.Hand.Only(rank, ask.Max)
	n, held, nerve := int(cards[rank]), m.Counts[m.Seat], m.nerve()
	// It claims no more than could be true for all that others are known to hold.
	room := min(ask.Max, m.Copies-max(1, m.SeenElsewhere(m.Seat, rank)), held-1) - n
	extra := 0
	switch {
	case n == held:
	case n == 0 && ask.Call && (room < 1 || !dice.Chance(2*nerve)):
		return table.Play{Do: table.Pass}
	case n == 0 && room > 1 && dice.Chance(nerve):
		extra = 2
	case n == 0:
		extra = 1
	case room > 0 && dice.Chance(nerve):
		extra = 1
	case n > 1 && held > 6 && dice.Chance(5):
		cards[rank]-- // So that having claimed a rank does not prove that it has none left.
	}
	spare := m.Spare()
	return table.Claiming(rank, m.Hand.Pad(cards, rank, extra, &spare))
}

// rank picks what to claim. Given a free choice it often keeps its largest group to go out with.
func (m *Medium) rank(ask table.Ask, dice *table.Dice) int {
	if m.Pile == 0 && dice.Chance(40) {
		return m.Hand.Fewest(ask)
	}
	if most := m.Hand.Most(ask); m.Hand[most] > 0 {
		return most
	}
	return dice.Rank(ask)
}

// nerve returns the chance of a bluff, in percent: less on a big pile, and among wild callers.
func (m *Medium) nerve() int {
	var wrong, answers int32
	for seat, h := range m.Habits[:m.Seats] {
		if seat != m.Seat {
			wrong, answers = wrong+h.WrongCalls, answers+h.Answers
		}
	}
	wild := int(100 * wrong / (answers + 2))
	return max(0, 34-min(m.Pile, 16)-wild)
}

// doubt returns the chance of calling a claim that could be true, in percent.
func (m *Medium) doubt() int {
	c := m.Claim
	h, left := &m.Habits[c.Seat], m.Counts[c.Seat]
	unseen := m.Copies - m.Own(c.Rank)
	// How many of the rank the claimant would hold by luck, in tenths of a card.
	luck := 10 * unseen * (left + c.Count) / (table.Ranks*m.Copies - m.Counts[m.Seat])

	doubt := 2
	switch {
	case c.Count+m.SeenElsewhere(c.Seat, c.Rank) > unseen:
		doubt = 45
	case 10*c.Count > luck+22+int(10*m.Seen[c.Seat][c.Rank]):
		doubt = 25
	case c.Count == unseen && left < 10:
		doubt = 12
	}
	if c.Count > 1 && h.BigLies > 1 && 3*h.BigLies > 2*h.BigShown {
		doubt += 40
	}
	if left <= 2 {
		doubt += 8
	}
	if m.Tricks {
		doubt += 4 + max(0, m.Stalled-40)/8
	}
	return doubt * 12 / (8 + min(m.Pile, 16)) * 3 / max(3, m.Seats-1)
}
