package store

import (
	"database/sql"
	"errors"
	"fmt"
	"time"

	"example.com/cheat/events"
)

const (
	maxReports = 10_000
	// keepFor is how long a report is kept, and a ban once it has ended.
	keepFor = 90 * 24 * time.Hour
)

// Report is a player's complaint about another's name or message.
type Report struct {
	Number   int64           `json:"number,omitempty"`
	At       time.Time       `json:"at"`
	Reporter events.PlayerID `json:"reporter"`
	Player   events.PlayerID `json:"player"`
	Name     string          `json:"name"`
	Message  string          `json:"message,omitempty"`
	Place    string          `json:"place"` // "game" or "room", and its id.
}

// AddReport keeps a report for the host, once however often it is made.
func (s *Store) AddReport(r Report) error { return s.write(record{Report: &r}) }

func (r *Report) insert(tx *sql.Tx) error {
	var count int
	if err := tx.QueryRow("SELECT count(*) FROM reports").Scan(&count); err != nil {
		return err
	}
	if count >= maxReports {
		return events.Conflict.Refuse("reports_full", "The host has {most} reports waiting, which is the most. Try again another day.", "most", maxReports)
	}
	// Neither name nor message may outlive its player.
	_, err := tx.Exec("INSERT OR IGNORE INTO reports SELECT NULL, ?, ?, id, ?4, ?5, ?6 FROM players WHERE id = ?3",
		r.At.Unix(), r.Reporter[:], r.Player[:], r.Name, r.Message, r.Place)
	return err
}

func readReports(db querier, where string, args ...any) (reports []Report, err error) {
	var r Report
	var at int64
	var reporter, player []byte
	err = scan(db, "SELECT * FROM reports "+where+" ORDER BY number", args, func() error {
		r.At = time.Unix(at, 0).UTC()
		copy(r.Reporter[:], reporter)
		copy(r.Player[:], player)
		reports = append(reports, r)
		return nil
	}, &r.Number, &at, &reporter, &player, &r.Name, &r.Message, &r.Place)
	return reports, err
}

// SanctionKind is one of the things that a host can do to keep order.
type SanctionKind string

// A Sanction's Detail is the old name, the date of the leaderboard, or the address if it is no player's ban.
const (
	Renamed SanctionKind = "rename"
	Struck  SanctionKind = "strike"
	Banned  SanctionKind = "ban"
)

// Sanction is something that the host has done, and can undo.
type Sanction struct {
	Number int64           `json:"number,omitempty"`
	At     time.Time       `json:"at"`
	Kind   SanctionKind    `json:"kind"`
	Player events.PlayerID `json:"player,omitzero"`
	Detail string          `json:"detail,omitempty"`
	Until  time.Time       `json:"until,omitzero"`
	Undone bool            `json:"undone,omitempty"`
}

// save also sets the Number.
func (s *Sanction) save(tx *sql.Tx) error {
	return tx.QueryRow("INSERT INTO sanctions VALUES (NULL, ?, ?, ?, ?, ?, 0) RETURNING number",
		s.At.Unix(), string(s.Kind), s.Player[:], s.Detail, max(0, s.Until.Unix())).Scan(&s.Number)
}

func readSanctions(db querier, where string, args ...any) (sanctions []Sanction, err error) {
	var s Sanction
	var at, until int64
	var player []byte
	err = scan(db, "SELECT * FROM sanctions "+where+" ORDER BY number", args, func() error {
		if s.At, s.Until = time.Unix(at, 0).UTC(), (time.Time{}); until != 0 {
			s.Until = time.Unix(until, 0).UTC()
		}
		copy(s.Player[:], player)
		sanctions = append(sanctions, s)
		return nil
	}, &s.Number, &at, &s.Kind, &player, &s.Detail, &until, &s.Undone)
	return sanctions, err
}

// Bans returns those that are in force.
func (s *Store) Bans() ([]Sanction, error) {
	return readSanctions(s.readers, "WHERE kind = 'ban' AND NOT undone AND until > ?", time.Now().Unix())
}

// OrderAbout returns the reports that a player has made or is named in, and the sanctions against them.
func (s *Store) OrderAbout(player events.PlayerID) ([]Report, []Sanction, error) {
	reports, reportsErr := readReports(s.readers, "WHERE ? IN (player, reporter)", player[:])
	sanctions, err := readSanctions(s.readers, "WHERE player = ?", player[:])
	return reports, sanctions, errors.Join(reportsErr, err)
}

// Expire forgets old reports, and bans that ended long ago.
func (s *Store) Expire() error { return s.write(record{Expire: time.Now().Add(-keepFor).Unix()}) }

func expire(tx *sql.Tx, before int64) error {
	_, err := tx.Exec("DELETE FROM reports WHERE at < ?", before)
	if err == nil {
		_, err = tx.Exec("DELETE FROM sanctions WHERE kind = 'ban' AND until < ?", before)
	}
	return err
}

var errOldSchema = errors.New("this data is from an earlier release: start its server once, which upgrades it")

// Reports returns those that are waiting, oldest first.
func (a *Admin) Reports() ([]Report, error) {
	if a.applier.schema < SchemaVersion {
		return nil, errOldSchema
	}
	return readReports(a.db, "")
}

// Dismiss removes a report.
func (a *Admin) Dismiss(number int64) error { return a.write(record{Dismiss: number}) }

// Sanctions returns all that are kept, oldest first.
func (a *Admin) Sanctions() ([]Sanction, error) {
	if a.applier.schema < SchemaVersion {
		return nil, errOldSchema
	}
	return readSanctions(a.db, "")
}

// Impose records a sanction, and returns its number. A strike or a ban takes effect by that alone.
func (a *Admin) Impose(s Sanction) (int64, error) {
	if known, err := hasPlayer(a.db, s.Player); !s.Player.IsZero() && s.Kind != Struck && !known {
		return 0, errors.Join(err, fmt.Errorf("there is no player %s", s.Player))
	}
	s.At = time.Now()
	err := a.write(record{Sanction: &s})
	return s.Number, err
}

// Undo marks a sanction as undone, which lifts a strike or a ban.
func (a *Admin) Undo(number int64) error { return a.write(record{Undo: number}) }
