// Package sim plays games by rank alone, without events or allocation, for training and tuning. It is
// no authority on the rules: a test holds it to the engine, move by move.
package sim

import "example.com/cheat/bots/internal/strategy2/table"

// Game is one game, hidden cards included.
type Game struct {
	table.Rules
	table.Turns
	Players []table.Player
	People  [table.MaxSeats]bool // They are asked about a claim before the others, where all may call.
	Limit   int                  // The lay that ends the game if nobody is out.
	Rand    table.Rand

	Hands   [table.MaxSeats]table.Hand
	Counts  [table.MaxSeats]int
	Pile    table.Hand
	Claim   table.Claim
	LastLay table.Hand
	Lays    int

	places [table.MaxSeats]int // Of those who have gone out.
	won    bool
}

// Deal shuffles, deals, and returns the first player.
func (g *Game) Deal() int {
	var cards [(table.Ranks + 1) * table.MaxCopies]int8
	pack, ranks, rank := cards[:g.Cards()], table.AllRanks&^g.Missing, -1
	for i := range pack {
		if rank = ranks.After(rank, 1); i >= len(pack)-g.Wilds {
			rank = table.Wild
		}
		j := g.Rand.IntN(i + 1)
		pack[i] = pack[j]
		pack[j] = int8(rank)
	}
	first := g.Rand.IntN(g.Seats)
	g.Hands = [table.MaxSeats]table.Hand{}
	for i, rank := range pack {
		g.Hands[(first+i)%g.Seats][rank]++
	}
	return first
}

// Play plays the Hands to the end.
func (g *Game) Play(first int) {
	g.Turns, g.Pile, g.Lays, g.places, g.won = table.NewTurns(g.Rules, first), table.Hand{}, 0, [table.MaxSeats]int{}, false
	for seat, p := range g.Players {
		g.Counts[seat] = g.Hands[seat].Size()
		p.Dealt(g.Rules, seat, first, g.Hands[seat])
	}
	for n := range g.Seats {
		g.discard((first + n) % g.Seats)
	}
	for !g.over() {
		g.lay(g.Turn, g.Players[g.Turn].Choose(g.askToLay(g.Turn), &g.Rand))
		g.answer()
	}
}

// Place returns a seat's place, from 1: by going out, or else by cards held.
func (g *Game) Place(seat int) int {
	if g.places[seat] > 0 {
		return g.places[seat]
	}
	place := 1
	for _, n := range g.Counts[:g.Seats] {
		if n < g.Counts[seat] {
			place++
		}
	}
	return place
}

// Won reports whether the game ended as it should, and not at the limit or for want of ranks.
func (g *Game) Won() bool { return g.won }

func (g *Game) over() bool { return g.won || g.Lays >= g.Limit || g.InPlay == 0 }

func (g *Game) last() bool { return g.Counts[g.Claim.Seat] == 0 || g.Lays >= g.Limit }

// answer asks round the table until a claim is settled.
func (g *Game) answer() {
	for {
		seat, play := g.askRound(true, g.Tricks && g.CallInTurn && !g.last())
		if play.Do == table.Pass && g.Tricks && !g.CallInTurn && !g.last() {
			seat, play = g.askRound(false, true)
		}
		switch play.Do {
		case table.Lay:
			g.lay(seat, play)
			continue
		case table.Call:
			g.call(seat)
		case table.Pass:
			g.letStand()
		}
		return
	}
}

// askRound asks from the claimant's left, until someone does more than pass.
func (g *Game) askRound(call, lay bool) (seat int, play table.Play) {
	peopleFirst := call && !g.CallInTurn
	for _, people := range [...]bool{true, false} {
		for n := 1; n < g.In && (n == 1 || g.Tricks || !g.CallInTurn); n++ {
			if seat = g.Left(g.Claim.Seat, n); people != (peopleFirst && g.People[seat]) {
				continue
			}
			ask := table.Ask{Last: g.last()}
			if lay {
				ask = g.askToLay(seat)
			}
			ask.Call, ask.Pass = call, true
			if play = g.Players[seat].Choose(ask, &g.Rand); play.Do != table.Pass {
				return seat, play
			}
			for _, p := range g.Players {
				p.Passed(seat)
			}
		}
	}
	return seat, play
}

func (g *Game) askToLay(seat int) table.Ask {
	ask := table.Ask{Lay: true, Max: g.Counts[seat], Ranks: 1 << g.Claim.Rank}
	if g.MaxLay > 0 {
		ask.Max = min(ask.Max, g.MaxLay)
	}
	switch {
	case g.Step != 0 && g.Lays == 0:
		ask.Ranks = 1 << g.InPlay.After(-g.Step, g.Step)
	case g.Step != 0:
		ask.Ranks = 1 << g.InPlay.After(g.Claim.Rank, g.Step)
	case g.Pile == table.Hand{}:
		ask.Ranks = g.InPlay
	case g.Adjacent:
		ask.Ranks = g.InPlay.Near(g.Claim.Rank)
	}
	return ask
}

func (g *Game) lay(seat int, play table.Play) {
	g.Claim, g.LastLay = table.Claim{Seat: seat, Rank: int(play.Rank), Count: play.Cards.Size()}, play.Cards
	g.Hands[seat], g.Pile = g.Hands[seat].Minus(play.Cards), g.Pile.Plus(play.Cards)
	g.Counts[seat] -= g.Claim.Count
	g.Turn = g.Left(seat, 1)
	g.Lays++
	for viewer, p := range g.Players {
		p.Laid(g.Claim, only(viewer == seat, play.Cards))
	}
}

// Lied reports whether the latest claim was a lie. There are no real cards here for the engine's test.
func (g *Game) Lied() bool { return g.LastLay.Fit(g.Claim.Rank) != g.Claim.Count }

func (g *Game) letStand() {
	if g.Tricks {
		g.Pile, g.Turn = table.Hand{}, g.Claim.Seat
		for _, p := range g.Players {
			p.SetAside()
		}
	}
	g.outIfEmpty(g.Claim.Seat)
}

func (g *Game) call(caller int) {
	right, wrong := g.Claim.Seat, caller
	if g.Lied() {
		right, wrong = wrong, right
	}
	for viewer, p := range g.Players {
		p.Called(caller, g.LastLay, only(viewer == wrong, g.Pile))
	}
	g.Counts[wrong] += g.Pile.Size()
	g.Hands[wrong], g.Pile = g.Hands[wrong].Plus(g.Pile), table.Hand{}
	if g.RightLays {
		g.Turn = right
	}
	g.outIfEmpty(g.Claim.Seat)
	g.discard(wrong)
}

func (g *Game) discard(seat int) {
	for rank, n := range g.Hands[seat][:table.Ranks] {
		if g.Discards && int(n) == g.Copies && !g.won && g.Lays < g.Limit {
			g.Hands[seat][rank] = 0
			g.Counts[seat] -= g.Copies
			g.InPlay &^= 1 << rank
			for _, p := range g.Players {
				p.Discarded(seat, rank)
			}
			g.outIfEmpty(seat)
		}
	}
}

func (g *Game) outIfEmpty(seat int) {
	if g.Counts[seat] > 0 {
		return
	}
	if g.PlayOn {
		g.places[seat] = g.Seats - g.In + 1
		g.WentOut(seat)
		for _, p := range g.Players {
			p.WentOut(seat)
		}
	}
	g.won = !g.PlayOn || g.In == 1
}

func only(allowed bool, cards table.Hand) table.Hand {
	if allowed {
		return cards
	}
	return table.Hand{}
}
