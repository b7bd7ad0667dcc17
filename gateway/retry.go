package gateway

import (
	"cmp"
	"net/http"

	"example.com/cheat/events"
	"example.com/cheat/events/bus"
	"example.com/cheat/gateway/internal/limits"
)

// retry makes the practice game on the shard that has the old one's log.
func (g *gateway) retry(r *request) error {
	var body struct {
		seatBody
		Ask events.Seq `json:"ask"`
	}
	of, err := g.gameOf(r)
	key, keyErr := r.idempotencyKey()
	if err := cmp.Or(err, r.body(&body), keyErr, g.limits.Allow(r.address, limits.NewTables)); err != nil {
		return err
	}
	if err := g.payForLog(r, of, 0, retryCost); err != nil {
		return err
	}
	caller, err := g.players.Person(r.Context(), r.player)
	if err != nil {
		return err
	}
	id, err := g.reserve(r.Context(), key, events.NewGameID(of.Shard()))
	if err == nil {
		_, err = bus.Retry.Ask(r.Context(), g.conn, of.Shard(), bus.RetryRequest{
			Game: id, Of: of, By: caller, Seat: body.Seat, Ask: body.Ask, Quota: g.limits.Quota(r.address),
		})
	}
	return r.answer(http.StatusCreated, gameBody{id}, err)
}
