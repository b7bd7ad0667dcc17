package gateway

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"sync"
	"sync/atomic"
	"time"

	"github.com/coder/websocket"

	"example.com/cheat/events"
	"example.com/cheat/events/bus/execqueue"
	"example.com/cheat/events/bus/stream"
	"example.com/cheat/gateway/internal/limits"
	"example.com/cheat/gateway/internal/linger"
)

// Close codes that tell the client to connect again.
const (
	closeShuttingDown websocket.StatusCode = 4000
	closeSeatChanged  websocket.StatusCode = 4001
	closeTooSlow      websocket.StatusCode = 4002
	closeDiverged     websocket.StatusCode = 4003 // From the start, that is.
)

const divergedReason = "the game's history changed: start afresh"

const (
	// Pings keep an idle socket alive through proxies, which often cut one after a minute.
	pingEvery = 15 * time.Second
	pongWait  = 5 * time.Second
	// A peer that takes what it is sent but answers no ping may only be busy, so it gets this many.
	maxMissedPongs = 6
	// closeGrace bounds the closing handshake, which the library would wait ten seconds for.
	closeGrace = time.Second
	// slowGrace is how long a peer that was dropped for not reading has to read that it was.
	slowGrace = 5 * time.Minute
)

// socket joins one WebSocket to one stream, whose Handler it is. While idle it has one goroutine, its reader.
type socket struct {
	gateway *gateway
	conn    *websocket.Conn
	tcp     *linger.Conn
	stream  *stream.Stream
	game    events.GameID // Or a room's log.
	player  events.PlayerID
	class   limits.SocketClass
	chatter *execqueue.Queue[[]byte] // Nil unless the client asked for chatter.

	closing, tooSlow atomic.Bool
	pinger           *time.Timer
	missedPongs      int

	// These are the reader's own.
	messages, reactions limits.Bucket
	answered            events.Seq
}

func (s *socket) start(chatter bool) {
	if chatter {
		s.chatter = execqueue.New(chatterQueue, nil, s.Frame)
	}
	s.pinger = time.AfterFunc(time.Hour, s.ping)
	s.pinger.Reset(pingEvery)
	s.stream.Start(s)
	registered := s.gateway.sockets.add(s)
	go s.read(registered)
}

// Frame has no deadline, which would cost a timer for each: ping finds one that is stuck.
func (s *socket) Frame(frame []byte) {
	if s.tcp.SendText(frame) != nil {
		s.stream.Close() // The reader meets the same failure, and tidies up.
	}
}

func (s *socket) Refused(ask events.Seq, why *events.Refusal) {
	refusals.WithLabelValues(string(why.Code)).Inc()
	message, _ := json.Marshal(errorBody{ask, why}) // A refusal always encodes.
	if s.tcp.Answer(message) != nil {
		s.stream.Close()
	}
}

func (s *socket) Ended(cause error) {
	if stream.Diverged(cause) {
		s.close(closeDiverged, divergedReason)
	} else {
		s.close(closeSeatChanged, "your seat changed")
	}
}

// read has no deadline either: a context that ends would destroy the connection with no close code.
func (s *socket) read(registered bool) {
	if !registered {
		s.close(closeShuttingDown, "shutting down")
	}
	for s.readOne() == nil {
		continue
	}
	s.stream.Close()
	s.pinger.Stop()
	if !s.closing.Swap(true) {
		_ = s.conn.CloseNow() // It may be closed already.
	}
	if registered {
		s.gateway.sockets.remove(s)
	}
	s.disconnect()
	s.gateway.limits.CloseSocket(s.class)
}

// disconnect ends the connection, which the library has let go of, and tells a slow reader why.
func (s *socket) disconnect() {
	_ = s.tcp.Close() // It fails only if the connection is gone.
	if !s.tooSlow.Load() && !s.tcp.Interrupted() {
		s.tcp.Abort()
		return
	}
	socketDrops.Inc()
	ctx, cancel := context.WithTimeout(s.gateway.stopping, slowGrace)
	defer cancel()
	s.tcp.SendClose(ctx, uint16(closeTooSlow), "you read too slowly")
}

// readBuffers lends a socket a buffer only while a message is coming in.
var readBuffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

func (s *socket) readOne() error {
	_, reader, err := s.conn.Reader(context.Background())
	if err != nil {
		return err
	}
	message := readBuffers.Get().(*bytes.Buffer)
	defer readBuffers.Put(message)
	message.Reset()
	if _, err := message.ReadFrom(reader); err != nil {
		return err
	}
	if ask, err := s.handle(message.Bytes()); err != nil {
		s.Refused(ask, events.RefusalOf(err))
	}
	return nil
}

// handle returns a refusal and the ask that it concerns, if the message does not reach the engine.
func (s *socket) handle(message []byte) (events.Seq, error) {
	if _, room := s.game.AsRoom(); room {
		return 0, cmp.Or(s.gateway.limits.Take(&s.messages, limits.Messages), errRoomSocket)
	}
	move, err := events.ParseMove(message)
	if err == nil && move.Ask > s.answered && move.Ask == s.stream.Asked() {
		s.answered = move.Ask
		_ = s.gateway.limits.Await(s.gateway.stopping, s.class.Address, limits.Answers, 1) // At worst it is let through.
	} else if err := s.gateway.limits.Take(&s.messages, limits.Messages); err != nil {
		return move.Ask, err
	}
	if err := s.gateway.bans.refuse(s.player, s.class.Address); err != nil {
		return move.Ask, err
	}
	if err != nil {
		if kind := reactionIn(message); kind != "" {
			return 0, s.react(kind)
		}
		return move.Ask, err
	}
	if s.stream.Seat() == stream.NoSeat {
		return move.Ask, errWatching
	}
	s.stream.Send(move)
	return 0, nil
}

var (
	errWatching   = events.NotSeated.Refuse("watching", "You are watching this game, and have no seat.")
	errRoomSocket = events.BadRequest.Refuse("room_socket", "A room's socket takes no messages. Use its routes, or its game's socket.")
)

// ping waits behind a write that is stuck, until the library gives up and closes the connection.
func (s *socket) ping() {
	ctx, cancel := context.WithTimeout(context.Background(), pongWait)
	defer cancel()
	s.missedPongs++
	if s.conn.Ping(ctx) == nil {
		s.missedPongs = 0
	}
	switch {
	case s.closing.Load():
	case s.missedPongs >= maxMissedPongs:
		s.tooSlow.Store(true)
		_ = s.conn.CloseNow() // The reader then sends the code.
	default:
		s.gateway.sockets.sendWatching(s)
		s.pinger.Reset(pingEvery)
	}
}

// close blocks for the handshake, so call it under no lock.
func (s *socket) close(code websocket.StatusCode, reason string) {
	if s.closing.Swap(true) {
		return
	}
	s.stream.Close()
	cut := time.AfterFunc(closeGrace, s.tcp.Abort)
	defer cut.Stop()
	_ = s.conn.Close(code, reason) // However it went, the connection is closed.
}
