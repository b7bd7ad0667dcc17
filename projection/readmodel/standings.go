package readmodel

import (
	"database/sql"
	"fmt"
	"slices"
	"time"

	"example.com/cheat/events"
)

// Tiebreaks decide between a day's equal scores: fewer cards left, then more lies caught less wrong
// calls, then fewer lays.
type Tiebreaks struct {
	CardsLeft  int `json:"cards_left"`
	LiesCaught int `json:"lies_caught"`
	WrongCalls int `json:"wrong_calls"`
	Lays       int `json:"lays"`
}

// Merit returns text that sorts a day's entries best first, and is equal for those that share a standing.
func (e *Entry) Merit() string {
	return fmt.Sprintf("%s%02x%04x%04x", scoreMerit(e.Score), e.CardsLeft, 0x8000-e.LiesCaught+e.WrongCalls, e.Lays)
}

func scoreMerit(score int) string { return fmt.Sprintf("%04x", 0xffff-score) }

// counts returns a subquery of some of a date's counts of entries, and a count of -1 for each that is struck out.
func counts(column, table, which string) string {
	return fmt.Sprintf(`(SELECT %[1]s, entries FROM %[2]s WHERE date = ?1 AND %[3]s
		UNION ALL SELECT %[1]s, -1 FROM read_struck WHERE date = ?1 AND %[3]s)`, column, table, which)
}

// Standings returns the standing of each of some of a day's entries, which must be in the leaderboard's order.
func (r Reader) Standings(date events.Date, day Day, entries []Entry) ([]int, error) {
	if len(entries) == 0 {
		return nil, nil
	}
	first, last := &entries[0], &entries[len(entries)-1]
	var better int
	err := r.db.QueryRow("SELECT coalesce(sum(entries), 0) FROM "+counts("merit", "read_standings", "merit > ?2 AND merit < ?3"),
		date, scoreMerit(first.Score), first.Merit()).Scan(&better)
	if err != nil {
		return nil, err
	}
	next, byMerit := day.Rank(first.Score)+better, map[string]int{}
	_, err = collect(r.db, func(rows *sql.Rows) (merit string, err error) {
		var sharing int
		err = rows.Scan(&merit, &sharing)
		byMerit[merit], next = next, next+sharing
		return merit, err
	}, "SELECT merit, sum(entries) FROM "+counts("merit", "read_standings", "merit BETWEEN ?2 AND ?3")+" GROUP BY merit ORDER BY merit",
		date, first.Merit(), last.Merit())
	standings := make([]int, len(entries))
	for i := range entries {
		standings[i] = byMerit[entries[i].Merit()]
	}
	return standings, err
}

// projectDaily notes a date's par game, and each ranked game that ends in time.
func (t *table) projectDaily(tx *sql.Tx, e events.Event, move []events.Event) (err error) {
	switch b := e.Body.(type) {
	case events.Created:
		if t.chart.IsPar(0) {
			_, err = tx.Exec("INSERT OR IGNORE INTO read_days VALUES (?, ?, ?, NULL)", t.Daily, b.Strategy, t.ID.String())
		}
	case events.Ended:
		if t.chart.IsPar(0) {
			_, err = tx.Exec("UPDATE read_days SET par_score = ? WHERE date = ? AND par_game = ?", b.Scores[0], t.Daily, t.ID.String())
		} else if t.Ranked && t.playedOut() {
			err = t.enter(tx, b.Scores[0], e.At, move)
		}
	}
	return err
}

func (t *table) enter(tx *sql.Tx, score int, at time.Time, last []events.Event) error {
	// Counting as the game went would cost every table a query a move, so its log is read once now.
	moves, err := collect(tx, func(rows *sql.Rows) (move []events.Event, err error) {
		var encoded sql.RawBytes
		if err = rows.Scan(&encoded); err == nil {
			move, err = events.ReadRun(encoded)
		}
		return move, err
	}, "SELECT events FROM moves WHERE game = ? AND seq < ? ORDER BY seq", t.number, int64(last[0].Seq))
	if err != nil {
		return err
	}
	e := Entry{Player: personIn(&t.chart, 0), Score: score, Tiebreaks: tiebreaksOf(slices.Concat(append(moves, last)...))}
	_, err = tx.Exec("INSERT INTO read_entries VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", t.Daily, fmt.Sprintf("%s%s%012x", e.Merit(), cursorAt(at), t.number),
		score, e.Player[:], t.ID.String(), e.CardsLeft, e.LiesCaught, e.WrongCalls, e.Lays)
	if err == nil {
		_, err = tx.Exec("INSERT INTO read_scores VALUES (?, ?, 1) ON CONFLICT DO UPDATE SET entries = entries + 1", t.Daily, score)
	}
	if err == nil {
		_, err = tx.Exec("INSERT INTO read_standings VALUES (?, ?, 1) ON CONFLICT DO UPDATE SET entries = entries + 1", t.Daily, e.Merit())
	}
	return err
}

// tiebreaksOf counts for seat 0 of a daily deal, which has no discards.
func tiebreaksOf(log []events.Event) (t Tiebreaks) {
	var caller events.Seat
	for _, e := range log {
		switch b := e.Body.(type) {
		case events.Dealt:
			t.CardsLeft = b.Counts[0]
		case events.Laid:
			if b.Seat == 0 {
				t.CardsLeft, t.Lays = t.CardsLeft-b.Count, t.Lays+1
			}
		case events.Called:
			caller = b.Seat
		case events.Revealed:
			if caller == 0 && b.Truthful {
				t.WrongCalls++
			} else if caller == 0 {
				t.LiesCaught++
			}
		case events.PickedUp:
			if b.Seat == 0 {
				t.CardsLeft += b.Count
			}
		}
	}
	return t
}
