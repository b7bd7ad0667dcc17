package scenarios

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/cheat/bots"
	"example.com/cheat/cmd/cheat/internal/client"
	"example.com/cheat/engine"
	"example.com/cheat/events"
	"example.com/cheat/projection"
)

type boardRow struct {
	Standing, Rank, Score int
	Game                  events.GameID
	CardsLeft             int `json:"cards_left"`
	LiesCaught            int `json:"lies_caught"`
	WrongCalls            int `json:"wrong_calls"`
	Lays                  int
}

type board struct {
	Entries, Around []boardRow
	Next            string
	Spread          []struct{ Score, Entries int }
	Me              struct{ Entry boardRow }
}

// entrant plays plainly, but for a share of calls on a hunch and of padded lays. One seed in ten plays alike.
func entrant(seed int) client.Policy {
	if seed%10 == 0 {
		return client.Plain
	}
	random := rand.New(rand.NewPCG(uint64(seed), 0))
	hunch, pad := random.Float64()*0.15, random.Float64()*0.3
	return func(v *projection.View) events.Move {
		move := client.Plain(v)
		switch spare := v.Hand[random.IntN(len(v.Hand))]; {
		case move.Do == events.Pass && random.Float64() < hunch:
			move.Do = events.Call
		case move.Do == events.Lay && len(move.Cards) < v.Ask.Max && !slices.Contains(move.Cards, spare) && random.Float64() < pad:
			move.Cards = append(slices.Clone(move.Cards), spare)
		}
		return move
	}
}

// ranked drafts a whole ranked game against the real computers, and counts its row from the last view and the verdicts.
func (s *server) ranked(p player, date events.Date, policy client.Policy) (*draft, boardRow) {
	d, medium := &draft{s: s, id: events.NewGameID(0)}, events.Occupant{Kind: events.Medium}
	var command events.Command = events.Create{
		Settings: events.Settings{Rules: engine.FillRules(events.RuleOptions{}), Visibility: events.Unlisted, Daily: date, Ranked: true},
		Seats:    []events.Occupant{p.occupant(), medium, medium, medium}, Strategy: bots.Version, Seed: events.Seed{1},
	}
	audience, row := projection.NewAudience(4), boardRow{Game: d.id}
	var computers [4]*bots.Computer
	for {
		game, move, err := d.game.Decide(command, date.Start())
		s.check(cmp.Or(err, audience.Show(move)))
		d.game, d.moves = game, append(d.moves, move)
		for seat := events.Seat(1); seat < 4; seat++ {
			if computers[seat] == nil {
				computers[seat], err = bots.New(events.Medium, bots.Version, seat, game.SeatSeed(seat))
			}
			seen, redactErr := projection.RedactAll(move, projection.Viewer(seat))
			s.check(cmp.Or(err, redactErr))
			for _, e := range seen {
				computers[seat].See(e)
			}
		}
		view := audience.View(0)
		if move[0].Body.Type() == "called" && view.Call.Seat == 0 && view.Call.Taker == 0 {
			row.WrongCalls++
		} else if move[0].Body.Type() == "called" && view.Call.Seat == 0 {
			row.LiesCaught++
		}
		switch {
		case view.Result != nil:
			row.Score, row.CardsLeft, row.Lays = view.Result.Scores[0], len(view.Hand), view.Result.Lays[0]
			return d, row
		case client.Asked(view):
			command = events.Play{Move: policy(view)}
		default:
			command = events.Play{Seat: view.Ask.Seats[0], Move: computers[view.Ask.Seats[0]].Move()}
		}
	}
}

func better(a, b boardRow) int {
	return cmp.Or(b.Score-a.Score, a.CardsLeft-b.CardsLeft, (b.LiesCaught-b.WrongCalls)-(a.LiesCaught-a.WrongCalls), a.Lays-b.Lays)
}

func TestStandingsSeparateEntrantsAsTheirLogsDo(t *testing.T) {
	scenario(t, func(s *server) {
		const entrants = 200
		var players []player
		var drafts []*draft
		var want []boardRow
		for i := range entrants {
			p := s.player(fmt.Sprint("Player ", i))
			d, row := s.ranked(p, firstDay, entrant(i))
			d.moves = [][]events.Event{d.moves[0], slices.Concat(d.moves[1:]...)} // One write each, to be quick.
			players, drafts, want = append(players, p), append(drafts, d), append(want, row)
		}
		s.plant(drafts...)
		standings, scores := map[int]bool{}, map[int]int{}
		for i := range want {
			want[i].Standing, want[i].Rank = 1, 1
			for _, other := range want {
				want[i].Standing += max(0, min(1, better(want[i], other)))
				want[i].Rank += max(0, min(1, other.Score-want[i].Score))
			}
			standings[want[i].Standing] = true
			scores[want[i].Score]++
		}
		t.Logf("%d entrants have %d scores and %d standings", entrants, len(scores), len(standings))
		if len(standings) < 40 || len(standings) > entrants-19 {
			t.Errorf("there are %d standings, though 20 entrants played alike", len(standings))
		}

		sorted := slices.SortedStableFunc(slices.Values(want), better)
		var got []boardRow
		for cursor := ""; got == nil || cursor != ""; {
			page := read[board](s.nobody.send("GET /daily/today?limit=7&cursor=%s", cursor))
			got, cursor = append(got, page.Entries...), page.Next
		}
		equal(s, "the board", got, sorted)
		for i, p := range players[:3] {
			page, at := read[board](p.send("GET /daily/today?limit=1")), slices.Index(sorted, want[i])
			equal(s, "one's own row", page.Me.Entry, want[i])
			equal(s, "the rows round it", page.Around, sorted[max(0, at-2):min(entrants, at+3)])
			equal(s, "the scores in the spread", len(page.Spread), len(scores))
			for _, bar := range page.Spread {
				equal(s, "the entries with one score", bar.Entries, scores[bar.Score])
			}
		}
	})
}

func TestARoomsLeagueHasItsMembersDailiesAndNamesNoGame(t *testing.T) {
	scenario(t, func(s *server) {
		ada, bo, cy, di, stranger := s.player("Ada"), s.player("Bo"), s.player("Cy"), s.player("Di"), s.player("Eve")
		room := read[struct{ ID string }](ada.send("POST /rooms")).ID
		for _, p := range []player{bo, cy, di} {
			p.send("POST /rooms/%s/join", room).ok()
		}
		di.send("POST /rooms/%s/leave", room).ok()
		monday := firstDay.Add(8 - int(firstDay.Start().Weekday()))
		results := []*draft{
			s.result(ada, monday.Add(-1), 390), s.result(ada, monday, 100), s.result(ada, monday.Add(2), 200),
			s.result(bo, monday.Add(2), 300), s.result(di, monday.Add(2), 380), s.result(stranger, monday.Add(2), 370),
		}
		s.plant(results...)
		s.restartAt(monday.Add(2).Start().Add(2 * time.Hour))

		type row struct {
			Standing, Score int
			Name            string
			Days            []*int
		}
		answer := cy.send("GET /rooms/%s/league", room)
		league := read[struct{ Today, Week []row }](answer)
		equal(s, "today", league.Today, []row{{1, 300, "Bo", nil}, {2, 200, "Ada", nil}})
		equal(s, "the week", league.Week, []row{
			{1, 300, "Ada", []*int{new(100), nil, new(200)}}, {1, 300, "Bo", []*int{nil, nil, new(300)}}, {3, 0, "Cy", make([]*int, 3)},
		})
		for _, d := range results {
			equal(s, "whether it names a game", strings.Contains(string(answer.Body), d.id.String()), false)
		}
	})
}
