package hard

import (
	"example.com/cheat/bots/internal/strategy1/neural"
	"example.com/cheat/bots/internal/strategy2/table"
)

// Advise returns the move that the Player likes best, and the regret of having played another:
// the log of how much likelier its own was.
func (p *Player) Advise(ask table.Ask, played table.Play) (best table.Play, regret float32) {
	c := choices.Get().(*Choice)
	defer choices.Put(c)
	var o summary
	p.summarise(&o)
	p.shortlist(c, ask, &o, false)
	listed := len(c.Options)
	c.offer(played)
	p.score(c, ask, &o, 1)

	likeliest, chance := 0, float32(0)
	for i := range c.Options {
		if i < listed && c.Chances[i] > c.Chances[likeliest] {
			likeliest = i
		}
		if c.Options[i].Play == played {
			chance = c.Chances[i]
		}
	}
	best = c.Options[likeliest].Play
	switch lastWord := ask.Last && best.Do == table.Call && (!p.PlayOn || p.Disproved()); {
	case best == played || ask.Last && played.Do == table.Call && !p.PlayOn:
		return best, 0 // A lay that would end the game is always worth a call.
	case lastWord && p.Disproved():
		return best, 100 // Nothing is weightier than letting a known lie win.
	case lastWord:
		return best, 3 + float32(30*p.Lie())
	case best.Cards == p.Hand && !best.Lies():
		return best, 50 // It could have gone out.
	default:
		return best, neural.Log(c.Chances[likeliest] / (chance + 1e-9))
	}
}

// Situation returns the inputs that describe the game between moves.
func (p *Player) Situation() []float32 {
	var o summary
	p.summarise(&o)
	all := p.profile()
	return p.situation(make([]float32, 0, SituationInputs), table.Ask{}, &o, &all)
}
