package store

import (
	"database/sql"
	"fmt"
	"slices"

	sqlite3 "modernc.org/sqlite/lib"

	"example.com/cheat/events"
)

// Reproject runs reset and then gives the Projector every move of every game, in one transaction.
// A packed game comes as one move, since the Projector cannot look its earlier ones up.
// A game that is damaged, or that the Projector fails on, is logged and set aside until the next
// Reproject: it is left out of the read models, and reading it gives a Damaged refusal.
// It returns the number of the other games.
//
// If tables named read_* are too damaged for reset to drop, it discards them all and runs reset again.
func (s *Store) Reproject(reset func(*sql.Tx) error) (games int, err error) {
	if games, err = s.reprojectAll(reset); damageIn(err) == nil {
		return games, err
	}
	s.log.Warn("the read models may be damaged, and are discarded", "cause", err)
	games, err = s.reprojectAll(func(tx *sql.Tx) error {
		// DROP TABLE reads every page, to free it. This reads none, and leaves them to VACUUM.
		_, err := tx.Exec(`PRAGMA writable_schema = ON; DELETE FROM sqlite_schema WHERE tbl_name GLOB 'read_*';
			PRAGMA writable_schema = RESET`)
		if err != nil {
			return err
		}
		return reset(tx)
	})
	if err != nil {
		return 0, err
	}
	if _, err := s.writer.Exec("VACUUM"); err != nil {
		s.log.Warn("could not free the discarded pages", "error", err)
	}
	return games, nil
}

func (s *Store) reprojectAll(reset func(*sql.Tx) error) (games int, err error) {
	// This stores no fact, so it is no record. It holds the writer's only connection, so writes wait.
	// The log is read on other connections, since a transaction that meets corruption can write no more.
	err = transact(s.writer, func(tx *sql.Tx) error {
		if err := reset(tx); err != nil {
			return err
		}
		if _, err := tx.Exec("DELETE FROM set_aside"); err != nil {
			return err
		}
		ids, err := s.logs.games()
		if damageIn(err) != nil {
			s.log.Error("the list of games is damaged, so some may be left out", "cause", err)
		} else if err != nil {
			return err
		}
		for _, id := range ids {
			fault, err := s.reproject(tx, id)
			if err == nil && fault != "" {
				s.log.Error("a damaged game is set aside", "game", id, "cause", fault)
				_, err = tx.Exec("INSERT INTO set_aside VALUES (?, ?)", id.String(), firstLine(fault))
			} else if _, room := id.AsRoom(); !room {
				games++
			}
			if err != nil {
				return fmt.Errorf("game %s: %w", id, err)
			}
		}
		return nil
	})
	return games, Classify(err)
}

// reproject projects one game, or none of it. A fault is the game's own; an error is the database's.
func (s *Store) reproject(tx *sql.Tx, id events.GameID) (fault string, err error) {
	h, moves, err := s.logs.whole(id)
	if d := damageIn(err); d != nil {
		return d.cause, nil
	}
	if err == nil {
		_, err = tx.Exec("SAVEPOINT game")
	}
	if err != nil {
		return "", err
	}
	if packed, err := lookUp(tx, "SELECT 1 FROM packed WHERE game = ?", h.Number, new(int)); err != nil {
		return "", err
	} else if packed {
		moves = [][]events.Event{slices.Concat(moves...)}
	}
	for _, move := range moves {
		err := s.projectMove(tx, h.Number, id, move)
		if err == nil {
			continue
		}
		if code := sqliteCode(err); code != 0 && code != sqlite3.SQLITE_CONSTRAINT {
			return "", err
		}
		_, undoErr := tx.Exec("ROLLBACK TO game; RELEASE game")
		return "it cannot be listed: " + err.Error(), undoErr
	}
	_, err = tx.Exec("RELEASE game")
	return "", err
}
