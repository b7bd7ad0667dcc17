package bots

import (
	"cmp"
	"slices"

	"example.com/cheat/bots/internal/strategy2/hard"
	"example.com/cheat/bots/internal/strategy2/table"
	"example.com/cheat/bots/internal/why"
	"example.com/cheat/events"
)

// Moment is a move that the coach has something to say of.
type Moment struct {
	Seq     events.Seq  `json:"seq"` // That of the move's first event.
	Played  events.Move `json:"played"`
	Better  events.Move `json:"better"` // The same as Played, where that was well played.
	Verdict verdict     `json:"verdict"`
	Why     why.Why     `json:"why"`
}

// verdict tells the choice from how it turned out.
type verdict string

const (
	mistake verdict = "mistake"
	lucky   verdict = "lucky" // A mistake that came off.
	good    verdict = "good"
	unlucky verdict = "unlucky" // A good choice that did not.
)

// A regret is the log of how much likelier the coach's own move was.
const (
	mistakenRegret = 4 // Some 50 times.
	soundRegret    = 1
)

const mostMistakes, mostWellPlayed = 5, 3

// note is a Moment before the game has shown how it turned out.
type note struct {
	Moment
	mistake bool
	gamble  bool // It was a lie or a call,
	failed  bool // and it cost the pile.
	weight  float32
}

// judge returns a note on a move and the coach's own, or nil if the move was neither poor nor worth praise.
func judge(p *hard.Player, ask table.Ask, played table.Play) (*note, table.Play) {
	better, regret := p.Advise(ask, played)
	n := &note{gamble: played.Do == table.Call || played.Lies(), weight: float32(p.Pile + played.Cards.Size())}
	switch {
	case regret >= mistakenRegret:
		n.mistake, n.weight, n.Why = true, regret, why.Mistake(p, ask, played, better)
	case regret > soundRegret || !n.gamble:
		return nil, better
	case played.Do == table.Call:
		n.Why = why.Call(p, ask)
	default:
		n.Why = why.Bluff(p, ask, played)
		if n.Why.Reason == why.ForcedLie {
			n.weight /= 4 // There was little to choose.
		}
	}
	return n, better
}

func (n *note) verdict() verdict {
	switch {
	case n.mistake && n.gamble && !n.failed:
		return lucky
	case n.mistake:
		return mistake
	case n.failed && n.Why.Reason != why.UsefulPile: // That call was made to take the pile.
		return unlucky
	default:
		return good
	}
}

// chooseMoments keeps the weightiest mistakes, and the good moves with most at stake, without harping on one reason.
func chooseMoments(noted []*note) (mistakes, wellPlayed []Moment) {
	slices.SortStableFunc(noted, func(a, b *note) int { return cmp.Compare(b.weight, a.weight) })
	mistakes = []Moment{}
	for _, n := range noted {
		n.Verdict = n.verdict()
		routine := n.Why.Reason == why.LastLay && n.failed // Nearly every game ends so.
		switch {
		case n.mistake && timesSaid(mistakes, n.Why.Reason) < 2 && len(mistakes) < mostMistakes:
			mistakes = append(mistakes, n.Moment)
		case !n.mistake && !routine && timesSaid(wellPlayed, n.Why.Reason) == 0 && len(wellPlayed) < mostWellPlayed:
			wellPlayed = append(wellPlayed, n.Moment)
		}
	}
	slices.SortFunc(wellPlayed, func(a, b Moment) int { return cmp.Compare(a.Seq, b.Seq) })
	return mistakes, wellPlayed
}

func timesSaid(moments []Moment, reason why.Reason) (times int) {
	for _, m := range moments {
		if m.Why.Reason == reason {
			times++
		}
	}
	return times
}
