package commands

import (
	"cmp"

	"example.com/cheat/engine/host/internal/access"
	"example.com/cheat/engine/host/internal/tables"
	"example.com/cheat/engine/internal/retry"
	"example.com/cheat/events"
	"example.com/cheat/events/bus"
	"example.com/cheat/projection"
)

// retry reads the old game as an export would, so it can show nothing that the caller could not have seen.
func (s Service) retry(r bus.RetryRequest) (none bus.None, err error) {
	var old tables.Snapshot
	err = s.Tables.For(r.Of, r.By.ID, func(t *tables.Table) error {
		v, err := access.Viewer(t.Game(), r.By.ID, new(int(projection.FaceUp)))
		if dealt, ok := t.Game().DealtTo(r.By.ID); ok {
			r.Seat = cmp.Or(r.Seat, &dealt)
		}
		old = t.Snapshot(v)
		return err
	})
	if err != nil {
		return none, err
	}
	if r.Seat == nil {
		return none, events.BadRequest.Refuse("seat_missing", "seat is needed.")
	}
	log, err := old.Events()
	if err != nil {
		return none, err
	}
	create, retraced, err := retry.Plan(log, retry.Wish{Of: r.Of, By: r.By, Seat: *r.Seat, Ask: r.Ask})
	if err != nil {
		return none, err
	}
	return none, s.Tables.Create(r.Game, create, r.Quota, retraced...)
}
