package store

import (
	"database/sql"
	"errors"
	"strconv"
	"time"
)

const maxBatch = 1024

var errClosed = errors.New("the store is closed")

type write struct {
	run  func(*sql.Tx) error
	done chan error
}

// write returns once run's changes are on disk. After an error they may or may not be.
func (s *Store) write(run func(*sql.Tx) error) error {
	w := write{run, make(chan error, 1)}
	s.closing.RLock()
	if s.closed {
		w.done <- errClosed
	} else {
		s.queue <- w
	}
	s.closing.RUnlock()
	return <-w.done
}

// Writable returns an error while the disk refuses writes. It costs nothing unless the last one failed.
func (s *Store) Writable() error {
	if !s.failing.Load() {
		return nil
	}
	return s.write(func(tx *sql.Tx) error {
		// Unlike an UPDATE that changes nothing, this always writes a page.
		_, err := tx.Exec("PRAGMA user_version = " + strconv.Itoa(SchemaVersion))
		return err
	})
}

// commitQueued is the one writer. Whatever has queued during a commit shares the next one's fsync.
func (s *Store) commitQueued() {
	defer close(s.stopped)
	batch := make([]write, 0, maxBatch)
	for first := range s.queue {
		batch = append(batch, first)
		for len(batch) < maxBatch && len(s.queue) > 0 {
			batch = append(batch, <-s.queue)
		}
		began := time.Now()
		err := transact(s.writer, func(tx *sql.Tx) error {
			for _, w := range batch {
				if err := w.run(tx); err != nil {
					return err
				}
			}
			return nil
		})
		s.failing.Store(err != nil)
		for _, w := range batch {
			w.done <- err
		}
		commitTime.Observe(time.Since(began).Seconds())
		commitBatch.Observe(float64(len(batch)))
		if err != nil {
			commitFailures.Inc()
		}
		clear(batch)
		batch = batch[:0]
	}
}

// transact takes no context: a cancelled one can report failure for a statement that took effect.
func transact(db *sql.DB, run func(*sql.Tx) error) error {
	tx, err := db.Begin()
	if err != nil {
		return err
	}
	if err := run(tx); err != nil {
		_ = tx.Rollback() // SQLite may have rolled back already, and the first error is the cause.
		return err
	}
	return tx.Commit()
}
