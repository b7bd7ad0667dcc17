package store

import (
	"database/sql"
	"errors"
	"fmt"

	"example.com/cheat/events"
)

// SavePlayer adds a player, or changes their name.
func (s *Store) SavePlayer(p events.Person) error {
	return s.write(func(tx *sql.Tx) error {
		_, err := tx.Exec("INSERT INTO players VALUES (?, ?) ON CONFLICT DO UPDATE SET name = excluded.name", p.ID[:], p.Name)
		return err
	})
}

// Player returns a player, or a NotFound refusal.
func (s *Store) Player(id events.PlayerID) (events.Person, error) {
	p := events.Person{ID: id}
	err := s.readers.QueryRow("SELECT name FROM players WHERE id = ?", id[:]).Scan(&p.Name)
	if errors.Is(err, sql.ErrNoRows) {
		return p, events.Refuse(events.NotFound, "There is no such player.")
	}
	return p, err
}

// Named returns the players who have a name.
func (v *Visit) Named(name string) ([]events.Person, error) {
	return readPlayers(v.db, "SELECT id, name FROM players WHERE name = ?", name)
}

// Rename changes a player's name, leaves word for the server, and returns the name that they had.
func (v *Visit) Rename(p events.Person) (was string, err error) {
	err = transact(v.db, func(tx *sql.Tx) error {
		if err := tx.QueryRow("SELECT name FROM players WHERE id = ?", p.ID[:]).Scan(&was); err != nil {
			return err
		}
		_, renameErr := tx.Exec("UPDATE players SET name = ? WHERE id = ?", p.Name, p.ID[:])
		_, noteErr := tx.Exec("INSERT OR REPLACE INTO new_names VALUES (?, ?)", p.ID[:], p.Name)
		return errors.Join(renameErr, noteErr)
	})
	if errors.Is(err, sql.ErrNoRows) {
		return "", fmt.Errorf("there is no player %s", p.ID)
	}
	return was, err
}

// NewNames returns the players whom a Visit has renamed, until NameShown is called for each.
func (s *Store) NewNames() ([]events.Person, error) {
	return readPlayers(s.readers, "SELECT id, name FROM new_names")
}

// NameShown takes a player off NewNames, unless they have been renamed again.
func (s *Store) NameShown(p events.Person) error {
	return s.write(func(tx *sql.Tx) error {
		_, err := tx.Exec("DELETE FROM new_names WHERE id = ? AND name = ?", p.ID[:], p.Name)
		return err
	})
}

func readPlayers(db *sql.DB, query string, args ...any) ([]events.Person, error) {
	rows, err := db.Query(query, args...)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	var players []events.Person
	for rows.Next() {
		var p events.Person
		var id []byte
		if err := rows.Scan(&id, &p.Name); err != nil {
			return nil, err
		}
		copy(p.ID[:], id)
		players = append(players, p)
	}
	return players, rows.Err()
}
