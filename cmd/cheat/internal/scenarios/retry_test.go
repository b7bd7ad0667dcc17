package scenarios

import (
	"bytes"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/cheat/bots/verify"
	"example.com/cheat/cmd/cheat/internal/client"
	"example.com/cheat/events"
	"example.com/cheat/projection"
)

func (p player) retry(game events.GameID, format string, args ...any) events.GameID {
	p.s.Helper()
	return read[madeGame](p.send("POST /games/%s/retry "+format, append([]any{game}, args...)...).is(http.StatusCreated)).ID
}

func (s *server) verified(game events.GameID) *verify.Report {
	s.Helper()
	report, err := verify.Export(bytes.NewReader(s.nobody.send("GET /games/%s/events?as=all", game).ok().Body))
	s.check(err)
	return report
}

func TestTheSameMovesFromTheDealMakeTheSameGameAndCountNowhere(t *testing.T) {
	scenario(t, func(s *server) {
		ada, bo := s.player("Ada"), s.player("Bo")
		first := ada.newGame(`{"seats":["me","easy","medium","hard"]}`)
		score := ada.finish(first)
		before := read[profile](bo.send("GET /me"))

		again := bo.retry(first, `{"seat":0}`)
		equal(s, "whether it is marked", bo.view(again).Practice, true)
		equal(s, "the score", bo.finish(again), score)
		equal(s, "the lays", bodies[events.Laid](bo.events(again, "as=all")), bodies[events.Laid](bo.events(first, "as=all")))
		equal(s, "the computers", bo.view(again).Players[1:], bo.view(first).Players[1:])
		equal(s, "his record", read[profile](bo.send("GET /me")), before)
		equal(s, "the moves copied", s.verified(again).Retraced, 0)

		rematch := read[madeGame](bo.send("POST /games/%s/rematch", again)).ID
		equal(s, "whether playing again is practice", bo.view(rematch).Practice, false)
	})
}

func TestARetryAmongComputersGoesOnFromAGameOfFriendsAndOutlivesARestart(t *testing.T) {
	scenario(t, func(s *server) {
		for _, rules := range []string{`{}`, `{"family":"tricks"}`, `{"family":"tricks","callers":"all","fours":"discard","wild":"jokers"}`} {
			game, _, sockets := s.friends(`"clock_s":30,"seats":["me","medium","open","open"],"rules":` + rules)
			s.playUntil(client.Over, client.Plain, sockets...)
			log, di := s.nobody.events(game, "as=all"), s.player("Di")
			asks := slices.DeleteFunc(slices.Clone(log), func(e events.Event) bool { return e.Body.Type() != "asked" })
			at := asks[len(asks)/2].Seq
			earlier := bodies[events.Laid](log[:at])

			again := di.retry(game, `{"seat":1,"ask":%d}`, at)
			s.restart()
			k := di.open(again)
			equal(s, "the clock", k.view().ClockS, 0)
			s.playUntil(client.Over, client.Plain, k)
			equal(s, "the lays so far", bodies[events.Laid](di.events(again, "as=all"))[:len(earlier)], earlier)
			export := string(di.send("GET /games/%s/events?as=all", again).Body)
			equal(s, "whether it names the first game's people", strings.Contains(export, `"Ada"`), false)

			report, frames := s.verified(again), read[struct{ Frames []any }](di.send("GET /games/%s/frames", again)).Frames
			if report.Retraced < len(earlier) || report.Derived == 0 || len(frames) <= report.Retraced {
				t.Errorf("%s: %+v, in %d frames", rules, report, len(frames))
			}
		}
	})
}

func TestARetryTellsNothingOfASealedOrUnfinishedGame(t *testing.T) {
	scenario(t, func(s *server) {
		ada, bo := s.player("Ada"), s.player("Bo")
		daily, playing := ada.daily("today", true), ada.newGame(`{}`)
		score := ada.finish(daily)
		for _, p := range []player{ada, bo} {
			for _, body := range []string{`{"seat":0}`, `{"seat":9,"ask":2}`, `{"seat":1,"ask":99999}`} {
				p.send("POST /games/%s/retry %s", daily, body).refused(http.StatusForbidden, events.Sealed, "sealed")
				p.send("POST /games/%s/retry %s", playing, body).refused(http.StatusForbidden, events.Forbidden, "over")
			}
		}

		s.restartAt(firstDay.Closes())
		again := bo.retry(daily, `{"seat":0}`)
		// The old game's replay would show a watcher every card of the new one.
		for _, path := range []string{"", "/me", "/events", "/frames"} {
			for _, p := range []player{bo, s.nobody} {
				equal(s, "whether "+path+" names the old game", bytes.Contains(p.send("GET /games/%s%s", again, path).ok().Body, []byte(daily.String())), false)
			}
		}
		equal(s, "his score", bo.finish(again), score)
		equal(s, "what it tried again", read[struct {
			Of events.GameID `json:"retry_of"`
		}](bo.send("GET /games/%s/me", again)).Of, daily)
		board := bo.day(firstDay)
		equal(s, "the day's players, and his part in it", []any{board.Players, board.Me.Practice}, []any{1, (*entry)(nil)})
	})
}

func TestABadRetrySaysWhyAndAKeyMakesOnlyOne(t *testing.T) {
	scenario(t, func(s *server) {
		ada, bo := s.player("Ada"), s.player("Bo")
		game, lobby := ada.newGame(`{"seats":["easy","me"]}`), ada.newGame(`{"seats":["me","open"]}`)
		ada.send("POST /games/%s/leave", game).ok()
		ada.send("POST /games/%s/leave", lobby).ok()

		bo.send("POST /games/%s/retry", game).refused(http.StatusBadRequest, events.BadRequest, "seat is needed")
		bo.send(`POST /games/%s/retry {"seat":2}`, game).refused(http.StatusBadRequest, events.BadRequest, "from 0 to 1")
		bo.send(`POST /games/%s/retry {"seat":0,"ask":1}`, game).refused(http.StatusBadRequest, events.BadRequest, "asked events")
		bo.send(`POST /games/%s/retry {"seat":0,"aks":1}`, game).refused(http.StatusBadRequest, events.BadRequest, "aks")
		bo.send(`POST /games/%s/retry {"seat":0}`, lobby).refused(http.StatusConflict, events.Conflict, "before its first move")

		keyed := ada.with("Idempotency-Key", "once")
		again := keyed.retry(game, "")
		equal(s, "her seat, when she names none", *ada.view(again).Seat, 1)
		s.restart()
		equal(s, "the same key's game", keyed.retry(game, ""), again)
	})
}

func TestAPracticeGamesStoryLeavesOutTheMovesThatWereCopied(t *testing.T) {
	scenario(t, func(s *server) {
		ada := s.player("Ada")
		first := ada.newGame(`{"seats":["me","easy","easy"]}`)
		ada.finish(first)
		var last events.Seq
		for _, e := range ada.events(first, "") {
			if _, asked := e.Body.(events.Asked); asked {
				last = e.Seq
			}
		}
		again := ada.retry(first, `{"seat":0,"ask":%d}`, last)
		s.wait(time.Minute)
		ada.finish(again)
		review := read[projection.Review](ada.send("GET /games/%s/review?as=0", again))
		copied := review.Claims[len(read[projection.Review](ada.send("GET /games/%s/review", first)).Claims)-2].Seq
		for _, line := range review.Story {
			equal(s, "whether a line tells of a copied claim", line.Seq > 0 && line.Seq <= copied, false)
		}
	})
}
