package why

import (
	"example.com/cheat/bots/internal/strategy2/hard"
	"example.com/cheat/bots/internal/strategy2/table"
)

// Mistake says why another move would have been better than the one played.
func Mistake(p *hard.Player, ask table.Ask, played, better table.Play) Why {
	switch {
	case better.Cards == p.Hand && !better.Lies():
		return because(MissedOut, facts{"rank": rank(better.Rank)})
	case better.Do == table.Call:
		return Call(p, ask)
	case played.Do == table.Call:
		return noCall(p)
	}
	if w, found := badLie(p, played, better); found {
		return w
	}
	r, count, fewest := rank(better.Rank), better.Cards.Size(), p.Cards()
	for n := 1; n < p.In; n++ {
		fewest = min(fewest, p.Counts[p.Left(p.Seat, n)])
	}
	switch {
	case better.Do != table.Lay || count <= played.Cards.Size():
	case better.Lies():
		return because(Timid, facts{"better": count, "extra": count - played.Cards.Size(), "cards": p.Counts[p.Seat], "fewest": fewest})
	case better.Cards[table.Wild] == 0:
		return because(CouldLay, facts{"held": int(p.Hand[r]), "rank": r, "better": count})
	}
	return because(Judgement, facts{"cards": p.Counts[p.Seat], "fewest": fewest})
}

func badLie(p *hard.Player, played, better table.Play) (w Why, found bool) {
	if !played.Lies() {
		return w, false
	}
	r, count := int(played.Rank), played.Cards.Size()
	known, stake := 0, p.Pile+count
	for seat := range p.Seats {
		if p.MayCall(seat, p.Seat) {
			known = max(known, p.Holds(seat, r))
		}
	}
	switch w, found = wrongCards(p, played, better); {
	case known > 0 && known+count > p.Copies+p.Wilds && (better.Cards.Size() < count || !better.Lies() || better.Rank != played.Rank):
		return because(OpenLie, facts{"known": known, "count": count, "rank": rank(r)}), true
	case better.Do == table.Pass:
		return because(CouldPass, facts{"pile": stake}), true
	case !better.Lies() && p.Hand[better.Rank] > 0:
		return because(NeedlessLie, facts{"held": int(p.Hand[better.Rank]), "rank": rank(better.Rank), "pile": stake}), true
	case !found && better.Lies() && better.Cards.Size() < count:
		return because(BigLie, facts{"count": count, "better": better.Cards.Size(), "pile": stake}), true
	default:
		return w, found
	}
}

// wrongCards looks for a card that was lied away, and that the better move would have kept for a reason.
func wrongCards(p *hard.Player, played, better table.Play) (w Why, found bool) {
	gave, kept := played.Cards.Minus(better.Cards), better.Cards.Minus(played.Cards)
	gave[played.Rank], kept[better.Rank] = 0, 0
	needed, spare := -1, -1
	order := p.Spare() // From the rank that is needed least.
	for _, r := range order {
		if gave[r] > 0 {
			needed = int(r)
		}
		if kept[r] > 0 && needed < 0 && spare < 0 {
			spare = int(r)
		}
	}
	if needed < 0 {
		return w, false
	}
	switch turns, due := dueIn(p, needed); { // The turn being played is the first.
	case due && turns == 2 && played.Cards[needed] == p.Hand[needed]:
		return because(GaveNext, facts{"rank": rank(needed), "held": int(p.Hand[needed])}), true
	case due && spare >= 0:
		return because(GaveNeeded, facts{"rank": rank(needed), "turns": turns - 1, "other": rank(spare)}), true
	case p.Step == 0 && played.Cards[needed] < p.Hand[needed] && (p.MaxLay == 0 || int(p.Hand[needed]) <= p.MaxLay):
		return because(BrokeGroup, facts{"held": int(p.Hand[needed]), "rank": rank(needed)}), true
	default:
		return w, false
	}
}

// Bluff says why a lie that the coach agrees with was sound.
func Bluff(p *hard.Player, ask table.Ask, played table.Play) Why {
	r, count := int(played.Rank), played.Cards.Size()
	if !ask.Pass && p.Hand.Fit(p.Hand.Most(ask.Ranks)) == 0 {
		return because(ForcedLie, facts{"rank": rank(r)})
	}
	return because(GoodBluff, facts{"unfit": count - played.Cards.Fit(r), "pile": p.Pile + count})
}
