package store

import (
	"database/sql"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"example.com/cheat/engine/enginetest"
	"example.com/cheat/events"
)

// playAt spreads ten moves at each of 100 tables evenly over time, and returns the longest wait.
// The clock is fake, so a move that is held for no other takes no time at all.
func playAt(t *testing.T, s *Store, movesASecond time.Duration) time.Duration {
	const tables = 100
	moves, began := new(enginetest.Table).Play(1).Moves()[:10], time.Now()
	waits := make([]time.Duration, tables)
	var playing sync.WaitGroup
	for table := range tables {
		playing.Go(func() {
			log := s.NewLog(events.NewGameID(0))
			for i, move := range moves {
				due := began.Add(time.Duration(i*tables+table) * time.Second / movesASecond)
				time.Sleep(time.Until(due))
				if err := log.Append(move); err != nil {
					t.Error(err)
				}
				waits[table] = max(waits[table], time.Since(due))
			}
		})
	}
	playing.Wait()
	return slices.Max(waits)
}

func TestOnlyABusyServerHoldsAMoveForOthersToShareItsCommit(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		commits := map[*sql.Tx]int{}
		s := mustOpen(t, t.TempDir(), func(tx *sql.Tx, _ int64, _ events.GameID, _ []events.Event) error {
			commits[tx]++
			return nil
		})
		defer s.Close()

		if wait := playAt(t, s, 4000); wait > gatherFor {
			t.Errorf("a busy server held a move for %v", wait)
		}
		shared := 0
		for _, moves := range commits {
			if moves >= 10 {
				shared += moves
			}
		}
		// It takes the first 400 moves to see that the server is busy.
		if shared < 550 {
			t.Errorf("%d of 1,000 moves were in commits of ten or more", shared)
		}

		time.Sleep(time.Second)
		if wait := playAt(t, s, 1000); wait > 0 {
			t.Errorf("a server that is quiet again held a move for %v", wait)
		}
	})
}
