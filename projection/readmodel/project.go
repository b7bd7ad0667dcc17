package readmodel

import (
	"cmp"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"time"

	"example.com/cheat/events"
	"example.com/cheat/events/seating"
)

// table is what is kept of a game while a move is being applied to it.
type table struct {
	Listing
	number int64
	chart  seating.Chart
	moved  time.Time
	spare  bool
}

// Project updates the read models with one move. Most moves change nothing, and cost no query.
func Project(tx *sql.Tx, number int64, id events.GameID, move []events.Event) error {
	if room, ok := id.AsRoom(); ok {
		return projectRoom(tx, number, room, move)
	}
	if !slices.ContainsFunc(move, seating.Changes) {
		return nil
	}
	if _, afterTheEnd := move[0].Body.(events.Rematched); afterTheEnd {
		_, err := tx.Exec("UPDATE read_finished SET moved = ? WHERE game = ?", move[0].At.UnixMilli(), number)
		return err
	}
	t := table{Listing: Listing{ID: id}, number: number}
	if move[0].Seq > 1 {
		if err := t.load(tx); err != nil {
			return err
		}
	}
	if err := t.forgetPlays(tx); err != nil {
		return err
	}
	for _, e := range move {
		if !seating.Changes(e) {
			continue
		}
		err := t.apply(e)
		if err == nil {
			err = t.projectDaily(tx, e, move)
		}
		if err == nil {
			err = t.projectRivals(tx, e)
		}
		if err == nil {
			err = projectMention(tx, number, e)
		}
		if err != nil {
			return err
		}
	}
	return t.save(tx)
}

func (t *table) apply(e events.Event) error {
	if err := t.chart.Apply(e); err != nil {
		return err
	}
	t.State, t.Settings, t.moved = t.chart.State, t.chart.Settings, e.At
	switch b := e.Body.(type) {
	case events.Created:
		t.CreatedAt, t.Cursor = e.At, cursorOf(e.At, t.ID.Shard(), t.number)
		t.spare = b.Host == nil && b.Daily == "" && b.Room == events.RoomID{}
	case events.Ended:
		t.Result, t.spare = &b, t.spare || b.Places == nil
	}
	t.CloseBy(e.At)
	t.Players = make([]Player, t.chart.Size)
	for i := range t.Players {
		chair := &t.chart.Chairs[i]
		t.Players[i] = Player{
			Name: cmp.Or(chair.Name, chair.Away()), Kind: chair.Kind, Face: chair.Face, Character: chair.Character, Away: chair.Away(),
			Place: chair.Place, PlacedBy: chair.PlacedBy,
		}
	}
	return nil
}

// cursorAt is the start of the cursor of a game made at that time.
func cursorAt(at time.Time) string { return fmt.Sprintf("%012x", at.UnixMilli()) }

func cursorOf(at time.Time, shard events.Shard, number int64) string {
	return fmt.Sprintf("%s%04x%012x", cursorAt(at), shard, number)
}

// personIn returns whose a seat is, if anyone's. After the deal it stays theirs while they are away,
// and a table that ended with no deal is nobody's.
func personIn(chart *seating.Chart, seat events.Seat) events.PlayerID {
	if chart.State == events.Waiting {
		return chart.Chairs[seat].ID
	}
	return chart.Chairs[seat].Dealt.ID
}

func (t *table) load(tx *sql.Tx) error {
	var listing, chart []byte
	err := tx.QueryRow("SELECT cursor, listing, seating, spare FROM read_tables WHERE game = ?", t.number).Scan(&t.Cursor, &listing, &chart, &t.spare)
	if err != nil {
		return err
	}
	return errors.Join(t.decode(listing), json.Unmarshal(chart, &t.chart))
}

func (t *table) save(tx *sql.Tx) error {
	listing, err := t.encode()
	if err == nil {
		err = t.savePlays(tx, listing)
	}
	if err != nil {
		return err
	}
	if t.State == events.Over {
		if _, err = tx.Exec("DELETE FROM read_tables WHERE game = ?", t.number); err == nil {
			_, err = tx.Exec("INSERT OR REPLACE INTO read_finished VALUES (?, ?, ?)", t.number, t.moved.UnixMilli(), t.spare)
		}
		return err
	}
	chart, chartErr := json.Marshal(t.chart)
	open := t.State == events.Waiting && slices.ContainsFunc(t.Players, func(p Player) bool { return p.Kind == events.Open })
	_, err = tx.Exec("INSERT OR REPLACE INTO read_tables VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
		t.number, t.Cursor, t.State, t.Visibility == events.Public, open, listing, string(chart), t.spare)
	return errors.Join(chartErr, err)
}

func (t *table) forgetPlays(tx *sql.Tx) error {
	for seat := range events.Seat(t.chart.Size) {
		person := personIn(&t.chart, seat)
		if person.IsZero() {
			continue
		}
		if _, err := tx.Exec("DELETE FROM read_plays WHERE player = ? AND cursor = ?", person[:], t.Cursor); err != nil {
			return err
		}
	}
	return nil
}

func (t *table) savePlays(tx *sql.Tx, listing []byte) error {
	for seat := range events.Seat(t.chart.Size) {
		person := personIn(&t.chart, seat)
		if person.IsZero() {
			continue
		}
		var score *int
		chair := &t.chart.Chairs[seat]
		won, away := false, chair.Forfeit()
		if t.finishedBy(chair) {
			score, won = &t.Result.Scores[seat], t.Result.Places[seat] == 1
		}
		_, err := tx.Exec("INSERT OR REPLACE INTO read_plays VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", person[:], t.Cursor,
			t.number, t.ID.String(), seat, t.State == events.Over, t.Daily, t.chart.Settings.Ranked, t.levelFor(seat), away, won, score, listing)
		if err != nil {
			return err
		}
	}
	return nil
}

func (t *table) playedOut() bool { return t.Result != nil && t.Result.Reason != events.Abandoned }

// levelFor names the line of a person's record that this game counts towards. Practice has none.
func (t *table) levelFor(seat events.Seat) string {
	switch {
	case t.Ranked:
		return "daily"
	case t.Daily != "" || t.Practice:
		return ""
	}
	level := ""
	for other := range events.Seat(t.chart.Size) {
		switch kind := string(t.Players[other].Kind); {
		case other == seat:
		case !personIn(&t.chart, other).IsZero():
			return "friends"
		case level == "":
			level = kind
		case level != kind:
			level = "mixed"
		}
	}
	return level
}
