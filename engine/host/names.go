package host

import (
	"context"
	"errors"
	"fmt"
	"math"
	"time"

	"example.com/cheat/events"
	"example.com/cheat/events/bus"
	"example.com/cheat/events/store"
	"example.com/cheat/projection/readmodel"
)

// A name that a player chooses reaches this many of their unfinished tables, the newest.
// One that the operator gives them reaches all.
const renamedTables = 20

// Who picks out players in one of three ways.
type Who struct {
	Name   string // Everyone with this name.
	Game   events.GameID
	Seat   events.Seat
	Player events.PlayerID
}

// Rename gives players a new name from outside the server, which may be running. It returns them as
// they were. Leaderboards change at once, and unfinished tables when the server next looks.
func Rename(data string, who Who, name string) (renamed []events.Person, err error) {
	v, err := store.OpenVisit(data)
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, v.Close()) }()
	players, err := who.find(v)
	if err != nil {
		return nil, err
	}
	for _, p := range players {
		if p.Name, err = v.Rename(events.Person{ID: p.ID, Name: name}); err != nil {
			break
		}
		renamed = append(renamed, p)
	}
	return renamed, err
}

func (w Who) find(v *store.Visit) (players []events.Person, err error) {
	if w.Game != (events.GameID{}) {
		if shard := w.Game.Shard(); shard != v.Shard {
			return nil, fmt.Errorf("that game is on shard %d: name that shard's folder with --data", shard)
		}
		if w.Player, err = readmodel.NewReader(v.Reader()).PersonIn(w.Game, w.Seat); err != nil {
			return nil, err
		}
		if v.Shard != bus.HomeShard {
			return nil, fmt.Errorf("players are kept on shard 0: run this on its data with --player %s", w.Player)
		}
	}
	if v.Shard != bus.HomeShard {
		return nil, fmt.Errorf("this is shard %d, and players are kept on shard 0: name its folder with --data", v.Shard)
	}
	if !w.Player.IsZero() {
		return []events.Person{{ID: w.Player}}, nil
	}
	if players, err = v.Named(w.Name); err == nil && len(players) == 0 {
		err = fmt.Errorf("no player is called %q: if the name is hard to type, use --game and --seat", w.Name)
	}
	return players, err
}

// watchNewNames carries the names that Rename has given to the tables of every shard.
func (h *Host) watchNewNames() {
	for h.pause(time.Second) {
		renamed, err := h.store.NewNames()
		for _, p := range renamed {
			if err == nil && h.conn.Up() {
				h.conn.SpreadName(p)
				if err = h.showName(p, math.MaxInt32); err == nil {
					err = h.store.NameShown(p)
				}
			}
		}
		if err != nil && h.ctx.Err() == nil {
			h.Log.Warn("could not show a new name", "error", err)
		}
	}
}

func (h *Host) heardNewName(p events.Person) {
	if err := h.showName(p, math.MaxInt32); err != nil {
		h.Log.Warn("could not show a new name", "error", err)
	}
}

func (h *Host) showChosenName(p events.Person) (bus.None, error) {
	return bus.None{}, h.showName(p, renamedTables)
}

func (h *Host) showName(p events.Person, tables int) error {
	unfinished, err := h.reads.History(p.ID, new(false), "", tables)
	for _, l := range unfinished {
		err = errors.Join(err, h.at(l.ID, func(t *table) error { return t.do(events.Rename{By: p}) }))
	}
	return err
}

// renewNames keeps a rematch from bringing back names that have changed since the last game.
// While the home shard does not answer, the old ones stand.
func (h *Host) renewNames(seats []events.Occupant) {
	ctx, cancel := context.WithTimeout(h.ctx, time.Second)
	defer cancel()
	for i, seat := range seats {
		if seat.Kind != events.Human {
			continue
		}
		if p, err := bus.CurrentName.Ask(ctx, h.conn, bus.HomeShard, seat.ID); err == nil {
			seats[i].Name = p.Name
		}
	}
}
