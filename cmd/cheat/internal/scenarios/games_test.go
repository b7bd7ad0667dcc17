package scenarios

import (
	"bytes"
	"net/http"
	"slices"
	"testing"
	"time"

	"example.com/cheat/bots"
	"example.com/cheat/cmd/cheat/internal/client"
	"example.com/cheat/engine/enginetest"
	"example.com/cheat/events"
	"example.com/cheat/projection"
)

type replay struct{ Frames []projection.Frame }

func after(seq events.Seq) func(*projection.View) bool {
	return func(v *projection.View) bool { return v.Seq > seq || client.Over(v) }
}

func TestEveryViewerOfAWholeGameGetsExactlyItsRedactedLog(t *testing.T) {
	for name, settings := range map[string]string{
		"classic": `"seats":["me","open","easy","hard"]`,
		"tricks":  `"seats":["me","open","medium"],"rules":{"family":"tricks"}`,
		"house":   `"seats":["me","open","medium"],"rules":{"ranks":"adjacent","packs":2}`,
	} {
		t.Run(name, func(t *testing.T) {
			scenario(t, func(s *server) {
				game, players, sockets := s.friends(settings)
				watcher := s.nobody.resume(game, 0)
				s.playUntil(client.Over, client.Plain, sockets...)

				export := s.nobody.events(game, "as=all")
				for i, k := range append([]*socket{watcher}, sockets...) {
					want, err := projection.RedactAll(export, projection.Viewer(i-1))
					s.check(err)
					equal(s, "the state", k.view().State, events.Over)
					equal(s, "the socket's events", k.Events(), want)
				}
				frames := read[replay](players[1].send("GET /games/%s/frames", game)).Frames
				live := sockets[1].Messages()[1:]
				for i, m := range live {
					equal(s, "a replayed frame", frames[len(frames)-len(live)+i], m.Frame)
				}
				created := export[0].Body.(events.Created)
				equal(s, "the commitment", created.Commitment, created.Seed.Commitment())
				sockets[0].refuses(events.StaleAsk, `{"ask":%d,"do":"pass"}`, len(export))
			})
		})
	}
}

func TestAGameGoesOnAcrossRestarts(t *testing.T) {
	scenario(t, func(s *server) {
		ada := s.player("Ada")
		game := ada.newGame(`{"seats":["me","medium","hard"],"pace_ms":100}`)
		var seen []events.Event
		var last *projection.View
		// Each pause lets at most one computer move, so the restarts fall in every phase of a turn.
		for range 8 {
			k := ada.resume(game, events.Seq(len(seen)))
			if last != nil {
				equal(s, "the view after a restart", k.view(), last)
			}
			if client.Asked(k.view()) {
				k.answer(client.Plain)
			} else {
				s.wait(100 * time.Millisecond)
			}
			last = k.view()
			s.restart()
			k.closedWith(4000)
			if len(k.Events()) == 0 {
				s.Fatal("the game stood still after a restart")
			}
			seen = append(seen, k.Events()...)
		}
		all, err := ada.PlayOut(s.Context(), game, client.Plain)
		s.check(err)
		equal(s, "what was shown before the restarts", all[:len(seen)], seen)
		equal(s, "the history", ada.events(game, ""), all)
	})
}

func TestAnExhibitionResumesUnwatchedAndWaitsForAWorker(t *testing.T) {
	scenario(t, func(s *server) {
		s.stopWorker()
		game := s.player("Ada").newGame(`{"seats":["hard","medium","easy"],"visibility":"public"}`)
		s.stopEngine()
		s.startEngine()
		s.wait(10 * time.Second)
		equal(s, "the games in play", s.nobody.list("/games?state=playing"), []events.GameID{game})
		s.startWorker()
		s.wait(5 * time.Second)
		equal(s, "the games in play", s.nobody.list("/games?state=playing"), nil)
		equal(s, "the state", s.nobody.view(game).State, events.Over)
	})
}

func TestSince(t *testing.T) {
	scenario(t, func(s *server) {
		game, players, sockets := s.friends(`"seats":["me","open"]`)
		sockets[0].answer(lie)
		sockets[1].answer(call)
		ada := players[0]
		log, view := ada.events(game, ""), sockets[0].view()

		equal(s, "without since", ada.open(game).Messages()[0].Frame, projection.Frame{View: view})
		for since := range len(log) + 1 {
			messages := ada.resume(game, events.Seq(since)).Messages()
			equal(s, "the number of frames", len(messages), 1)
			equal(s, "the frame", messages[0].Frame, projection.Frame{Events: log[since:], View: view})
		}
		if first := ada.open(game).Messages()[0].Raw; !bytes.Contains(first, []byte(`"events":[]`)) {
			s.Errorf("the first frame has no empty list of events: %s", first)
		}
		for _, since := range []events.Seq{view.Seq + 1, 1<<63 - 1} {
			_, err := ada.Resume(s.Context(), game, since)
			s.refused("since past the end", err, http.StatusConflict, events.Conflict, "since")
		}
		for _, since := range []string{"-1", "x", "1.5", "", "99999999999999999999"} {
			_, err := ada.Connect(s.Context(), game, "since="+since)
			s.refused("since="+since, err, http.StatusBadRequest, events.BadRequest, "since")
		}
	})
}

