// Package gateway is the server's face: the HTTP API, the sockets and the page. It works out who a
// caller is and holds them to the limits; the engines decide the rest. It keeps nothing on disk.
package gateway

import (
	"context"
	"errors"
	"log/slog"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"example.com/cheat/events/bus"
	"example.com/cheat/events/bus/stream"
	"example.com/cheat/gateway/internal/answers"
	"example.com/cheat/gateway/internal/limits"
	"example.com/cheat/gateway/internal/players"
)

// Config is what a gateway needs.
type Config struct {
	Shards         int
	PublicURL      *url.URL       // The address that players use, if it is not the one that requests name.
	TrustedProxies []netip.Prefix // Whose X-Forwarded-For and X-Forwarded-Proto to believe.
	NoRateLimits   bool
	NoLANAddress   bool   // Invitations do not guess this machine's address on its network.
	Contact        string // How to reach the host, for the privacy page.
	Log            *slog.Logger
}

type gateway struct {
	Config
	conn       *bus.Conn
	feed       *stream.Feed
	listenAddr net.Addr
	players    *players.Directory
	limits     *limits.Limiter
	sockets    *sockets
	answers    *answers.Cache
	bans       bans

	stopping                   context.Context // Ends when Run is about to return.
	upgradeWarning, banWarning rate.Sometimes
}

// drainTime is how long requests under way get to finish at shutdown.
const drainTime = 5 * time.Second

// Run serves on a listener until ctx ends, and then tells every socket to come back.
// It calls ready once it is serving.
func Run(ctx context.Context, conn *bus.Conn, listener net.Listener, c Config, ready func()) error {
	feed, err := stream.NewFeed(conn.Transport())
	if err != nil {
		return err
	}
	defer feed.Close()
	g := &gateway{Config: c, conn: conn, feed: feed, listenAddr: listener.Addr(), limits: limits.New(c.NoRateLimits), sockets: newSockets(conn)}
	g.players = players.NewDirectory(conn, c.Shards, func() bool { return feed.Beating(bus.HomeShard) })
	stopping, stop := context.WithCancel(ctx)
	defer stop()
	g.stopping, g.upgradeWarning.Interval, g.banWarning.Interval = stopping, time.Minute, time.Second
	g.answers = answers.NewCache()
	handler, err := g.handler()
	if err := errors.Join(err, conn.HearChatter(g.onChatter), conn.HearPresence(g.sockets.onPresence), feed.ServeStatus()); err != nil {
		return err
	}
	server := &http.Server{
		Handler:           handler,
		ReadHeaderTimeout: 10 * time.Second,
		ReadTimeout:       30 * time.Second,
		WriteTimeout:      time.Minute,
		IdleTimeout:       2 * time.Minute,
		MaxHeaderBytes:    32 << 10,
		ErrorLog:          slog.NewLogLogger(c.Log.Handler(), slog.LevelWarn),
	}
	var watching sync.WaitGroup
	defer watching.Wait()
	defer stop()
	watching.Go(func() { g.watchBans(stopping) })
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	ready()

	defer g.drain(server)
	ticker := time.NewTicker(time.Second)
	defer ticker.Stop()
	attendance := time.NewTicker(bus.AttendanceEvery)
	defer attendance.Stop()
	g.sockets.reportAttendance(c.Shards)
	for {
		select {
		case <-ctx.Done():
			return nil
		case err := <-failed:
			return err
		case <-attendance.C:
			g.sockets.reportAttendance(c.Shards)
		case now := <-ticker.C:
			g.sockets.countWatchers(now)
			g.limits.ForgetIdle(now)
		}
	}
}

func (g *gateway) onChatter(said bus.Chatter) {
	if said.SignedOut.IsZero() {
		g.sockets.onChatter(said)
		return
	}
	g.players.Forget(said.SignedOut)
	for _, s := range g.sockets.of(said.SignedOut) {
		go s.close(closeSeatChanged, "sign in again") // Those whose token still holds come straight back.
	}
}

func (g *gateway) drain(server *http.Server) {
	// Shutdown neither closes nor waits for upgraded connections.
	var sockets sync.WaitGroup
	sockets.Go(g.sockets.closeAll)
	ctx, cancel := context.WithTimeout(context.Background(), drainTime)
	defer cancel()
	if server.Shutdown(ctx) != nil {
		_ = server.Close() // Its only error is from the listener, which Shutdown has closed.
	}
	sockets.Wait()
}
