package store

import (
	"database/sql"
	"errors"

	"example.com/cheat/events"
)

const maxSessions = 1000 // For one player.

var errNoSession = events.NotFound.Refuse("no_such_session", "There is no such session.")

// AddPlayer makes a player and their first session. The caller draws the id, since the token holds it.
// If either is there already it makes nothing, so a request may be repeated.
func (s *Store) AddPlayer(p events.Person, session events.SessionID) error {
	return s.write(record{NewPlayer: &newPlayer{*rowOf(p), session}})
}

// AddSession gives a player another session, and may be repeated. It refuses an unknown player
// with NotFound, and someone else's session, or a player's 1,001st, with Conflict.
func (s *Store) AddSession(player events.PlayerID, session events.SessionID) error {
	return s.write(record{AddSession: &sessionRow{session, player}})
}

// SessionPlayer returns the player whose session it is, or a NotFound or Damaged refusal.
func (s *Store) SessionPlayer(session events.SessionID) (events.Person, error) {
	id, err := playerOf(s.readers, session)
	if err != nil {
		return events.Person{}, err
	}
	return s.Player(id)
}

// EndOtherSessions ends all of a player's sessions but one. If that one is not theirs, or has
// itself been ended, it ends none and gives a NotFound refusal, so a player always has one left.
func (s *Store) EndOtherSessions(player events.PlayerID, keep events.SessionID) error {
	return s.write(record{KeepSession: &sessionRow{keep, player}})
}

type newPlayer struct {
	playerRow
	Session events.SessionID `json:"session"`
}

func (n newPlayer) insert(tx *sql.Tx) error {
	if known, err := hasPlayer(tx, n.ID); known || err != nil {
		return err
	}
	if _, err := playerOf(tx, n.Session); !errors.Is(err, errNoSession) {
		return err
	}
	if err := n.put(tx, "players"); err != nil {
		return err
	}
	return sessionRow{n.Session, n.ID}.insert(tx)
}

type sessionRow struct {
	ID     events.SessionID `json:"id"`
	Player events.PlayerID  `json:"player"`
}

func (r sessionRow) checksum() int64 { return checksum(r.ID[:], r.Player[:]) }

func (r sessionRow) insert(tx *sql.Tx) error {
	_, err := tx.Exec("INSERT INTO sessions VALUES (?, ?, ?)", r.ID[:], r.Player[:], r.checksum())
	return err
}

func (r sessionRow) add(tx *sql.Tx) error {
	holder, err := playerOf(tx, r.ID)
	if err == nil && holder != r.Player {
		return events.Conflict.Refuse("session_taken", "That token is another player's.")
	}
	if !errors.Is(err, errNoSession) {
		return err
	}
	var sessions int
	known, err := lookUp(tx, "SELECT (SELECT count(*) FROM sessions WHERE player = ?1) FROM players WHERE id = ?1", r.Player[:], &sessions)
	switch {
	case err != nil:
		return err
	case !known:
		return errNoPlayer
	case sessions >= maxSessions:
		return events.Conflict.Refuse("too_many_sessions", "A player may be signed in {most} times at most. Sign out everywhere else first.", "most", maxSessions)
	}
	return r.insert(tx)
}

func (r sessionRow) endOthers(tx *sql.Tx) error {
	holder, err := playerOf(tx, r.ID)
	if err != nil {
		return err
	}
	if holder != r.Player {
		return errNoSession
	}
	_, err = tx.Exec("DELETE FROM sessions WHERE player = ? AND id != ?", r.Player[:], r.ID[:])
	return err
}

func playerOf(db querier, session events.SessionID) (events.PlayerID, error) {
	sessions, err := readSessions(db, "WHERE id = ?", session[:])
	if err != nil {
		return events.PlayerID{}, err
	}
	if len(sessions) == 0 {
		return events.PlayerID{}, errNoSession
	}
	return sessions[0].Player, nil
}

func readSessions(db querier, where string, args ...any) (sessions []sessionRow, err error) {
	var id, player []byte
	var sum sql.NullInt64
	err = scan(db, "SELECT id, player, checksum FROM sessions "+where, args, func() error {
		var r sessionRow
		copy(r.ID[:], id)
		copy(r.Player[:], player)
		// A session from schema 1 has no checksum, but its two ids are the same.
		if !matches(sum, r.checksum()) || !sum.Valid && events.PlayerID(r.ID) != r.Player {
			return damaged("a session fails its checksum")
		}
		sessions = append(sessions, r)
		return nil
	}, &id, &player, &sum)
	return sessions, err
}
