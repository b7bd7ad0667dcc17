package main

import (
	"bytes"
	"context"
	"encoding/gob"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"time"
)

// school is where and how courses are taken.
type school struct {
	Seed        uint64 `default:"1" help:"The seed of all the training's luck."`
	Checkpoints string `default:".cache/train" help:"The folder of checkpoints. Empty it after changing the code."`

	log io.Writer
}

// take trains to a course's end, from its checkpoint if there is one. It saves that as it goes, and
// when it is interrupted. Stopping and resuming changes no byte of the result.
func (s *school) take(ctx context.Context, c course) (*trainer, error) {
	t, path := newTrainer(c, s.Seed), filepath.Join(s.Checkpoints, fmt.Sprintf("%s-seed-%d", c.name, s.Seed))
	if err := t.load(path); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("%s is no checkpoint; delete it to start again: %w", path, err)
	}
	for began, from := time.Now(), t.Round; t.Round < t.rounds() && ctx.Err() == nil; {
		// A checkpoint holds no gradients, so it waits for the exploiter's step.
		for t.playRound(); t.Round%exploiterRounds != 0; {
			t.playRound()
		}
		if t.Round%generation != 0 && t.Round < t.rounds() && ctx.Err() == nil {
			continue
		}
		if err := t.save(path); err != nil {
			return nil, err
		}
		left := time.Since(began) / time.Duration(t.Round-from) * time.Duration(t.rounds()-t.Round)
		fmt.Fprintf(s.log, "%s %3d%%, %v left:%s\n", c.name, 100*t.Round/t.rounds(), left.Round(time.Second), t.standing())
	}
	if t.Round < t.rounds() {
		return nil, errors.New("stopped; the same command goes on from here")
	}
	return t, nil
}

// standing returns a rough figure for each of the line-ups that the course watches.
func (t *trainer) standing() (line string) {
	for _, l := range t.watched {
		line += fmt.Sprintf("  %s v %s %.0f", l.one, l.rest, 100*t.wins(l, 500, false))
	}
	return line
}

func (t *trainer) load(path string) error {
	data, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	var saved progress
	if err := gob.NewDecoder(bytes.NewReader(data)).Decode(&saved); err != nil {
		return err
	}
	t.resume(saved)
	return nil
}

// save replaces the checkpoint in one step, so that a kill leaves the one before.
func (t *trainer) save(path string) error {
	var data bytes.Buffer
	if err := errors.Join(gob.NewEncoder(&data).Encode(t.progress), os.MkdirAll(filepath.Dir(path), 0o750)); err != nil {
		return err
	}
	if err := os.WriteFile(path+".new", data.Bytes(), 0o600); err != nil {
		return err
	}
	return os.Rename(path+".new", path)
}
