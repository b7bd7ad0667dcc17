package pack

import (
	"encoding/json"
	"slices"
	"time"

	"example.com/cheat/events"
)

// layout codes the body of one type of event. What it leaves out, it works out when reading.
type layout struct {
	name string
	code func(*coder, events.Body) events.Body
}

func layoutOf[B events.Body](code func(*coder, *B)) layout {
	return layout{(*new(B)).Type(), func(c *coder, body events.Body) events.Body {
		b, _ := body.(B)
		code(c, &b)
		return b
	}}
}

// layouts are numbered from 1, in this order for good. Any other event is kept as JSON.
var layouts = []layout{
	layoutOf((*coder).asked),
	layoutOf(func(c *coder, b *events.Passed) {
		c.seat(&b.Seat)
		oneOf(c, &b.By, "", events.ByClock)
	}),
	layoutOf(func(c *coder, b *events.Laid) {
		c.seat(&b.Seat)
		oneOf(c, &b.By, "", events.ByClock)
		c.hand(&b.Cards)
		b.Count, c.lastLay, c.claim.Seat = len(b.Cards), b.Cards, b.Seat
		c.pile.Add(b.Cards...)
	}),
	layoutOf(func(c *coder, b *events.Claimed) {
		c.rank(&b.Rank)
		b.Seat, b.Count = c.claim.Seat, len(c.lastLay)
		c.claim = *b
	}),
	layoutOf(func(c *coder, b *events.Called) {
		c.seat(&b.Seat)
		b.Against = c.claim.Seat
	}),
	layoutOf(func(c *coder, b *events.Revealed) {
		c.flag(&b.Truthful)
		b.Seat, b.Cards = c.claim.Seat, c.lastLay
	}),
	layoutOf(func(c *coder, b *events.PickedUp) {
		c.seat(&b.Seat)
		b.Count, b.Cards, c.pile = c.pile.Len(), c.pile.Cards(), events.CardSet{}
	}),
	layoutOf(func(c *coder, b *events.SetAside) {
		b.Count, b.Cards, c.pile = c.pile.Len(), c.pile.Cards(), events.CardSet{}
	}),
	layoutOf(func(c *coder, b *events.Dealt) {
		list(c, &c.cards, &b.Hands, c.hand)
		c.seats, b.Counts = len(b.Hands), nil
		c.seat(&b.First)
		for _, hand := range b.Hands {
			b.Counts = append(b.Counts, len(hand))
		}
	}),
}

func (c *coder) asked(b *events.Asked) {
	list(c, &c.shapes, &b.Seats, c.seat)
	list(c, &c.shapes, &b.Do, func(do *events.Action) { oneOf(c, do, events.Lay, events.Call, events.Pass) })
	list(c, &c.shapes, &b.Ranks, c.rank)
	number(c, &c.shapes, &b.Max)
	c.flag(&b.Last)
	c.after(&b.Deadline)
	hasNext := b.Next != nil
	if c.flag(&hasNext); hasNext {
		if c.reading {
			b.Next = new(events.NextLay)
		}
		c.seat(&b.Next.Seat)
		list(c, &c.shapes, &b.Next.Ranks, c.rank)
	}
}

// event codes one event, and whether it is the first of its move. Only that one has a time.
func (c *coder) event(e *events.Event, first *bool, literal bool) {
	kind := 0
	if !c.reading && !literal {
		kind = 1 + slices.IndexFunc(layouts, func(l layout) bool { return l.name == e.Body.Type() })
	}
	number(c, &c.shapes, &kind)
	if c.flag(first); *first {
		since := e.At.UnixMilli() - c.at
		number(c, &c.times, &since)
		c.at += since
	}
	switch c.seq++; {
	case kind == 0:
		c.literal(e)
	case kind < 0 || kind > len(layouts):
		c.failed = true
	default:
		*e = events.Event{Seq: c.seq, At: time.UnixMilli(c.at).UTC(), Body: layouts[kind-1].code(c, e.Body)}
	}
}

// literal keeps an event as a line of JSON.
func (c *coder) literal(e *events.Event) {
	if !c.reading {
		c.failed = json.NewEncoder(&c.text).Encode(e) != nil || c.failed
		return
	}
	line, _ := c.text.ReadBytes('\n')
	c.failed = json.Unmarshal(line, e) != nil || c.failed
}
