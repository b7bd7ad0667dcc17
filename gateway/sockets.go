package gateway

import (
	"crypto/rand"
	"sync"
	"time"

	"example.com/cheat/events"
	"example.com/cheat/events/bus"
	"example.com/cheat/events/bus/stream"
)

// sockets knows every open socket, by game.
type sockets struct {
	conn *bus.Conn
	name string // This gateway's, among the others.
	open sync.WaitGroup

	mu        sync.Mutex
	games     map[events.GameID]*gameSockets
	attendees map[bus.Attendee]int  // Their sockets.
	changed   map[events.GameID]int // Counts of watchers that the gateways have yet to be told.
	announced time.Time             // When they were last told all of them.
	closed    bool
}

// gameSockets are one game's on this gateway.
type gameSockets struct {
	sockets   map[*socket]struct{}
	watchers  int
	elsewhere map[string]remoteCount // By gateway.
	told      int                    // The total that the sockets last heard.
	presence  []byte                 // The engine's latest word on who is away.
}

func newSockets(conn *bus.Conn) *sockets {
	return &sockets{
		conn: conn, name: rand.Text(),
		attendees: map[bus.Attendee]int{}, games: map[events.GameID]*gameSockets{}, changed: map[events.GameID]int{},
	}
}

// add returns false once the gateway is shutting down.
func (all *sockets) add(s *socket) bool {
	all.mu.Lock()
	defer all.mu.Unlock()
	if all.closed {
		return false
	}
	a := all.games[s.game]
	if a == nil {
		a = &gameSockets{sockets: map[*socket]struct{}{}}
		all.games[s.game] = a
	}
	a.sockets[s] = struct{}{}
	all.open.Add(1)
	socketsOpen.Inc()
	all.addWatcher(s, a, 1)
	all.countAttendee(s, 1)
	s.chat(a.watching())
	if a.presence != nil {
		s.chat(a.presence)
	}
	return true
}

func (all *sockets) remove(s *socket) {
	all.mu.Lock()
	defer all.mu.Unlock()
	a := all.games[s.game]
	all.addWatcher(s, a, -1)
	all.countAttendee(s, -1)
	if delete(a.sockets, s); len(a.sockets) == 0 {
		delete(all.games, s.game)
	}
	socketsOpen.Dec()
	all.open.Done()
}

func (all *sockets) addWatcher(s *socket, a *gameSockets, n int) {
	if s.stream.Seat() == stream.NoSeat {
		a.watchers += n
		all.changed[s.game] = a.watchers
	}
}

// closeAll tells every socket to come back, and waits until they are gone.
func (all *sockets) closeAll() {
	all.mu.Lock()
	all.closed = true
	for _, a := range all.games {
		for s := range a.sockets {
			go s.close(closeShuttingDown, "shutting down")
		}
	}
	all.mu.Unlock()
	all.open.Wait()
}

// of returns a player's sockets.
func (all *sockets) of(player events.PlayerID) (found []*socket) {
	all.mu.Lock()
	defer all.mu.Unlock()
	for attendee := range all.attendees {
		if attendee.Player != player {
			continue
		}
		for s := range all.games[attendee.Game].sockets {
			if s.player == player {
				found = append(found, s)
			}
		}
	}
	return found
}
