package scenarios

import (
	"net/http"
	"testing"
	"time"

	"example.com/cheat/cmd/cheat/internal/client"
	"example.com/cheat/events"
)

func TestALiarWhoLeavesStillTakesThePileAndCanComeBackToIt(t *testing.T) {
	scenario(t, func(s *server) {
		game, players, sockets := s.friends(`"seats":["me","open"]`)
		ada, hand := players[0], sockets[0].view().Hand
		sockets[0].answer(lie)
		ada.send("POST /games/%s/leave", game).ok()
		sockets[0].closedWith(4001)
		equal(s, "what a leaver holds", ada.view(game).Hand, nil)
		equal(s, "who is away", ada.view(game).Players[0].Away, "Ada")
		equal(s, "who takes the pile", bodies[events.PickedUp](sockets[1].answer(call)), []events.PickedUp{{Seat: 0, Count: 1}})

		s.player("Cy").send(`POST /games/%s/join {"seat":0}`, game).refused(http.StatusConflict, events.Conflict, "dealt")
		ada.send(`POST /games/%s/join {"seat":1}`, game).refused(http.StatusConflict, events.Conflict, "seat 0")
		equal(s, "her games", ada.list("/me/games?state=unfinished"), []events.GameID{game})
		equal(s, "her seat", ada.join(game), 0)
		equal(s, "her hand", ada.open(game).view().Hand, hand)
	})
}

func TestASeatChangesHandsWhileItIsAsked(t *testing.T) {
	scenario(t, func(s *server) {
		game, players, sockets := s.friends(`"seats":["me","open"],"pace_ms":1000`)
		ada, bo := players[0], sockets[1]
		for range 2 {
			// The stand-in's answer is ready, and waits for the pace.
			ada.send("POST /games/%s/leave", game).ok()
			s.wait(500 * time.Millisecond)
			ada.join(game)
			s.wait(5 * time.Second)
			equal(s, "the pile", bo.view().Pile, 0)
		}
		ada.send("POST /games/%s/leave", game).ok()
		s.wait(time.Second)
		equal(s, "whose claim it is", bo.view().Claim.Seat, 0)
	})
}

func TestALeaversSocketGetsNothingOfTheNextHolder(t *testing.T) {
	scenario(t, func(s *server) {
		ada, bo, cy := s.player("Ada"), s.player("Bo"), s.player("Cy")
		game := ada.newGame(`{"seats":["me","open"]}`)
		bo.join(game)
		old := bo.open(game)
		// This one reads nothing until the next holder has been dealt a hand.
		sleeper := bo.unread(game, "")

		bo.send("POST /games/%s/leave", game).ok()
		cy.join(game)
		ada.send("POST /games/%s/start", game).ok()
		old.closedWith(4001)
		equal(s, "the messages to the old socket", len(old.Messages()), 1)
		var late []string
		for _, data, err := sleeper.Read(s.Context()); err == nil; _, data, err = sleeper.Read(s.Context()) {
			late = append(late, string(data))
		}
		equal(s, "the messages to the sleeper", late, raw(old.Messages()))
		equal(s, "what he gets on coming back", raw(bo.resume(game, 0).Messages()), raw(s.nobody.resume(game, 0).Messages()))
	})
}

func TestSomeoneSilentForAMinuteCanBeReplaced(t *testing.T) {
	scenario(t, func(s *server) {
		game, players, sockets := s.friends(`"seats":["me","open"]`)
		ada, bo := players[0], players[1]
		s.wait(59 * time.Second)
		bo.send(`POST /games/%s/replace {"seat":0}`, game).refused(http.StatusConflict, events.Conflict, "1 s more")
		s.restartAt(time.Now().Add(time.Hour))
		bo.send(`POST /games/%s/replace {"seat":0}`, game).refused(http.StatusConflict, events.Conflict, "60 s more")

		sockets[0] = ada.open(game)
		s.wait(time.Minute)
		s.player("Cy").send(`POST /games/%s/replace {"seat":0}`, game).refused(http.StatusForbidden, events.NotSeated, "seat")
		ada.send(`POST /games/%s/replace {"seat":1}`, game).refused(http.StatusConflict, events.Conflict, "not waiting")
		bo.send(`POST /games/%s/replace {"seat":0}`, game).ok()
		sockets[0].closedWith(4001)
		equal(s, "whose claim it is", bo.view(game).Claim.Seat, 0)
		equal(s, "the seat she takes back", ada.join(game), 0)
	})
}

func TestTheLastPersonToLeaveAbandonsTheGame(t *testing.T) {
	scenario(t, func(s *server) {
		ada := s.player("Ada")
		game := ada.newGame(`{"first":0}`)
		watcher := s.nobody.open(game)
		ada.send("POST /games/%s/leave", game).ok()
		result := watcher.view().Result
		equal(s, "the reason", result.Reason, events.Abandoned)
		equal(s, "her place and score", []int{result.Places[0], result.Scores[0]}, []int{4, 0})
		for _, order := range []string{"leave", "join", `replace {"seat":1}`} {
			ada.send("POST /games/%s/%s", game, order).refused(http.StatusConflict, events.Conflict, "over")
		}
	})
}

func TestARematchTakesEveryoneToTheSameTable(t *testing.T) {
	scenario(t, func(s *server) {
		game, players, sockets := s.friends(`"seats":["me","open"],"rules":{"family":"tricks"},"clock_s":30`)
		ada, bo, watcher := players[0], players[1], s.nobody.open(game)
		bo.send("POST /games/%s/rematch", game).refused(http.StatusConflict, events.Conflict, "finished")
		s.playUntil(client.Over, dump, sockets...)
		s.wait(time.Minute) // The table has left memory by now.
		s.player("Cy").send("POST /games/%s/rematch", game).refused(http.StatusForbidden, events.NotSeated, "seat")

		next := read[madeGame](bo.send("POST /games/%s/rematch", game)).ID
		equal(s, "a second rematch", read[madeGame](ada.send("POST /games/%s/rematch", game)).ID, next)
		for _, k := range append(sockets, watcher) {
			equal(s, "where a viewer is sent", k.view().Rematch, next)
		}
		before, now := sockets[1].view(), bo.view(next)
		equal(s, "the state", now.State, events.Playing)
		equal(s, "the seats", now.Players, before.Players)
		equal(s, "the settings", now.Settings, before.Settings)
		equal(s, "her games", ada.list("/me/games?"), []events.GameID{next, game})
		if commitment(ada.events(next, "")) == commitment(ada.events(game, "")) {
			s.Error("the rematch has the same seed")
		}
	})
}

func commitment(log []events.Event) string { return log[0].Body.(events.Created).Commitment }
