package store

import (
	"bytes"
	"database/sql"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"

	"github.com/google/go-cmp/cmp"
	"go.uber.org/goleak"

	"example.com/cheat/engine/enginetest"
	"example.com/cheat/events"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func projectNothing(*sql.Tx, int64, events.GameID, []events.Event) error { return nil }

func mustOpen(t *testing.T, dir string, project Projector) *Store {
	t.Helper()
	s, err := Open(dir, 0, project)
	check(t, err)
	return s
}

func someMoves() [][]events.Event { return new(enginetest.Table).Play(1).Moves()[:12] }

func appendAll(t *testing.T, s *Store, moves [][]events.Event) (events.GameID, *Log) {
	t.Helper()
	id := events.NewGameID(0)
	log := s.NewLog(id)
	for _, move := range moves {
		check(t, log.Append(move))
	}
	return id, log
}

func TestEveryRangeOfALogReadsBackAsWholeMovesAfterReopening(t *testing.T) {
	dir, moves := filepath.Join(t.TempDir(), "new folder?#%20é"), someMoves()
	s := mustOpen(t, dir, projectNothing)
	id, _ := appendAll(t, s, moves)
	appendAll(t, s, moves[:3])
	secret := s.Secret()
	check(t, s.Close())

	s = mustOpen(t, dir, projectNothing)
	defer s.Close()
	if s.Secret() != secret || secret == (events.Seed{}) {
		t.Error("the secret did not last")
	}
	log, err := s.Log(id)
	check(t, err)
	end := events.Seq(len(slices.Concat(moves...)))
	for since := range end + 2 {
		for _, upTo := range []events.Seq{since, since + 1, since + 5, end + 9} {
			want := slices.DeleteFunc(slices.Clone(moves), func(move []events.Event) bool {
				return since == upTo || move[len(move)-1].Seq <= since || move[0].Seq > upTo
			})
			got, err := log.Moves(since, upTo)
			check(t, err)
			if diff := cmp.Diff(slices.Concat(want...), slices.Concat(got...)); diff != "" || len(got) != len(want) {
				t.Fatalf("moves after %d up to %d: %d, want %d\n%s", since, upTo, len(got), len(want), diff)
			}
		}
	}
	if _, err := s.Log(events.NewGameID(0)); err == nil || events.RefusalOf(err).Code != events.NotFound {
		t.Errorf("an unknown game: %v", err)
	}
}

func TestTheEventsViewHasARowForEachEvent(t *testing.T) {
	s := mustOpen(t, t.TempDir(), projectNothing)
	defer s.Close()
	moves := someMoves()
	id, _ := appendAll(t, s, moves)
	appendAll(t, s, moves[:3])

	rows, err := s.Readers().Query("SELECT seq, type, event FROM events WHERE game = ? ORDER BY seq", id.String())
	check(t, err)
	defer rows.Close()
	var listed []events.Event
	for rows.Next() {
		var seq events.Seq
		var kind, text string
		var e events.Event
		check(t, errors.Join(rows.Scan(&seq, &kind, &text), json.Unmarshal([]byte(text), &e)))
		if seq != e.Seq || kind != e.Body.Type() {
			t.Errorf("row %d, of type %s, holds %s", seq, kind, text)
		}
		listed = append(listed, e)
	}
	check(t, rows.Err())
	if diff := cmp.Diff(slices.Concat(moves...), listed); diff != "" {
		t.Error(diff)
	}
}

func TestTheLogIsAppendOnly(t *testing.T) {
	s := mustOpen(t, t.TempDir(), projectNothing)
	defer s.Close()
	moves := someMoves()
	_, log := appendAll(t, s, moves)
	for _, statement := range []string{"UPDATE moves SET seq = seq + 1000", "DELETE FROM moves"} {
		if _, err := s.writer.Exec(statement); err == nil || !strings.Contains(err.Error(), "append-only") {
			t.Errorf("%s: %v", statement, err)
		}
	}
	if log.Append(moves[5]) == nil {
		t.Error("a move was appended twice")
	}
	if _, err := s.Readers().Exec("DELETE FROM players"); err == nil {
		t.Error("a reader can write")
	}
}

// crowd appends the first moves of many games while the writer is busy with another, and returns
// their errors. The Projector is given each of them, numbered.
func crowd(t *testing.T, games int, project func(tx *sql.Tx, game int) error) []error {
	t.Helper()
	ids := make([]events.GameID, games)
	for i := range ids {
		ids[i] = events.NewGameID(0)
	}
	busy := make(chan struct{})
	s := mustOpen(t, t.TempDir(), func(tx *sql.Tx, _ int64, id events.GameID, _ []events.Event) error {
		if i := slices.Index(ids, id); i >= 0 {
			return project(tx, i)
		}
		<-busy
		return nil
	})
	defer s.Close()

	move, errs := someMoves()[0], make([]error, games+1)
	var appending sync.WaitGroup
	for i, id := range append([]events.GameID{events.NewGameID(0)}, ids...) {
		appending.Go(func() { errs[i] = s.NewLog(id).Append(move) })
		synctest.Wait()
	}
	close(busy)
	appending.Wait()
	check(t, errs[0])
	for i, id := range ids {
		stored, err := s.LastMove(id)
		check(t, err)
		if (stored != nil) != (errs[i+1] == nil) {
			t.Errorf("game %d has %d events stored, after an append that returned %v", i, len(stored), errs[i+1])
		}
	}
	return errs[1:]
}

func TestWhatQueuesDuringACommitSharesTheNext(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		commits := map[*sql.Tx]int{}
		check(t, errors.Join(crowd(t, 50, func(tx *sql.Tx, _ int) error {
			commits[tx]++
			return nil
		})...))
		if len(commits) != 1 {
			t.Errorf("50 appends took %d commits", len(commits))
		}
	})
}

