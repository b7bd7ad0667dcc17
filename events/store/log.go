package store

import (
	"database/sql"
	"errors"
	"fmt"

	"example.com/cheat/events"
)

// statements are those run for every move, catch-up or row of a list.
type statements struct {
	insertMove, selectMoves, selectLastMove *sql.Stmt

	batch       *sql.Tx // The one that batchInsert is bound to.
	batchInsert *sql.Stmt
}

// The driver has no statement cache, and keeps a prepared one only without a final semicolon.
func (s *Store) prepare() error {
	var errs [3]error
	s.insertMove, errs[0] = s.writer.Prepare("INSERT INTO moves (game, seq, events) VALUES (?, ?, ?)")
	s.selectMoves, errs[1] = s.readers.Prepare(`SELECT events FROM moves WHERE game = ?1 AND seq <= ?3
		AND seq >= (SELECT max(seq) FROM moves WHERE game = ?1 AND seq <= ?2 + 1) ORDER BY seq`)
	s.selectLastMove, errs[2] = s.readers.Prepare(`SELECT events FROM moves
		WHERE game = (SELECT number FROM games WHERE id = ?) ORDER BY seq DESC LIMIT 1`)
	return errors.Join(errs[:]...)
}

// Log is one game's events, hidden cards and all. Only one Append may run on it at a time.
type Log struct {
	store  *Store
	id     events.GameID
	number int64 // Zero until the first Append.
}

// NewLog returns the empty log of a new game, which exists from its first Append.
func (s *Store) NewLog(id events.GameID) *Log { return &Log{store: s, id: id} }

// Log returns a game's log, or a NotFound refusal.
func (s *Store) Log(id events.GameID) (*Log, error) {
	l := s.NewLog(id)
	err := s.readers.QueryRow("SELECT number FROM games WHERE id = ?", id.String()).Scan(&l.number)
	if errors.Is(err, sql.ErrNoRows) {
		return nil, events.Refuse(events.NotFound, "There is no such game.")
	}
	return l, err
}

// Append adds one move, and returns once it is on disk. After an error the move may or may
// not be there, so open the log again and read it.
func (l *Log) Append(move []events.Event) error {
	encoded, err := events.AppendRun(make([]byte, 0, 512), move)
	if err != nil {
		return err
	}
	s := l.store
	return s.write(func(tx *sql.Tx) error {
		if move[0].Seq == 1 {
			if err := tx.QueryRow("INSERT INTO games (id) VALUES (?) RETURNING number", l.id.String()).Scan(&l.number); err != nil {
				return err
			}
		}
		if _, err := s.insertMoveIn(tx).Exec(l.number, int64(move[0].Seq), string(encoded)); err != nil {
			return err
		}
		return s.project(tx, l.number, l.id, move)
	})
}

// insertMoveIn binds the statement once for a whole batch. Only the writer may call it.
func (s *Store) insertMoveIn(tx *sql.Tx) *sql.Stmt {
	if s.batch != tx {
		s.batch, s.batchInsert = tx, tx.Stmt(s.insertMove)
	}
	return s.batchInsert
}

// Moves returns whole moves in order, from the one that holds the event after since
// to the one that holds upTo.
func (l *Log) Moves(since, upTo events.Seq) ([][]events.Event, error) {
	if since >= upTo {
		return nil, nil
	}
	moves, err := readMoves(l.store.selectMoves.Query(l.number, since, upTo))
	if len(moves) > 0 && moves[0][len(moves[0])-1].Seq <= since {
		moves = moves[1:] // since is the log's end.
	}
	return moves, err
}

// LastMove returns a game's latest move, or nil if there is no such game.
func (s *Store) LastMove(id events.GameID) ([]events.Event, error) {
	moves, err := readMoves(s.selectLastMove.Query(id.String()))
	if len(moves) == 0 {
		return nil, err
	}
	return moves[0], err
}

// Reproject runs reset and then gives the Projector every move of every game, in one transaction.
// It returns the number of games.
func (s *Store) Reproject(reset func(*sql.Tx) error) (games int, err error) {
	err = s.write(func(tx *sql.Tx) error {
		if err := reset(tx); err != nil {
			return err
		}
		games = 0
		for number := int64(0); ; games++ {
			var text []byte
			err := tx.QueryRow("SELECT number, id FROM games WHERE number > ? ORDER BY number LIMIT 1", number).Scan(&number, &text)
			if errors.Is(err, sql.ErrNoRows) {
				return nil
			}
			if err == nil {
				err = s.reproject(tx, number, text)
			}
			if err != nil {
				return fmt.Errorf("game %s: %w", text, err)
			}
		}
	})
	return games, err
}

func (s *Store) reproject(tx *sql.Tx, number int64, idText []byte) error {
	var id events.GameID
	if err := id.UnmarshalText(idText); err != nil {
		return err
	}
	moves, err := readMoves(tx.Query("SELECT events FROM moves WHERE game = ? ORDER BY seq", number))
	for _, move := range moves {
		if err := s.project(tx, number, id, move); err != nil {
			return err
		}
	}
	return err
}

func readMoves(rows *sql.Rows, err error) ([][]events.Event, error) {
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	var moves [][]events.Event
	for rows.Next() {
		var encoded sql.RawBytes
		if err := rows.Scan(&encoded); err != nil {
			return nil, err
		}
		move, err := events.ReadRun(encoded)
		if err != nil {
			return nil, err
		}
		moves = append(moves, move)
	}
	return moves, rows.Err()
}
