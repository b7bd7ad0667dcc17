package projection

import (
	"bytes"
	"encoding/json"

	"example.com/cheat/events"
)

// Replay returns the JSON of one frame for each move of a game, given its moves as one viewer saw them.
func Replay(moves [][]events.Event, v Viewer) ([]json.RawMessage, error) {
	frames := make([]json.RawMessage, 0, len(moves))
	err := EachFrame(moves, v, func(frame []byte) { frames = append(frames, bytes.Clone(frame)) })
	return frames, err
}

// EachFrame is Replay for a caller that need not hold them all. use must not keep the slice.
func EachFrame(moves [][]events.Event, v Viewer, use func(frame []byte)) (err error) {
	fold := NewFold(v)
	var frame []byte
	for _, move := range moves {
		for _, e := range move {
			if err := fold.Apply(e); err != nil {
				return err
			}
		}
		if frame, err = fold.appendFrame(frame[:0], move); err != nil {
			return err
		}
		use(frame)
	}
	return nil
}
