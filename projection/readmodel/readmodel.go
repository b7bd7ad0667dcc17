// Package readmodel keeps lists, histories and leaderboards as SQL tables fed by events.
// They hold no hidden card, and can be dropped and made again from the log.
package readmodel

import (
	"database/sql"
	_ "embed"
	"fmt"

	"example.com/cheat/events"
)

// version goes up with any change to the schema or to what fills it, which makes servers rebuild.
const version = 7

//go:embed schema.sql
var schema string

// Reset leaves the read models empty, ready for Project to be given the whole log.
func Reset(tx *sql.Tx) error {
	_, err := tx.Exec(fmt.Sprintf("%s\nINSERT INTO read_version VALUES (%d)", schema, version))
	return err
}

// Reader answers questions from the read models.
type Reader struct{ db *sql.DB }

// NewReader returns a Reader of the read models in db.
func NewReader(db *sql.DB) Reader { return Reader{db} }

// Current reports whether the read models are there, and as this release makes them.
func (r Reader) Current() bool {
	var stored int
	return r.db.QueryRow("SELECT version FROM read_version").Scan(&stored) == nil && stored == version
}

// querier is a database or a transaction.
type querier interface {
	Query(query string, args ...any) (*sql.Rows, error)
}

// collect runs a query and reads each of its rows.
func collect[T any](db querier, read func(*sql.Rows) (T, error), query string, args ...any) ([]T, error) {
	rows, err := db.Query(query, args...)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	var all []T
	for rows.Next() {
		one, err := read(rows)
		if err != nil {
			return nil, err
		}
		all = append(all, one)
	}
	return all, rows.Err()
}

// gameID scans a game's id. NULL leaves it zero.
type gameID struct{ into *events.GameID }

func (g gameID) Scan(value any) error {
	if text, ok := value.(string); ok {
		return g.into.UnmarshalText([]byte(text))
	}
	return nil
}
