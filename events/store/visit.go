package store

import (
	"database/sql"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"example.com/cheat/events"
)

// Visit is an operator's access to a shard's data from a second process, whether or not its
// server is running. It takes no lock but SQLite's own, and never adds to the log.
type Visit struct {
	db *sql.DB
	// Shard is the one that the data belongs to.
	Shard events.Shard
}

// OpenVisit opens the data in dir, which must be there. The caller must Close the Visit.
func OpenVisit(dir string) (*Visit, error) { return visit(dir, visitorOptions) }

// Find returns an error for the operator unless dir holds a shard's data.
func Find(dir string) error {
	if _, err := os.Stat(filepath.Join(dir, databaseName)); err != nil {
		return fmt.Errorf("cannot find %s in %s (%w): name the server's folder with --data", databaseName, dir, cause(err))
	}
	return nil
}

func visit(dir, options string) (*Visit, error) {
	if err := Find(dir); err != nil {
		return nil, err
	}
	path := filepath.Join(dir, databaseName)
	v := &Visit{}
	err := refuseNewer(path)
	if err == nil {
		v.db, err = connect(path, options, 1)
	}
	if err != nil {
		return nil, fmt.Errorf("the data in %s: %w", dir, err)
	}
	if err := v.db.QueryRow("SELECT shard FROM server").Scan(&v.Shard); err != nil {
		return nil, errors.Join(fmt.Errorf("the data in %s: %w", dir, err), v.Close())
	}
	return v, nil
}

// Reader returns the connection, for read models.
func (v *Visit) Reader() *sql.DB { return v.db }

// Close ends the visit.
func (v *Visit) Close() error { return v.db.Close() }

// Backup copies the data in dir, as of one moment, into the folder dest, and returns once the copy
// is on disk. It never replaces a database, and one that it cannot finish does not look like one.
func Backup(dir, dest string) (err error) {
	v, err := visit(dir, readerOptions)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, v.Close()) }()

	// A WAL left from another database would be applied to the copy.
	path := filepath.Join(dest, databaseName)
	for _, taken := range []string{path, path + walSuffix} {
		if _, err := os.Lstat(taken); err == nil {
			return fmt.Errorf("%s already holds %s: back up to a new folder", dest, filepath.Base(taken))
		}
	}
	if err := v.copyTo(path); err != nil {
		return fmt.Errorf("cannot write the backup to %s: %w", dest, cause(err))
	}
	return nil
}

func (v *Visit) copyTo(path string) error {
	dest := filepath.Dir(path)
	if err := os.MkdirAll(dest, 0o700); err != nil {
		return err
	}
	// The copy holds every hand and the daily deals' secret, and CreateTemp makes it private.
	partial, err := os.CreateTemp(dest, "partial-*")
	if err != nil {
		return err
	}
	defer os.Remove(partial.Name())
	// VACUUM INTO fills an empty file, but does not promise to sync it.
	_, err = v.db.Exec("VACUUM INTO ?", partial.Name())
	if err := errors.Join(err, partial.Sync(), partial.Close()); err != nil {
		return err
	}
	if err := os.Rename(partial.Name(), path); err != nil {
		return err
	}
	if folder, err := os.Open(dest); err == nil {
		_ = folder.Sync() // Windows cannot sync a folder.
		return folder.Close()
	}
	return nil
}
