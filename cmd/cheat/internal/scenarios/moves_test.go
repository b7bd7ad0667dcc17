package scenarios

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"example.com/cheat/cmd/cheat/internal/client"
	"example.com/cheat/events"
)

func TestEachRefusalInItsOrderLeavesTheSocketUsable(t *testing.T) {
	scenario(t, func(s *server) {
		game, _, sockets := s.friends(`"seats":["me","open","open"]`)
		ada, bo, cy, watcher := sockets[0], sockets[1], sockets[2], s.nobody.open(game)
		ask, hand, foreign := ada.view().Ask.ID, ada.view().Hand, bo.view().Hand[0]

		for _, message := range []string{``, `pass`, `[]`, `7`, `null`, `{}`, `{"do":"pass"}`, `{"ask":"1","do":"pass"}`, "\xff", `{"ask":1,"do":"pass"} x`} {
			ada.refuses(events.BadRequest, "%s", message)
			watcher.refuses(events.BadRequest, "%s", message)
		}
		for _, rest := range []string{`"do":"fold"`, `"do":null`, `"do":"lay","cards":["1S"]`, `"do":"lay","cards":"AS"`, `"do":"lay","cards":[null]`, `"do":"lay","cards":[4]`, `"do":"lay","cards":["AS"],"rank":"Z"`} {
			equal(s, "the ask that is named", ada.refuses(events.BadRequest, `{"ask":%d,%s}`, ask, rest).Ask, ask)
		}
		// Each of these is also wrong in every way that comes later in the order.
		watcher.refuses(events.NotSeated, `{"ask":%d,"do":"call"}`, ask-1)
		for _, stale := range []events.Seq{ask - 1, ask + 1, 0, -1} {
			bo.refuses(events.StaleAsk, `{"ask":%d,"do":"call"}`, stale)
		}
		equal(s, "the message", bo.refuses(events.NotYourTurn, `{"ask":%d,"do":"call"}`, ask).Error.Message, "It is Ada's turn.")
		for _, rest := range []string{
			`"do":"call"`, `"do":"pass"`, `"do":"lay"`,
			fmt.Sprintf(`"do":"lay","cards":["%s"]`, foreign),
			fmt.Sprintf(`"do":"lay","cards":["%s","%s"]`, hand[0], hand[0]),
			fmt.Sprintf(`"do":"lay","cards":["%s"],"rank":"2"`, hand[0]),
			fmt.Sprintf(`"do":"lay","cards":["%s","%s","%s","%s","%s"]`, hand[0], hand[1], hand[2], hand[3], hand[4]),
		} {
			equal(s, "the ask that is named", ada.refuses(events.IllegalMove, `{"ask":%d,%s}`, ask, rest).Ask, ask)
		}
		equal(s, "the messages to a bystander", len(cy.Messages()), 1)

		s.stopEngine()
		watcher.refuses(events.NotSeated, `{"ask":%d,"do":"call"}`, ask)
		bo.refuses(events.Unavailable, `{"ask":%d,"do":"call"}`, ask-1)
		lay := fmt.Sprintf(`{"ask":%d,"do":"lay","cards":["%s"],"later":"ignored"}`, ask, hand[0])
		ada.refuses(events.Unavailable, "%s", lay)
		s.startEngine()
		equal(s, "the move sent again", types(ada.say("%s", lay)[0].Events), "laid claimed asked")
		ada.refuses(events.StaleAsk, "%s", lay)

		equal(s, "a pass", types(bo.answer(client.Meek)), "passed")
		bo.refuses(events.StaleAsk, `{"ask":%d,"do":"call"}`, bo.view().Ask.ID)
		equal(s, "who is still deciding", watcher.view().Ask.Seats, []events.Seat{2})
		equal(s, "a call after another's pass", types(cy.answer(call)), "called revealed picked_up asked")
	})
}

func TestOfThreeCallsAtOnceOneCounts(t *testing.T) {
	scenario(t, func(s *server) {
		_, _, sockets := s.friends(`"seats":["me","open","open","open"]`)
		sockets[0].answer(lie)
		late := call(sockets[0].view())
		var calling sync.WaitGroup
		for _, k := range sockets[1:] {
			calling.Go(func() {
				if err := k.Move(s.Context(), late); err != nil {
					s.Error(err)
				}
			})
		}
		calling.Wait()

		caller := sockets[0].view().Call.Seat
		for seat, k := range sockets[1:] {
			news, _ := k.news()
			stale := slices.ContainsFunc(news, func(m client.Message) bool { return m.Error != nil && m.Error.Code == events.StaleAsk })
			equal(s, "whether the call was stale", stale, events.Seat(seat+1) != caller)
			equal(s, "the calls", bodies[events.Called](k.Events()), []events.Called{{Seat: caller, Against: 0}})
		}
		sockets[1].answer(lie)
		sockets[2].refuses(events.StaleAsk, `{"ask":%d,"do":"call"}`, late.Ask)
		equal(s, "the pile", sockets[0].view().Pile, 1)
	})
}

