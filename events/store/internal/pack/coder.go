package pack

import (
	"bytes"
	"encoding/binary"
	"slices"
	"time"

	"example.com/cheat/events"
)

// coder writes the values that its methods are pointed at, or when reading fills them in. So each
// event's layout is written once, for both ways.
type coder struct {
	reading, failed bool
	// Like is kept with like, which compresses better.
	text, shapes, cards, times bytes.Buffer

	seq     events.Seq
	at      int64 // In Unix milliseconds.
	seats   int
	claim   events.Claimed // Seats and ranks are counted from it, so that one round looks like the next.
	lastLay []events.Card
	pile    events.CardSet
}

func (c *coder) columns() []*bytes.Buffer {
	return []*bytes.Buffer{&c.text, &c.shapes, &c.cards, &c.times}
}

func number[N ~int | ~int64 | ~uint8 | ~int8 | ~uint16](c *coder, column *bytes.Buffer, n *N) {
	if !c.reading {
		column.Write(binary.AppendUvarint(column.AvailableBuffer(), uint64(*n)))
		return
	}
	read, err := binary.ReadUvarint(column)
	*n, c.failed = N(read), c.failed || err != nil
}

// list codes a length and then each item.
func list[T any](c *coder, column *bytes.Buffer, items *[]T, item func(*T)) {
	const longest = 1 << 16
	length := len(*items)
	if number(c, column, &length); length < 0 || length > longest {
		c.failed = true
		return
	}
	if c.reading && length > 0 {
		*items = make([]T, length)
	}
	for i := range *items {
		item(&(*items)[i])
	}
}

// oneOf codes a value by its place among a few. Any other comes back as the first.
func oneOf[T comparable](c *coder, value *T, among ...T) {
	i := max(0, slices.Index(among, *value))
	if number(c, &c.shapes, &i); c.reading {
		*value = among[uint(i)%uint(len(among))]
	}
}

func (c *coder) flag(b *bool) { oneOf(c, b, false, true) }

// onRing codes how far round a ring of some size a place is from another.
func (c *coder) onRing(place, from, size int) int {
	steps := ((place-from)%size + size) % size
	number(c, &c.shapes, &steps)
	return (from + steps) % size
}

func (c *coder) seat(s *events.Seat) {
	if read := c.onRing(int(*s), int(c.claim.Seat), max(1, c.seats)); c.reading {
		*s = events.Seat(read)
	}
}

func (c *coder) rank(r *events.Rank) {
	if read := c.onRing(int(*r), int(c.claim.Rank), int(events.King)+1); c.reading {
		*r = events.Rank(read)
	}
}

func (c *coder) hand(cards *[]events.Card) {
	list(c, &c.cards, cards, func(card *events.Card) { number(c, &c.cards, card) })
	if slices.ContainsFunc(*cards, func(card events.Card) bool { return !slices.Contains(everyCard, card) }) {
		*cards, c.failed = nil, true
	}
}

var everyCard = events.Rules{Packs: 1, Wild: events.Jokers}.Cards()

// after codes the milliseconds from the latest move until a time, which may be zero.
func (c *coder) after(t *time.Time) {
	var wait int64
	if !t.IsZero() {
		wait = 1 + t.UnixMilli() - c.at
	}
	if number(c, &c.shapes, &wait); c.reading && wait != 0 {
		*t = time.UnixMilli(c.at + wait - 1).UTC()
	}
}
