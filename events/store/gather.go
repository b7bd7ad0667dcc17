package store

import "time"

// A commit costs as much as a dozen moves, so a busy server waits a little for more to share one.
// A quiet server never waits. What it saves is in docs/performance.md.
const (
	busyRate  = 2000 // Writes a second.
	rateOver  = 100 * time.Millisecond
	gatherFor = 3 * time.Millisecond
	fullBatch = 40
)

// writeRate tells whether writes have lately come at busyRate.
type writeRate struct {
	since  time.Time
	writes int
	high   bool
}

func (r *writeRate) busy() bool {
	if lasted := time.Since(r.since); lasted >= rateOver {
		*r = writeRate{since: time.Now(), high: float64(r.writes) >= busyRate*lasted.Seconds()}
	}
	return r.high
}

// gather adds to a batch. It waits for no more than half of the games that have moved lately,
// since one whose move is in the batch can make no other.
func (s *Store) gather(batch []*write) []*write {
	due := time.NewTimer(gatherFor)
	defer due.Stop()
	for enough := min(fullBatch, len(s.unsaved)/2); len(batch) < enough; {
		select {
		case next, open := <-s.queue:
			if !open {
				return batch
			}
			batch = append(batch, next)
		case <-due.C:
			return batch
		}
	}
	return batch
}
