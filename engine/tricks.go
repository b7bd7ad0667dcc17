package engine

import "example.com/cheat/events"

// tricks keeps one rank until a call or a round of passes, and lets a seat act only in turn.
type tricks struct{}

func (tricks) askAbout(m *move) {
	next := m.undecided()[:1]
	if m.lastLayIsOpen() {
		m.askToCall(next)
		return
	}
	m.askToLay(next[0], anyAction)
}

func (tricks) letStand(m *move) events.Seat {
	m.emit(events.SetAside{Count: m.pile.Len(), Cards: m.pile.Cards()})
	return m.claim.Seat
}

func (tricks) afterCall(_ *move, right events.Seat) events.Seat { return right }
