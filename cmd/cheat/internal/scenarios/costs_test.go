package scenarios

import (
	"net/http"
	"strconv"
	"strings"
	"testing"
	"time"

	"example.com/cheat/events"
)

func TestAFinishedGamesAnswersHaveValidatorsAndOpenNothing(t *testing.T) {
	scenario(t, func(s *server) {
		ada := s.player("Ada")
		game, daily := ada.newGame(""), ada.daily("today", true)
		playing := ada.send("GET /games/%s/frames", game).ok().Header.Get("ETag")
		ada.finish(game)
		ada.finish(daily)
		for _, part := range []string{"frames", "frames?as=all", "review", "coach", "events"} {
			first := ada.with("If-None-Match", playing).send("GET /games/%s/%s", game, part).ok()
			ada.with("If-None-Match", first.Header.Get("ETag")).send("GET /games/%s/%s", game, part).is(http.StatusNotModified)
			equal(s, part+" without gzip", ada.with("Accept-Encoding", "identity").send("GET /games/%s/%s", game, part).Body, first.Body)
		}
		own := ada.send("GET /games/%s/frames", daily).ok()
		s.nobody.with("If-None-Match", own.Header.Get("ETag")).send("GET /games/%s/frames", daily).is(http.StatusForbidden)
	})
}

// exhaust repeats a request at a rate that is allowed, until it is refused for its cost, and returns how long it is told to wait.
func (p player) exhaust(words, request string, gap time.Duration) (times int, wait time.Duration) {
	p.s.Helper()
	for ; times < 20_000; times++ {
		if got := p.send("%s", request); got.Status == http.StatusTooManyRequests {
			got.refused(http.StatusTooManyRequests, events.RateLimited, words)
			seconds, err := strconv.Atoi(got.Header.Get("Retry-After"))
			p.s.check(err)
			return times, time.Duration(seconds) * time.Second
		}
		time.Sleep(gap)
	}
	p.s.Fatalf("%.80s was never refused", request)
	return 0, 0
}

func TestAnAddressHasABudgetOfWork(t *testing.T) {
	scenario(t, func(s *server) {
		ada := s.player("Ada")
		finished, game := ada.newGame(""), ada.newGame(`{"seats":["easy","easy","easy","easy","easy","easy"],"rules":{"packs":2,"max_lay":1}}`)
		ada.finish(finished)
		s.wait(time.Minute)
		for range 500 {
			ada.send("GET /games/%s/review", finished).ok() // It is worked out once.
		}
		request := "POST /games/" + game.String() + `/retry {"seat":99}`
		_, wait := ada.exhaust("replays", request, 0)
		ada.via(s.network, elsewhere).send("GET /games/%s/frames", game).ok()
		ada.open(ada.newGame(`{"first":0}`)).answer(lie)
		s.wait(wait)
		ada.send("%s", request).is(http.StatusBadRequest)
	})
}

func TestAnAddressHasABudgetOfBytes(t *testing.T) {
	scenario(t, func(s *server) {
		ada := s.player("Ada")
		request := "POST /games/none/start " + strings.Repeat(" ", 2000)
		times, wait := ada.exhaust("sent more", request, 5*time.Millisecond)
		equal(s, "the thousands of the longest requests", times/1000, 11)
		ada.send("GET /me").ok()
		ada.via(s.network, elsewhere).newGame(lobby)
		s.wait(wait)
		ada.send("%s", request).is(http.StatusNotFound)
	})
}
