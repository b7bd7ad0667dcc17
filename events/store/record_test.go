package store

import (
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"example.com/cheat/events"
)

// dump returns every row of every table.
func dump(t *testing.T, db *sql.DB) map[string][]string {
	t.Helper()
	var table string
	tables := map[string][]string{}
	check(t, scan(db, "SELECT name FROM sqlite_schema WHERE type = 'table'", nil, func() error { tables[table] = nil; return nil }, &table))
	for table := range tables {
		var columns int
		check(t, db.QueryRow("SELECT count(*) FROM pragma_table_info(?)", table).Scan(&columns))
		values, fields := make([]any, columns), make([]any, columns)
		for i := range values {
			fields[i] = &values[i]
		}
		check(t, scan(db, "SELECT * FROM "+table, nil, func() error {
			tables[table] = append(tables[table], fmt.Sprintf("%#v", values))
			return nil
		}, fields...))
	}
	return tables
}

func TestAStoresRecordsMakeTheSameDatabaseAgain(t *testing.T) {
	var encoded [][]byte
	kinds := map[string]bool{}
	keep := func(r record) {
		data, err := json.Marshal(r)
		if err != nil {
			t.Error(err)
		}
		encoded = append(encoded, data)
		for field, value := range reflect.ValueOf(r).Fields() {
			kinds[field.Name] = kinds[field.Name] || !value.IsZero()
		}
	}
	dir := t.TempDir()
	s, err := open(dir, 0, applier{project: projectNothing, schema: SchemaVersion, applied: keep})
	check(t, err)
	ada := events.Person{ID: events.PlayerID{1}, Name: "Ada <&> \xff"}
	check(t, s.AddPlayer(ada, events.SessionOf("first")))
	bo := events.Person{ID: events.PlayerID{2}, Name: "Bo"}
	_, err = s.Remember([32]byte{1}, []byte{0, 0xff})
	check(t, errors.Join(err, s.SavePlayer(bo), s.AddSession(ada.ID, events.SessionOf("second")), s.EndOtherSessions(ada.ID, events.SessionOf("second"))))
	admin, err := OpenAdmin(dir)
	check(t, err)
	admin.applier.applied = keep
	for _, p := range []events.Person{{ID: ada.ID, Name: "Zoë"}, {ID: bo.ID, Name: "Bob"}} {
		_, err = admin.Rename(p)
		check(t, err)
	}
	check(t, s.AddReport(Report{At: time.Now(), Reporter: bo.ID, Player: ada.ID, Name: "Zoë"}))
	check(t, s.AddReport(Report{At: time.Now(), Reporter: ada.ID, Player: ada.ID, Message: "Hello"}))
	check(t, errors.Join(admin.Dismiss(1), admin.Undo(1), s.Expire(), s.SetAmendedTo(1)))
	check(t, errors.Join(admin.Close(), s.NameShown(events.Person{ID: bo.ID, Name: "Bob"}), s.write(record{Probe: true})))
	_, finished := appendAll(t, s, shortGame())
	check(t, errors.Join(finished.Pack(), s.NewLog(events.NewGameID(0)).Begin(someMoves()), s.DeletePlayer(bo.ID), s.Scrub()))
	appendAll(t, s, someMoves())
	_, deserted := appendAll(t, s, someMoves())
	check(t, errors.Join(deserted.Deactivate(), s.Close()))
	for kind, met := range kinds {
		if !met {
			t.Errorf("no record of the kind %s was tried", kind)
		}
	}

	var want map[string][]string
	check(t, using(filepath.Join(dir, databaseName), immutableOptions, func(db *sql.DB) error { want = dump(t, db); return nil }))
	check(t, using(filepath.Join(t.TempDir(), databaseName), unfinishedOptions, func(db *sql.DB) error {
		replica := applier{project: projectNothing, schema: SchemaVersion}
		check(t, transact(db, func(tx *sql.Tx) error { return runSchema(tx, 0) }))
		check(t, replica.prepare(db))
		for _, data := range encoded {
			var r record
			check(t, json.Unmarshal(data, &r))
			check(t, transact(db, func(tx *sql.Tx) error { return replica.apply(tx, r) }))
		}
		if diff := cmp.Diff(want, dump(t, db)); diff != "" {
			t.Error(diff)
		}
		return nil
	}))
}

func TestARecordOfAnotherVersionIsRefused(t *testing.T) {
	err := new(applier).apply(nil, record{Version: recordVersion + 1, Probe: true})
	if err == nil || !strings.Contains(err.Error(), "version 2") {
		t.Errorf("got %v", err)
	}
}

// shortGame is someMoves, then an end and a rematch.
func shortGame() [][]events.Event {
	moves := slices.Clone(someMoves())
	for _, body := range []events.Body{events.Ended{Reason: events.Abandoned}, events.Rematched{Game: events.NewGameID(0)}} {
		last := moves[len(moves)-1]
		moves = append(moves, []events.Event{{Seq: lastSeq(last) + 1, At: last[0].At, Body: body}})
	}
	return moves
}

func TestAGameIsActiveFromAnAppendUntilItEndsOrIsDeactivated(t *testing.T) {
	dir, moves := t.TempDir(), shortGame()
	s := mustOpen(t, dir, projectNothing)
	defer func() { s.Close() }()
	active := func(after string, want ...events.GameID) {
		t.Helper()
		got, err := s.ActiveGames()
		if err != nil || !slices.Equal(got, want) {
			t.Errorf("after %s: %v, %v, want %v", after, got, err, want)
		}
	}
	id, log := appendAll(t, s, moves[:1])
	other, _ := appendAll(t, s, moves[:2])
	check(t, s.NewLog(events.NewGameID(0)).Deactivate())
	active("the first moves", id, other)
	check(t, log.Deactivate())
	active("Deactivate", other)
	check(t, log.Append(moves[1]))
	active("the next move", id, other)
	check(t, errors.Join(log.Deactivate(), s.Close()))

	s = mustOpen(t, dir, projectNothing)
	log, err := s.Log(id)
	check(t, err)
	active("a restart", other)
	if log.Append(moves[1]) == nil {
		t.Error("a move was appended twice")
	}
	active("a move that failed", other)
	for _, move := range moves[2 : len(moves)-2] {
		check(t, log.Append(move))
		active("a move", id, other)
	}
	check(t, log.Append(moves[len(moves)-2]))
	active("the end", other)
	log, err = s.Log(id)
	check(t, err)
	check(t, log.Append(moves[len(moves)-1]))
	active("a rematch", other)
}

func TestTheFirstAnswerToAKeyStands(t *testing.T) {
	dir := t.TempDir()
	for _, try := range []struct {
		key          byte
		answer, want string
	}{{1, "one", "one"}, {1, "two", "one"}, {2, "two", "two"}, {3, "", ""}, {3, "late", ""}} {
		s := mustOpen(t, dir, projectNothing)
		got, err := s.Remember([32]byte{try.key}, append([]byte(nil), try.answer...))
		check(t, errors.Join(err, s.Close()))
		if string(got) != try.want {
			t.Errorf("%+v: got %q", try, got)
		}
	}
}
