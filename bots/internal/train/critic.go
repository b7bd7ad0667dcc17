package main

import (
	"example.com/cheat/bots/internal/strategy2/hard"
	"example.com/cheat/bots/internal/strategy2/table"
)

// The critic estimates how a game will end, so that a move is credited only with what it changed.
// It never plays, so it may see every card and who the opponents are, which makes its values,
// and so the gradients, far less noisy.
const criticInputs = hard.SituationInputs + 136

var archetypes = [...]string{self, exploiter, past, firstHard, "counter", anyCounter, "honest", "casual", "sceptic", "caller", "medium", "dumper", "random"}

// privileged appends what an agent cannot know, up to criticInputs.
func (p *agent) privileged(x []float32, ask table.Ask) []float32 {
	w, g := p.worker, &p.worker.game
	lied, claimant := ask.Call && g.Lied(), g.Claim.Seat%g.Seats
	x = append(x, oneIf(lied), oneIf(ask.Call && p.disprovable(claimant, g.Claim.Rank, g.Claim.Count)))

	// Its own hand, its neighbours', and that of whoever else holds fewest.
	left, right, across := g.Left(p.Seat, 1), g.Left(p.Seat, g.In-1), g.Left(p.Seat, min(2, g.In-1))
	for n := 3; n < g.In-1; n++ {
		if seat := g.Left(p.Seat, n); g.Counts[seat] < g.Counts[across] {
			across = seat
		}
	}
	for _, seat := range [...]int{p.Seat, left, across, right} {
		x = p.distance(x, seat, &g.Hands[seat])
		x = append(x, oneIf(g.Pile != table.Hand{} && seat == claimant), oneIf(seat == 0)*w.guard(p.Seat), oneIf(g.People[seat]))
	}
	taker := p.Seat
	if lied {
		taker = claimant
	}
	taken := g.Hands[taker].Plus(g.Pile)
	x = p.distance(x, taker, &taken)

	other := left
	if w.guard(p.Seat) > 0 {
		other = 0
	}
	for _, name := range archetypes {
		x = append(x, oneIf(w.names[other] == name))
	}
	var c traits
	if a, ok := g.Players[other].(*scripted); ok {
		c = a.traits
	}
	x = append(x, w.guard(p.Seat))
	for _, percent := range [...]int{c.memory * 30, c.proof, c.last, 3 * c.hunch[0], c.hunch[2], c.tight, c.learns, c.pad, c.greed, c.follow} {
		x = append(x, float32(percent)/100)
	}
	clear(x[len(x):criticInputs])
	return x[:criticInputs]
}

// disprovable reports whether another hand alone shows that a seat cannot have so many of a rank.
func (p *agent) disprovable(seat, rank, count int) bool {
	return count+p.mostElsewhere(seat, rank) > p.Copies+p.Wilds
}

func (p *agent) mostElsewhere(seat, rank int) (most int) {
	g := &p.worker.game
	for other := range g.Seats {
		if other != seat {
			most = max(most, int(g.Hands[other][rank]))
		}
	}
	return most
}

// distance appends 18 measures of how far a hand is from going out.
func (p *agent) distance(x []float32, seat int, hand *table.Hand) []float32 {
	size, copies := float32(hand.Size()), float32(p.Copies)
	x = append(x, 2*size/(size+10), 3/(1+size))
	if p.Step == 0 {
		return p.grouping(x, seat, hand)
	}
	due := p.Due(seat)
	safe, bold := hand.Route(due[:table.Ranks], 1), hand.Route(due[:table.Ranks], p.Copies/2)
	var exposed float32
	for _, r := range due[:safe.Turns] {
		exposed += oneIf(hand[r] == 0 && p.disprovable(seat, int(r), 1))
	}
	x = append(x, float32(safe.Turns)/6, 3/float32(1+safe.Turns), float32(safe.Lies)/2, oneIf(safe.Lies == 0), oneIf(safe.Stuck),
		float32(bold.Turns)/6, float32(bold.Lies)/2, exposed)
	for _, r := range due[:4] {
		x = append(x, oneIf(hand[r] == 0), oneIf(hand[r] == 0)*float32(p.mostElsewhere(seat, int(r)))/copies)
	}
	return x
}

// grouping is the rest of distance where players choose the rank.
func (p *agent) grouping(x []float32, seat int, hand *table.Hand) []float32 {
	g := &p.worker.game
	var sizes [4]float32
	var alone, shared float32
	for r, n := range hand[:table.Ranks] {
		if n > 0 {
			sizes[(int(n)*4-1)/p.Copies]++
			alone += oneIf(p.mostElsewhere(seat, r) == 0)
			shared += oneIf(g.Hands[g.Left(seat, 1)][r] > 0)
		}
	}
	groups, r, on := float32(hand.Groups()), p.Claim.Rank, oneIf(g.Pile != table.Hand{})
	near := hand[g.InPlay.After(r, 1)] + hand[g.InPlay.After(r, -1)]
	return append(x, groups/5, 3/(1+groups), oneIf(groups == 1), oneIf(groups == 2), oneIf(groups == 3),
		sizes[0]/3, sizes[1]/3, sizes[2]/2, sizes[3]/3, alone/3, shared/3, float32(hand[table.Wild])/2,
		on*oneIf(hand[r] > 0), on*float32(hand[r])/2, on*oneIf(hand[r] > 0 && groups == 1), on*oneIf(p.Adjacent && near > 0))
}

func oneIf(b bool) float32 {
	if b {
		return 1
	}
	return 0
}
