package gateway

import (
	"crypto/rand"
	"sync"
	"time"

	"example.com/cheat/events"
	"example.com/cheat/events/bus"
)

// sockets knows every open socket, by game.
type sockets struct {
	conn *bus.Conn
	name string // This gateway's, among the others.
	open sync.WaitGroup

	mu        sync.Mutex
	rooms     map[events.GameID]*room
	changed   map[events.GameID]int // Counts of watchers that the gateways have yet to be told.
	announced time.Time             // When they were last told all of them.
	closed    bool
}

// room is one game's sockets on this gateway.
type room struct {
	sockets   map[*socket]struct{}
	watchers  int
	elsewhere map[string]crowd // By gateway.
	told      int              // The total that the sockets last heard.
}

func newSockets(conn *bus.Conn) *sockets {
	return &sockets{conn: conn, name: rand.Text(), rooms: map[events.GameID]*room{}, changed: map[events.GameID]int{}}
}

// add returns false once the gateway is shutting down.
func (all *sockets) add(s *socket) bool {
	all.mu.Lock()
	defer all.mu.Unlock()
	if all.closed {
		return false
	}
	r := all.rooms[s.game]
	if r == nil {
		r = &room{sockets: map[*socket]struct{}{}}
		all.rooms[s.game] = r
	}
	r.sockets[s] = struct{}{}
	all.open.Add(1)
	socketsOpen.Inc()
	all.countSeatless(s, r, 1)
	s.chat(r.watching())
	return true
}

func (all *sockets) remove(s *socket) {
	all.mu.Lock()
	defer all.mu.Unlock()
	r := all.rooms[s.game]
	all.countSeatless(s, r, -1)
	if delete(r.sockets, s); len(r.sockets) == 0 {
		delete(all.rooms, s.game)
	}
	socketsOpen.Dec()
	all.open.Done()
}

func (all *sockets) countSeatless(s *socket, r *room, n int) {
	if s.stream.Seat() == bus.NoSeat {
		r.watchers += n
		all.changed[s.game] = r.watchers
	}
}

// closeAll tells every socket to come back, and waits until they are gone.
func (all *sockets) closeAll() {
	all.mu.Lock()
	all.closed = true
	for _, r := range all.rooms {
		for s := range r.sockets {
			go s.close(closeShuttingDown, "shutting down")
		}
	}
	all.mu.Unlock()
	all.open.Wait()
}
