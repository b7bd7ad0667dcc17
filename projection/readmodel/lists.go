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

// afterAll is a place later than any game's.
const afterAll = "~"

// Listing is a table as a list shows it.
type Listing struct {
	Place   string        `json:"-"` // Orders games by age across shards. Pass it as a cursor to get older ones.
	ID      events.GameID `json:"id"`
	State   events.State  `json:"state"`
	Players []Player      `json:"players"`
	events.Settings
	CreatedAt time.Time     `json:"created_at"`
	Result    *events.Ended `json:"result,omitempty"`
	Seat      *events.Seat  `json:"seat,omitempty"` // In a player's history, theirs.
}

// Player is who is in a seat.
type Player struct {
	Name string      `json:"name,omitempty"`
	Kind events.Kind `json:"kind"`
}

// Public returns the public tables that are waiting or playing, newest first.
func (r Reader) Public(state events.State, cursor string, limit int) ([]Listing, error) {
	return collect(r.db, readListing, `SELECT place, listing, NULL FROM read_tables INDEXED BY read_tables_public
		WHERE state != 'over' AND public AND state = ? AND place < ? ORDER BY place DESC LIMIT ?`,
		state, cmp.Or(cursor, afterAll), limit)
}

// Unfinished returns all tables that are waiting or playing, newest first.
func (r Reader) Unfinished(state events.State, cursor string, limit int) ([]Listing, error) {
	return collect(r.db, readListing, `SELECT place, listing, NULL FROM read_tables
		WHERE state != 'over' AND state = ? AND place < ? ORDER BY place DESC LIMIT ?`,
		state, cmp.Or(cursor, afterAll), limit)
}

// Before returns the cursor for games made before a time.
func Before(t time.Time) string { return placeOf(t) }

// History returns a player's games, newest first: those that are over, those that are not, or for nil all.
func (r Reader) History(player events.PlayerID, over *bool, cursor string, limit int) ([]Listing, error) {
	which := ""
	if over != nil {
		which = map[bool]string{true: "AND over", false: "AND NOT over"}[*over]
	}
	return collect(r.db, readListing, `SELECT p.place, listing, seat FROM read_plays p JOIN read_tables USING (game)
		WHERE player = ? AND p.place < ? `+which+` ORDER BY p.place DESC LIMIT ?`,
		player[:], cmp.Or(cursor, afterAll), limit)
}

func readListing(rows *sql.Rows) (Listing, error) {
	var l Listing
	var encoded sql.RawBytes
	if err := rows.Scan(&l.Place, &encoded, &l.Seat); err != nil {
		return l, err
	}
	err := json.Unmarshal(encoded, &l)
	return l, err
}

// PersonIn returns the person whose seat that is or, in a finished game, was.
func (r Reader) PersonIn(game events.GameID, seat events.Seat) (events.PlayerID, error) {
	var encoded []byte
	var people []events.PlayerID
	err := r.db.QueryRow("SELECT people FROM read_tables JOIN games ON number = game WHERE id = ?", game.String()).Scan(&encoded)
	if errors.Is(err, sql.ErrNoRows) {
		return events.PlayerID{}, fmt.Errorf("there is no game %s", game)
	}
	if err := cmp.Or(err, json.Unmarshal(encoded, &people)); err != nil {
		return events.PlayerID{}, err
	}
	if seat < 0 || int(seat) >= len(people) || people[seat].IsZero() {
		return events.PlayerID{}, fmt.Errorf("no person has seat %d of that game (seats count from 0)", seat)
	}
	return people[seat], nil
}

// Tally sums the games that a player finished at one level.
type Tally struct {
	Level              string
	Played, Won, Score int
}

// Record returns a player's tally at each level that they have played.
func (r Reader) Record(player events.PlayerID) ([]Tally, error) {
	return collect(r.db, func(rows *sql.Rows) (t Tally, err error) {
		err = rows.Scan(&t.Level, &t.Played, &t.Won, &t.Score)
		return t, err
	}, `SELECT level, count(*), sum(won), sum(score) FROM read_plays
		WHERE player = ? AND score IS NOT NULL GROUP BY level`, player[:])
}
