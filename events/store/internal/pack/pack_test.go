package pack

import (
	"slices"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"example.com/cheat/engine/enginetest"
	"example.com/cheat/events"
)

func readsBack(t *testing.T, moves [][]events.Event) []byte {
	t.Helper()
	packed, err := Encode(moves)
	if err != nil {
		t.Fatal(err)
	}
	read, err := Decode(packed)
	if diff := cmp.Diff(moves, read, cmpopts.EquateEmpty()); err != nil || diff != "" {
		t.Fatalf("%v %s", err, diff)
	}
	return packed
}

func TestAnyGameReadsBackAndNeedsNoFallback(t *testing.T) {
	for number := range 60 {
		moves := (&enginetest.Table{Strategy: 1 + number%2}).Play(number).Moves()
		if !slices.Equal(readsBack(t, moves), encode(moves, false)) {
			t.Errorf("game %d was kept as JSON", number)
		}
	}
}

func TestALogThatIsNotAsExpectedIsKeptExactly(t *testing.T) {
	for name, alter := range map[string]func(*events.Event){
		"a finer time":   func(e *events.Event) { e.At = e.At.Add(time.Microsecond) },
		"an odd pick-up": func(e *events.Event) { e.Body = events.PickedUp{Seat: 7, Count: 3} },
	} {
		moves := (&enginetest.Table{Strategy: 2}).Play(1).Moves()
		alter(&moves[len(moves)/2][0])
		if slices.Equal(readsBack(t, moves), encode(moves, false)) {
			t.Errorf("%s was not noticed", name)
		}
	}
}

func TestAlteredBytesNeverPanic(t *testing.T) {
	packed, refused := readsBack(t, (&enginetest.Table{Strategy: 2}).Play(3).Moves()), 0
	for i := range packed {
		altered := slices.Clone(packed)
		altered[i] ^= 1 << (i % 8)
		for _, bad := range [][]byte{altered, packed[:i]} {
			if _, err := Decode(bad); err != nil {
				refused++
			}
		}
	}
	if refused < len(packed) {
		t.Errorf("only %d of %d were refused", refused, 2*len(packed))
	}
}
