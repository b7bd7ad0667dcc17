package main

import (
	"context"
	"sync"

	"example.com/cheat/bots/internal/outlook"
	"example.com/cheat/bots/internal/strategy2/hard"
	"example.com/cheat/bots/internal/strategy2/neural"
	"example.com/cheat/bots/internal/strategy2/table"
)

const outlookRounds = 800

// everyday are tables like those that people play at, with these in the place of the people.
var everyday = stage{usual: 60, lineUps: []lineUp{
	{"medium", "medium", 6}, {"casual", "medium", 5}, {self, "medium", 3}, {"casual", "easy", 2}, {"medium", "easy", 1},
	{"medium", self, 2}, {"casual", self, 1}, {self, self, 1}, {anyone, "medium", 2}, {anyone, anyone, 2},
}}

// onlooker follows another player's seat as the coach would, and keeps some of the situations that it sees.
type onlooker struct {
	table.Player
	coach      *hard.Player
	rng        *table.Rand
	situations [][]float32
}

func (o *onlooker) Dealt(rules table.Rules, seat, first int, hand table.Hand) {
	o.Player.Dealt(rules, seat, first, hand)
	o.coach.Dealt(rules, seat, first, hand)
}

func (o *onlooker) Laid(claim table.Claim, cards table.Hand) {
	if o.coach.In == o.coach.Seats && o.rng.Chance(15+500/(o.coach.Lays*o.coach.Lays+10)) { // Long games must not drown the openings.
		o.situations = append(o.situations, o.coach.Situation())
	}
	o.Player.Laid(claim, cards)
	o.coach.Laid(claim, cards)
}

func (o *onlooker) Passed(seat int) { o.Player.Passed(seat); o.coach.Passed(seat) }

func (o *onlooker) Called(caller int, shown, pile table.Hand) {
	o.Player.Called(caller, shown, pile)
	o.coach.Called(caller, shown, pile)
}

func (o *onlooker) SetAside() { o.Player.SetAside(); o.coach.SetAside() }

func (o *onlooker) Discarded(seat, rank int) {
	o.Player.Discarded(seat, rank)
	o.coach.Discarded(seat, rank)
}

func (o *onlooker) WentOut(seat int) { o.Player.WentOut(seat); o.coach.WentOut(seat) }

// learnOutlook teaches a new network who goes on to win, as seen through the trained Model's beliefs.
func (t *trainer) learnOutlook(ctx context.Context, rounds int) (*neural.Net, error) {
	rng := table.Rand(t.seed)
	student := newOptimiser(hard.SituationInputs, &rng, [neural.Outputs]float32{-1})
	var gradients []*gradient
	for _, w := range t.workers {
		w.stage, w.lessons, w.game.Rand = everyday, nil, table.Rand(rng.Next())
		gradients = append(gradients, newGradient(student))
	}
	for round := 0; round < rounds && ctx.Err() == nil; round++ {
		var playing sync.WaitGroup
		for i, w := range t.workers {
			playing.Go(func() {
				for range gamesPerWorker {
					w.watchGame(gradients[i])
				}
			})
		}
		playing.Wait()
		student.step(0.004*float32(rounds-round)/float32(rounds), gradients)
	}
	return student.Net, ctx.Err()
}

func (w *worker) watchGame(taught *gradient) {
	g := &w.game
	w.setTable(w.stage.draw(&g.Rand))
	var models hard.Models
	models[w.variant] = w.Self.model()
	watched := make([]*onlooker, 2)
	for i, seat := range [...]int{0, 1 + g.Rand.IntN(g.Seats-1)} {
		watched[i] = &onlooker{Player: g.Players[seat], coach: hard.New(&models), rng: &g.Rand}
		g.Players[seat] = watched[i]
	}
	g.Play(g.Deal())
	var trace neural.Trace
	for _, o := range watched {
		for _, situation := range o.situations {
			miss := oneIf(g.Place(o.coach.Seat) == 1) - outlook.Estimate(taught.of.Net, &trace, situation)
			taught.add(&trace, [neural.Outputs]float32{miss}, 0, nil)
			taught.close(situation)
		}
	}
}
