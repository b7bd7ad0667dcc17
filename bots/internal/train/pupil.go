package main

import (
	"example.com/cheat/bots/internal/hard"
	"example.com/cheat/bots/internal/neural"
	"example.com/cheat/bots/internal/sim"
	"example.com/cheat/bots/internal/table"
)

const (
	// layLimit cuts short the games that go nowhere. Nobody wins those.
	layLimit = 260
	// hindsight is how far a move is judged by what followed rather than by the critic's next guess.
	hindsight = 0.7
	// upset is what it costs a pupil when no pupil goes out, whatever its own place.
	upset = 0.4
	// patience discounts a result for each lay that it is waited for.
	patience = 0.9993
)

// prizes are what each place is worth. Winning counts for more here than in the score.
var prizes = [table.MaxSeats + 1]float32{1: 1, 2: 0.16, 3: 0.08}

// worker plays its share of each round of games, and gathers what they teach.
type worker struct {
	kind   hard.Game
	brains *hard.Brains
	critic neural.Net
	// curiosity is the reward for keeping several moves in play.
	curiosity float32

	judging, choosing, guessing *neural.Gradient

	game    sim.Game
	players [table.MaxSeats]map[string]table.Player
	names   [table.MaxSeats]string
	steps   []*step // Room for every decision of a game.
	used    int
}

// step is one decision, kept until the game's end.
type step struct {
	choice     hard.Choice
	seat, lays int
	chosen     int
	inputs     [criticInputs]float32
	trace      neural.Trace
	guess      float32
}

// pupil is the hard computer while it learns.
type pupil struct {
	*hard.Player
	worker *worker
}

// Laid also shows the judge what some of the claims really were.
func (p *pupil) Laid(claim table.Claim, cards table.Hand) {
	p.Player.Laid(claim, cards)
	w := p.worker
	if claim.Seat == p.Seat || !w.game.Dice.Chance(30) {
		return
	}
	var inputs [hard.EvidenceInputs]float32
	var trace neural.Trace
	evidence := p.Evidence(inputs[:0])
	wish := w.brains[w.kind].Verdict(&trace, evidence)
	for i := range wish {
		wish[i] = -wish[i]
	}
	switch int(w.game.LastLay[claim.Rank]) {
	case claim.Count:
		wish[hard.True]++
	case 0:
		wish[hard.Bare]++
	default:
		wish[hard.Padded]++
	}
	w.judging.Add(&trace, wish, 0, nil)
	w.judging.Close(evidence)
}

func (p *pupil) Choose(ask table.Ask, dice *table.Dice) table.Play {
	w := p.worker
	if w.used == len(w.steps) {
		w.steps = append(w.steps, new(step))
	}
	s := w.steps[w.used]
	p.Weigh(&s.choice, ask, 1)
	s.seat, s.lays, s.chosen = p.Seat, p.Lays, s.choice.Draw(dice)
	if len(s.choice.Options) > 1 {
		w.used++
		w.critic.Run(&s.trace, p.secrets(append(s.inputs[:0], s.choice.Situation...), ask))
		s.guess = w.critic.Output(&s.trace, 0)
	}
	return s.choice.Options[s.chosen].Play
}

// practise plays one game and learns from it.
func (w *worker) practise() {
	g := &w.game
	g.Rules, g.Limit, w.used = drawRules(w.kind, &g.Dice), layLimit, 0
	w.seatPlayers()
	g.Play(g.Deal())

	// Going backwards, each seat's outcome blends into the critic's guesses along the way.
	var outcome [table.MaxSeats]float32
	var lays [table.MaxSeats]int
	for seat := range g.Seats {
		lays[seat] = g.Lays
		if g.Counts[g.Claim.Seat] == 0 {
			outcome[seat] = prizes[g.Place(seat)]
		}
		if g.Counts[g.Claim.Seat] > 0 || w.names[g.Claim.Seat] != self {
			outcome[seat] -= upset
		}
		outcome[seat] -= float32(g.Counts[seat]) / float32(100*g.Copies)
	}
	for i := w.used - 1; i >= 0; i-- {
		s := w.steps[i]
		for ; lays[s.seat] > s.lays; lays[s.seat]-- {
			outcome[s.seat] = float32((outcome[s.seat]+upset)*patience) - upset
		}
		surprise := outcome[s.seat] - s.guess
		w.guessing.Add(&s.trace, [neural.Outputs]float32{surprise}, 0, nil)
		w.guessing.Close(s.inputs[:])
		w.reinforce(s, surprise)
		outcome[s.seat] = s.guess + float32(hindsight*surprise)
	}
}

// reinforce makes the chosen move likelier by as much as it did better than the critic expected.
func (w *worker) reinforce(s *step, surprise float32) {
	c := &s.choice
	var logs [hard.MaxOptions]float32
	var entropy float32
	for i, chance := range c.Chances {
		logs[i] = neural.Log(chance + 1e-9)
		entropy -= float32(chance * logs[i])
	}
	learnt := false
	for i, chance := range c.Chances {
		rise := float32(surprise*(oneIf(i == s.chosen)-chance)) - float32(float32(w.curiosity*chance)*(logs[i]+entropy))
		// Most wishes are tiny. A few of those, scaled up, teach the same on average for less work.
		const tiny = 1e-3
		if size := max(rise, -rise); size < tiny {
			if float32(w.game.Dice.Fraction()*tiny) >= size {
				continue
			}
			rise = float32(rise * (tiny / size))
		}
		var wish [neural.Outputs]float32
		option := &c.Options[i]
		wish[option.Play.Do], learnt = rise, true
		w.choosing.Add(&option.Trace, wish, hard.SituationInputs, option.Inputs)
	}
	if learnt {
		w.choosing.Close(c.Situation)
	}
}
