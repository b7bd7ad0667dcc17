// Package order takes players' reports for the host, and tells the gateways whom the host has banned.
package order

import (
	"cmp"
	"encoding/json"
	"errors"
	"time"

	"example.com/cheat/engine/host/internal/rooms"
	"example.com/cheat/engine/host/internal/tables"
	"example.com/cheat/events"
	"example.com/cheat/events/bus"
	"example.com/cheat/events/store"
)

// Service answers for one shard.
type Service struct {
	Store  *store.Store
	Tables *tables.Registry
	Rooms  *rooms.Registry
}

// Serve answers the gateways until the connection closes.
func (s Service) Serve(conn *bus.Conn, shard events.Shard) error {
	err := bus.Accuse.Serve(conn, shard, s.accuse)
	if shard != bus.HomeShard {
		return err
	}
	return errors.Join(err, bus.FileReport.Serve(conn, shard, s.file), bus.Bans.Serve(conn, shard, s.bans), bus.OrderAbout.Serve(conn, shard, s.about))
}

// accuse ignores a seal, since a sealed game's player is named on the leaderboard, and the reporter is told nothing.
func (s Service) accuse(r bus.ReportRequest) (accused bus.Accused, err error) {
	place := "game "
	if room, ok := r.Log.AsRoom(); ok {
		place = "room "
		accused, err = s.Rooms.Accused(room, r)
	} else {
		err = s.Tables.With(r.Log, func(t *tables.Table) error {
			if chart := t.Game().Seating(); chart.Has(events.Seat(r.Number)) {
				if chair := chart.Chairs[r.Number]; chair.Kind == events.Human {
					accused.Person = chair.Person
				} else if chair.Dealt.Kind == events.Human {
					accused.Person = chair.Dealt.Person
				}
			}
			return nil
		})
	}
	accused.Place, accused.By = place+r.Log.String(), r.By
	if accused.ID.IsZero() {
		err = cmp.Or(err, rooms.ErrNothingToReport)
	}
	return accused, err
}

// file adds the present name to an old one, since that is what a leaderboard shows.
func (s Service) file(a bus.Accused) (bus.None, error) {
	if now, err := s.Store.Player(a.ID); err == nil && a.Message == "" && now.Name != a.Name {
		a.Name += " (now " + now.Name + ")"
	}
	return bus.None{}, s.Store.AddReport(store.Report{At: time.Now(), Reporter: a.By, Player: a.ID, Name: a.Name, Message: a.Message, Place: a.Place})
}

func (s Service) bans(bus.None) ([]bus.Ban, error) {
	sanctions, err := s.Store.Bans()
	bans := make([]bus.Ban, len(sanctions))
	for i, ban := range sanctions {
		bans[i] = bus.Ban{Player: ban.Player, Address: ban.Detail, Until: ban.Until}
	}
	return bans, err
}

// about names no other player, in either direction.
func (s Service) about(player events.PlayerID) (json.RawMessage, error) {
	type report struct {
		At      time.Time `json:"at"`
		Name    string    `json:"name,omitempty"`
		Message string    `json:"message,omitempty"`
	}
	reports, sanctions, err := s.Store.OrderAbout(player)
	if err != nil {
		return nil, err
	}
	made, about := []report{}, []report{}
	for _, r := range reports {
		if r.Player == player {
			about = append(about, report{r.At, r.Name, r.Message})
		} else {
			made = append(made, report{At: r.At})
		}
	}
	return json.Marshal(map[string]any{"reports_made": made, "reports_about": about, "sanctions": append([]store.Sanction{}, sanctions...)})
}
