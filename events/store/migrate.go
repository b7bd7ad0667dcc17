package store

import (
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"os"
	"time"

	"example.com/cheat/events"
)

// SchemaVersion is the number of the last file in schema. A released file never changes.
const SchemaVersion = 1

//go:embed schema/*.sql
var schema embed.FS

// refuseNewer looks at an existing database read-only, so that one it refuses stays untouched.
func refuseNewer(path string) error {
	if _, err := os.Stat(path); errors.Is(err, os.ErrNotExist) {
		return nil
	}
	// With no WAL the file is whole, and immutable keeps SQLite from making files beside it.
	options := readerOptions
	if _, err := os.Stat(path + walSuffix); errors.Is(err, os.ErrNotExist) {
		options += "&immutable=1"
	}
	db, err := connect(path, options, 1)
	if err != nil {
		return err
	}
	var version int
	err = errors.Join(db.QueryRow("PRAGMA user_version").Scan(&version), db.Close())
	if err == nil && version > SchemaVersion {
		return fmt.Errorf("it is from a newer release (schema %d; this one knows %d): upgrade cheat", version, SchemaVersion)
	}
	return err
}

func (s *Store) migrate(tx *sql.Tx, shard events.Shard) error {
	var version int
	if err := tx.QueryRow("PRAGMA user_version").Scan(&version); err != nil {
		return err
	}
	for next := version + 1; next <= SchemaVersion; next++ {
		script, err := schema.ReadFile(fmt.Sprintf("schema/%d.sql", next))
		if err != nil {
			return err
		}
		if _, err := tx.Exec(fmt.Sprintf("%s\nPRAGMA user_version = %d", script, next)); err != nil {
			return fmt.Errorf("migrating to schema %d: %w", next, err)
		}
	}
	if version == 0 {
		secret := events.NewSeed()
		if _, err := tx.Exec("INSERT INTO server VALUES (?, ?, ?)", shard, secret[:], events.DateOf(time.Now())); err != nil {
			return err
		}
	}
	return s.readServer(tx, shard)
}

func (s *Store) readServer(tx *sql.Tx, shard events.Shard) error {
	var stored events.Shard
	var secret []byte
	if err := tx.QueryRow("SELECT shard, secret, first_date FROM server").Scan(&stored, &secret, &s.firstDate); err != nil {
		return err
	}
	if stored != shard {
		return fmt.Errorf("it belongs to shard %d, not %d: give it to an engine with --shard %d", stored, shard, stored)
	}
	copy(s.secret[:], secret)
	return nil
}
