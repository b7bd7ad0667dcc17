package host

import (
	"encoding/json"
	"errors"
	"time"

	"example.com/cheat/events"
	"example.com/cheat/events/bus"
	"example.com/cheat/projection/readmodel"
)

func (h *Host) publicGames(r bus.GamesRequest) ([]bus.Row, error) {
	return h.rows(h.reads.Public(r.State, r.Cursor, r.Limit))
}

func (h *Host) playerGames(r bus.GamesRequest) ([]bus.Row, error) {
	return h.rows(h.reads.History(r.By, r.Over, r.Cursor, r.Limit))
}

// rows adds the time of each game's last move, which would cost a write a move to keep in a read model.
func (h *Host) rows(listings []readmodel.Listing, err error) ([]bus.Row, error) {
	if err != nil {
		return nil, err
	}
	rows := make([]bus.Row, len(listings))
	for i, l := range listings {
		move, err := h.store.LastMove(l.ID)
		if err != nil {
			return nil, err
		}
		item, err := json.Marshal(struct {
			readmodel.Listing
			MovedAt time.Time `json:"moved_at"`
		}{l, move[0].At})
		if err != nil {
			return nil, err
		}
		rows[i] = bus.Row{Place: l.Place, Item: item}
	}
	return rows, nil
}

func (h *Host) record(player events.PlayerID) (bus.Record, error) {
	tallies, recordErr := h.reads.Record(player)
	streak, streakErr := h.reads.Streak(player, events.DateOf(time.Now()))
	record := bus.Record{Levels: map[string]bus.Tally{}, Streak: streak}
	for _, t := range tallies {
		record.Levels[t.Level] = bus.Tally{Played: t.Played, Won: t.Won, Score: t.Score}
	}
	return record, errors.Join(recordErr, streakErr)
}
