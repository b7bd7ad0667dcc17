package gateway

import (
	"cmp"
	"net/url"
	"strings"
	"time"

	"github.com/coder/websocket"

	"example.com/cheat/events"
	"example.com/cheat/events/bus"
	"example.com/cheat/events/bus/stream"
	"example.com/cheat/gateway/internal/limits"
	"example.com/cheat/gateway/internal/linger"
)

var errNoUpgrade = events.BadRequest.Refuse("upgrade_missing",
	"This route is a WebSocket, and the request did not ask for one. A proxy must use HTTP/1.1 and pass the Upgrade and Connection headers on.")

func (g *gateway) followGame(r *request) error {
	id, err := g.gameOf(r)
	if err := cmp.Or(g.checkOrigin(r), err); err != nil {
		return err
	}
	if r.URL.Query().Has("as") {
		_, err := g.askGame(r, bus.View) // It is always refused, and the engine knows why.
		return err
	}
	return g.upgrade(r, id)
}

func (g *gateway) followRoom(r *request) error {
	id, err := g.roomOf(r)
	if err := cmp.Or(g.checkOrigin(r), err); err != nil {
		return err
	}
	return g.upgrade(r, id.Log())
}

// upgrade opens the stream first, so that a refusal is still an HTTP error. It returns once the
// socket is running, which frees what net/http holds for a request.
func (g *gateway) upgrade(r *request, id events.GameID) error {
	from, err := r.position()
	if err != nil {
		return err
	}
	if r.URL.Query().Get("watch") == "1" {
		r.player = events.PlayerID{} // A browser cannot leave its cookie out, and a big screen must show no hand.
	}
	from.Game, from.Player = id, r.player
	if _, room := id.AsRoom(); from.Since != nil && !room {
		if err := g.payForLog(r, id, *from.Since, catchUpCost); err != nil {
			return err
		}
	}
	followed, err := g.feed.Follow(r.Context(), from)
	if stream.Diverged(err) {
		return g.closeDiverged(r)
	}
	if err != nil {
		return err
	}
	class := limits.SocketClass{Address: r.address, Seated: followed.Seat() != stream.NoSeat}
	if err := g.limits.OpenSocket(class); err != nil {
		followed.Close()
		return err
	}
	conn, tcp, err := g.accept(r)
	if conn == nil {
		followed.Close()
		g.limits.CloseSocket(class)
		return err
	}
	s := &socket{gateway: g, conn: conn, tcp: tcp, stream: followed, game: id, player: r.player, class: class}
	s.start(r.URL.Query().Get("chatter") == "1")
	return nil
}

// position reads the query's since and at.
func (r *request) position() (from stream.CatchUp, err error) {
	since, err := r.number("since", 0)
	if since != nil {
		from.Since = new(events.Seq(*since))
	}
	if query := r.URL.Query(); err == nil && query.Has("at") {
		if from.At, err = time.Parse(time.RFC3339, query.Get("at")); err != nil || since == nil {
			err = events.BadRequest.Refuse("bad_at", "at must be the time of the event that since names.")
		}
	}
	return from, err
}

// closeDiverged accepts a socket only to close it, since a browser cannot see why one is refused.
func (g *gateway) closeDiverged(r *request) error {
	conn, tcp, err := g.accept(r)
	if conn != nil {
		defer tcp.Abort()
		defer time.AfterFunc(closeGrace, tcp.Abort).Stop()
		_ = conn.Close(closeDiverged, divergedReason) // However it went, the connection is closed.
	}
	return err
}

// accept returns no connection and no error if it has answered the request itself.
func (g *gateway) accept(r *request) (*websocket.Conn, *linger.Conn, error) {
	connection := strings.ToLower(strings.Join(r.Header.Values("Connection"), ","))
	if !r.ProtoAtLeast(1, 1) || !strings.EqualFold(r.Header.Get("Upgrade"), "websocket") || !strings.Contains(connection, "upgrade") {
		g.upgradeWarning.Do(func() {
			g.Log.Warn("a socket's request came with no upgrade: a proxy in front must use HTTP/1.1 and pass the Upgrade and Connection headers on")
		})
		return nil, nil, errNoUpgrade
	}
	// checkOrigin has done the library's check, so that its refusal is in the API's own form.
	w := &linger.Hijacker{ResponseWriter: r.w}
	conn, _ := websocket.Accept(w, r.Request, &websocket.AcceptOptions{InsecureSkipVerify: true})
	if conn != nil {
		conn.SetReadLimit(maxMessage)
	}
	return conn, w.Conn, nil
}

// checkOrigin keeps other sites' pages from using a player's cookie. The check on POSTs lets
// every GET through, this one included. A program that sends no Origin is no browser.
func (g *gateway) checkOrigin(r *request) error {
	header := r.Header.Get("Origin")
	if header == "" {
		return nil
	}
	origin, err := url.Parse(header)
	if err != nil || !strings.EqualFold(origin.Host, r.Host) && !strings.EqualFold(origin.Host, g.origin(r.Request).Host) {
		return errOtherSite
	}
	return nil
}
