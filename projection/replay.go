package projection

import (
	"encoding/json"

	"example.com/cheat/events"
)

// Replay returns the JSON of one frame for each move of a game, given its moves as one viewer saw them.
func Replay(moves [][]events.Event, v Viewer) ([]json.RawMessage, error) {
	fold := NewFold(v)
	frames := make([]json.RawMessage, len(moves))
	for i, move := range moves {
		for _, e := range move {
			if err := fold.Apply(e); err != nil {
				return nil, err
			}
		}
		var err error
		if frames[i], err = fold.appendFrame(make([]byte, 0, 1024), move); err != nil {
			return nil, err
		}
	}
	return frames, nil
}
