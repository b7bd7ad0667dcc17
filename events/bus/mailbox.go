package bus

import "sync"

// Mailbox is a bounded queue whose items are handled one at a time, in order.
// It has a goroutine only while it has work, so an idle table or socket costs no stack.
type Mailbox[T any] struct {
	handle func(T)
	limit  int
	crew   *Crew

	mu      sync.Mutex
	items   []T
	working bool
}

// NewMailbox returns a Mailbox in which up to limit items can wait.
func NewMailbox[T any](limit int, handle func(T)) *Mailbox[T] {
	return &Mailbox[T]{handle: handle, limit: limit}
}

// RunBy has the Mailbox borrow its goroutine from a Crew. Call it before the first Post.
func (m *Mailbox[T]) RunBy(c *Crew) *Mailbox[T] {
	m.crew = c
	return m
}

// Post queues an item without blocking. It returns false if there is no room.
func (m *Mailbox[T]) Post(item T) bool {
	m.mu.Lock()
	defer m.mu.Unlock()
	if len(m.items) >= m.limit {
		return false
	}
	m.items = append(m.items, item)
	switch {
	case m.working:
	case m.crew != nil:
		m.crew.start(m)
	default:
		go m.work()
	}
	m.working = true
	return true
}

// Empty reports whether nothing is waiting. An item being handled does not count.
func (m *Mailbox[T]) Empty() bool {
	m.mu.Lock()
	defer m.mu.Unlock()
	return len(m.items) == 0
}

func (m *Mailbox[T]) work() {
	for item, ok := m.next(); ok; item, ok = m.next() {
		m.handle(item)
	}
}

func (m *Mailbox[T]) next() (item T, ok bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.working = len(m.items) > 0; !m.working {
		return item, false
	}
	item, m.items[0] = m.items[0], item
	if len(m.items) == 1 {
		m.items = m.items[:0] // Keeps the array for the next item.
	} else {
		m.items = m.items[1:]
	}
	return item, true
}
