package store

import (
	"database/sql"
	"errors"
	"slices"
	"time"

	"example.com/cheat/events"
)

const maxBatch = 1024

var errClosed = errors.New("the store is closed")

type write struct {
	record
	done chan error
}

// write returns once a record's changes are on disk. After an error they may or may not be.
func (s *Store) write(r record) error {
	r.Version = recordVersion
	w := &write{r, make(chan error, 1)}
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
	return s.write(record{Probe: true})
}

// commitQueued is the one writer. Whatever has queued during a commit shares the next one's fsync.
func (s *Store) commitQueued() {
	defer close(s.stopped)
	batch := make([]*write, 0, maxBatch)
	var headsDue <-chan time.Time
	var rate writeRate
	for {
		select {
		case first, open := <-s.queue:
			if !open {
				for len(s.unsaved) > 0 {
					s.commitAll(s.addHeads(nil))
				}
				return
			}
			batch = append(batch, first)
		case <-headsDue:
			// They go first, so that they cannot replace a later head in the same batch.
			batch, headsDue = s.addHeads(batch), nil
		}
		if rate.busy() {
			batch = s.gather(batch)
		}
		for len(batch) < maxBatch && len(s.queue) > 0 {
			batch = append(batch, <-s.queue)
		}
		rate.writes += len(batch)
		s.commitAll(batch)
		clear(batch)
		batch = batch[:0]
		if headsDue == nil && len(s.unsaved) > 0 {
			headsDue = time.After(headsDelay)
		}
	}
}

// addHeads adds a write that nobody waits for. If it fails, the older heads are still true.
func (s *Store) addHeads(batch []*write) []*write {
	if len(s.unsaved) == 0 {
		return batch
	}
	return append(batch, &write{s.unsaved.take(), make(chan error, 1)})
}

func (s *Store) commitAll(batch []*write) {
	for len(batch) > 0 {
		batch = s.commit(batch)
	}
}

// commit answers a batch of writes, and returns those that must wait for another. If one of them
// fails, nothing is committed: it alone is told, and the others are returned to be applied again.
func (s *Store) commit(all []*write) (again []*write) {
	began, culprit := time.Now(), -1
	batch, out := all, shipment{to: s.journal}
	err := Classify(transact(s.writer, func(tx *sql.Tx) error {
		out.watch()
		for i, w := range all {
			fits, err := out.add(w.record)
			if !fits {
				batch = all[:i]
				break
			}
			if err == nil {
				err = s.apply(tx, w.record)
			}
			if err != nil {
				culprit = i
				return err
			}
		}
		if s.replica && s.journal == nil {
			return forgetPosition(tx) // The data now differs from the other replicas'.
		}
		return out.send(tx)
	}))
	out.settle(err)
	commitTime.Observe(time.Since(began).Seconds())
	commitBatch.Observe(float64(len(batch)))
	if err == nil {
		s.replica = false
		s.failing.Store(false)
	} else if events.Unavailable.Matches(err) || events.Damaged.Matches(err) {
		s.failing.Store(true)
		commitFailures.Inc()
	}
	if culprit >= 0 {
		batch[culprit].done <- err
		return slices.Delete(batch, culprit, culprit+1)
	}
	for _, w := range batch {
		if err == nil && w.Move != nil {
			s.unsaved.note(w.Move)
		}
		w.done <- err
	}
	return all[len(batch):]
}

// transact takes no context: a cancelled one can report failure for a statement that took effect.
func transact(db *sql.DB, run func(*sql.Tx) error) error {
	tx, err := db.Begin()
	if err != nil {
		return err
	}
	// After a commit this does nothing. SQLite may have rolled back already, and the first error is the cause.
	defer func() { _ = tx.Rollback() }()
	if err := run(tx); err != nil {
		return err
	}
	return tx.Commit()
}
