package main

import (
	"example.com/cheat/bots/internal/strategy2/hard"
	"example.com/cheat/bots/internal/strategy2/neural"
	"example.com/cheat/bots/internal/strategy2/table"
)

// agent is the hard computer with some networks of the league's, drawing its moves just as they score them.
type agent struct {
	*hard.Player
	models hard.Models
	worker *worker
	lesson *lesson // Nil unless it learns from this game.
}

// decision is kept until its game's end.
type decision struct {
	choice hard.Choice
	agent  *agent
	lays   int
	chosen int
	inputs [criticInputs]float32
	trace  neural.Trace
	value  float32
}

// Laid also shows the classifier what some of the claims really were.
func (p *agent) Laid(claim table.Claim, cards table.Hand) {
	g := &p.worker.game
	p.Player.Laid(claim, cards)
	if p.lesson == nil || claim.Seat == p.Seat || !g.Rand.Chance(30) {
		return
	}
	var trace neural.Trace
	features := p.Evidence()
	slopes := p.models[hard.VariantOf(p.Rules)].Classify(&trace, features)
	for i := range slopes {
		slopes[i] = -slopes[i]
	}
	switch g.LastLay.Fit(claim.Rank) {
	case claim.Count:
		slopes[hard.True]++
	case 0:
		slopes[hard.Bare]++
	default:
		slopes[hard.Padded]++
	}
	p.lesson[classifier].add(&trace, slopes, 0, nil)
	p.lesson[classifier].close(features)
}

func (p *agent) Choose(ask table.Ask, rng *table.Rand) table.Play {
	w := p.worker
	if w.used == len(w.decisions) {
		w.decisions = append(w.decisions, new(decision))
	}
	d := w.decisions[w.used]
	p.Weigh(&d.choice, ask, 1, rng)
	d.agent, d.lays, d.chosen = p, p.Lays, d.choice.Draw(rng)
	if p.lesson != nil && len(d.choice.Options) > 1 {
		w.used++
		net := p.lesson[critic].of.Net
		net.Run(&d.trace, p.privileged(append(d.inputs[:0], d.choice.Situation...), ask))
		d.value = net.Output(&d.trace, 0)
	}
	return d.choice.Options[d.chosen].Play
}
