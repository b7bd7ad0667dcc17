package hard

import "example.com/cheat/bots/internal/strategy2/table"

// story is where the cards would be if every claim had been true. Everyone can follow it, so it
// tells the player how likely its own claims will sound.
type story struct {
	hands       [table.MaxSeats][table.Ranks]float32
	pile, aside [table.Ranks]int
	lays        [table.MaxSeats]int  // In the pile.
	ducked      [table.MaxSeats]bool // It has given up a turn in this trick.
}

func (s *story) deal(m *table.Memory) {
	for seat := range m.Seats {
		for r := range table.Ranks {
			s.hands[seat][r] = ratio(m.CopiesOf(r), m.Seats)
		}
	}
}

// claim takes a claim to be all that the seat had of the rank, and shares the rest among the others.
func (s *story) claim(m *table.Memory, c table.Claim) {
	s.pile[c.Rank] += c.Count
	s.lays[c.Seat]++
	s.hands[c.Seat][c.Rank] = 0
	sum := float32(0.2)
	for seat := range m.Seats {
		sum += s.hands[seat][c.Rank]
	}
	factor := float32(max(1, m.Copies-s.pile[c.Rank]-s.aside[c.Rank])) / sum
	for seat := range m.Seats {
		s.hands[seat][c.Rank] = float32(s.hands[seat][c.Rank] * factor)
	}
}

func (s *story) take(m *table.Memory, taker int, shown table.Hand) {
	s.pile[m.Claim.Rank] -= m.Claim.Count
	for r, n := range s.pile {
		s.hands[taker][r] = min(float32(m.Copies), s.hands[taker][r]+float32(n+int(shown[r])))
	}
	*s = story{hands: s.hands, aside: s.aside}
}

func (s *story) setAside() {
	for r, n := range s.pile {
		s.aside[r] += n
	}
	*s = story{hands: s.hands, aside: s.aside}
}

// tell appends how well a claim fits the story so far.
func (s *story) tell(x []float32, c table.Claim, copies int) []float32 {
	held := s.hands[c.Seat][c.Rank]
	return append(x, flag(held == 0), clip((held-float32(c.Count))/2),
		min(3, ratio(s.pile[c.Rank], copies)), min(3, ratio(s.aside[c.Rank], copies)),
		flag(s.pile[c.Rank]+s.aside[c.Rank]+c.Count > copies))
}

const storyInputs = 5
