package retry_test

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"example.com/cheat/engine/enginetest"
	"example.com/cheat/engine/internal/retry"
	"example.com/cheat/events"
	"example.com/cheat/projection"
)

var ada = events.Person{ID: events.PlayerID{1}, Name: "Ada"}

// tableAt returns the cards and claims that a seat sees at the end of a log.
func tableAt(t *testing.T, log []events.Event, seat events.Seat) (table projection.View, ask *projection.Ask) {
	t.Helper()
	fold := projection.NewFold(projection.Viewer(seat))
	seen, err := projection.RedactAll(log, projection.Viewer(seat))
	for i := 0; i < len(seen) && err == nil; i++ {
		err = fold.Apply(seen[i])
	}
	if err != nil {
		t.Fatal(err)
	}
	v := fold.View()
	return projection.View{
		State: v.State, Hand: v.Hand, OwnPile: v.OwnPile, LastLay: v.LastLay, Counts: v.Counts, Pile: v.Pile, Aside: v.Aside,
		Claim: v.Claim, Passed: v.Passed, Trick: v.Trick, Call: v.Call, Discarded: v.Discarded,
	}, v.Ask
}

func TestARetryAtAnyAskShowsThatSeatTheSameHandAndTable(t *testing.T) {
	tried, out := 0, 0
	for number := range 120 {
		old, random := (&enginetest.Table{Strategy: 2}).Play(number), rand.New(rand.NewPCG(uint64(number), 1))
		asks := slices.DeleteFunc(slices.Clone(old.Log), func(e events.Event) bool { return e.Body.Type() != "asked" })
		for range min(len(asks), 6) {
			at, seat := asks[random.IntN(len(asks))].Seq, events.Seat(random.IntN(old.Game.Size()))
			create, retraced, err := retry.Plan(old.Log, retry.Wish{By: ada, Seat: seat, Ask: at})
			if err != nil && events.RefusalOf(err).Reason == "out_by_then" {
				out++
				continue
			}
			game, moves, beginErr := retry.Begin(create, retraced, time.Now())
			if err != nil || beginErr != nil {
				t.Fatalf("game %d, ask %d: %v %v", number, at, err, beginErr)
			}
			tried++
			want, wantAsk := tableAt(t, old.Log[:at], seat)
			got, gotAsk := tableAt(t, slices.Concat(moves...), seat)
			if diff := cmp.Diff(want, got, cmpopts.EquateEmpty()); diff != "" {
				t.Fatalf("game %d, ask %d, seat %d: %s", number, at, seat, diff)
			}
			// People answer a claim first, so only the order of those answers may differ.
			sameSeats := slices.Equal(wantAsk.Seats, gotAsk.Seats) || !slices.Contains(gotAsk.Do, events.Lay)
			if !slices.Equal(wantAsk.Do, gotAsk.Do) || !slices.Equal(wantAsk.Ranks, gotAsk.Ranks) || !sameSeats || len(gotAsk.Seats) != 1 {
				t.Fatalf("game %d, ask %d: %+v became %+v", number, at, wantAsk, gotAsk)
			}
			if slices.Contains(wantAsk.Seats, seat) && gotAsk.Seats[0] != seat {
				t.Fatalf("game %d, ask %d: seat %d is no longer asked", number, at, seat)
			}
			for other := range events.Seat(game.Size()) {
				if game.Occupant(other).Kind.IsComputer() == (other == seat) {
					t.Fatalf("game %d: seat %d holds %+v", number, other, game.Occupant(other))
				}
			}
		}
	}
	if tried < 500 || out == 0 {
		t.Errorf("%d retries were made, and %d refused to a seat that was out", tried, out)
	}
}
