package style

import "example.com/cheat/bots/internal/table"

// Strangers are kept out of training and tuning, to show how the computers meet a style that is
// new to them.
var Strangers = []Style{
	{"grudger", callsKnownLiars, laysByPlan},
	{"sprinter", callsWhenBehind, liesLate},
	{"pairs", callsOddCounts, laysPairs},
	{"moody", callsInSpells, liesInSpells},
}

// callsKnownLiars counts cards, and calls every other claim of a seat that it has mostly seen lie.
func callsKnownLiars(m *table.Memory, ask table.Ask, dice *table.Dice) bool {
	h := &m.Habits[m.Claim.Seat]
	return callsByCount(m, ask, dice) || 2*h.Lies > h.Shown && dice.Chance(50)
}

func callsWhenBehind(m *table.Memory, ask table.Ask, dice *table.Dice) bool {
	return callsByCount(m, ask, dice) || m.Counts[m.Seat] > 3*m.Counts[m.Claim.Seat] && dice.Chance(60)
}

func callsOddCounts(m *table.Memory, ask table.Ask, dice *table.Dice) bool {
	return callsByHand(m, ask, dice) || m.Claim.Count == 3 || m.Claim.Count == 1 && m.Hand[m.Claim.Rank] > 1
}

func callsInSpells(m *table.Memory, ask table.Ask, dice *table.Dice) bool {
	return callsByCount(m, ask, dice) || m.Lays/10%3 == 1 && dice.Chance(50)
}

// liesLate builds a name for honesty, and spends it on its last six cards.
func liesLate(m *table.Memory, ask table.Ask, dice *table.Dice) table.Play {
	if m.Counts[m.Seat] > 6 {
		return laysHonestly(m, ask, dice)
	}
	return topUp(m, ask, dice, 3)
}

func laysPairs(m *table.Memory, ask table.Ask, dice *table.Dice) table.Play {
	return topUp(m, ask, dice, 2)
}

func liesInSpells(m *table.Memory, ask table.Ask, dice *table.Dice) table.Play {
	if m.Lays/8%2 == 0 {
		return laysByPlan(m, ask, dice)
	}
	return topUp(m, ask, dice, 2+dice.Roll(2))
}

// topUp pads its true cards up to a count, but never lies with its last card by choice.
func topUp(m *table.Memory, ask table.Ask, dice *table.Dice, count int) table.Play {
	rank := m.Hand.Most(ask)
	extra := min(count, ask.Max, m.Counts[m.Seat]-1) - int(m.Hand[rank])
	if extra < 1 {
		return laysByPlan(m, ask, dice)
	}
	return padded(m, rank, m.Hand.Only(rank, count), extra)
}
