package gateway

import (
	"cmp"
	"net"
	"net/url"
	"strings"

	"github.com/coder/websocket"

	"example.com/cheat/events"
	"example.com/cheat/events/bus"
)

// wireKey holds a request's network connection in its context.
type wireKey struct{}

// upgrade opens the stream first, so that a refusal is still an HTTP error. It returns once the
// socket is running, which frees what net/http holds for a request.
func (g *gateway) upgrade(r *request) error {
	id, idErr := g.gameOf(r)
	n, sinceErr := r.number("since", 0)
	if err := cmp.Or(g.checkOrigin(r), idErr, sinceErr); err != nil {
		return err
	}
	if r.URL.Query().Has("as") {
		_, err := g.look(r, bus.View) // It is always refused, and the engine knows why.
		return err
	}
	var since *events.Seq
	if n != nil {
		since = new(events.Seq(*n))
	}
	if err := g.limits.openSocket(r.address); err != nil {
		return err
	}
	stream, err := g.feed.Follow(r.Context(), id, bus.Follower{Player: r.player}, since)
	if err != nil {
		g.limits.closeSocket(r.address)
		return err
	}
	conn, err := accept(r)
	if conn == nil {
		stream.Close()
		g.limits.closeSocket(r.address)
		return err
	}
	wire, _ := r.Context().Value(wireKey{}).(net.Conn)
	s := &socket{gateway: g, conn: conn, wire: wire, stream: stream, game: id, address: r.address}
	s.start(r.URL.Query().Get("chatter") == "1")
	return nil
}

// accept returns no connection and no error if it has answered the request itself.
func accept(r *request) (conn *websocket.Conn, err error) {
	if !strings.EqualFold(r.Header.Get("Upgrade"), "websocket") {
		return nil, badRequest("This route is a WebSocket.")
	}
	// checkOrigin has done the library's check, so that its refusal is in the API's own form.
	if conn, _ = websocket.Accept(smallBuffers{r.w}, r.Request, &websocket.AcceptOptions{InsecureSkipVerify: true}); conn != nil {
		conn.SetReadLimit(maxMessage)
	}
	return conn, nil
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
