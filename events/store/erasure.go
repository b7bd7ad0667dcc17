package store

import (
	"database/sql"

	"example.com/cheat/events"
)

// DeletePlayer removes a player with their sessions, and what reports and sanctions hold of them,
// and adds an amendment. It may be repeated.
func (s *Store) DeletePlayer(id events.PlayerID) error { return s.write(record{DeletePlayer: &id}) }

func deletePlayer(tx *sql.Tx, id events.PlayerID) error {
	if known, err := hasPlayer(tx, id); !known {
		return err
	}
	for _, query := range []string{
		"DELETE FROM players WHERE id = ?1", "DELETE FROM new_names WHERE id = ?1", "DELETE FROM sessions WHERE player = ?1",
		"UPDATE OR REPLACE reports SET reporter = zeroblob(16) WHERE reporter = ?1", "DELETE FROM reports WHERE player = ?1",
		"DELETE FROM sanctions WHERE player = ?1 AND kind != 'strike'",
		"UPDATE amendments SET name = '' WHERE player = ?1", "INSERT INTO amendments VALUES (NULL, ?1, '')",
	} {
		if _, err := tx.Exec(query, id[:]); err != nil {
			return err
		}
	}
	return scrubDue.set(tx, 1)
}

// Amendments calls each with the players whose old names are to leave the logs, in order, from after a number.
// Each has been given that name by an Admin, or has none and has been deleted.
func (s *Store) Amendments(after int64, most int, each func(number int64, p events.Person)) error {
	var number int64
	var id []byte
	var p events.Person
	return scan(s.readers, "SELECT * FROM amendments WHERE number > ? ORDER BY number LIMIT ?", []any{after, most}, func() error {
		copy(p.ID[:], id)
		each(number, p)
		return nil
	}, &number, &id, &p.Name)
}

// AmendedTo returns the number of the last amendment that this shard has made.
func (s *Store) AmendedTo() (int64, error) { return amendedTo.get(s.readers) }

// SetAmendedTo sets what AmendedTo returns.
func (s *Store) SetAmendedTo(number int64) error {
	return s.write(record{Mark: &markRow{amendedTo, number}})
}