// endless has every claim a lie and every lie called, so that nobody ever goes out.
func (s *server) endless(lays int, seats ...events.Occupant) *draft {
	d := s.draft(nil, seats...)
	var cards enginetest.Cards
	for _, e := range d.moves[0] {
		cards.Follow(e)
	}
	for range lays {
		_, ask := d.game.Ask()
		move := lie(&projection.View{Hand: cards.Hands[ask.Seats[0]].Cards(), Ask: &projection.Ask{Asked: ask}})
		d.play(events.Lay, move.Cards...)
		d.play(events.Call)
	}
	return d
}

func TestTheLongestGame(t *testing.T) {
	scenario(t, func(s *server) {
		ada, bo := s.player("Ada"), s.player("Bo")
		d := s.endless(999, ada.occupant(), bo.occupant())
		s.plant(d)
		bo.open(d.id).answer(lie)
		ada.open(d.id).answer(call)

		k := ada.resume(d.id, 0)
		equal(s, "the reason", k.view().Result.Reason, events.Limit)
		messages := k.Messages()
		for i, m := range messages {
			equal(s, "whether a frame has a view", m.View != nil, i == len(messages)-1)
			if last := m.Events[len(m.Events)-1].Body.Type(); last != "asked" && last != "ended" || len(m.Raw) > 32<<10 {
				s.Fatalf("a frame of %d bytes ends with %s", len(m.Raw), last)
			}
		}
		history := ada.events(d.id, "")
		equal(s, "the lays", len(bodies[events.Laid](history)), 1000)
		equal(s, "the events in the history", len(history), len(k.Events()))

		type counted []struct{}
		frames := read[struct{ Frames counted }](ada.send("GET /games/%s/frames?as=all", d.id)).Frames
		equal(s, "the frames", len(frames), 2001)
		equal(s, "the reviewed claims", len(read[struct{ Claims counted }](ada.send("GET /games/%s/review", d.id)).Claims), 1000)
		equal(s, "the coached claims", len(read[bots.Coaching](ada.send("GET /games/%s/coach", d.id)).Claims), 500)
	})
}

func TestLookingBackOpensOnlyAtTheEnd(t *testing.T) {
	scenario(t, func(s *server) {
		game, players, sockets := s.friends(`"seats":["me","open"],"rules":{"max_lay":0}`)
		ada := players[0]
		for _, path := range []string{"events?as=all", "events?as=0", "events?as=1", "frames?as=all", "frames?as=1", "review", "coach", "memory?as=1", "ws?as=1"} {
			ada.send("GET /games/%s/%s", game, path).refused(http.StatusForbidden, events.Forbidden, "over")
		}
		s.nobody.send("GET /games/%s/memory", game).refused(http.StatusForbidden, events.NotSeated, "seat")
		equal(s, "the ranks due", read[projection.Memory](ada.send("GET /games/%s/memory", game)).Due[:2], []events.Rank{events.Ace, events.Ace.Step(2)})

		s.playUntil(client.Over, dump, sockets...)
		for _, path := range []string{"events?as=1", "frames?as=all", "frames?as=spectator", "review", "review?as=1", "coach?as=1"} {
			s.nobody.send("GET /games/%s/%s", game, path).ok()
		}
		for _, path := range []string{"events?as=2", "frames?as=-1", "frames?as=me", "review?as=", "coach", "coach?as=all", "ws?as=all"} {
			s.nobody.send("GET /games/%s/%s", game, path).refused(http.StatusBadRequest, events.BadRequest, "as")
		}
		export := s.nobody.send("GET /games/%s/events?as=all", game).ok().Body
		if slices.ContainsFunc(players, func(p player) bool {
			return bytes.Contains(export, []byte(p.ID.String())) || bytes.Contains(export, []byte(p.Token))
		}) {
			s.Error("the export holds a player's id or token")
		}
	})
}

func TestEveryRouteAnswersForATableThatWasNeverDealt(t *testing.T) {
	scenario(t, func(s *server) {
		ada := s.player("Ada")
		game := ada.newGame(`{"seats":["me","open"]}`)
		for _, path := range []string{"", "/events", "/frames", "/memory"} {
			ada.send("GET /games/%s%s", game, path).ok()
		}
		ada.send("POST /games/%s/leave", game).ok()
		for _, path := range []string{"", "/events?as=all", "/frames?as=all", "/frames?as=1", "/review", "/review?as=0", "/coach?as=0", "/memory?as=1"} {
			ada.send("GET /games/%s%s", game, path).ok()
		}
	})
}
