package table

// Turns is who is still in, which ranks are still in play, and whose turn comes next.
type Turns struct {
	In     int // How many players are.
	InPlay RankSet
	Turn   int // Who lays next, if the open claim stands.

	seats int
	out   uint8
}

// NewTurns returns the Turns of a game that has just been dealt.
func NewTurns(rules Rules, first int) Turns {
	return Turns{In: rules.Seats, InPlay: AllRanks &^ rules.Missing, Turn: first, seats: rules.Seats}
}

// IsOut reports whether a seat has gone out.
func (t *Turns) IsOut(seat int) bool { return t.out>>seat&1 != 0 }

// WentOut implements Player.
func (t *Turns) WentOut(seat int) {
	t.out |= 1 << seat
	if t.In--; t.Turn == seat && t.In > 0 {
		t.Turn = t.Left(seat, 1)
	}
}

// Left returns the player n places to the left of a seat, among those still in.
func (t *Turns) Left(seat, n int) int {
	for n > 0 {
		if seat++; seat == t.seats {
			seat = 0
		}
		if !t.IsOut(seat) {
			n--
		}
	}
	return seat
}

// Between returns how many places to the left of one player another is.
func (t *Turns) Between(from, to int) int {
	n := 0
	for ; from != to && n < t.In; n++ {
		from = t.Left(from, 1)
	}
	return n
}

// Due is the ranks of a seat's next turns. Where the numbers of players and of ranks have a common
// factor, some ranks come again and again, and the others never.
type Due [Ranks + 1]int8

// Due returns a seat's ranks, where the rules have a Step, and as long as no call changes the order of
// play. A turn that is being asked for comes first.
func (m *Memory) Due(seat int) Due {
	var ring [Ranks]int8
	size, rank := max(1, m.InPlay.Size()), m.Claim.Rank
	if m.Lays == 0 {
		rank = -m.Step
	}
	for i := range size {
		rank = m.InPlay.After(rank, m.Step)
		ring[i] = int8(rank)
	}
	var due Due
	at, stride := m.Between(m.Turn, seat)%size, m.In%size
	for turn := range due {
		due[turn] = ring[at]
		if at += stride; at >= size {
			at -= size
		}
	}
	return due
}

// Repeats reports whether each seat is due only some of the ranks, where the rules have a Step.
func (t *Turns) Repeats() bool {
	a, b := t.In, t.InPlay.Size()
	for b > 0 {
		a, b = b, a%b
	}
	return a > 1
}

// Unplannable reports whether ranks come in a fixed order that gives nobody a true way out to count on.
func (m *Memory) Unplannable() bool { return m.Step != 0 && (m.RightLays || m.Discards || m.Repeats()) }

// RanksRunningOut reports whether one pick-up could discard every rank that is left, and so end the game.
func (m *Memory) RanksRunningOut() bool {
	return m.Discards && (m.InPlay.Size() <= 4 || m.In <= 3 && 2*m.Pile >= m.Copies*m.InPlay.Size())
}

// Strands reports whether a lay would give up the last card that the seat could go out with truly,
// though its rank will come again.
func (m *Memory) Strands(play *Play) bool {
	if m.Step == 0 || !m.Repeats() {
		return false
	}
	due, rest := m.Due(m.Seat), m.Hand.Minus(play.Cards)
	var coming RankSet
	for _, r := range due {
		coming |= 1 << r
	}
	return rest.Size() > 0 && rest.Fit(rest.Most(coming)) == 0 && m.Hand.Fit(m.Hand.Most(coming)) > 0
}

// Waits returns, for each rank, how many turns come before its first. One that never comes waits Ranks.
func (d *Due) Waits() (waits [Ranks]int) {
	for r := range waits {
		waits[r] = Ranks
	}
	for turn, r := range d {
		waits[r] = min(waits[r], turn)
	}
	return waits
}

// Spare returns the ranks in the order that they are best lied away: the one due last first, or
// where players choose the rank, the smallest group.
func (m *Memory) Spare() Order {
	var key [Ranks]int
	if m.Step == 0 {
		for r := range key {
			key[r] = int(m.Hand[r])
		}
		return OrderBy(&key)
	}
	due := m.Due(m.Seat)
	for r, wait := range due.Waits() {
		key[r] = -wait
	}
	return OrderBy(&key)
}

// MayCall reports whether a seat would be asked about a claimant's lay before anyone could lay on it.
// In tricks it may be, if those before it pass.
func (m *Memory) MayCall(seat, claimant int) bool {
	return seat != claimant && !m.IsOut(seat) && (m.Tricks || !m.CallInTurn || seat == m.Left(claimant, 1))
}

// Unasked returns how many may yet answer the open claim. People answer out of turn, so their seats do not tell.
func (m *Memory) Unasked() int {
	if m.CallInTurn && !m.Tricks {
		return 1 - m.passes
	}
	return m.In - 1 - m.passes
}

// Answering reports whether a pass now would be an answer to the open claim. In tricks where all are
// asked about it first, the passes after theirs only give up a turn.
func (m *Memory) Answering() bool { return !m.Tricks || m.CallInTurn || m.passes < m.In-1 }
