package rooms

import (
	"database/sql"
	"log/slog"
	"testing"

	"example.com/cheat/engine/host/internal/names"
	"example.com/cheat/engine/host/internal/presence"
	"example.com/cheat/engine/host/internal/tables"
	"example.com/cheat/events"
	"example.com/cheat/events/bus"
	"example.com/cheat/events/bus/embedded"
	"example.com/cheat/events/bus/stream"
	"example.com/cheat/events/store"
	"example.com/cheat/projection/readmodel"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func newRegistry(t *testing.T, project store.Projector) *Registry {
	log := slog.New(slog.NewTextHandler(t.Output(), nil))
	nats, err := embedded.Start(log)
	must(t, err)
	t.Cleanup(nats.Close)
	conn, err := bus.Connect(bus.Address{Embedded: nats}, bus.Engine, log)
	must(t, err)
	t.Cleanup(conn.Close)
	data, err := store.Open(t.TempDir(), 0, project)
	must(t, err)
	t.Cleanup(func() { must(t, data.Close()) })
	data.SetRelister(readmodel.Relist)
	_, err = data.Reproject(readmodel.Reset)
	must(t, err)
	publisher, present := stream.NewPublisher(conn.Transport(), 0, 1), presence.NewRegistry()
	games := tables.NewRegistry(t.Context(), tables.Config{Store: data, Conn: conn, Publisher: publisher, Presence: present, Log: log})
	t.Cleanup(games.Close)
	r := NewRegistry(t.Context(), Config{Store: data, Tables: games, Conn: conn, Publisher: publisher, Presence: present, Log: log})
	t.Cleanup(r.Close)
	return r
}

func TestARoomsPastIsAmendedThoughTheNewNameMeetsDamage(t *testing.T) {
	refused := 0
	r := newRegistry(t, func(tx *sql.Tx, number int64, id events.GameID, move []events.Event) error {
		if _, renamed := move[0].Body.(events.MemberRenamed); renamed {
			refused++
			return events.Damaged.Refuse("data_damaged", "A page is unreadable.")
		}
		return readmodel.Project(tx, number, id, move)
	})
	id, ada := events.NewRoomID(0), events.Person{ID: events.PlayerID{1}, Name: "Ada"}
	_, err := r.do(bus.RoomRequest{Room: id, Command: events.RoomCommand{Do: events.OpenRoom, By: ada, Code: events.NewRoomCode()}})
	must(t, err)

	must(t, r.Amend(id, names.Amendment{Player: ada.ID, Name: "Bo"}))
	people, err := r.people(bus.RoomReader{Room: id})
	must(t, err)
	if refused != 1 || people[0].Name != "Bo" {
		t.Errorf("after %d refused writes the log has %q, want 1 and Bo", refused, people[0].Name)
	}
}
