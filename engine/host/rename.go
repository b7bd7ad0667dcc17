package host

import (
	"errors"
	"fmt"

	"example.com/cheat/events"
	"example.com/cheat/events/bus"
	"example.com/cheat/events/store"
	"example.com/cheat/projection/readmodel"
)

// Who picks out players in one of three ways.
type Who struct {
	Name   string // Everyone with this name.
	Game   events.GameID
	Seat   events.Seat
	Player events.PlayerID
}

// Rename gives players a new name from outside the server, which may be running. It returns them as
// they were. Leaderboards change at once, and every game and room when the server next looks.
func Rename(data string, who Who, name string) (renamed []events.Person, err error) {
	admin, err := store.OpenAdmin(data)
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, admin.Close()) }()
	players, err := who.Find(admin)
	if err != nil {
		return nil, err
	}
	for _, p := range players {
		if p.Name, err = admin.Rename(events.Person{ID: p.ID, Name: name}); err != nil {
			break
		}
		renamed = append(renamed, p)
	}
	return renamed, err
}

// Find returns the players, from the home shard's data. Only their ids are sure to be set.
func (w Who) Find(admin *store.Admin) (players []events.Person, err error) {
	if w.Game != (events.GameID{}) {
		if shard := w.Game.Shard(); shard != admin.Shard {
			return nil, fmt.Errorf("that game is on shard %d: name that shard's folder with --data", shard)
		}
		if w.Player, err = readmodel.NewReader(admin.Reader()).PersonIn(w.Game, w.Seat); err != nil {
			return nil, err
		}
		if admin.Shard != bus.HomeShard {
			return nil, fmt.Errorf("players are kept on shard 0: run this on its data with --player %s", w.Player)
		}
	}
	if admin.Shard != bus.HomeShard {
		return nil, fmt.Errorf("this is shard %d, and players are kept on shard 0: name its folder with --data", admin.Shard)
	}
	if !w.Player.IsZero() {
		return []events.Person{{ID: w.Player}}, nil
	}
	if players, err = admin.Named(w.Name); err == nil && len(players) == 0 {
		err = fmt.Errorf("no player is called %q: if the name is hard to type, use --game and --seat", w.Name)
	}
	return players, err
}
