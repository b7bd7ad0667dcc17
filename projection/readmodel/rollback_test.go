package readmodel_test

import (
	"database/sql"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.com/cheat/bots"
	"example.com/cheat/engine/enginetest"
	"example.com/cheat/events"
	"example.com/cheat/events/store"
	"example.com/cheat/projection/readmodel"
)

// rowsOf runs a query, and prints each of its rows.
func rowsOf(t *testing.T, db *sql.DB, query string) (all []string) {
	t.Helper()
	rows, err := db.Query(query)
	check(t, err)
	defer rows.Close()
	columns, err := rows.Columns()
	check(t, err)
	for rows.Next() {
		row, into := make([]any, len(columns)), make([]any, len(columns))
		for i := range row {
			into[i] = &row[i]
		}
		check(t, rows.Scan(into...))
		all = append(all, fmt.Sprint(row...))
	}
	check(t, rows.Err())
	return all
}

// writesOf returns a player's, a room's and a game's writes, from first to last.
func writesOf(data *store.Store) []func() error {
	ada := events.Person{ID: events.PlayerID{1}, Name: "Ada"}
	moves := (&enginetest.Table{Strategy: bots.Version}).Play(1).Moves()
	end := slices.IndexFunc(moves, func(move []events.Event) bool {
		_, ended := move[len(move)-1].Body.(events.Ended)
		return ended
	})
	game, room := data.NewLog(events.NewGameID(0)), data.NewLog(events.NewRoomID(0).Log())
	rename := func(log []*events.Event) {
		for _, e := range log {
			if b, ok := e.Body.(events.Seated); ok {
				b.Name = "Bo"
				e.Body = b
			}
		}
	}
	opening := []events.Event{{Seq: 1, Body: events.RoomOpened{}}, {Seq: 2, Body: events.MemberJoined{Player: ada.ID, Name: ada.Name}}}
	return []func() error{
		func() error { return data.AddPlayer(ada, events.SessionID{2}) },
		func() error { return room.Append(opening) },
		func() error { return game.Append(moves[0]) },
		func() error { _, err := game.Amend(rename); return err },
		func() error { return game.Append(slices.Concat(moves[1 : end+1]...)) },
		game.Pack,
		game.Drop,
		func() error { return data.DeletePlayer(ada.ID) },
	}
}

// A full or failing disk can make SQLite roll a transaction back by itself. A statement that
// is run after that is committed alone, so each write must stop at its first error.
func TestAWriteThatSQLiteRollsBackLeavesNothing(t *testing.T) {
	sample, _ := openReads(t)
	// Heads are also saved in the background.
	tables := rowsOf(t, sample.Readers(), "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT GLOB 'sqlite_*' AND name != 'heads'")
	failures := 0
	for _, table := range tables {
		for _, change := range []string{"INSERT", "DELETE"} {
			dir := t.TempDir()
			data, err := store.Open(dir, 0, readmodel.Project)
			check(t, err)
			data.SetRelister(readmodel.Relist)
			_, err = data.Reproject(readmodel.Reset)
			check(t, err)
			db, err := sql.Open("sqlite", filepath.Join(dir, "cheat.db"))
			check(t, err)
			_, err = db.Exec(fmt.Sprintf("CREATE TRIGGER fail BEFORE %s ON %s BEGIN SELECT RAISE(ROLLBACK, 'the disk fails'); END", change, table))
			check(t, err)
			stored := func() (all []string) {
				for _, table := range tables {
					all = append(all, rowsOf(t, db, "SELECT * FROM "+table)...)
				}
				return all
			}
			for i, write := range writesOf(data) {
				before := stored()
				if err := write(); err != nil {
					if failures++; !strings.Contains(err.Error(), "the disk fails") || !slices.Equal(stored(), before) {
						t.Errorf("write %d changed the data, or failed otherwise than at %s on %s: %v", i, change, table, err)
					}
					break
				}
			}
			check(t, errors.Join(db.Close(), data.Close()))
		}
	}
	if failures < 20 {
		t.Errorf("only %d writes were failed", failures)
	}
}
