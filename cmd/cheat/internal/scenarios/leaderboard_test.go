package scenarios

import (
	"fmt"
	"net/http"
	"testing"
	"time"

	"example.com/cheat/bots"
	"example.com/cheat/engine"
	"example.com/cheat/events"
)

// result drafts a ranked daily game that a player ended just now with a score.
// Only its first and last moves are there, which are all that the lists read.
func (s *server) result(p player, date events.Date, score int) *draft {
	medium := events.Occupant{Kind: events.Medium}
	var game engine.Game
	game, deal, err := game.Decide(events.Create{
		Settings: events.Settings{Rules: engine.FillRules(events.RuleOptions{}), Visibility: events.Unlisted, Daily: date, Ranked: true},
		Seats:    []events.Occupant{p.occupant(), medium, medium, medium}, Strategy: bots.Version, Seed: events.Seed{1},
	}, date.Start())
	s.check(err)
	end := events.Event{Seq: game.Seq() + 1, At: date.Start().Add(time.Hour), Body: events.Ended{
		Reason: events.Limit, Places: []int{1, 2, 3, 4}, Scores: []int{score, 200, 100, 0},
	}}
	return &draft{id: events.NewGameID(0), moves: [][]events.Event{deal, {end}}}
}

func TestEqualScoresShareARankAcrossPages(t *testing.T) {
	scenario(t, func(s *server) {
		var players []player
		var results []*draft
		var rows []entry
		for i, score := range []int{200, 354, 0, 354, 200, 200, 100} {
			p := s.player(fmt.Sprint("Player ", i))
			players, results = append(players, p), append(results, s.result(p, firstDay, score))
			rows = append(rows, entry{map[int]int{354: 1, 200: 3, 100: 6, 0: 7}[score], p.Name, score, results[i].id})
		}
		s.plant(results...)

		var board []entry
		for cursor := ""; board == nil || cursor != ""; {
			page := read[day](players[2].send("GET /daily/today?limit=2&score=201&cursor=%s", cursor))
			equal(s, "the last player's own row", page.Me.Entry, &rows[2])
			equal(s, "the players, and where 201 would rank", []int{page.Players, page.WouldRank}, []int{7, 3})
			board, cursor = append(board, page.Entries...), page.Next
		}
		equal(s, "the leaderboard", board, []entry{rows[1], rows[3], rows[0], rows[4], rows[5], rows[6], rows[2]})
	})
}

func TestAStreakComesToANewDeviceAndEndsAfterAMissedDay(t *testing.T) {
	scenario(t, func(s *server) {
		ada := s.player("Ada")
		s.plant(s.result(ada, firstDay.Add(-3), 300), s.result(ada, firstDay.Add(-1), 0), s.result(ada, firstDay, 100))

		token := read[struct{ Token string }](ada.send("POST /me/recovery")).Token
		recovered := s.nobody.with("Authorization", "Bearer "+token).send("POST /me/cookie").ok()
		cookie, err := http.ParseSetCookie(recovered.Header.Get("Set-Cookie"))
		s.check(err)
		device := s.nobody.with("Cookie", cookie.Name+"="+cookie.Value)
		equal(s, "who she is", read[profile](device.send("GET /me")), read[profile](ada.send("GET /me")))
		equal(s, "her games", len(device.list("/me/games?")), 3)

		for later, streak := range []int{2, 2, 0} {
			s.restartAt(firstDay.Add(later + 1).Start().Add(-time.Second))
			record := read[profile](device.send("GET /me"))
			equal(s, "the streak, and the best", []int{record.Streak, record.BestStreak}, []int{streak, 2})
		}
	})
}

func TestRebuiltReadModelsAnswerAsTheLiveOnesDid(t *testing.T) {
	scenario(t, func(s *server) {
		game, players, _ := s.friends(`"seats":["me","open","easy"],"visibility":"public"`)
		ada, bo := players[0], players[1]
		bo.send("POST /games/%s/leave", game).ok()
		lobby := bo.newGame(`{"seats":["me","open","open"]}`)
		ada.join(lobby)
		for _, order := range []string{`arrange {"order":[2,0,1]}`, `first {"seat":1}`, `visibility {"visibility":"public"}`} {
			bo.send("POST /games/%s/%s", lobby, order).ok()
		}
		ada.finish(ada.daily("today", true))
		bo.send("POST /games/%s/leave", bo.daily("today", true)).ok()
		bo.daily("today", false)
		ada.send(`PATCH /me {"name":"Zoë"}`).ok()

		answers := func() (bodies []string) {
			for _, p := range players {
				for _, path := range []string{"/me", "/me/games", "/games?state=waiting", "/games?state=playing", "/daily/today", "/daily?limit=3"} {
					bodies = append(bodies, string(p.send("GET %s", path).ok().Body))
				}
			}
			return bodies
		}
		live := answers()
		s.stopEngine()
		h := s.openHost(s.data, 0)
		games, err := h.Rebuild()
		s.check(err)
		s.check(h.Close())
		s.startEngine()
		equal(s, "the games rebuilt, par included", games, 6)
		equal(s, "the answers", answers(), live)
	})
}
