package bus

import (
	"context"
	"slices"
	"strconv"
	"sync"
	"sync/atomic"
	"time"

	"example.com/cheat/events"
)

const (
	// A stream that falls further behind than its queue holds catches up from the log.
	streamQueue = 256
	// answerWithin is how long a move may go neither shown nor refused.
	answerWithin = 3 * time.Second
)

var errNoAnswer = &events.Refusal{Code: events.Unavailable, Message: "The table did not answer. Send that again."}

// Viewer is handed a stream, one call at a time. It may block, which holds up only itself.
type Viewer interface {
	// Frame is given JSON that it must not change. The frames hold every event from the stream's
	// starting point on, once and in order, whatever the bus loses, delays or doubles.
	Frame(frame []byte)
	// Refused is told of a move from Send that was refused or went unanswered.
	Refused(ask events.Seq, why *events.Refusal)
	// Unseated is the last call: the follower's seat is no longer the stream's.
	Unseated()
}

// Stream is one follower's place in one game.
type Stream struct {
	feed    *Feed
	game    events.GameID
	by      Follower
	subject string
	id      uint64 // The feed's lock guards these two.
	index   int
	seat    events.Seat
	mail    *Mailbox[letter]
	viewer  Viewer
	started chan struct{} // Holds mail back until Start.
	opening *CaughtUp
	closed  atomic.Bool

	mu         sync.Mutex
	seq, head  events.Seq // The last event delivered, and the latest one known of.
	asked      events.Seq
	unanswered []sentMove
}

// letter is a move, a refusal, or when empty a nudge.
type letter struct {
	move    *shownMove
	ask     events.Seq
	refusal *events.Refusal
}

type sentMove struct {
	ask events.Seq
	at  time.Time
}

// Follow opens a stream after the event since, or with nil from the current view.
// The engine's refusal, if any, is its error. The caller must Start or Close the stream.
func (f *Feed) Follow(ctx context.Context, game events.GameID, by Follower, since *events.Seq) (*Stream, error) {
	s := &Stream{feed: f, game: game, by: by, subject: tableSubject(game), started: make(chan struct{})}
	if f.conn.role == Bots {
		s.subject = computerSubject(game, by.Seat)
	}
	s.mail = NewMailbox(streamQueue, s.read).RunBy(f.crew)
	// Subscribing first leaves no gap. In a cluster it can, and the next pulse closes it.
	if err := f.add(s); err != nil {
		return nil, err
	}
	opening, err := s.fetch(ctx, since)
	if err != nil {
		s.Close()
		return nil, err
	}
	s.seat, s.opening = opening.Seat, &opening
	return s, nil
}

// Start begins handing frames to v.
func (s *Stream) Start(v Viewer) {
	s.viewer = v
	close(s.started)
	s.mail.Post(letter{})
}

// Close ends the stream. A call to its Viewer may still be under way.
func (s *Stream) Close() {
	if s.closed.Swap(true) {
		return
	}
	s.feed.remove(s)
	if s.viewer == nil {
		close(s.started)
	}
}

// Seat returns the seat whose projection this is, or NoSeat.
func (s *Stream) Seat() events.Seat { return s.seat }

// Asked returns the ask that the seat has yet to answer as of the latest frame, or zero.
func (s *Stream) Asked() events.Seq {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.asked
}

// Send passes a move to the engine without waiting. A frame or a refusal follows.
func (s *Stream) Send(m events.Move) {
	s.mu.Lock()
	s.unanswered = append(s.unanswered, sentMove{m.Ask, time.Now()})
	s.mu.Unlock()
	c := s.feed.conn
	reply := s.feed.refusals + strconv.FormatUint(s.id, 10) + "." + strconv.FormatInt(int64(m.Ask), 10)
	data := appendMove(make([]byte, 0, moveHeader+len(m.Cards)), s.game, s.by, m)
	if c.nats.PublishRequest(toEngine(c.role, s.game.Shard(), "move"), reply, data) != nil {
		s.mail.Post(letter{ask: m.Ask, refusal: errNoAnswer})
	}
}

// Reach has the stream read the log at once if it has yet to deliver that event.
func (s *Stream) Reach(seq events.Seq) {
	if s.expect(seq); s.behind() {
		s.mail.Post(letter{})
	}
}

func (s *Stream) fetch(ctx context.Context, since *events.Seq) (CaughtUp, error) {
	c := s.feed.conn
	return catchUpQuery(c.role).Ask(ctx, c, s.game.Shard(), CatchUp{s.game, s.by, since})
}

// read runs in the mailbox, the only place where seq changes.
func (s *Stream) read(l letter) {
	<-s.started
	if opening := s.opening; opening != nil && !s.closed.Load() {
		s.opening = nil
		if s.deliverCatchUp(*opening) {
			s.catchUp()
		}
	}
	switch {
	case s.closed.Load():
	case l.move != nil:
		s.shown(l.move)
	case l.refusal != nil:
		s.answered(l.ask)
		s.viewer.Refused(l.ask, l.refusal)
	default:
		if s.behind() {
			s.catchUp()
		}
		s.giveUpOnMoves()
	}
}

func (s *Stream) shown(m *shownMove) {
	if m.last <= s.seq {
		return
	}
	switch p := m.partFor(s.by.Player); {
	case p == nil || p.seat != s.seat:
		s.unseat()
	case m.first == s.seq+1:
		s.deliver(p.frame, m.last, p.asked)
	default:
		s.expect(m.last)
		s.catchUp()
	}
}

// catchUp reads the log to its end. If the engine does not answer, the next nudge tries again.
func (s *Stream) catchUp() {
	catchUps.Inc()
	for !s.closed.Load() {
		next, err := s.fetch(s.feed.ctx, new(s.seq))
		switch {
		case err != nil && events.RefusalOf(err).Code == events.Unavailable:
			return
		case err != nil || next.Seat != s.seat:
			s.unseat()
		case next.Seq == s.seq || !s.deliverCatchUp(next):
			return
		}
	}
}

func (s *Stream) deliverCatchUp(c CaughtUp) (more bool) {
	if c.More {
		s.expect(c.Seq + 1)
	}
	s.deliver(c.Frame, c.Seq, c.Asked)
	return c.More
}

func (s *Stream) deliver(frame []byte, last, asked events.Seq) {
	s.mu.Lock()
	s.seq, s.asked = last, asked
	// A move for any other ask has been made by now, or no longer can be.
	s.unanswered = slices.DeleteFunc(s.unanswered, func(m sentMove) bool { return m.ask != asked })
	s.mu.Unlock()
	s.viewer.Frame(frame)
}

func (s *Stream) unseat() {
	s.Close()
	s.viewer.Unseated()
}

func (s *Stream) answered(ask events.Seq) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if i := slices.IndexFunc(s.unanswered, func(m sentMove) bool { return m.ask == ask }); i >= 0 {
		s.unanswered = slices.Delete(s.unanswered, i, i+1)
	}
}

func (s *Stream) giveUpOnMoves() {
	for ask, ok := s.overdue(); ok && !s.closed.Load(); ask, ok = s.overdue() {
		s.answered(ask)
		s.viewer.Refused(ask, errNoAnswer)
	}
}

func (s *Stream) overdue() (events.Seq, bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if len(s.unanswered) == 0 || time.Since(s.unanswered[0].at) < answerWithin {
		return 0, false
	}
	return s.unanswered[0].ask, true
}

func (s *Stream) expect(head events.Seq) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.head = max(s.head, head)
}

func (s *Stream) behind() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.seq < s.head
}

func (s *Stream) needsNudge() bool {
	_, overdue := s.overdue()
	return overdue || s.behind()
}
