package bus_test

import (
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"example.com/cheat/events/bus"
)

// The bubble fails the test if a mailbox is left waiting, or a goroutine outlives the Crew.
func TestMailboxesThatBlockHoldUpNoOtherOnTheirCrew(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		crew := bus.NewCrew()
		defer crew.Close()
		for round := range 4 {
			const mailboxes = 300
			var allBlocked sync.WaitGroup
			allBlocked.Add(mailboxes)
			got := make([][]int, mailboxes)
			for i := range got {
				m := bus.NewMailbox(3, func(n int) {
					if n == 0 {
						allBlocked.Done()
						allBlocked.Wait()
					}
					got[i] = append(got[i], n)
				}).RunBy(crew)
				for n := range 3 {
					m.Post(n)
				}
			}
			synctest.Wait()
			for i := range got {
				if !slices.Equal(got[i], []int{0, 1, 2}) {
					t.Fatalf("mailbox %d handled %v", i, got[i])
				}
			}
			time.Sleep(time.Duration(round) * 600 * time.Millisecond) // The next finds the Crew resting, or gone.
		}
	})
}
