package projection

import (
	"encoding/json"
	"math/rand/v2"
	"reflect"
	"testing"

	"example.com/cheat/engine/enginetest"
	"example.com/cheat/events"
)

func checkFrame(t *testing.T, f *Fold, move []events.Event) []byte {
	t.Helper()
	want, wantErr := json.Marshal(Frame{Events: move, View: f.View()})
	got, err := f.appendFrame(nil, move)
	if err != nil || wantErr != nil || string(got) != string(want) {
		t.Fatalf("got  %s (%v)\nwant %s (%v)", got, err, want, wantErr)
	}
	return got
}

func TestAnyViewIsWrittenAsItsTagsSay(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 0))
	for range 1000 {
		checkFrame(t, &Fold{view: enginetest.Any[View](dice)}, []events.Event{})
	}
}

func TestFramesKeepUpWithTheirGameAndGiveBackTheirEvents(t *testing.T) {
	for number := range 24 {
		viewer := Viewer(number%4) + FaceUp
		fold := NewFold(viewer)
		for _, full := range new(enginetest.Table).Play(number).Moves() {
			move, err := RedactAll(full, viewer)
			for i := 0; i < len(move) && err == nil; i++ {
				err = fold.Apply(move[i])
			}
			if err != nil {
				t.Fatal(err)
			}
			frame := checkFrame(t, fold, move)
			for _, frame := range [][]byte{frame, append([]byte(" "), frame...)} {
				if back, err := EventsOf(frame); err != nil || !reflect.DeepEqual(back, move) {
					t.Fatalf("%s came back as %+v (%v)", frame, back, err)
				}
			}
		}
	}
}
