package quota

import (
	"maps"
	"sync"
	"time"

	"example.com/cheat/events"
	"example.com/cheat/events/bus"
)

// What the database takes, indexes and read models included: a little more than is measured.
const bytesATable, bytesAnEvent, bytesACard = 3000, 115, 5

const (
	// overdraft lets the games that are under way finish, when no new one may begin.
	overdraft = 20e6
	// mostPayers bounds the tables that are remembered, in each of two generations.
	mostPayers = 250_000
)

// Meter charges what each table stores to the address that made it, until it ends or the engine stops.
// The zero Meter is ready for use.
type Meter struct {
	mu            sync.Mutex
	accounts      map[string]*account
	payers, older map[events.GameID]*account
	swept         time.Time
}

type account struct {
	bus.Budget
	balance float64
	at      time.Time
}

// now brings the balance up to date.
func (a *account) now() float64 {
	a.balance = min(float64(a.AtOnce), a.balance+time.Since(a.at).Hours()/24*float64(a.ADay))
	a.at = time.Now()
	return a.balance
}

func (a *account) refuseBelow(least float64) error {
	short := least - a.now()
	if short <= 0 {
		return nil
	}
	return events.RateLimited.Refuse("storing_too_much", "Your address has played more than this server keeps for one. Try again in {seconds} s.",
		"seconds", 1+int(short/float64(a.ADay)*24*60*60))
}

// Open has an address pay for a new table, or refuses it.
func (m *Meter) Open(id events.GameID, q bus.Quota) error {
	if q.Stored == (bus.Budget{}) {
		return nil
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	m.sweep()
	a := m.accounts[q.Address]
	if a == nil {
		a = &account{q.Stored, float64(q.Stored.AtOnce), time.Now()}
		m.accounts[q.Address] = a
	}
	if err := a.refuseBelow(bytesATable); err != nil {
		return err
	}
	a.balance -= bytesATable
	m.payers[id] = a
	return nil
}

// sweep forgets the accounts that have had time to fill up again.
func (m *Meter) sweep() {
	if m.accounts == nil {
		m.accounts = map[string]*account{}
	}
	if m.payers == nil || len(m.payers) >= mostPayers {
		m.payers, m.older = map[events.GameID]*account{}, m.payers
	}
	if time.Since(m.swept) > time.Hour {
		m.swept = time.Now()
		maps.DeleteFunc(m.accounts, func(_ string, a *account) bool { return time.Since(a.at) > 3*24*time.Hour })
	}
}

func (m *Meter) payer(id events.GameID) *account {
	if a := m.payers[id]; a != nil {
		return a
	}
	return m.older[id]
}

// Charge counts some moves that have been stored.
func (m *Meter) Charge(id events.GameID, moves [][]events.Event) {
	m.mu.Lock()
	defer m.mu.Unlock()
	a := m.payer(id)
	for i := 0; a != nil && i < len(moves); i++ {
		for _, e := range moves[i] {
			pickedUp, _ := e.Body.(events.PickedUp)
			a.balance -= float64(bytesAnEvent + bytesACard*pickedUp.Count)
		}
	}
}

// MayMove refuses a person's move at a table whose address is far past its budget.
func (m *Meter) MayMove(id events.GameID) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	if a := m.payer(id); a != nil {
		return a.refuseBelow(-overdraft)
	}
	return nil
}

// Close forgets a table that has ended.
func (m *Meter) Close(id events.GameID) {
	m.mu.Lock()
	defer m.mu.Unlock()
	delete(m.payers, id)
	delete(m.older, id)
}
