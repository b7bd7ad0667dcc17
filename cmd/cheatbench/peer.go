package main

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"

	"example.com/cheat/events"
)

// peerMatch speaks to boardgame.io as its own client does: Socket.IO packets over a WebSocket.
type peerMatch struct {
	server      *server
	id          string
	credentials [seats]string
	state       int    // The number of moves made.
	next        []byte // What the next update must hold.
}

func dealPeer(ctx context.Context, s *server) (match, error) {
	var made struct{ MatchID string }
	err := s.call(ctx, "POST", "/games/cheat/create", "", `{"numPlayers":4}`, &made)
	m := &peerMatch{server: s, id: made.MatchID}
	for seat := 0; seat < seats && err == nil; seat++ {
		var joined struct{ PlayerCredentials string }
		err = s.call(ctx, "POST", "/games/cheat/"+m.id+"/join", "", fmt.Sprintf(`{"playerID":"%d","playerName":"Lucky Ace"}`, seat), &joined)
		m.credentials[seat] = joined.PlayerCredentials
	}
	return m, err
}

func (m *peerMatch) connect(ctx context.Context, seat events.Seat) (*socket, error) {
	s, err := m.server.dial(ctx, "/socket.io/?EIO=4&transport=websocket", nil)
	if err != nil {
		return nil, err
	}
	sync := fmt.Sprintf(`42/cheat,["sync",%q,"%d",%q,4]`, m.id, seat, m.credentials[seat])
	for _, say := range []string{"40/cheat,", sync} {
		if _, err := readPacket(s); err != nil {
			return s, err
		}
		if err := s.send([]byte(say)); err != nil {
			return s, err
		}
	}
	_, err = readPacket(s)
	return s, err
}

// readPacket answers pings, and skips the news of who is connected.
func readPacket(s *socket) ([]byte, error) {
	for {
		packet, err := s.read()
		switch {
		case string(packet) == "2":
			err = s.send([]byte("3"))
		case !bytes.HasPrefix(packet, []byte(`42/cheat,["matchData"`)):
			return packet, err
		}
		if err != nil {
			return nil, err
		}
	}
}

func (m *peerMatch) send(s *socket, seat events.Seat, move events.Move) error {
	cards, err := json.Marshal(move.Cards)
	if err != nil {
		return err
	}
	const update = `42/cheat,["update",{"type":"MAKE_MOVE","payload":{"type":%q,"args":[%s],"playerID":"%d","credentials":%q}},%d,%q,"%[3]d"]`
	packet := fmt.Appendf(nil, update, move.Do, cards, seat, m.credentials[seat], m.state, m.id)
	m.state++
	m.next = fmt.Appendf(m.next[:0], `"_stateID":%d`, m.state)
	return s.send(packet)
}

func (m *peerMatch) await(s *socket) error {
	packet, err := readPacket(s)
	if err == nil && !bytes.Contains(packet, m.next) {
		return fmt.Errorf("wanted an update with %s and got %.200s", m.next, packet)
	}
	return err
}

func (m *peerMatch) view(s *socket) (v view, err error) {
	err = decodeField(s.latest.Bytes(), `"G":`, &v)
	return v, err
}
