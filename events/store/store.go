// Package store keeps one shard's facts in SQLite: the append-only log of every game,
// the players, and the server's secret. Whatever it has acknowledged is on disk.
package store

import (
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/gofrs/flock"
	"modernc.org/sqlite"

	"example.com/cheat/events"
)

const (
	databaseName = "cheat.db"
	walSuffix    = "-wal"
	lockName     = "cheat.lock"
	maxReaders   = 4

	// The size limit lets the WAL shrink again after a long read has held back checkpoints.
	// A checkpoint holds up every table, so they come seldom: just under that limit.
	writerOptions = "_journal_mode=WAL&_synchronous=FULL&_busy_timeout=5000&_txlock=immediate" +
		"&_pragma=journal_size_limit(16777216)&_pragma=wal_autocheckpoint(3500)"
	readerOptions = "mode=ro&_busy_timeout=5000"
	// A busy server leaves few gaps between its commits, so a visitor waits long for one.
	visitorOptions = "mode=rw&_synchronous=FULL&_busy_timeout=60000&_txlock=immediate"
)

// Projector updates read models with one move of the numbered game, in the append's transaction.
type Projector func(tx *sql.Tx, game int64, id events.GameID, move []events.Event) error

// Store is one shard's database. Its methods may be called at once from many goroutines.
type Store struct {
	lock    *flock.Flock
	writer  *sql.DB
	readers *sql.DB
	project Projector

	statements
	secret    events.Seed
	firstDate events.Date

	failing atomic.Bool // The last commit failed.

	closing sync.RWMutex // Held for writing to close the queue.
	queue   chan write
	closed  bool
	stopped chan struct{}
}

// Open opens or makes a shard's database in dir, and holds it against other processes until Close.
func Open(dir string, shard events.Shard, project Projector) (*Store, error) {
	// The lock has a file of its own: opening the database's would drop SQLite's locks on it.
	s := &Store{
		lock: flock.New(filepath.Join(dir, lockName)), project: project,
		queue: make(chan write, maxBatch), stopped: make(chan struct{}),
	}
	locked, err := false, os.MkdirAll(dir, 0o700)
	if err == nil {
		locked, err = s.lock.TryLock()
	}
	if err != nil {
		return nil, fmt.Errorf("cannot write to %s (%w): choose another folder with --data", dir, cause(err))
	}
	if !locked {
		return nil, fmt.Errorf("another cheat process is using %s: stop it, or choose another folder with --data", dir)
	}
	if err := s.open(filepath.Join(dir, databaseName), shard); err != nil {
		return nil, errors.Join(fmt.Errorf("the data in %s: %w", dir, err), s.release())
	}
	go s.commitQueued()
	return s, nil
}

func (s *Store) open(path string, shard events.Shard) (err error) {
	// As durable as fsync, without waiting for a file's timestamps. Where there is none, fsync stays.
	_, _ = sqlite.Fdatasync(true)
	if err := refuseNewer(path); err != nil {
		return err
	}
	if s.writer, err = connect(path, writerOptions, 1); err != nil {
		return err
	}
	if err := s.checkDurable(); err != nil {
		return err
	}
	if err := transact(s.writer, func(tx *sql.Tx) error { return s.migrate(tx, shard) }); err != nil {
		return err
	}
	if s.readers, err = connect(path, readerOptions, maxReaders); err != nil {
		return err
	}
	return s.prepare()
}

// checkDurable reads the settings back, since the driver ignores one that is misspelt.
func (s *Store) checkDurable() error {
	const full = 2
	var journal string
	var synchronous int
	err := s.writer.QueryRow("SELECT * FROM pragma_journal_mode, pragma_synchronous").Scan(&journal, &synchronous)
	if err == nil && (journal != "wal" || synchronous != full) {
		return fmt.Errorf("SQLite is in journal mode %s with synchronous=%d: keep the data on a local disk", journal, synchronous)
	}
	return err
}

func connect(path, options string, connections int) (*sql.DB, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	address := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"), RawQuery: options}
	db, err := sql.Open("sqlite", address.String())
	if err != nil {
		return nil, err
	}
	db.SetMaxOpenConns(connections)
	db.SetMaxIdleConns(connections)
	return db, nil
}

// cause drops the path from a file error, for a message that has named it already.
func cause(err error) error {
	if failed, ok := errors.AsType[*os.PathError](err); ok {
		return failed.Err
	}
	return err
}

// Readers returns the read-only connections, for read models. Close rows promptly:
// an open reader holds back checkpoints.
func (s *Store) Readers() *sql.DB { return s.readers }

// Secret returns the seed that was drawn when the database was made.
func (s *Store) Secret() events.Seed { return s.secret }

// FirstDate returns the date on which the database was made.
func (s *Store) FirstDate() events.Date { return s.firstDate }

// Close commits what is queued and lets go of the data. Later writes fail.
func (s *Store) Close() error {
	s.closing.Lock()
	s.closed = true
	close(s.queue)
	s.closing.Unlock()
	<-s.stopped
	return s.release()
}

func (s *Store) release() error {
	var errs []error
	// The writer closes last, so that it can fold the WAL into the file.
	for _, db := range []*sql.DB{s.readers, s.writer} {
		if db != nil {
			errs = append(errs, db.Close())
		}
	}
	return errors.Join(append(errs, s.lock.Unlock())...)
}
