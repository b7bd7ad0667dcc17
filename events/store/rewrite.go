package store

import (
	"bytes"
	"database/sql"
	"errors"
	"math"
	"slices"

	"example.com/cheat/events"
	"example.com/cheat/events/store/internal/pack"
)

// Relister brings read models up to date with a game that has been amended or is being dropped, in that transaction.
type Relister func(tx *sql.Tx, game int64, id events.GameID, log []events.Event, dropped bool) error

// SetRelister must be called straight after Open, by a caller that amends or drops games.
func (s *Store) SetRelister(relist Relister) { s.relist = relist }

// rewriteRecord stores a game's moves in another form, or with other names in them.
type rewriteRecord struct {
	head
	Rows     []storedMove `json:"rows,omitempty"`   // They replace those of the same seq.
	Packed   []byte       `json:"packed,omitempty"` // It replaces every row up to Seq.
	Unpacked bool         `json:"unpacked,omitempty"`
	Amended  bool         `json:"amended,omitempty"`
	Dropped  bool         `json:"dropped,omitempty"`
}

type storedMove struct {
	Seq    events.Seq `json:"seq"`
	Events []byte     `json:"events"`
}

// Pack stores the moves so far in a few bytes each. Reads give the same events as before, and appends go on.
func (l *Log) Pack() error {
	return l.rewrite(func(r *rewriteRecord, moves [][]events.Event) (err error) {
		if r.Packed, err = pack.Encode(moves); err != nil {
			l.store.log.Warn("a game is left unpacked", "game", l.id, "cause", err)
		}
		return nil
	})
}

// Unpack undoes Pack.
func (l *Log) Unpack() error {
	return l.rewrite(func(r *rewriteRecord, moves [][]events.Event) (err error) {
		r.Unpacked = true
		r.Rows, err = rowsOf(moves)
		return err
	})
}

// Amend has change alter the log's events in place, which must keep their number and order, and stores
// any that differ, and reports whether there were any. What they held leaves the folder's bytes at the next Scrub.
func (l *Log) Amend(change func(log []*events.Event)) (changed bool, err error) {
	err = l.rewrite(func(r *rewriteRecord, moves [][]events.Event) error {
		before, err := rowsOf(moves)
		var log []*events.Event
		for _, move := range moves {
			for i := range move {
				log = append(log, &move[i])
			}
		}
		change(log)
		after, afterErr := rowsOf(moves)
		packed, packedErr := lookUp(l.store.readers, "SELECT 1 FROM packed WHERE game = ?", l.number, new(int))
		if err := errors.Join(err, afterErr, packedErr); err != nil {
			return err
		}
		for i, row := range after {
			if !bytes.Equal(row.Events, before[i].Events) {
				r.Rows, r.Amended = append(r.Rows, row), true
			}
		}
		if packed && r.Amended {
			r.Rows = nil
			r.Packed, err = pack.Encode(moves)
		}
		changed = r.Amended
		return err
	})
	return changed, err
}

// Drop removes the game for good. The Log must not be used again.
func (l *Log) Drop() error {
	return l.rewrite(func(r *rewriteRecord, _ [][]events.Event) error {
		r.Dropped = true
		return nil
	})
}

// rewrite is one transaction, so a kill leaves the old form or the new. No Append may run meanwhile.
func (l *Log) rewrite(plan func(*rewriteRecord, [][]events.Event) error) error {
	moves, err := l.Moves(0, math.MaxInt64)
	if err != nil {
		return err
	}
	r := &rewriteRecord{head: head{l.id, l.number, lastSeq(moves[len(moves)-1])}}
	if err := plan(r, moves); err != nil || r.Rows == nil && r.Packed == nil && !r.Dropped {
		return err
	}
	return l.store.aboutGame(l.id, l.store.write(record{Rewrite: r}))
}

func rowsOf(moves [][]events.Event) (rows []storedMove, err error) {
	rows = make([]storedMove, len(moves))
	for i := 0; i < len(rows) && err == nil; i++ {
		rows[i].Seq = moves[i][0].Seq
		rows[i].Events, err = events.AppendRun(nil, moves[i])
	}
	return rows, err
}

func (a *applier) rewriteLog(tx *sql.Tx, r *rewriteRecord) (err error) {
	exec := func(query string, args ...any) {
		if err == nil {
			_, err = a.exec(tx, query, append([]any{r.Number}, args...)...)
		}
	}
	if r.Dropped {
		err = a.relistLog(tx, r)
	}
	exec("INSERT INTO rewriting VALUES (?)")
	if r.Packed != nil || r.Unpacked || r.Dropped {
		exec("DELETE FROM packed WHERE game = ?")
		exec("DELETE FROM moves WHERE game = ? AND seq <= ?", int64(r.Seq))
	}
	if r.Packed != nil {
		exec("INSERT INTO packed VALUES (?, ?, ?, ?)", int64(r.Seq), r.Packed, checksum(rowKey(r.Game, r.Number, r.Seq), r.Packed))
	}
	for _, row := range r.Rows {
		exec("DELETE FROM moves WHERE game = ? AND seq = ?", int64(row.Seq))
		exec(insertMove, int64(row.Seq), string(row.Events), checksum(rowKey(r.Game, r.Number, row.Seq), row.Events))
	}
	if r.Dropped {
		exec("DELETE FROM games WHERE number = ?")
		exec("DELETE FROM heads WHERE game = ? AND id = ?", r.Game.String())
	}
	exec("DELETE FROM rewriting WHERE game = ?")
	if err != nil || !r.Amended {
		return err
	}
	if err := a.relistLog(tx, r); err != nil {
		return err
	}
	return scrubDue.set(tx, 1)
}

func (a *applier) relistLog(tx *sql.Tx, r *rewriteRecord) error {
	h := r.head
	if _, room := h.Game.AsRoom(); room {
		return nil // A room lists only its members' present names.
	}
	rows, err := tx.Query(selectMoves(SchemaVersion), h.Number, 0, int64(h.Seq))
	if err != nil {
		return err
	}
	moves, err := readMoves(h, rows)
	if err != nil {
		return err
	}
	return a.relist(tx, h.Number, h.Game, slices.Concat(moves...), r.Dropped)
}

// PackedGames returns the games that are packed, in whole or in part.
func (s *Store) PackedGames() (ids []events.GameID, err error) {
	var text []byte
	err = scan(s.readers, "SELECT id FROM packed JOIN games ON number = game", nil, func() error {
		ids = append(ids, events.GameID{})
		return ids[len(ids)-1].UnmarshalText(text)
	}, &text)
	return ids, err
}