func TestAWriteThatFailsIsUndoneAndFailsNoOther(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		broken := errors.New("broken")
		want := []error{broken, nil, nil, broken, nil, broken}
		if got := crowd(t, len(want), func(_ *sql.Tx, game int) error { return want[game] }); !slices.Equal(got, want) {
			t.Errorf("got %v, want %v", got, want)
		}
	})
}

func TestDataIsRefusedUntouchedToASecondProcessAnotherShardAndAnOlderRelease(t *testing.T) {
	dir := t.TempDir()
	refused := func(shard events.Shard, words string) {
		t.Helper()
		if _, err := Open(dir, shard, projectNothing); err == nil || !strings.Contains(err.Error(), words) {
			t.Fatalf("got %v, want %q", err, words)
		}
	}
	contents := func() []byte {
		data, err := os.ReadFile(filepath.Join(dir, databaseName))
		check(t, err)
		return data
	}
	s := mustOpen(t, dir, projectNothing)
	refused(0, "another cheat process")
	_, log := appendAll(t, s, someMoves()[:1])
	check(t, s.Close())
	if log.Append(someMoves()[1]) == nil {
		t.Error("a closed store took a move")
	}
	refused(3, "belongs to shard 0, not 3")

	s = mustOpen(t, dir, projectNothing)
	_, err := s.writer.Exec("PRAGMA user_version = 999")
	check(t, errors.Join(err, s.Close()))
	before := contents()
	refused(0, "newer release")
	if !bytes.Equal(contents(), before) {
		t.Error("data from a newer release was changed")
	}
}

func TestARoomIsInNoViewOrCountOfGames(t *testing.T) {
	s := mustOpen(t, t.TempDir(), projectNothing)
	defer s.Close()
	game, _ := appendAll(t, s, someMoves()[:1])
	room := events.NewRoomID(0)
	check(t, s.NewLog(room.Log()).Append([]events.Event{{Seq: 1, Body: events.RoomOpened{Format: 1}}}))

	var games, rooms string
	check(t, s.Readers().QueryRow(`SELECT (SELECT group_concat(DISTINCT game) FROM events), (SELECT group_concat(room || ' ' || type) FROM room_events)`).Scan(&games, &rooms))
	active, err := s.ActiveGames()
	check(t, err)
	rebuilt, err := s.Reproject(func(*sql.Tx) error { return nil })
	check(t, err)
	if diff := cmp.Diff([]any{game.String(), room.String() + " room_opened", []events.GameID{game}, 1}, []any{games, rooms, active, rebuilt}); diff != "" {
		t.Error(diff)
	}
}