func TestALastLayThatIsCaughtComesBack(t *testing.T) {
	scenario(t, func(s *server) {
		_, _, sockets := s.friends(`"seats":["me","open"],"rules":{"max_lay":0}`)
		hand := sockets[0].view().Hand
		sockets[0].answer(dump)
		sockets[1].answer(call)
		equal(s, "the hand", sockets[0].view().Hand, hand)
		equal(s, "the state", sockets[0].view().State, events.Playing)

		s.playUntil(client.Over, dump, sockets...)
		equal(s, "the result", sockets[0].view().Result.Ended,
			events.Ended{Reason: events.WentOut, Places: []int{2, 1}, Scores: []int{200, 387}, Bonus: 87})
	})
}

func TestOnePlayerOnTwoDevices(t *testing.T) {
	scenario(t, func(s *server) {
		game, players, sockets := s.friends(`"seats":["me","open"]`)
		phone, laptop := sockets[0], players[0].resume(game, 0)
		move := lie(phone.view())
		phone.answer(lie)
		laptop.refuses(events.StaleAsk, `{"ask":%d,"do":"lay","cards":["%s"]}`, move.Ask, laptop.view().Hand[0])
		sockets[1].answer(client.Meek)
		sockets[1].answer(lie)
		laptop.answer(call)
		equal(s, "the two devices' events", laptop.Events(), phone.Events())
		equal(s, "the two devices' views", laptop.view(), phone.view())
	})
}

func TestPaceHoldsEachComputersAnswer(t *testing.T) {
	// The longer one outlasts the engine's patience with a worker.
	for _, pace := range []time.Duration{700 * time.Millisecond, 5 * time.Second} {
		t.Run(pace.String(), func(t *testing.T) {
			scenario(t, func(s *server) {
				game := s.player("Ada").newGame(fmt.Sprintf(`{"seats":["easy","hard","medium"],"pace_ms":%d}`, pace.Milliseconds()))
				k := s.nobody.open(game)
				s.wait(6 * pace)
				frames := k.Messages()
				equal(s, "the moves", len(frames)-1, 6)
				for i, m := range frames[1:] {
					equal(s, "the pause", m.Events[0].At.Sub(frames[i].View.Ask.At), pace)
				}
			})
		})
	}
}

func TestAClockPassesOrLaysForWhoeverRunsOut(t *testing.T) {
	scenario(t, func(s *server) {
		_, _, sockets := s.friends(`"seats":["me","open","open"],"clock_s":10`)
		ada := sockets[0]
		s.wait(9999 * time.Millisecond)
		ada.answer(lie)
		equal(s, "the callers' time", time.Until(ada.view().Ask.Deadline), 10*time.Second)
		s.wait(9999 * time.Millisecond)
		sockets[1].answer(client.Meek)
		s.wait(time.Millisecond)
		equal(s, "the passes", bodies[events.Passed](ada.Events()), []events.Passed{{Seat: 1}, {Seat: 2, By: events.ByClock}})

		s.wait(10 * time.Second)
		lays := bodies[events.Laid](ada.Events())
		equal(s, "the lays", lays, []events.Laid{lays[0], {Seat: 1, Count: lays[len(lays)-1].Count, By: events.ByClock}})
		equal(s, "who is seated", names(ada.view()), []string{"Ada human", "Bo human", "Cy human"})
		s.wait(10 * time.Second)
		equal(s, "the passes", len(bodies[events.Passed](ada.Events())), 4)
	})
}

func TestTimeWhileTheServerIsDownIsChargedToNobody(t *testing.T) {
	scenario(t, func(s *server) {
		game, players, sockets := s.friends(`"seats":["me","open","open"],"clock_s":10`)
		sockets[0].answer(lie)
		sockets[1].answer(client.Meek)
		s.wait(9 * time.Second)
		seq := sockets[0].view().Seq
		s.restartAt(time.Now().Add(time.Hour))
		up := time.Now()

		// Nobody comes back, and the clock runs all the same.
		s.wait(10 * time.Second)
		log := players[0].resume(game, seq).Events()
		equal(s, "the events", types(log), "asked passed asked")
		equal(s, "who is asked again", log[0].Body.(events.Asked).Seats, []events.Seat{2})
		equal(s, "the time given", log[1].At.Sub(up), 10*time.Second)
	})
}

func TestATimeOutLayWaitsForAWorkerAndThePersonMayStillMove(t *testing.T) {
	scenario(t, func(s *server) {
		_, _, sockets := s.friends(`"seats":["me","open"],"clock_s":5`)
		s.stopWorker()
		s.wait(20 * time.Second)
		sockets[0].answer(lie)
		s.wait(20 * time.Second)
		s.startWorker()
		s.wait(2 * time.Second)
		var by []string
		for _, laid := range bodies[events.Laid](sockets[0].Events()) {
			by = append(by, string(laid.By))
		}
		equal(s, "who laid", strings.Join(by, ","), ",clock")
	})
}
