package engine

import (
	"cmp"
	"slices"
	"time"

	"example.com/cheat/events"
)

// LobbyLife is how long a table waits for its deal.
const LobbyLife = 24 * time.Hour

func (m *move) create(c events.Create) error {
	if err := cmp.Or(checkSettings(c.Settings, len(c.Seats)), checkSeats(c.Seats)); err != nil {
		return err
	}
	created := events.Created{
		Format: events.Format, Settings: c.Settings, Strategy: c.Strategy,
		Commitment: c.Seed.Commitment(), Seed: c.Seed,
	}
	for _, o := range c.Seats {
		created.Seats = append(created.Seats, o.Kind)
	}
	if host := slices.Index(created.Seats, events.Human); host >= 0 {
		created.Host = new(events.Seat(host))
	}
	m.emit(created)
	for i, o := range c.Seats {
		if o.Kind == events.Human {
			m.seatPerson(events.Seat(i), o.Person)
		} else if o.Kind.IsComputer() {
			m.seatComputer(events.Seat(i), o.Kind)
		}
	}
	if !slices.Contains(created.Seats, events.Open) {
		m.deal()
	}
	return nil
}

func (m *move) start(c events.Start) error {
	if err := m.hostInLobby(c.By); err != nil {
		return err
	}
	for seat := range events.Seat(m.size) {
		if m.seats[seat].Kind == events.Open {
			m.seatComputer(seat, events.Medium)
		}
	}
	m.deal()
	return nil
}

func (m *move) fill(c events.Fill) error {
	if err := cmp.Or(m.hostInLobby(c.By), m.namedSeat(c.Seat)); err != nil {
		return err
	}
	switch {
	case c.Kind != events.Open && !c.Kind.IsComputer():
		return impossible(`kind must be "open", "easy", "medium" or "hard", not %.20q.`, c.Kind)
	case c.Seat == m.host:
		return events.Refuse(events.Conflict, "That is your own seat. Leave the table to give it up.")
	case c.Kind == m.seats[c.Seat].Kind:
		return nil
	case c.Kind != events.Open && m.seats[c.Seat].Kind == events.Human:
		return events.Refuse(events.Conflict, "%s is in that seat. Clear it first.", m.seats[c.Seat].Name)
	}
	if m.seats[c.Seat].Kind != events.Open {
		m.emit(events.Left{Seat: c.Seat})
	}
	if c.Kind != events.Open {
		m.seatComputer(c.Seat, c.Kind)
	}
	return nil
}

// arrange moves people, and with them the parts of host and first player.
func (m *move) arrange(c events.Arrange) error {
	if err := m.hostInLobby(c.By); err != nil {
		return err
	}
	if !m.isOrder(c.Order) {
		return impossible("order must list each seat from 0 to %d once.", m.size-1)
	}
	if slices.IsSorted(c.Order) {
		return nil
	}
	m.emit(events.Rearranged{Order: c.Order})
	if to := events.Seat(slices.Index(c.Order, m.host)); to != m.host {
		m.emit(events.HostChanged{Seat: to})
	}
	if first := m.settings.First; first != nil && c.Order[*first] != *first {
		m.emit(events.FirstNamed{Seat: new(events.Seat(slices.Index(c.Order, *first)))})
	}
	return nil
}

func (m *move) nameFirst(c events.NameFirst) error {
	if err := m.hostInLobby(c.By); err != nil {
		return err
	}
	if c.Seat != nil && !m.has(*c.Seat) {
		return m.namedSeat(*c.Seat)
	}
	if unnamed := new(nobody); *cmp.Or(c.Seat, unnamed) != *cmp.Or(m.settings.First, unnamed) {
		m.emit(events.FirstNamed{Seat: c.Seat})
	}
	return nil
}

// list is the host's to do, or anyone's at the table while the host is away.
func (m *move) list(c events.List) error {
	seat, err := m.heldBy(c.By)
	if err := cmp.Or(checkVisibility(c.Visibility), err); err != nil {
		return err
	}
	switch {
	case seat != m.host && m.seats[m.host].Kind == events.Human:
		return errNotHost
	case m.settings.Daily != "":
		return events.Refuse(events.Conflict, "A daily game cannot be listed.")
	case c.Visibility != m.settings.Visibility:
		m.emit(events.Listed{Visibility: c.Visibility})
	}
	return nil
}

func (m *move) expire() {
	if m.state == events.Waiting && m.now.Sub(m.created) >= LobbyLife {
		m.emit(events.Ended{Reason: events.Abandoned})
	}
}

var errNotHost = events.Refuse(events.Forbidden, "Only the host can do that.")

func (g *Game) hostInLobby(id events.PlayerID) error {
	if seat, ok := g.SeatOf(id); !ok || seat != g.host {
		return errNotHost
	}
	switch g.state {
	case events.Playing:
		return events.Refuse(events.Conflict, "The cards have already been dealt.")
	case events.Over:
		return errOver
	default:
		return nil
	}
}

func (g *Game) namedSeat(seat events.Seat) error {
	if !g.has(seat) {
		return impossible("seat must be from 0 to %d, not %d.", g.size-1, seat)
	}
	return nil
}

func (g *Game) isOrder(order []events.Seat) bool {
	for seat := range events.Seat(g.size) {
		if !slices.Contains(order, seat) {
			return false
		}
	}
	return len(order) == g.size
}
