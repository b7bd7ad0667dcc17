package store

import (
	"cmp"
	"database/sql"
	"strings"

	"example.com/cheat/events"
)

var errNoPlayer = events.NotFound.Refuse("no_such_player", "There is no such player.")

// SavePlayer changes a player's name and face. If there is no such player it adds one,
// with a session of the same id.
func (s *Store) SavePlayer(p events.Person) error { return s.write(record{SavePlayer: rowOf(p)}) }

// Player returns a player, or a NotFound or Damaged refusal.
func (s *Store) Player(id events.PlayerID) (events.Person, error) {
	players, err := readPlayers(s.readers, SchemaVersion, "players WHERE id = ?", id[:])
	if err == nil && len(players) == 1 {
		return players[0], nil
	}
	if err == nil {
		// One statement, so that a player being made is in both tables or in neither.
		var lost bool
		lost, err = lookUp(s.readers, `SELECT 1 FROM sessions WHERE player = ?1
			AND NOT EXISTS (SELECT 1 FROM players WHERE id = ?1)`, id[:], new(int))
		if lost {
			err = damaged("player %s is missing", id)
		} else if err == nil {
			err = errNoPlayer
		}
	}
	return events.Person{ID: id}, err
}

// NewNames returns the players whom an Admin has renamed, until NameShown is called for each.
func (s *Store) NewNames() ([]events.Person, error) {
	return readPlayers(s.readers, SchemaVersion, "new_names")
}

// NameShown takes a player off NewNames, unless they have been renamed again, and adds an amendment.
func (s *Store) NameShown(p events.Person) error { return s.write(record{NameShown: rowOf(p)}) }

type playerRow struct {
	ID   events.PlayerID `json:"id"`
	Name string          `json:"name"`
	Face events.Face     `json:"face,omitempty"`
}

// rowOf mends a name that is not UTF-8, which would not survive a record's encoding.
func rowOf(p events.Person) *playerRow {
	return &playerRow{p.ID, strings.ToValidUTF8(p.Name, "\uFFFD"), p.Face}
}

func (p playerRow) checksum() int64 { return checksum(p.ID[:], []byte(p.Name)) ^ int64(p.Face) }

func (p playerRow) put(tx *sql.Tx, table string) error {
	_, err := tx.Exec("INSERT OR REPLACE INTO "+table+" VALUES (?, ?, ?, ?)", p.ID[:], p.Name, p.checksum(), p.Face)
	return err
}

func (p playerRow) save(tx *sql.Tx) error {
	known, err := hasPlayer(tx, p.ID)
	if err == nil && !known {
		// A new name must not bring back a player who has been deleted, or a session that has been ended.
		if deleted, err := lookUp(tx, "SELECT 1 FROM amendments WHERE player = ?", p.ID[:], new(int)); deleted || err != nil {
			return cmp.Or(err, errNoPlayer)
		}
		err = sessionRow{events.SessionID(p.ID), p.ID}.insert(tx)
	}
	if err != nil {
		return err
	}
	return p.put(tx, "players")
}

// rename keeps their face, and leaves word for the server, which shows the name at the player's tables.
func (p playerRow) rename(tx *sql.Tx, schema int) error {
	if schema == 1 {
		_, err := tx.Exec("UPDATE players SET name = ? WHERE id = ?", p.Name, p.ID[:])
		if err == nil {
			_, err = tx.Exec("INSERT OR REPLACE INTO new_names VALUES (?, ?)", p.ID[:], p.Name)
		}
		return err
	}
	// They may have been deleted since the Admin looked.
	if known, err := lookUp(tx, "SELECT face FROM players WHERE id = ?", p.ID[:], &p.Face); !known {
		return cmp.Or(err, errNoPlayer)
	}
	if err := p.put(tx, "players"); err != nil {
		return err
	}
	return p.put(tx, "new_names")
}

func (p playerRow) shown(tx *sql.Tx) error {
	_, err := tx.Exec("DELETE FROM new_names WHERE id = ? AND name = ?", p.ID[:], p.Name)
	if err == nil {
		_, err = tx.Exec("INSERT INTO amendments SELECT NULL, id, ? FROM players WHERE id = ?", p.Name, p.ID[:])
	}
	return err
}

func hasPlayer(db querier, id events.PlayerID) (bool, error) {
	return lookUp(db, "SELECT 1 FROM players WHERE id = ?", id[:], new(int))
}

// readPlayers reads players or new_names, with any WHERE clause.
func readPlayers(db querier, schema int, from string, args ...any) (players []events.Person, err error) {
	var p playerRow
	var id []byte
	var sum sql.NullInt64
	face := "face"
	if schema == 1 {
		face = "0"
	}
	err = scan(db, "SELECT id, name, "+face+", "+checksumColumn(schema)+" FROM "+from, args, func() error {
		copy(p.ID[:], id)
		if len(id) != len(p.ID) || !matches(sum, p.checksum()) || !sum.Valid && p.Face != 0 {
			return damaged("player %s fails their checksum", p.ID)
		}
		players = append(players, events.Person{ID: p.ID, Name: p.Name, Face: p.Face})
		return nil
	}, &id, &p.Name, &p.Face, &sum)
	return players, err
}
