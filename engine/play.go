package engine

import (
	"slices"

	"example.com/cheat/events"
)

// A family is what differs between the two sets of rules. They share the rest.
type family interface {
	// offerTurn asks whoever has a turn while the latest claim is open, and reports false if nobody has.
	offerTurn(m *move, mayCall bool) bool
	// letStand deals with a claim that everyone has passed, and says who lays next.
	letStand(m *move) events.Seat
}

var families = map[events.Family]family{events.Classic: classic{}, events.Tricks: tricks{}}

func (g *Game) family() family { return families[g.rules().Family] }

func (m *move) play(c events.Play) error {
	switch {
	case m.ask.id == 0 || c.Move.Ask != m.ask.id:
		return events.StaleAsk.Refuse("ask_closed", "That question is no longer open.")
	case !slices.Contains(m.ask.Seats, c.Seat):
		return events.NotYourTurn.Refuse("others_turn", "It is {names:and}'s turn.", "names", m.waitingOn())
	case !m.ask.waiting.has(c.Seat):
		return events.StaleAsk.Refuse("answered_already", "You have already answered.")
	case !slices.Contains(m.ask.Do, c.Move.Do):
		return events.IllegalMove.Refuse("action_not_offered", "You cannot {action} now: you may {offered}.", "action", c.Move.Do, "offered", m.ask.Do)
	case c.Agent != "" && !m.mayTimeOut(c):
		return events.IllegalMove.Refuse("time_not_up", "The clock moves only when time is up, and passes where it can.")
	}
	switch c.Move.Do {
	case events.Lay:
		return m.lay(c)
	case events.Call:
		m.call(c.Seat)
	case events.Pass:
		m.pass(c)
	}
	return nil
}

func (m *move) mayTimeOut(c events.Play) bool {
	timeIsUp := !m.ask.Deadline.IsZero() && !m.now.Before(m.ask.Deadline)
	return c.Agent == events.ByClock && timeIsUp && (c.Move.Do == events.Pass || !slices.Contains(m.ask.Do, events.Pass))
}

func (m *move) lay(c events.Play) error {
	cards, rank := slices.Clone(c.Move.Cards), c.Move.Rank
	slices.Sort(cards)
	if rank == 0 && len(m.ask.Ranks) == 1 {
		rank = m.ask.Ranks[0]
	}
	missing, twice := notHeld(m.players[c.Seat].hand, cards)
	switch {
	case len(cards) == 0:
		return events.IllegalMove.Refuse("no_cards", "Lay at least one card.")
	case len(cards) > m.ask.Max:
		return events.IllegalMove.Refuse("too_many_cards", "That is {count} cards, and you may lay {most} at most.", "count", len(cards), "most", m.ask.Max)
	case missing != nil:
		return events.IllegalMove.Refuse("cards_not_held", "You do not hold {cards}.", "cards", missing)
	case twice != nil:
		return events.IllegalMove.Refuse("card_repeated", "You do not hold another {cards}.", "cards", twice)
	case !slices.Contains(m.ask.Ranks, rank):
		return events.IllegalMove.Refuse("rank_not_allowed", "The rank must be {ranks}.", "ranks", m.ask.Ranks)
	}
	m.emit(events.Laid{Seat: c.Seat, Count: len(cards), Cards: cards, By: c.Agent})
	m.emit(events.Claimed{Seat: c.Seat, Rank: rank, Count: len(cards)})
	m.askAbout()
	return nil
}

// notHeld returns those of some cards that a hand lacks, and those that it holds fewer copies of.
func notHeld(hand events.CardSet, cards []events.Card) (missing, twice []events.Card) {
	for i, card := range cards {
		switch {
		case hand.Remove(card):
		case slices.Contains(cards[:i], card):
			twice = append(twice, card)
		default:
			missing = append(missing, card)
		}
	}
	return missing, twice
}

func (m *move) call(caller events.Seat) {
	claim := m.claim
	truthful := m.rules().IsTrue(claim.Rank, m.lastLay)
	right, wrong := caller, claim.Seat
	if truthful {
		right, wrong = wrong, right
	}
	m.emit(events.Called{Seat: caller, Against: claim.Seat})
	m.emit(events.Revealed{Seat: claim.Seat, Cards: m.lastLay, Truthful: truthful})
	m.emit(events.PickedUp{Seat: wrong, Count: m.pile.Len(), Cards: m.pile.Cards()})
	m.settle()
	m.tookCards(wrong)
	m.lead(afterCallRules[m.rules().AfterCall](&m.Game, right))
}

func (m *move) pass(c events.Play) {
	m.emit(events.Passed{Seat: c.Seat, By: c.Agent})
	// Otherwise other people have yet to answer the same ask.
	if m.ask.waiting == 0 || m.moves == m.table.Settings.Retraced {
		m.askAbout()
	}
}

// askAbout asks whoever is next to answer the latest claim, or lets it stand if all have.
func (m *move) askAbout() {
	if !callerRules[m.rules().Callers](m) {
		next := m.family().letStand(m)
		m.settle()
		m.lead(next)
	}
}

// settle follows a claim that has been called or let stand, which may end the game.
func (m *move) settle() {
	m.goOutIfEmpty(m.claim.Seat)
	if m.table.State == events.Playing && m.lays >= mostLays {
		m.end(events.Limit, m.firstOut(), nobody)
	}
}

// lead has a seat lay with no claim to answer, unless the game is over.
func (m *move) lead(seat events.Seat) {
	switch {
	case m.table.State != events.Playing:
	case m.inPlay == 0:
		m.end(events.Limit, m.firstOut(), nobody)
	default:
		m.askToLay(m.stillIn(seat), layOnly)
	}
}

// lastLayIsOpen reports whether the latest claim, if it stands, puts its player out or ends the game.
func (g *Game) lastLayIsOpen() bool {
	return g.players[g.claim.Seat].hand.Len() == 0 || g.lays >= mostLays
}
