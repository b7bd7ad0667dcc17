package gateway

import (
	"net/http"
	"net/netip"
	"strings"

	qr "github.com/piglig/go-qr"

	"example.com/cheat/events"
	"example.com/cheat/events/bus"
)

type invite struct {
	URL   string `json:"url"`
	QR    string `json:"qr"`
	Reach reach  `json:"reach"`
}

// reach says who can open a link.
type reach string

const (
	reachAnyone reach = "anyone"
	reachLAN    reach = "lan"
	reachLocal  reach = "local"
)

// inviteTo makes a link that works from another phone if there is one, and otherwise says so.
func (g *gateway) inviteTo(r *request) (invite, error) {
	id, page, err := g.pageOf(r)
	link, reach := g.origin(r.Request), reachAnyone
	if isLocalHost(link.Hostname()) {
		reach = reachLocal
		if lan, ok := LANAddress(g.listenAddr); ok && g.mayOffer(r, lan) {
			link.Scheme, link.Host, reach = "http", lan.String(), reachLAN
		}
	}
	link.Path += page + id.String()
	return invite{link.String(), g.base() + "/api/v1/invite/" + id.String() + "/qr", reach}, err
}

// pageOf finds the game or room that a request names, and how its page's address begins.
func (g *gateway) pageOf(r *request) (id events.GameID, page string, err error) {
	if id, err = g.gameOf(r); err == nil {
		_, err = g.askGame(r, bus.View)
	} else if _, room := id.AsRoom(); room {
		_, err = g.readRoom(r, bus.RoomCaller)
		return id, "/room/", err
	}
	return id, "/game/", err
}

// mayOffer reports whether an invitation may name this machine's address. One that was not asked for
// is a guess, and a wrong one if a request for localhost came from elsewhere, as through a container's published port.
func (g *gateway) mayOffer(r *request, lan netip.AddrPort) bool {
	return lan.String() == g.listenAddr.String() || !g.NoLANAddress && parseHop(r.RemoteAddr).IsLoopback()
}

func (g *gateway) invite(r *request) error {
	body, err := g.inviteTo(r)
	return r.answer(http.StatusOK, body, err)
}

func (g *gateway) inviteQR(r *request) error {
	const scale, border = 8, 24
	body, err := g.inviteTo(r)
	if err != nil {
		return err
	}
	code, err := qr.EncodeText(body.URL, qr.Medium)
	if err != nil {
		return events.BadRequest.Refuse("link_too_long", "The link is too long for a QR code.")
	}
	image, err := code.ToSVGBytes(qr.NewQrCodeImgConfig(scale, border, qr.WithOptimalSVG()))
	if err == nil {
		r.w.Header().Set("Content-Type", "image/svg+xml")
		_, _ = r.w.Write(image) // A caller who has gone cannot be told.
	}
	return err
}

func isLocalHost(host string) bool {
	addr, _ := netip.ParseAddr(host)
	return host == "localhost" || strings.HasSuffix(host, ".localhost") || addr.IsLoopback() || addr.IsUnspecified()
}
