package scenarios

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"

	"example.com/cheat/cmd/cheat/internal/client"
	"example.com/cheat/events"
)

const (
	elsewhere = "198.51.100.1"
	lobby     = `{"seats":["me","open"]}`
)

func noRateLimits(s *server) { s.config.NoRateLimits = true }

func TestSizeLimitsStayWhenRatesAreLifted(t *testing.T) {
	scenario(t, func(s *server) {
		ada := s.player("Ada")
		game := ada.newGame(`{"first":0}`)
		padded := func(size int) string { return "{" + strings.Repeat(" ", size-2) + "}" }
		ada.newGame(padded(64 << 10))
		for _, request := range append(guarded(game)[2:], "POST /players") {
			ada.send("%s %s", request, padded(64<<10+1)).refused(http.StatusRequestEntityTooLarge, events.TooLarge, "64 KiB")
		}

		k := ada.open(game)
		for range 100 {
			k.refuses(events.BadRequest, "{}")
		}
		k.refuses(events.BadRequest, "%s", padded(64<<10))
		_ = k.Send(s.Context(), padded(64<<10+1)) // The server may close before it has all been written.
		k.closedWith(websocket.StatusMessageTooBig)
		ada.open(game).answer(lie)
	}, noRateLimits)
}

// allowed repeats a request until it is rate limited, and returns how often it was not.
func (p player) allowed(words, request string) (times int) {
	p.s.Helper()
	for ; times < 5000; times++ {
		if got := p.send("%s", request); got.Status == http.StatusTooManyRequests {
			got.refused(http.StatusTooManyRequests, events.RateLimited, words)
			equal(p.s, "Retry-After", got.Header.Get("Retry-After"), "1")
			break
		}
	}
	return times
}

func TestEachRateHasItsBurstAndThenItsPace(t *testing.T) {
	for _, rate := range []struct {
		words, request   string
		burst, perSecond int
	}{
		{"requests", "GET /presets", 2000, 200},
		{"new players", "POST /players", 200, 1},
		{"new tables", `POST /games {"clock_s":1}`, 300, 2},
		{"changes", fmt.Sprintf("POST /games/%s/replace", events.NewGameID(0)), 600, 10},
	} {
		t.Run(rate.words, func(t *testing.T) {
			scenario(t, func(s *server) {
				ada := s.player("Ada").via(s.network, "2001:db8::1")
				equal(s, "the burst", ada.allowed(rate.words, rate.request), rate.burst)
				equal(s, "a neighbour's share", ada.via(s.network, "2001:db8::2").allowed(rate.words, rate.request), 0)
				if ada.via(s.network, "2001:db8:0:1::1").send("%s", rate.request).Status == http.StatusTooManyRequests {
					s.Error("another network is limited too")
				}
				s.wait(time.Second)
				equal(s, "a second's worth", ada.allowed(rate.words, rate.request), rate.perSecond)
			})
		})
	}
}

func TestOnlyATrustedProxyMayNameTheClient(t *testing.T) {
	scenario(t, func(s *server) {
		ada, request := s.player("Ada"), fmt.Sprintf("POST /games/%s/replace", events.NewGameID(0))
		ada.via(s.network, elsewhere).allowed("changes", request)
		for _, c := range []struct {
			from, forwardedFor string
			limited            bool
		}{
			{elsewhere, "203.0.113.9", true},
			{"203.0.113.9", elsewhere, false},
			{"10.0.0.1", elsewhere, true},
			{"10.0.0.1", elsewhere + ":4711, 10.0.0.2", true},
			{"10.0.0.1", "203.0.113.9, ::ffff:" + elsewhere, true},
			{"10.0.0.1", elsewhere + ", 203.0.113.9", false},
			{"10.0.0.1", "unknown", false},
		} {
			got := ada.via(s.network, c.from).with("X-Forwarded-For", c.forwardedFor).send("%s", request)
			equal(s, fmt.Sprintf("whether %s for %s is limited", c.from, c.forwardedFor), got.Status == http.StatusTooManyRequests, c.limited)
		}
	}, trusting("10.0.0.0/8"))
}

func TestAnAddressHasSoManyTablesAndExhibitionsGoing(t *testing.T) {
	scenario(t, func(s *server) {
		const exhibition = `{"seats":["easy","easy"],"pace_ms":60000}`
		ada := s.player("Ada")
		first := ada.newGame(lobby)
		equal(s, "the exhibitions", ada.allowed("40 exhibitions", "POST /games "+exhibition), 40)
		equal(s, "the other tables", ada.allowed("200 tables", "POST /games "+lobby), 199)
		ada.via(s.network, elsewhere).newGame(lobby)
		ada.send("POST /games/%s/leave", first).ok()
		equal(s, "the tables after one has ended", ada.allowed("200 tables", "POST /games "+lobby), 1)

		s.wait(70 * time.Second)
		ada.newGame(lobby) // Idle tables have left memory, and no longer count.
		equal(s, "the exhibitions while they play on", ada.allowed("40 exhibitions", "POST /games "+exhibition), 0)
	})
}

func TestAnAddressHasSoManySockets(t *testing.T) {
	scenario(t, func(s *server) {
		game := s.player("Ada").newGame(lobby)
		// A socket that is refused takes no place.
		_, err := s.nobody.Resume(s.Context(), game, 99)
		s.refused("since past the end", err, http.StatusConflict, events.Conflict, "since")
		s.nobody.send("GET /games/%s/ws", game).is(http.StatusBadRequest)
		var last *socket
		for range 500 {
			last = s.nobody.open(game)
		}
		_, err = s.nobody.Open(s.Context(), game)
		s.refused("one more", err, http.StatusTooManyRequests, events.RateLimited, "500 sockets")
		s.nobody.via(s.network, elsewhere).open(game)
		last.Close()
		s.wait(0)
		s.nobody.open(game)
	})
}

func TestAFloodOfMessagesIsRefusedButNeverAFirstAnswer(t *testing.T) {
	scenario(t, func(s *server) {
		game, _, sockets := s.friends(`"seats":["me","open"]`)
		ada, watcher := sockets[0], s.nobody.open(game)
		for range 60 {
			ada.refuses(events.BadRequest, "{}")
			watcher.refuses(events.BadRequest, "{}")
		}
		ada.refuses(events.RateLimited, "{}")
		equal(s, "the ask that is named", watcher.refuses(events.RateLimited, `{"ask":5,"do":"pass"}`).Ask, 5)
		ada.answer(lie)
		s.wait(time.Second)
		for range 20 {
			ada.refuses(events.StaleAsk, `{"ask":1,"do":"pass"}`)
		}
		ada.refuses(events.RateLimited, `{"ask":1,"do":"pass"}`)
	})
}

func TestAClassBehindOneAddressMeetsNoLimit(t *testing.T) {
	scenario(t, func(s *server) {
		var table events.GameID
		for i := range 35 {
			pupil := s.player("")
			pupil.send(`PATCH /me {"name":"Pupil %d"}`, i).ok()
			if i%5 == 0 {
				table = pupil.newGame(`{"seats":["me","open","open","open","open"]}`)
			}
			pupil.join(table)
			pupil.chat(table).view()
			pupil.open(pupil.newGame(`{"first":0,"pace_ms":1000}`)).answer(client.Plain)
		}
	})
}
