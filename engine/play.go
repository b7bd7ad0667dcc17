package engine

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"example.com/cheat/events"
)

// layLimit ends games that would otherwise go on for ever.
const layLimit = 1000

var (
	layOnly    = []events.Action{events.Lay}
	callOrPass = []events.Action{events.Call, events.Pass}
	anyAction  = []events.Action{events.Lay, events.Call, events.Pass}
)

// A family is what differs between the two sets of rules. They share the rest.
type family interface {
	// askAbout asks whoever is next to answer the latest claim. Someone has yet to.
	askAbout(m *move)
	// letStand deals with a claim that everyone has passed, and says who lays next.
	letStand(m *move) events.Seat
	// afterCall says who lays next, given who was right.
	afterCall(m *move, right events.Seat) events.Seat
}

var families = map[events.Family]family{events.Classic: classic{}, events.Tricks: tricks{}}

func (g *Game) family() family { return families[g.settings.Rules.Family] }

func (m *move) play(c events.Play) error {
	switch {
	case m.ask.id == 0 || c.Move.Ask != m.ask.id:
		return events.Refuse(events.StaleAsk, "That question is no longer open.")
	case !slices.Contains(m.ask.Seats, c.Seat):
		return events.Refuse(events.NotYourTurn, "It is %s's turn.", m.waitingOn())
	case !m.ask.waiting.has(c.Seat):
		return events.Refuse(events.StaleAsk, "You have already answered.")
	case !slices.Contains(m.ask.Do, c.Move.Do):
		return events.Refuse(events.IllegalMove, "You cannot %s now: you may %s.", c.Move.Do, joined(m.ask.Do, " or "))
	case c.Agent != "" && !m.mayTimeOut(c):
		return events.Refuse(events.IllegalMove, "The clock moves only when time is up, and passes where it can.")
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
	missing := notHeld(m.seats[c.Seat].hand, cards)
	switch {
	case len(cards) == 0:
		return events.Refuse(events.IllegalMove, "Lay at least one card.")
	case len(cards) > m.ask.Max:
		return events.Refuse(events.IllegalMove, "That is %d cards, and you may lay %d at most.", len(cards), m.ask.Max)
	case missing != nil:
		return events.Refuse(events.IllegalMove, "You do not hold %s.", joined(missing, " or "))
	case !slices.Contains(m.ask.Ranks, rank):
		return events.Refuse(events.IllegalMove, "The rank must be %s.", joined(m.ask.Ranks, " or "))
	}
	m.emit(events.Laid{Seat: c.Seat, Count: len(cards), Cards: cards, By: c.Agent})
	m.emit(events.Claimed{Seat: c.Seat, Rank: rank, Count: len(cards)})
	m.family().askAbout(m)
	return nil
}

// notHeld names those of some sorted cards that a hand lacks.
func notHeld(hand events.CardSet, cards []events.Card) (missing []string) {
	for i, card := range cards {
		switch {
		case hand.Remove(card):
		case i > 0 && card == cards[i-1]:
			missing = append(missing, "another "+card.String())
		default:
			missing = append(missing, card.String())
		}
	}
	return missing
}

func (m *move) call(caller events.Seat) {
	claim := m.claim
	truthful := !slices.ContainsFunc(m.lastLay, func(c events.Card) bool { return c.Rank() != claim.Rank })
	right, wrong := caller, claim.Seat
	if truthful {
		right, wrong = wrong, right
	}
	m.emit(events.Called{Seat: caller, Against: claim.Seat})
	m.emit(events.Revealed{Seat: claim.Seat, Cards: m.lastLay, Truthful: truthful})
	m.emit(events.PickedUp{Seat: wrong, Count: m.pile.Len(), Cards: m.pile.Cards()})
	m.goOn(m.family().afterCall(m, right))
}

func (m *move) pass(c events.Play) {
	m.emit(events.Passed{Seat: c.Seat, By: c.Agent})
	switch {
	case m.ask.waiting != 0:
		// Other people have yet to answer the same ask.
	case len(m.undecided()) > 0:
		m.family().askAbout(m)
	default:
		m.goOn(m.family().letStand(m))
	}
}

// goOn follows a claim that has been settled: the game ends, or the next seat lays.
func (m *move) goOn(next events.Seat) {
	switch {
	case m.seats[m.claim.Seat].hand.Len() == 0:
		m.end(events.WentOut, nobody)
	case m.lays >= layLimit:
		m.end(events.Limit, nobody)
	default:
		m.askToLay(next, layOnly)
	}
}

// undecided returns those who have not passed the latest claim, from the claimant's left.
func (g *Game) undecided() []events.Seat {
	seats := make([]events.Seat, 0, g.size-1)
	for n := 1; n < g.size; n++ {
		if seat := g.leftOf(g.claim.Seat, n); !g.passed.has(seat) {
			seats = append(seats, seat)
		}
	}
	return seats
}

// lastLayIsOpen reports whether the game ends if the latest claim stands.
func (g *Game) lastLayIsOpen() bool {
	return g.seats[g.claim.Seat].hand.Len() == 0 || g.lays >= layLimit
}

func (m *move) askToLay(seat events.Seat, do []events.Action) {
	most := m.seats[seat].hand.Len()
	if limit := m.settings.Rules.MaxLay; limit > 0 {
		most = min(most, limit)
	}
	ranks := rankRules[m.settings.Rules.Ranks](&m.Game)
	m.put(events.Asked{Seats: []events.Seat{seat}, Do: do, Ranks: ranks, Max: most})
}

func (m *move) askToCall(seats []events.Seat) {
	m.put(events.Asked{Seats: seats, Do: callOrPass, Last: m.lastLayIsOpen()})
}

// put asks a question, which is for people or for one computer. Only people are on the clock.
func (m *move) put(asked events.Asked) {
	if m.settings.ClockS > 0 && m.seats[asked.Seats[0]].Kind == events.Human {
		asked.Deadline = m.now.Add(time.Duration(m.settings.ClockS) * time.Second)
	}
	m.emit(asked)
}

// reask puts the open question again, to whoever it falls to now.
func (m *move) reask() {
	switch {
	case m.ask.id == 0:
	case slices.Contains(m.ask.Do, events.Pass):
		m.family().askAbout(m)
	default:
		m.askToLay(m.ask.Seats[0], layOnly)
	}
}

func (g *Game) waitingOn() string {
	_, ask := g.Ask()
	names := make([]string, len(ask.Seats))
	for i, seat := range ask.Seats {
		names[i] = g.seats[seat].Name
	}
	return joined(names, " and ")
}

// joined writes a list as "A, B or C".
func joined[T any](items []T, last string) string {
	var list strings.Builder
	for i, item := range items {
		if i > 0 && i == len(items)-1 {
			list.WriteString(last)
		} else if i > 0 {
			list.WriteString(", ")
		}
		fmt.Fprint(&list, item)
	}
	return list.String()
}
