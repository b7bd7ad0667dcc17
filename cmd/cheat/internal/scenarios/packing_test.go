package scenarios

import (
	"database/sql"
	"encoding/json"
	"fmt"
	"net/http"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"example.com/cheat/cmd/cheat/internal/client"
	"example.com/cheat/engine/enginetest"
	"example.com/cheat/events"
)

// count runs a query for one number on the home shard's file.
func (s *server) count(query string) (n int) {
	s.Helper()
	db, err := sql.Open("sqlite", "file:"+filepath.Join(s.data, "cheat.db")+"?mode=ro")
	s.check(err)
	defer db.Close()
	s.check(db.QueryRow(query).Scan(&n))
	return n
}

// everyAnswer reads all that there is to read of some finished games.
func (p player) everyAnswer(games []events.GameID) map[string]string {
	p.s.Helper()
	paths := []string{"/me", "/me/games", "/me/export", "/games?state=over"}
	for _, game := range games {
		for _, part := range []string{"", "/me", "/events", "/events?as=all", "/events?as=1", "/frames", "/review", "/memory"} {
			paths = append(paths, "/games/"+game.String()+part)
		}
	}
	answers := map[string]string{}
	for _, path := range append(paths, "/games/"+games[0].String()+"/coach") {
		got := p.send("GET %s", path)
		answers[path] = fmt.Sprint(got.Status, string(got.Body))
	}
	for _, game := range games {
		k := p.resume(game, 0)
		k.view()
		answers[game.String()] = strings.Join(raw(k.Messages()), "\n")
		k.Close()
	}
	return answers
}

func TestPackedGamesGiveTheSameBytesUnderAnyRules(t *testing.T) {
	scenario(t, func(s *server) {
		ada := s.player(`Zoë <"🃏">`)
		var games []events.GameID
		for number := range 8 {
			rules, seats := enginetest.Rules(number)
			encoded, err := json.Marshal(rules)
			s.check(err)
			game := ada.newGame(fmt.Sprintf(`{"seats":["me"%s],"rules":%s}`, strings.Repeat(`,"medium"`, min(3, seats-1)), encoded))
			s.playOut(game, client.Plain, ada)
			games = append(games, game)
		}
		s.restart()
		before := ada.everyAnswer(games)
		unfinished := ada.newGame(`{"first":0}`)

		s.upkeep.PackAfter = time.Hour
		s.restartAt(time.Now().Add(time.Minute))
		equal(s, "the games packed before their time", s.count("SELECT count(*) FROM packed"), 0)
		s.restartAt(time.Now().Add(time.Hour))
		equal(s, "the games that are not packed", s.count("SELECT count(DISTINCT game) FROM events"), 1)
		ada.open(unfinished).answer(client.Plain)
		for path, answer := range ada.everyAnswer(games) {
			if path != "/me/games" && path != "/me/export" { // They have the unfinished game too.
				equal(s, path, answer, before[path])
			}
		}

		s.verified(games[0])
		ada.retry(games[0], `{"seat":0}`)
		next := read[madeGame](ada.send("POST /games/%s/rematch", games[1])).ID
		s.restart()
		equal(s, "a packed game's rematch", bodies[events.Rematched](ada.events(games[1], ""))[0].Game, next)
	}, noRateLimits)
}

func TestOnlyExhibitionsAndUndealtTablesAreDropped(t *testing.T) {
	scenario(t, func(s *server) {
		ada := s.player("Ada")
		played, waiting, undealt := ada.newGame(""), ada.newGame(lobby), ada.newGame(lobby)
		exhibition := ada.newGame(`{"seats":["medium","medium"],"visibility":"public"}`)
		ada.finish(played)
		ada.send("POST /games/%s/leave", undealt).ok()
		s.wait(time.Minute)
		equal(s, "the exhibition", ada.view(exhibition).State, events.Over)

		s.upkeep.DropAfter = 10 * time.Minute
		s.restart()
		ada.view(exhibition)
		s.restartAt(time.Now().Add(10 * time.Minute))
		for _, game := range []events.GameID{exhibition, undealt} {
			ada.send("GET /games/%s", game).is(http.StatusNotFound)
		}
		ada.view(waiting)
		s.verified(played)
		equal(s, "the games in the file", s.count("SELECT count(*) FROM games"), 2)

		// Bo's tables take the numbers that the dropped ones had.
		bo := s.player("Bo")
		for _, game := range []events.GameID{bo.newGame(lobby), bo.newGame(lobby)} {
			for _, path := range []string{"/me/export", "/me/games"} {
				equal(s, "whether "+path+" has a stranger's table", strings.Contains(string(ada.send("GET %s", path).ok().Body), game.String()), false)
			}
		}
	})
}
