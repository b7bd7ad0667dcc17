package scenarios

import (
	"bytes"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"example.com/cheat/cmd/cheat/internal/client"
	"example.com/cheat/engine/host"
	"example.com/cheat/events"
)

// onAnotherDevice returns the player with the token of a new recovery link.
func (p player) onAnotherDevice() player {
	p.s.Helper()
	p.Token = read[struct{ Token string }](p.send("POST /me/recovery")).Token
	return p
}

func TestSigningOutOtherDevicesOnEveryGateway(t *testing.T) {
	scenario(t, func(s *server) {
		other := &network{}
		defer s.startGateway(other)()
		for _, first := range []player{s.player("Ada"), s.veteran("Bo")} {
			phone, link := first.onAnotherDevice(), first.onAnotherDevice()
			first = first.via(other, elsewhere)
			game := first.newGame(`{"first":0}`)
			k := first.open(game)
			k.view()
			phone.send("POST /me/sign-out-others").ok()
			if _, closed := k.news(); closed == nil {
				s.Error("the other device's socket is still open")
			}
			first.send("GET /me").is(http.StatusUnauthorized)
			link.send("POST /me/sign-out-others").is(http.StatusUnauthorized)
			phone.open(game).answer(client.Plain)
		}
	})
}

// history is what Quillon has done, most of it with Bo.
type history struct {
	quillon, bo player
	room        room
	games       []events.GameID
}

// longHistory spreads it over two shards, with a game that is packed, one in play and a change of name.
func (s *server) longHistory() (h history) {
	h.quillon, h.bo = s.player("Quillon"), s.player("Bo")
	h.room = h.bo.openRoom(`{"seats":2}`)
	h.quillon.in(h.room, "join").ok()
	h.quillon.in(h.room, `say {"text":"Zanzibar"}`).ok()
	h.bo.in(h.room, `say {"text":"Timbuktu"}`).ok()
	h.quillon.in(h.room, "ready").ok()
	h.games = append(h.games, h.bo.deals(h.room))
	s.playOut(h.games[0], dump, h.bo, h.quillon)
	h.bo.send(`POST /reports {"room":%q,"member":1}`, h.room.ID).is(http.StatusCreated)
	h.quillon.finish(h.quillon.daily("today", true))
	s.wait(time.Minute)
	h.quillon.send(`PATCH /me {"name":"Quillon II"}`).ok()
	for i := range 4 {
		game := h.bo.newGame(`{"seats":["me","open"],"visibility":"public"}`)
		h.quillon.join(game)
		h.bo.send("POST /games/%s/start", game).ok()
		if h.games = append(h.games, game); i < 3 {
			s.playOut(game, dump, h.bo, h.quillon)
		}
	}
	return h
}

// shown is all that Bo can read.
func (h history) shown() string {
	var all strings.Builder
	for _, answer := range h.bo.everyAnswer(h.games) {
		all.WriteString(answer)
	}
	for _, path := range []string{"/daily/today", "/games", "/me/rooms", "/rooms/" + h.room.ID.String(), "/rooms/" + h.room.ID.String() + "/league"} {
		all.Write(h.bo.send("GET %s", path).ok().Body)
	}
	k := h.bo.resume(h.room.ID.Log(), 0)
	defer k.Close()
	k.view()
	return all.String() + strings.Join(raw(k.Messages()), "")
}

func (s *server) holds(folder, words string) (found bool) {
	files, err := filepath.Glob(filepath.Join(folder, "*"))
	s.check(err)
	for _, file := range files {
		if !strings.HasSuffix(file, "-shm") { // Closing any handle on it would drop SQLite's locks.
			data, err := os.ReadFile(file)
			s.check(err)
			found = found || bytes.Contains(data, []byte(words))
		}
	}
	return found
}

func twoShardsThatPack(s *server) { s.config.Shards, s.upkeep.PackAfter = 2, 30*time.Second }

func TestDeletingAPlayerLeavesNoTraceAndOthersGamesWhole(t *testing.T) {
	scenario(t, func(s *server) {
		second := s.TempDir()
		stop := s.startShard(second, 1)
		h := s.longHistory()
		traces := func() (found []bool) {
			shown := h.shown()
			for _, words := range []string{"Quillon", "Zanzibar", "Timbuktu"} {
				found = append(found, strings.Contains(shown, words), s.holds(s.data, words) || s.holds(second, words))
			}
			return found
		}
		equal(s, "the traces before", traces(), []bool{true, true, true, true, true, true})

		stop() // A shard that is down catches up by itself.
		h.quillon.send("DELETE /me").is(http.StatusNoContent)
		h.quillon.send("GET /me").is(http.StatusUnauthorized)
		defer s.startShard(second, 1)()
		s.wait(time.Minute)
		equal(s, "the traces after", traces(), []bool{false, false, false, false, true, true})
		equal(s, "the seats", people(h.bo.view(h.games[0])), []string{"Bo", "Former player"})
		s.playOut(h.games[4], dump, h.bo)
		for _, game := range h.games {
			s.verified(game)
		}
	}, twoShardsThatPack, noRateLimits)
}

func TestTheHostsRenameReachesFinishedGames(t *testing.T) {
	scenario(t, func(s *server) {
		defer s.startShard(s.TempDir(), 1)()
		h := s.longHistory()
		h.shown() // Now the old answers are cached.
		_, err := host.Rename(s.data, host.Who{Player: h.quillon.ID}, "Quince")
		s.check(err)
		h.quillon.send(`PATCH /me {"name":"Quarrel"}`).ok() // It is the host's choice that goes into the past.
		s.wait(5 * time.Second)
		shown := h.shown()
		equal(s, "the old name and what was said", []bool{strings.Contains(shown, "Quillon"), strings.Contains(shown, "Zanzibar")}, []bool{false, true})
		equal(s, "the seats", people(h.bo.view(h.games[0])), []string{"Bo", "Quince"})
		s.verified(h.games[0])
	}, twoShardsThatPack, noRateLimits)
}

func TestTheDownloadHasAllOfOnesOwnAndNoHiddenCard(t *testing.T) {
	scenario(t, func(s *server) {
		stop := s.startShard(s.TempDir(), 1)
		h := s.longHistory()
		answer := h.quillon.send("GET /me/export")
		all := read[struct {
			Player struct{ Name string }
			Order  struct {
				About []struct{ Name string } `json:"reports_about"`
			}
			Games []struct {
				ID     events.GameID
				Events []events.Event
			}
			Rooms []struct{ Said []events.Event }
		}](answer)
		equal(s, "the counts", []any{all.Player.Name, len(all.Order.About), len(all.Games)}, []any{"Quillon II", 1, 6})
		equal(s, "what was said", bodies[events.Said](all.Rooms[0].Said)[0].Text, "Zanzibar")
		for _, game := range all.Games {
			equal(s, "a game", game.Events, h.quillon.events(game.ID, ""))
		}
		for _, secret := range []string{"Timbuktu", h.bo.ID.String(), h.quillon.Token} {
			equal(s, "whether it holds "+secret, bytes.Contains(answer.Body, []byte(secret)), false)
		}
		stop()
		h.quillon.send("GET /me/export").is(http.StatusServiceUnavailable)
	}, twoShardsThatPack)
}
