// Package store keeps one shard's facts in SQLite: the append-only log of every game, the players
// and their sessions, and the server's secret. Whatever it has acknowledged is on disk, and whatever
// it reads back is checked: damage is a refusal with the code [events.Damaged].
package store

import (
	"database/sql"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"sync"
	"sync/atomic"
	"time"

	"modernc.org/sqlite"

	"example.com/cheat/events"
)

const maxReaders = 4

// Projector updates read models with one move of the numbered game, in the append's transaction.
// If it fails or panics, that move alone is refused. It must write nothing more once a statement has failed.
type Projector func(tx *sql.Tx, game int64, id events.GameID, move []events.Event) error

// Store is one shard's database. Its methods may be called at once from many goroutines.
type Store struct {
	dir     string
	unlock  func() error
	writer  *sql.DB
	readers *sql.DB
	logs    *logReader
	server  serverRow
	applier

	log    *slog.Logger
	logged sync.Map // The ids of games whose damage is in the log.

	nextScrub time.Time
	unsaved   unsavedHeads // Only the writer touches it.
	failing   atomic.Bool  // The last commit failed.
	replica   bool         // It was opened with a Position, and has not been written to since.
	journal   Journal      // Set while it leads.

	closing sync.RWMutex // Held for writing to close the queue.
	queue   chan *write
	closed  bool
	stopped chan struct{}
}

// Open opens or makes a shard's database in dir, and holds it against other processes until Close.
func Open(dir string, shard events.Shard, project Projector) (*Store, error) {
	f, err := Lock(dir)
	if err != nil {
		return nil, err
	}
	return f.open(shard, project, f.Unlock)
}

func (f *Folder) open(shard events.Shard, project Projector, unlock func() error) (_ *Store, err error) {
	s := &Store{
		dir: f.dir, unlock: unlock, applier: applier{project: project, schema: SchemaVersion}, log: slog.Default(),
		unsaved: unsavedHeads{}, queue: make(chan *write, maxBatch), stopped: make(chan struct{}),
	}
	// As durable as fsync, without waiting for a file's timestamps. Where there is none, fsync stays.
	_, _ = sqlite.Fdatasync(true)
	path := f.database()
	if !exists(path) {
		err = s.create(path, shard)
	}
	if err == nil {
		err = s.connect(path, shard)
	}
	if err != nil {
		return nil, errors.Join(explain(f.dir, err), s.release())
	}
	go s.commitQueued()
	return s, nil
}

func (s *Store) create(path string, shard events.Shard) error {
	if info, err := os.Stat(path + walSuffix); err == nil && info.Size() > 0 {
		return damaged("it is missing, though its WAL is there")
	}
	first := record{Version: recordVersion, Server: &serverRow{shard, events.NewSeed(), events.DateOf(time.Now())}}
	return install(path, func(partial string) error {
		return using(partial, unfinishedOptions, func(db *sql.DB) error {
			return transact(db, func(tx *sql.Tx) error {
				if err := runSchema(tx, 0); err != nil {
					return err
				}
				return s.apply(tx, first)
			})
		})
	})
}

func (s *Store) connect(path string, shard events.Shard) error {
	version, err := readVersion(path)
	if err != nil {
		return err
	}
	if err := refuseTruncated(path); err != nil {
		return err
	}
	// A file that is someone else's, or on a disk without modes, can still be served.
	if err := makePrivate(path); err != nil {
		s.log.Warn("could not make the data private", "error", err)
	}
	if s.writer, err = connect(path, writerOptions, 1); err != nil {
		return err
	}
	if err := s.checkDurable(); err != nil {
		return schemaFault(err)
	}
	if s.readers, err = connect(path, readerOptions, maxReaders); err != nil {
		return err
	}
	if s.server, err = readServer(s.writer, version); err != nil {
		return schemaFault(err)
	}
	if stored := s.server.Shard; stored != shard {
		return fmt.Errorf("it belongs to shard %d, not %d: give it to an engine with --shard %d", stored, shard, stored)
	}
	if err := s.migrate(version); err != nil {
		return err
	}
	s.logs, err = newLogReader(s.readers, SchemaVersion)
	at, positionErr := s.Position()
	s.replica = at != Position{}
	return schemaFault(errors.Join(err, positionErr, s.prepare(s.writer)))
}

// checkDurable reads the settings back, since the driver ignores one that is misspelt.
func (s *Store) checkDurable() error {
	const full = 2
	var journal string
	var synchronous, fullfsync int
	err := s.writer.QueryRow("SELECT * FROM pragma_journal_mode, pragma_synchronous, pragma_fullfsync").Scan(&journal, &synchronous, &fullfsync)
	if err == nil && (journal != "wal" || synchronous != full || fullfsync != 1) {
		return fmt.Errorf("SQLite is in journal mode %s with synchronous=%d and fullfsync=%d: keep the data on a local disk", journal, synchronous, fullfsync)
	}
	return err
}

// SetLogger says where damaged games are named, in place of slog's default. Call it straight after Open.
func (s *Store) SetLogger(log *slog.Logger) {
	if log != nil {
		s.log = log
	}
}

// Readers returns the read-only connections, for read models. Close rows promptly:
// an open reader holds back checkpoints.
func (s *Store) Readers() *sql.DB { return s.readers }

// Secret returns the seed that was drawn when the database was made.
func (s *Store) Secret() events.Seed { return s.server.Secret }

// FirstDate returns the date on which the database was made.
func (s *Store) FirstDate() events.Date { return s.server.FirstDate }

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
	return errors.Join(append(errs, s.unlock())...)
}
