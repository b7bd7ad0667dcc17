package bots

import (
	"fmt"
	"math"

	"example.com/cheat/bots/internal/outlook"
	"example.com/cheat/bots/internal/strategy2/follow"
	"example.com/cheat/bots/internal/strategy2/hard"
	"example.com/cheat/bots/internal/strategy2/table"
	"example.com/cheat/bots/internal/why"
	"example.com/cheat/events"
	"example.com/cheat/projection"
)

// Coaching is what the hard computer makes of one seat's game.
type Coaching struct {
	Seat       events.Seat `json:"seat"`
	Claims     []Estimate  `json:"claims"`
	Moments    []Moment    `json:"moments"`               // Where it would have done otherwise, the weightiest first.
	WellPlayed []Moment    `json:"well_played,omitempty"` // Some where it would have done the same, in order of play.
	Chances    []Chance    `json:"chances,omitempty"`     // Before each lay, and at the end.
}

// Estimate is the chance that an opponent's claim was a lie, as judged from the seat at the time.
type Estimate struct {
	Seq events.Seq `json:"seq"` // That of the claimed event.
	Lie float64    `json:"lie"`
}

// Chance is how likely the seat was to win after an event, as judged from the seat at the time.
type Chance struct {
	Seq events.Seq `json:"seq"`
	Win float64    `json:"win"`
}

// Coach reviews a finished game, given its events as the seat saw them. It judges with no hindsight.
func Coach(seat events.Seat, history []events.Event) (Coaching, error) {
	c := coach{Coaching: Coaching{Seat: seat, Claims: []Estimate{}}, player: hard.New(hard.Trained())}
	c.follower = follow.New(c.player, seat, events.Seed{})
	fold := projection.NewFold(projection.Viewer(seat))
	for _, e := range history {
		// A face-up history would give hindsight, and another seat's would make no sense.
		e, err := projection.Redact(e, projection.Viewer(seat))
		if err != nil {
			return Coaching{}, err
		}
		if b, ok := e.Body.(events.Dealt); ok && (seat < 0 || int(seat) >= len(b.Hands) || len(b.Hands[seat]) == 0) {
			return Coaching{}, fmt.Errorf("the history does not show seat %d its cards", seat)
		}
		if err := fold.Apply(e); err != nil {
			return Coaching{}, err
		}
		c.standIn = fold.View().State == events.Playing && fold.View().Players[seat].Away != ""
		c.see(e)
	}
	c.Moments, c.WellPlayed = chooseMoments(c.noted)
	return c.Coaching, nil
}

// coach sits the hard computer behind one seat.
type coach struct {
	Coaching
	rules    events.Rules
	player   *hard.Player
	follower *follow.Seat
	standIn  bool // A computer is playing for the seat's person, who has left.
	retraced int  // How many moves are yet to come that a practice game copied.
	ask      events.Seq
	laid     events.Laid
	noted    []*note
	open     *note // A lie or a call of the seat's, which a reveal may yet settle.
}

func (c *coach) see(e events.Event) {
	switch b := e.Body.(type) {
	case events.Created:
		c.rules, c.retraced = b.Rules, b.Retraced
	case events.Asked:
		c.ask = e.Seq
	case events.Passed:
		c.consider(e.Seq, b.Seat, b.By, events.Move{Do: events.Pass}, table.Play{Do: table.Pass})
	case events.Called:
		c.consider(e.Seq, b.Seat, "", events.Move{Do: events.Call}, table.Play{Do: table.Call})
	case events.Revealed:
		if c.open != nil {
			c.open.failed = b.Truthful == (c.open.Played.Do == events.Call)
		}
		c.open = nil
	case events.Laid:
		c.laid, c.open = b, nil
		c.Chances = append(c.Chances, Chance{e.Seq - 1, c.chance()})
		return // It is held back until its claim names the rank.
	case events.Claimed:
		c.consider(e.Seq-1, b.Seat, c.laid.By, events.Move{Do: events.Lay, Cards: c.laid.Cards, Rank: b.Rank},
			table.Claiming(int(b.Rank-events.Ace), follow.Hand(c.rules, c.laid.Cards)))
		c.follower.See(events.Event{Body: c.laid})
	case events.Ended:
		if b.Reason != events.Abandoned {
			c.Chances = append(c.Chances, Chance{e.Seq, max(0, float64(2-b.Places[c.Seat]))})
		}
	case events.GoneOut:
		c.Chances = append(c.Chances, Chance{e.Seq, c.settledChance(b)})
	}
	c.follower.See(e)
	if b, ok := e.Body.(events.Claimed); ok && b.Seat != c.Seat {
		c.Claims = append(c.Claims, Estimate{Seq: e.Seq, Lie: float64(why.Lie(c.player)) / 100})
	}
}

// chance is in hundredths, and is 0 or 1 only once someone is out.
func (c *coach) chance() float64 {
	if c.player.In < c.player.Seats {
		return c.Chances[len(c.Chances)-1].Win
	}
	return max(1, min(99, math.Round(float64(100*outlook.Chance(c.player))))) / 100
}

func (c *coach) settledChance(out events.GoneOut) float64 {
	switch {
	case out.Place > 1:
		return c.chance()
	case out.Seat == c.Seat:
		return 1
	default:
		return 0
	}
}

// consider notes a move that was the seat's own choice, if there is anything to say of it.
func (c *coach) consider(seq events.Seq, mover events.Seat, by events.Agent, move events.Move, play table.Play) {
	c.retraced--
	if mover != c.Seat || by != "" || c.standIn || c.retraced >= 0 {
		return
	}
	n, better := judge(c.player, c.follower.Ask(), play)
	if n == nil {
		return
	}
	move.Ask = c.ask
	n.Seq, n.Played, n.Better = seq, move, move
	if n.mistake {
		n.Better = c.follower.MoveOf(better, new(table.Rand))
	}
	c.noted = append(c.noted, n)
	if n.gamble {
		c.open = n
	}
}
