package store

import (
	"database/sql"
	"embed"
	"errors"
	"fmt"
)

// SchemaVersion is the number of the last file in schema. A released file never changes.
const SchemaVersion = 3

//go:embed schema/*.sql
var schemaFiles embed.FS

// runSchema runs the files that come after a version.
func runSchema(tx *sql.Tx, version int) error {
	for next := version + 1; next <= SchemaVersion; next++ {
		script, err := schemaFiles.ReadFile(fmt.Sprintf("schema/%d.sql", next))
		if err != nil {
			return err
		}
		if _, err := tx.Exec(fmt.Sprintf("%s\nPRAGMA user_version = %d", script, next)); err != nil {
			return fmt.Errorf("migrating to schema %d: %w", next, err)
		}
	}
	return nil
}

// migrate brings an older database up to date, in one transaction.
func (s *Store) migrate(version int) error {
	if version == SchemaVersion {
		return nil
	}
	return transact(s.writer, func(tx *sql.Tx) error {
		if err := runSchema(tx, version); err != nil || version > 1 {
			return err
		}
		if err := s.server.save(tx); err != nil {
			return err
		}
		return s.fillHeads(tx)
	})
}

// fillHeads gives each game of schema 1 its head, and makes the unfinished ones active.
// It reads outside tx, which sees the new schema and could write no more after meeting corruption.
func (s *Store) fillHeads(tx *sql.Tx) error {
	old, err := newLogReader(s.readers, 1)
	if err != nil {
		return err
	}
	ids, err := old.games()
	if err != nil && damageIn(err) == nil {
		return err
	}
	heads := make([]head, len(ids))
	for i, id := range ids {
		var unfinished bool
		heads[i], unfinished, err = old.findEnd(id)
		if unfinished {
			err = s.activate(tx, heads[i])
		}
		// A damaged game is found again by whatever reads it.
		if err != nil && damageIn(err) == nil && !errors.Is(err, errNoGame) {
			return err
		}
	}
	return s.saveHeads(tx, heads...)
}
