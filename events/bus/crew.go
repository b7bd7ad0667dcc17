package bus

import (
	"slices"
	"sync"
	"time"
)

// longestRest is how long a goroutine may stay for more work.
const longestRest = time.Second

// Crew runs jobs on goroutines that it uses again, since growing a new one's stack costs more than
// most jobs do. A job may block: while any wait their turn, one more goroutine is always on its way.
type Crew struct {
	mu      sync.Mutex
	wake    sync.Cond
	jobs    []job
	next    int // The jobs before this one have been taken.
	resting int
	called  bool // A goroutine is on its way.
	closed  bool
	timed   bool // A layOff is due.
}

// job is a Mailbox that has work.
type job interface{ work() }

// NewCrew returns a Crew, which the caller must Close.
func NewCrew() *Crew {
	c := &Crew{}
	c.wake.L = &c.mu
	return c
}

// Close lets the goroutines end as they run out of work. Later jobs are still run.
func (c *Crew) Close() {
	c.mu.Lock()
	c.closed = true
	c.mu.Unlock()
	c.layOff()
}

func (c *Crew) layOff() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.resting, c.timed = 0, false
	c.wake.Broadcast()
}

func (c *Crew) start(j job) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.jobs = append(c.jobs, j)
	c.call()
}

func (c *Crew) call() {
	switch {
	case c.called:
	case c.resting > 0:
		c.resting--
		c.wake.Signal()
	default:
		go c.work()
	}
	c.called = true
}

// work ends when it is woken and finds nothing to do.
func (c *Crew) work() {
	c.mu.Lock()
	for c.called = false; c.next < len(c.jobs); c.called = false {
		for c.next < len(c.jobs) {
			j := c.take()
			c.mu.Unlock()
			j.work()
			c.mu.Lock()
		}
		if c.closed {
			break
		}
		c.rest()
	}
	c.mu.Unlock()
}

func (c *Crew) rest() {
	if !c.timed {
		c.timed = true
		time.AfterFunc(longestRest, c.layOff)
	}
	c.resting++
	c.wake.Wait()
}

func (c *Crew) take() job {
	j := c.jobs[c.next]
	if c.next++; 2*c.next >= len(c.jobs) {
		c.jobs, c.next = slices.Delete(c.jobs, 0, c.next), 0
	}
	if c.next < len(c.jobs) {
		c.call()
	}
	return j
}
