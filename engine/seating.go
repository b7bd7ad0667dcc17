package engine

import (
	"cmp"
	"math"
	"time"

	"example.com/cheat/events"
)

// patience is how long someone may leave an ask unanswered before they can be replaced.
const patience = time.Minute

// computerNames has one name for each seat of the largest table. The page draws a face for each.
var computerNames = [events.MaxSeats]string{"Fox", "Owl", "Bear", "Cat", "Frog", "Hare", "Panda", "Pig"}

var errOver = events.Refuse(events.Conflict, "This game is over.")

func (m *move) join(c events.Join) error {
	if c.Seat != nil && !m.has(*c.Seat) {
		return m.namedSeat(*c.Seat)
	}
	if _, seated := m.SeatOf(c.By.ID); seated {
		return nil
	}
	switch m.state {
	case events.Over:
		return errOver
	case events.Playing:
		return m.takeBack(c)
	default:
		return m.takeOpenSeat(c)
	}
}

func (m *move) takeOpenSeat(c events.Join) error {
	seat, ok := m.find(func(p *place) bool { return p.Kind == events.Open })
	if !ok {
		return events.Refuse(events.Conflict, "This table is full. You can still watch.")
	}
	if seat = *cmp.Or(c.Seat, &seat); m.seats[seat].Kind != events.Open {
		return events.Refuse(events.Conflict, "%s is in that seat.", m.seats[seat].Name)
	}
	m.seatPerson(seat, c.By)
	return nil
}

func (m *move) takeBack(c events.Join) error {
	seat, ok := m.DealtTo(c.By.ID)
	if !ok {
		return events.Refuse(events.Conflict, "The cards have already been dealt. You can still watch.")
	}
	if c.Seat != nil && *c.Seat != seat {
		return events.Refuse(events.Conflict, "You can only take back seat %d, which you were dealt.", seat)
	}
	m.emit(events.Left{Seat: seat})
	m.seatPerson(seat, c.By)
	m.changedHands(seat)
	return nil
}

func (m *move) leave(c events.Leave) error {
	seat, err := m.heldBy(c.By)
	if err == nil {
		m.vacate(seat)
	}
	return err
}

func (m *move) replace(c events.Replace) error {
	mine, err := m.heldBy(c.By)
	if err := cmp.Or(err, m.namedSeat(c.Seat)); err != nil {
		return err
	}
	silent := &m.seats[c.Seat]
	waited := min(m.now.Sub(silent.asked), m.now.Sub(c.UpSince))
	switch {
	case c.Seat == mine || silent.Kind != events.Human:
		return events.Refuse(events.Conflict, "Only another person can be replaced.")
	case !m.ask.waiting.has(c.Seat):
		return events.Refuse(events.Conflict, "The table is not waiting for %s.", silent.Name)
	case waited < patience:
		seconds := math.Ceil((patience - waited).Seconds())
		return events.Refuse(events.Conflict, "Give %s a minute to answer: %.0f s more.", silent.Name, seconds)
	}
	m.vacate(c.Seat)
	return nil
}

func (m *move) vacate(seat events.Seat) {
	m.emit(events.Left{Seat: seat})
	next := m.nextPerson(seat)
	switch {
	case m.state == events.Waiting && next == nobody:
		m.emit(events.Ended{Reason: events.Abandoned})
	case m.state == events.Waiting:
		if seat == m.host {
			m.emit(events.HostChanged{Seat: next})
		}
	case next == nobody:
		m.end(events.Abandoned, seat)
	default:
		m.seatComputer(seat, events.Medium)
		m.changedHands(seat)
	}
}

// changedHands renews the ask, so that nothing the old holder sent can answer for the new one.
func (m *move) changedHands(seat events.Seat) {
	if m.ask.waiting.has(seat) {
		m.reask()
	}
}

func (m *move) rename(c events.Rename) {
	if seat, err := m.heldBy(c.By.ID); err == nil && m.seats[seat].Name != c.By.Name {
		m.emit(events.Renamed{Seat: seat, Name: c.By.Name})
	}
}

func (m *move) seatPerson(seat events.Seat, p events.Person) {
	m.emit(events.Seated{Seat: seat, Name: p.Name, Kind: events.Human, Player: p.ID})
}

func (m *move) seatComputer(seat events.Seat, level events.Kind) {
	var name string
	for _, name = range computerNames {
		if _, taken := m.find(func(p *place) bool { return p.Kind.IsComputer() && p.Name == name }); !taken {
			break
		}
	}
	m.emit(events.Seated{Seat: seat, Name: name, Kind: level, Version: m.strategy})
}

// heldBy returns the seat that a person holds in a game that is not over.
func (g *Game) heldBy(id events.PlayerID) (events.Seat, error) {
	if g.state == events.Over {
		return nobody, errOver
	}
	seat, ok := g.SeatOf(id)
	if !ok {
		return nobody, errNoSeat
	}
	return seat, nil
}

var errNoSeat = events.Refuse(events.NotSeated, "You have no seat at this table.")

func (g *Game) nextPerson(after events.Seat) events.Seat {
	for n := 1; n < g.size; n++ {
		if seat := g.leftOf(after, n); g.seats[seat].Kind == events.Human {
			return seat
		}
	}
	return nobody
}
