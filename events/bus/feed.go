package bus

import (
	"context"
	"errors"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/nats-io/nats.go"

	"example.com/cheat/events"
)

const (
	feedQueue   = 16384
	nudgeEvery  = 500 * time.Millisecond
	headsAtOnce = 500
)

// Feed follows games for one gateway or worker, with one subscription for each subject
// however many streams share it. Its methods may be called at once from many goroutines.
type Feed struct {
	conn     *Conn
	crew     *Crew
	incoming chan *nats.Msg // Channel subscriptions start no goroutine, and keep their order.
	refusals string         // Replies come to <refusals><stream>.<ask>.
	ctx      context.Context
	stop     context.CancelFunc
	running  sync.WaitGroup

	mu      sync.Mutex
	topics  map[string]*topic
	streams map[uint64]*Stream
	lastID  uint64
	shards  map[events.Shard]*shardPulse
}

type topic struct {
	sub     *nats.Subscription
	streams []*Stream
}

type shardPulse struct {
	epoch, beat int64
	heard       time.Time
	unsure      bool // A beat was missed, so any game may have moved.
	checking    bool
}

// NewFeed returns a running Feed. Close it before its connection.
func NewFeed(c *Conn) (*Feed, error) {
	f := &Feed{
		conn: c, crew: NewCrew(), incoming: make(chan *nats.Msg, feedQueue), refusals: c.nats.NewInbox() + ".",
		topics: map[string]*topic{}, streams: map[uint64]*Stream{}, shards: map[events.Shard]*shardPulse{},
	}
	_, pulseErr := c.nats.ChanSubscribe(allPulses, f.incoming)
	_, refusalErr := c.nats.ChanSubscribe(f.refusals+"*.*", f.incoming)
	if err := errors.Join(pulseErr, refusalErr); err != nil {
		return nil, err
	}
	f.ctx, f.stop = context.WithCancel(context.Background())
	f.running.Go(f.dispatch)
	return f, nil
}

// Close stops following. Streams get nothing more.
func (f *Feed) Close() {
	f.stop()
	f.running.Wait()
	f.crew.Close()
}

// Beating reports whether a shard's engine has been heard from lately.
func (f *Feed) Beating(shard events.Shard) bool {
	f.mu.Lock()
	defer f.mu.Unlock()
	p := f.shards[shard]
	return p != nil && time.Since(p.heard) < 3*pulseEvery
}

// dispatch only posts to mailboxes, so no stream can hold up another.
func (f *Feed) dispatch() {
	ticker := time.NewTicker(nudgeEvery)
	defer ticker.Stop()
	for {
		select {
		case <-f.ctx.Done():
			return
		case <-ticker.C:
			f.nudge()
		case msg := <-f.incoming:
			if err := f.route(msg); err != nil {
				f.conn.log.Warn("could not decode a message", "error", err)
			}
		}
	}
}

func (f *Feed) route(msg *nats.Msg) error {
	f.mu.Lock()
	defer f.mu.Unlock()
	if t := f.topics[msg.Subject]; t != nil {
		move, err := readBundle(msg.Data)
		if err != nil {
			return err
		}
		for _, s := range t.streams {
			if !s.mail.Post(letter{move: move}) {
				streamDrops.Inc()
				s.expect(move.last)
			}
		}
	} else if address, ok := strings.CutPrefix(msg.Subject, f.refusals); ok {
		return f.refused(address, msg.Data)
	} else if msg.Sub.Subject == allPulses {
		return f.pulsed(msg.Data)
	}
	return nil
}

func (f *Feed) refused(address string, data []byte) error {
	stream, ask, _ := strings.Cut(address, ".")
	id, idErr := strconv.ParseUint(stream, 10, 64)
	seq, seqErr := strconv.ParseInt(ask, 10, 64)
	if err := errors.Join(idErr, seqErr); err != nil {
		return err
	}
	refusal := *errNoAnswer
	// An empty reply is NATS saying that no engine is listening.
	if len(data) > 0 {
		if err := decode(data, &refusal); err != nil {
			return err
		}
	}
	if s := f.streams[id]; s != nil {
		s.mail.Post(letter{ask: events.Seq(seq), refusal: &refusal})
	}
	return nil
}

func (f *Feed) pulsed(data []byte) error {
	var heard pulse
	if err := decode(data, &heard); err != nil {
		return err
	}
	p := f.shards[heard.Shard]
	if p == nil {
		p = &shardPulse{}
		f.shards[heard.Shard] = p
	}
	p.unsure = p.unsure || heard.Epoch != p.epoch || heard.Beat != p.beat+1
	p.epoch, p.beat, p.heard = heard.Epoch, heard.Beat, time.Now()
	f.expect(heard.Moved)
	if p.unsure && !p.checking {
		p.unsure, p.checking = false, true
		f.running.Go(func() { f.checkHeads(heard.Shard, p) })
	}
	return nil
}

func (f *Feed) expect(heads map[events.GameID]events.Seq) {
	if len(heads) == 0 {
		return
	}
	for _, s := range f.streams {
		s.expect(heads[s.game])
	}
}

// checkHeads asks a shard how far each followed game has got. If that fails, the next beat tries again.
func (f *Feed) checkHeads(shard events.Shard, p *shardPulse) {
	var games []events.GameID
	f.mu.Lock()
	for _, t := range f.topics {
		if game := t.streams[0].game; game.Shard() == shard {
			games = append(games, game)
		}
	}
	f.mu.Unlock()

	failed := false
	for some := range slices.Chunk(games, headsAtOnce) {
		heads, err := headsQuery(f.conn.role).Ask(f.ctx, f.conn, shard, some)
		failed = failed || err != nil
		f.mu.Lock()
		f.expect(heads)
		f.mu.Unlock()
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	p.unsure, p.checking = p.unsure || failed, false
}

// nudge wakes the streams that are behind, or whose moves may have gone unanswered.
func (f *Feed) nudge() {
	f.mu.Lock()
	defer f.mu.Unlock()
	for _, s := range f.streams {
		if s.needsNudge() && s.mail.Empty() {
			s.mail.Post(letter{})
		}
	}
}

func (f *Feed) add(s *Stream) error {
	f.mu.Lock()
	defer f.mu.Unlock()
	t := f.topics[s.subject]
	if t == nil {
		sub, err := f.conn.nats.ChanSubscribe(s.subject, f.incoming)
		if err != nil {
			return err
		}
		t = &topic{sub: sub}
		f.topics[s.subject] = t
	}
	f.lastID++
	s.id, s.index = f.lastID, len(t.streams)
	f.streams[s.id] = s
	t.streams = append(t.streams, s)
	return nil
}

func (f *Feed) remove(s *Stream) {
	f.mu.Lock()
	defer f.mu.Unlock()
	delete(f.streams, s.id)
	t := f.topics[s.subject]
	last := len(t.streams) - 1
	t.streams[s.index], t.streams[last].index = t.streams[last], s.index
	t.streams = slices.Delete(t.streams, last, last+1)
	if last == 0 {
		delete(f.topics, s.subject)
		_ = t.sub.Unsubscribe() // It fails only on a closed connection, which has no subscriptions.
	}
}
