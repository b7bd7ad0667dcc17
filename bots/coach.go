package bots

import "example.com/cheat/events"

// Coaching is what the hard computer makes of one seat's game.
type Coaching struct {
	Seat    events.Seat `json:"seat"`
	Claims  []Estimate  `json:"claims"`
	Moments []Moment    `json:"moments"` // The weightiest first.
}

// Estimate is the chance that an opponent's claim was a lie, as judged from the seat at the time.
type Estimate struct {
	Seq events.Seq `json:"seq"` // That of the claimed event.
	Lie float64    `json:"lie"`
}

// Moment is a move where the hard computer would have done otherwise.
type Moment struct {
	Seq    events.Seq  `json:"seq"` // That of the move's first event.
	Played events.Move `json:"played"`
	Better events.Move `json:"better"`
}

// Coach reviews a finished game, given its events as the seat saw them.
func Coach(seat events.Seat, history []events.Event) (Coaching, error) {
	c, err := New(events.Hard, Version, seat, events.Seed{})
	if err != nil {
		return Coaching{}, err
	}
	coaching := Coaching{Seat: seat, Claims: []Estimate{}, Moments: []Moment{}}
	for _, e := range history {
		if b, ok := e.Body.(events.Passed); ok && b.Seat == seat && c.doubt() == 100 {
			coaching.Moments = append(coaching.Moments, Moment{e.Seq, events.Move{Ask: c.askID, Do: events.Pass}, c.Move()})
		}
		c.See(e)
		if b, ok := e.Body.(events.Claimed); ok && b.Seat != seat {
			coaching.Claims = append(coaching.Claims, Estimate{e.Seq, float64(min(100, 10*c.doubt())) / 100})
		}
	}
	return coaching, nil
}
