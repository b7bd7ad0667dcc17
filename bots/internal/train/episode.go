package main

import (
	exact "example.com/cheat/bots/internal/strategy1/neural"
	"example.com/cheat/bots/internal/strategy2/hard"
	"example.com/cheat/bots/internal/strategy2/neural"
	"example.com/cheat/bots/internal/strategy2/table"
)

const (
	// layLimit cuts short the games that go nowhere, for each pack. Nobody wins those.
	layLimit = 260
	// lambda is that of TD(λ): how far a move is judged by what followed, not by the critic's next value.
	lambda = 0.85
	// discount shrinks a reward for each lay that it is waited for.
	discount = 0.9995
)

// placeRewards are what the places behind the winner are worth, beside 1 for a win.
var placeRewards = [table.MaxSeats + 1]float32{2: 0.1, 3: 0.05}

// playEpisode plays one game and learns from it.
func (w *worker) playEpisode() {
	g := &w.game
	w.setTable(w.stage.draw(&g.Rand))
	g.Play(g.Deal())

	// Going backwards, each seat's return blends into the critic's values along the way.
	var returns [table.MaxSeats]float32
	var lays [table.MaxSeats]int
	for seat := range g.Seats {
		returns[seat], lays[seat] = w.reward(seat), g.Lays
	}
	for i := w.used - 1; i >= 0; i-- {
		d := w.decisions[i]
		seat, taught := d.agent.Seat, d.agent.lesson
		for ; lays[seat] > d.lays; lays[seat]-- {
			returns[seat] *= discount
		}
		advantage := returns[seat] - d.value
		taught[critic].add(&d.trace, [neural.Outputs]float32{advantage}, 0, nil)
		taught[critic].close(d.inputs[:])
		w.reinforce(d, advantage)
		returns[seat] = d.value + lambda*advantage
	}
}

func (w *worker) reward(seat int) float32 {
	g := &w.game
	reward := -w.stage.cardCost * float32(4*g.Counts[seat]) / float32(g.Copies)
	for other := range g.Seats {
		switch {
		case g.Counts[other] > 0 || g.Place(other) > 1:
		case other == seat:
			reward += 1 - w.guard(seat)
			fallthrough
		case w.names[other] == w.names[seat]:
			reward += w.guard(seat)
		}
	}
	if g.Won() && !w.stage.responds {
		reward += placeRewards[g.Place(seat)]
	}
	return reward
}

// guard returns the part of a win that a seat is paid for keeping a lone opponent from winning. Without
// it, each of several would leave the risk of stopping that opponent to the others.
func (w *worker) guard(seat int) float32 {
	if seat == 0 || w.names[0] == w.names[seat] {
		return 0
	}
	return w.stage.guard
}

// reinforce makes the chosen move likelier by as much as it did better than the critic expected.
func (w *worker) reinforce(d *decision, advantage float32) {
	c, taught := &d.choice, d.agent.lesson[policy]
	var logs [hard.MaxOptions]float32
	var entropy float32
	for i, chance := range c.Chances {
		logs[i] = exact.Log(chance + 1e-9)
		entropy -= chance * logs[i]
	}
	learnt := false
	for i, chance := range c.Chances {
		slope := advantage*(oneIf(i == d.chosen)-chance) - w.stage.entropy*chance*(logs[i]+entropy)
		// Most gradients are tiny. A few of those, scaled up, teach the same on average for less work.
		const tiny = 2e-3
		if size := max(slope, -slope); size < tiny {
			if w.game.Rand.Float32()*tiny >= size {
				continue
			}
			slope *= tiny / size
		}
		var slopes [neural.Outputs]float32
		option := &c.Options[i]
		slopes[option.Play.Do], learnt = slope, true
		taught.add(&option.Trace, slopes, hard.SituationInputs, option.Inputs)
	}
	if learnt {
		taught.close(c.Situation)
	}
}
