package readmodel

import (
	"database/sql"
	"time"

	"example.com/cheat/events"
	"example.com/cheat/events/seating"
)

// Relist brings a game's listing up to date with its amended log, or forgets a spare game that has been
// dropped. Its number may go to another game, so no row may be left with it.
func Relist(tx *sql.Tx, number int64, id events.GameID, log []events.Event, dropped bool) (err error) {
	t := table{Listing: Listing{ID: id}, number: number}
	for _, e := range log {
		if seated, ok := e.Body.(events.Seated); ok && dropped {
			_, err = tx.Exec("DELETE FROM read_mentions WHERE player = ? AND game = ?", seated.Player[:], number)
		}
		if err == nil && seating.Changes(e) {
			err = t.apply(e)
		}
		if err != nil {
			return err
		}
	}
	if !dropped {
		return t.save(tx)
	}
	for _, name := range []string{"read_tables", "read_finished"} {
		if _, err := tx.Exec("DELETE FROM "+name+" WHERE game = ?", number); err != nil {
			return err
		}
	}
	return t.forgetPlays(tx)
}

func projectMention(tx *sql.Tx, number int64, e events.Event) (err error) {
	var player events.PlayerID
	switch b := e.Body.(type) {
	case events.Seated:
		player = b.Player
	case events.MemberJoined:
		player = b.Player
	}
	if !player.IsZero() {
		_, err = tx.Exec("INSERT OR IGNORE INTO read_mentions VALUES (?, ?)", player[:], number)
	}
	return err
}

// Mentions returns the logs of the games and rooms that a person has ever been in, oldest first.
func (r Reader) Mentions(player events.PlayerID) ([]events.GameID, error) {
	return collect(r.db, func(rows *sql.Rows) (id events.GameID, err error) {
		err = rows.Scan(gameID{&id})
		return id, err
	}, "SELECT id FROM read_mentions JOIN games ON number = game WHERE player = ? ORDER BY game", player[:])
}

// Finished is a game that is over.
type Finished struct {
	ID     events.GameID
	Spare  bool // It is in nobody's history: an exhibition, or a table that was never dealt.
	Packed bool // Every move of it is.

	moved, number int64
}

// FinishedAfter returns games in the order of their last events, from after one until a time.
func (r Reader) FinishedAfter(after Finished, until time.Time, limit int) ([]Finished, error) {
	return collect(r.db, func(rows *sql.Rows) (f Finished, err error) {
		err = rows.Scan(gameID{&f.ID}, &f.Spare, &f.Packed, &f.moved, &f.number)
		return f, err
	}, `SELECT id, spare, NOT EXISTS (SELECT 1 FROM moves WHERE moves.game = number), moved, number
		FROM read_finished INDEXED BY read_finished_by_time CROSS JOIN games ON number = game
		WHERE moved BETWEEN ?1 AND ?3 AND (moved > ?1 OR game > ?2) ORDER BY moved, game LIMIT ?4`,
		after.moved, after.number, until.UnixMilli(), limit)
}
