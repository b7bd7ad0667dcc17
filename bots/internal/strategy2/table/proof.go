package table

// CopiesOf returns how many cards of a rank, or Wild ones, are in the game.
func (m *Memory) CopiesOf(rank int) int {
	switch {
	case rank == Wild:
		return m.Wilds
	case m.InPlay.Has(rank):
		return m.Copies
	default:
		return 0
	}
}

// Own returns the seat's own cards of a rank: in hand, in the pile and set aside.
func (m *Memory) Own(rank int) int { return int(m.Hand[rank] + m.OwnPile[rank] + m.OwnAside[rank]) }

// Holds returns how many of a rank another seat holds for certain.
func (m *Memory) Holds(seat, rank int) int { return max(0, int(m.had[seat][rank])-m.laid[seat]) }

// Exceeds reports whether the open claim is of more cards than are left, given how many of each
// rank are not the claimant's.
func (m *Memory) Exceeds(elsewhere func(rank int) int) bool {
	return m.Claim.Count > m.Room(elsewhere(m.Claim.Rank), elsewhere(Wild))
}

// HeldElsewhere returns how many of a rank the opponents other than one hold for certain.
func (m *Memory) HeldElsewhere(but, rank int) int {
	return m.sumOthers(but, func(seat int) int { return m.Holds(seat, rank) })
}

// SeenElsewhere is like HeldElsewhere, but goes by Seen.
func (m *Memory) SeenElsewhere(but, rank int) int {
	return m.sumOthers(but, func(seat int) int { return int(m.Seen[seat][rank]) })
}

func (m *Memory) sumOthers(but int, of func(seat int) int) (sum int) {
	for seat := range m.Seats {
		if seat != m.Seat && seat != but {
			sum += of(seat)
		}
	}
	return sum
}

// Accounted returns how many of a rank the open claim's player cannot have held: the seat's own, and
// those that other opponents hold or have laid since the pile was empty.
func (m *Memory) Accounted(rank int) int {
	return m.Own(rank) + m.sumOthers(m.Claim.Seat, func(seat int) int { return int(m.had[seat][rank]) })
}

// Disproved reports whether an opponent's open claim cannot be true: too many of the cards that would
// do are elsewhere, or the claimant has too few cards left to hold the others that it had.
func (m *Memory) Disproved() bool {
	c := m.Claim
	others := m.had[c.Seat].Size() - m.had[c.Seat].Fit(c.Rank) - (m.laid[c.Seat] - c.Count)
	return others > m.Counts[c.Seat] || m.Exceeds(m.Accounted)
}
