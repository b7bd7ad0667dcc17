package store

import (
	"database/sql"
	"errors"
	"slices"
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
// It may call run again, in a new transaction, if another write has failed.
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
		for rest := batch; len(rest) > 0; {
			rest = s.commit(rest)
		}
		clear(batch)
		batch = batch[:0]
	}
}

// commit answers a batch of writes. If one of them fails, nothing is committed: it alone is told,
// and the others are returned to be run again.
func (s *Store) commit(batch []write) (again []write) {
	began, culprit := time.Now(), -1
	err := transact(s.writer, func(tx *sql.Tx) error {
		for i, w := range batch {
			if err := w.run(tx); err != nil {
				culprit = i
				return err
			}
		}
		return nil
	})
	s.failing.Store(err != nil)
	commitTime.Observe(time.Since(began).Seconds())
	commitBatch.Observe(float64(len(batch)))
	if err != nil {
		commitFailures.Inc()
	}
	if culprit >= 0 {
		batch[culprit].done <- err
		return slices.Delete(batch, culprit, culprit+1)
	}
	for _, w := range batch {
		w.done <- err
	}
	return nil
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
