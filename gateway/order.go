package gateway

import (
	"cmp"
	"context"
	"net/http"
	"net/netip"
	"sync/atomic"
	"time"

	"example.com/cheat/events"
	"example.com/cheat/events/bus"
	"example.com/cheat/gateway/internal/limits"
)

// bansEvery is how soon a ban, or its lifting, takes effect.
const bansEvery = 2 * time.Second

// bans are those that the home shard last told of.
type bans struct{ known atomic.Pointer[banList] }

type banList struct {
	players   map[events.PlayerID]time.Time
	addresses map[netip.Prefix]time.Time
}

func (g *gateway) watchBans(ctx context.Context) {
	for {
		if all, err := bus.Bans.Ask(ctx, g.conn, bus.HomeShard, bus.None{}); err == nil {
			g.bans.set(all)
		}
		select {
		case <-ctx.Done():
			return
		case <-time.After(bansEvery):
		}
	}
}

func (b *bans) set(all []bus.Ban) {
	list := banList{map[events.PlayerID]time.Time{}, map[netip.Prefix]time.Time{}}
	for _, ban := range all {
		if addresses, err := netip.ParsePrefix(ban.Address); err == nil && ban.Until.After(list.addresses[addresses]) {
			list.addresses[addresses] = ban.Until
		} else if !ban.Player.IsZero() && ban.Until.After(list.players[ban.Player]) {
			list.players[ban.Player] = ban.Until
		}
	}
	b.known.Store(&list)
}

func (b *bans) refuse(player events.PlayerID, address netip.Prefix) error {
	list := b.known.Load()
	if list == nil {
		return nil
	}
	until := list.players[player]
	for banned, ends := range list.addresses {
		if banned.Overlaps(address) && ends.After(until) {
			until = ends
		}
	}
	if !time.Now().Before(until) {
		return nil
	}
	return events.Forbidden.Refuse("banned", "The host has banned you until {until}. You can still watch.", "until", until.UTC().Format(time.RFC3339))
}

type reportBody struct {
	Game   events.GameID `json:"game,omitzero"`
	Seat   *events.Seat  `json:"seat,omitempty"`
	Room   events.RoomID `json:"room,omitzero"`
	Member *int          `json:"member,omitempty"`
	Seq    events.Seq    `json:"seq,omitempty"`
}

func (b reportBody) request(by events.PlayerID) (bus.ReportRequest, error) {
	switch inGame, inRoom := b.Game != (events.GameID{}), b.Room != (events.RoomID{}); {
	case inGame && !inRoom && b.Seat != nil:
		return bus.ReportRequest{Log: b.Game, By: by, Number: int(*b.Seat)}, nil
	case inRoom && !inGame && b.Member != nil && b.Seq == 0:
		return bus.ReportRequest{Log: b.Room.Log(), By: by, Number: *b.Member}, nil
	case inRoom && !inGame && b.Member == nil && b.Seq > 0:
		return bus.ReportRequest{Log: b.Room.Log(), By: by, Seq: b.Seq}, nil
	default:
		return bus.ReportRequest{}, events.BadRequest.Refuse("bad_report", "A report names a game and a seat, a room and a member, or a room and a message's seq.")
	}
}

// report has the words looked up where they were said, so that nobody can put words in another's mouth.
func (g *gateway) report(r *request) error {
	var body reportBody
	if err := r.body(&body); err != nil {
		return err
	}
	about, err := body.request(r.player)
	if err := cmp.Or(err, g.limits.Allow(r.address, limits.Reports)); err != nil {
		return err
	}
	if int(about.Log.Shard()) >= g.Shards {
		return events.NotFound.Refuse("nothing_to_report", "There is no such person or message to report.")
	}
	accused, err := bus.Accuse.Ask(r.Context(), g.conn, about.Log.Shard(), about)
	if err == nil {
		_, err = bus.FileReport.Ask(r.Context(), g.conn, bus.HomeShard, accused)
	}
	return r.answer(http.StatusCreated, done, err)
}

type siteBody struct {
	Contact string `json:"contact,omitempty"`
}

func (g *gateway) site(r *request) error { return r.answer(http.StatusOK, siteBody{g.Contact}, nil) }
