package readmodel

import (
	"cmp"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"example.com/cheat/events"
)

// afterAll is a cursor later than any game's.
const afterAll = "~"

// Public returns the public tables that are waiting or playing, newest first.
func (r Reader) Public(state events.State, cursor string, limit int) ([]Listing, error) {
	return r.PublicWhere(Filter{State: state}, cursor, limit)
}

// Filter picks out public tables.
type Filter struct {
	State events.State
	Open  bool            // Only those with an open seat.
	Among []events.GameID // Unless it is nil, only these.
}

// PublicWhere returns the public tables that pass a filter, newest first.
func (r Reader) PublicWhere(f Filter, cursor string, limit int) ([]Listing, error) {
	from := "read_tables INDEXED BY read_tables_public"
	if f.Among != nil {
		// The order of the joins keeps the cost from growing with the tables that are not among them.
		from = "json_each(?5) AS among CROSS JOIN games ON games.id = among.value CROSS JOIN read_tables ON game = number"
	}
	among, err := json.Marshal(f.Among)
	if err != nil {
		return nil, err
	}
	return collect(r.db, readListing, `SELECT cursor, listing, NULL, 0, 0 FROM `+from+`
		WHERE public AND state = ?1 AND open >= ?2 AND cursor < ?3 ORDER BY cursor DESC LIMIT ?4`,
		f.State, f.Open, cmp.Or(cursor, afterAll), limit, string(among))
}

// Unfinished returns all tables that are waiting or playing, newest first.
func (r Reader) Unfinished(state events.State, cursor string, limit int) ([]Listing, error) {
	return collect(r.db, readListing, `SELECT cursor, listing, NULL, 0, 0 FROM read_tables
		WHERE state = ? AND cursor < ? ORDER BY cursor DESC LIMIT ?`,
		state, cmp.Or(cursor, afterAll), limit)
}

// Before returns the cursor for games made before a time.
func Before(t time.Time) string { return cursorAt(t) }

// History returns a player's games, newest first: those that are over, those that are not, or for nil all.
func (r Reader) History(player events.PlayerID, over *bool, cursor string, limit int) ([]Listing, error) {
	which := ""
	if over != nil {
		which = map[bool]string{true: "AND over", false: "AND NOT over"}[*over]
	}
	return collect(r.db, readListing, `SELECT cursor, listing, seat, away, ifnull(moved, 0) FROM read_plays LEFT JOIN read_finished USING (game)
		WHERE player = ? AND cursor < ? `+which+` ORDER BY cursor DESC LIMIT ?`,
		player[:], cmp.Or(cursor, afterAll), limit)
}

func readListing(rows *sql.Rows) (Listing, error) {
	var l Listing
	var encoded sql.RawBytes
	var moved int64
	if err := rows.Scan(&l.Cursor, &encoded, &l.Seat, &l.Left, &moved); err != nil {
		return l, err
	}
	l.Place = l.Cursor
	err := l.decode(encoded)
	if l.State == events.Over {
		l.LastMoveAt = time.UnixMilli(moved).UTC()
	}
	return l, err
}

// PersonIn returns the person whose seat that is or, in a finished game, was.
// It reads every play, so it is for the operator's commands.
func (r Reader) PersonIn(game events.GameID, seat events.Seat) (player events.PlayerID, err error) {
	var found []byte
	err = r.db.QueryRow("SELECT (SELECT player FROM read_plays WHERE game = number AND seat = ?) FROM games WHERE id = ?", seat, game.String()).Scan(&found)
	switch copy(player[:], found); {
	case errors.Is(err, sql.ErrNoRows):
		err = fmt.Errorf("there is no game %s", game)
	case err == nil && found == nil:
		err = fmt.Errorf("no person has seat %d of that game (seats count from 0)", seat)
	}
	return player, err
}
