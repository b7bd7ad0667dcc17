package scenarios

import (
	"bytes"
	"context"
	"errors"
	"log/slog"
	"regexp"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"
	_ "time/tzdata"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"go.uber.org/goleak"

	"example.com/cheat/bots"
	"example.com/cheat/bots/worker"
	"example.com/cheat/engine/host"
	"example.com/cheat/events"
	"example.com/cheat/events/bus"
	"example.com/cheat/events/bus/embedded"
	"example.com/cheat/gateway"
)

// Every scenario starts at noon on this date. Where the tests pretend to be, the date is
// another, and the clocks go back before it ends.
const firstDay events.Date = "2026-04-04"

func TestMain(m *testing.M) {
	var err error
	if time.Local, err = time.LoadLocation("Pacific/Auckland"); err != nil {
		panic(err)
	}
	goleak.VerifyTestMain(m)
}

// server is an engine, a worker and a gateway, any of which a scenario may stop and start.
type server struct {
	*testing.T
	data     string
	strategy int // Of new tables.
	config   gateway.Config
	upkeep   host.Config // Its settings for packing, dropping and words.
	nobody   player
	network  *network

	log     *slog.Logger
	written lockedBuffer
	tokens  []string

	nats                                *embedded.Server
	stopEngine, stopWorker, stopGateway func()
}

// scenario runs a test on a new server, and then checks that it logged no secret and no error.
func scenario(t *testing.T, test func(*server), setUp ...func(*server)) {
	t.Helper()
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		time.Sleep(time.Until(firstDay.Start().Add(12 * time.Hour)))
		s := &server{T: t, data: t.TempDir(), strategy: bots.Version, network: &network{}}
		s.log = slog.New(slog.NewTextHandler(&s.written, &slog.HandlerOptions{Level: slog.LevelDebug}))
		s.config = gateway.Config{Shards: 1, Log: s.log}
		s.nobody = s.visitor(s.network, "192.0.2.1")
		for _, f := range setUp {
			f(s)
		}
		defer s.checkLog()
		defer s.stop()
		s.start()
		test(s)
	})
}

func (s *server) start() {
	var err error
	s.nats, err = embedded.Start(s.log)
	s.check(err)
	s.startWorker()
	s.startEngine()
	s.stopGateway = s.startGateway(s.network)
}

func (s *server) stop() {
	s.stopGateway()
	s.stopEngine()
	s.stopWorker()
	s.nats.Close()
}

// restartAt leaves the server down until a time, which is also the cheap way to let hours pass.
func (s *server) restartAt(at time.Time) {
	s.stop()
	time.Sleep(time.Until(at))
	s.start()
}

func (s *server) restart() { s.restartAt(time.Now().Add(time.Second)) }

func (s *server) openHost(data string, shard events.Shard) *host.Host {
	config := s.upkeep
	config.Data, config.Shard, config.Strategy, config.Log = data, shard, s.strategy, s.log
	h, err := host.Open(config)
	s.check(err)
	return h
}

func (s *server) startEngine() { s.stopEngine = s.startShard(s.data, bus.HomeShard) }

func (s *server) startShard(data string, shard events.Shard) (stop func()) {
	h := s.openHost(data, shard)
	return s.run(bus.Engine, func(ctx context.Context, conn *bus.Conn, ready func()) error {
		return errors.Join(h.Run(ctx, conn, ready), h.Close())
	})
}

func (s *server) startWorker() {
	s.stopWorker = s.run(bus.Bots, func(ctx context.Context, conn *bus.Conn, ready func()) error {
		return worker.Run(ctx, conn, s.log, ready)
	})
}

func (s *server) startGateway(on *network) (stop func()) {
	return s.run(bus.Gateway, func(ctx context.Context, conn *bus.Conn, ready func()) error {
		return gateway.Run(ctx, conn, on.listen(), s.config, ready)
	})
}

func (s *server) run(role bus.Role, run func(context.Context, *bus.Conn, func()) error) (stop func()) {
	conn, err := bus.Connect(bus.Address{Embedded: s.nats}, role, s.log)
	s.check(err)
	ctx, cancel := context.WithCancel(context.Background())
	up, ended := make(chan struct{}), make(chan error, 1)
	go func() { ended <- run(ctx, conn, func() { close(up) }) }()
	select {
	case <-up:
	case err := <-ended:
		s.Fatalf("the %s did not start: %v", role, err)
	}
	synctest.Wait()
	return sync.OnceFunc(func() {
		cancel()
		if err := <-ended; err != nil {
			s.Errorf("the %s ended with: %v", role, err)
		}
		conn.Close()
		synctest.Wait()
	})
}

// wait lets time pass, and the server finish whatever then falls due.
func (s *server) wait(d time.Duration) {
	time.Sleep(d)
	synctest.Wait()
}

var cardOrError = regexp.MustCompile(`\b[A2-9TJQK][SHDC]\b|level=ERROR`)

func (s *server) checkLog() {
	log := s.written.String()
	if found := cardOrError.FindString(log); found != "" {
		s.Errorf("the log holds %s", found)
	}
	for _, token := range s.tokens {
		if strings.Contains(log, token) {
			s.Error("the log holds a token")
		}
	}
	if s.Failed() {
		s.Log(log[max(0, len(log)-2000):])
	}
}

func (s *server) check(err error) {
	s.Helper()
	if err != nil {
		s.Fatal(err)
	}
}

// equal ends the scenario unless got is want. Nil and empty are alike, as they are in JSON.
func equal[T any](s *server, what string, got, want T) {
	s.Helper()
	if diff := cmp.Diff(want, got, cmpopts.EquateEmpty()); diff != "" {
		s.Fatalf("%s (-want +got):\n%.3000s", what, diff)
	}
}

type lockedBuffer struct {
	mu     sync.Mutex
	buffer bytes.Buffer
}

func (b *lockedBuffer) Write(data []byte) (int, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.buffer.Write(data)
}

func (b *lockedBuffer) String() string {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.buffer.String()
}
