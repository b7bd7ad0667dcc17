package store

import (
	"database/sql"
	"errors"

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
