package scenarios

import (
	"slices"
	"testing"

	"example.com/cheat/cmd/cheat/internal/client"
	"example.com/cheat/events"
	"example.com/cheat/projection"
)

// layAt lays the card at a place in the hand.
func layAt(i int) client.Policy {
	return func(v *projection.View) events.Move {
		return events.Move{Ask: v.Ask.ID, Do: events.Lay, Cards: v.Hand[i : i+1]}
	}
}

// twin is one of two games that differ only in cards that Ada never sees.
type twin struct {
	*draft
	// hidden is the place in their hands of the cards that Bo and Cy lay unseen.
	hidden int
}

// everyByte plays a twin, and returns all that each viewer was sent on joining, live, resuming and in history.
func (g twin) everyByte(players, viewers []player, shown events.Card) (sent [][]string) {
	var seats, live []*socket
	for _, p := range players {
		seats = append(seats, p.open(g.id))
	}
	for _, p := range viewers {
		live = append(live, p.open(g.id))
	}
	round := func(layer int, lay client.Policy, caller int) {
		seats[layer].answer(lay)
		for seat, k := range seats {
			if seat == caller {
				k.answer(call)
			} else if seat != layer && caller < 0 {
				k.answer(client.Meek)
			}
		}
	}
	layShown := func(v *projection.View) events.Move { return layAt(slices.Index(v.Hand, shown))(v) }
	round(0, layAt(0), -1)
	round(1, layAt(g.hidden), -1)
	// A card is turned over, and picked up with cards that Ada has not seen.
	round(2, layShown, 1)
	round(0, layAt(0), -1)
	round(1, layAt(g.hidden), -1)
	// In only one of the twins, that card is laid again.
	round(2, []client.Policy{layShown, layAt(0)}[g.hidden], -1)

	for i, p := range viewers {
		all := raw(live[i].Messages())
		all = append(all, raw(p.open(g.id).Messages())...)
		for since := events.Seq(0); since <= live[i].view().Seq; since += 7 {
			all = append(all, raw(p.resume(g.id, since).Messages())...)
		}
		for _, path := range []string{"", "/events", "/frames", "/memory", "/review", "/coach", "/events?as=all", "/frames?as=1"} {
			all = append(all, string(p.send("GET /games/%s%s", g.id, path).Body))
		}
		sent = append(sent, all)
	}
	return sent
}

func TestHiddenCardsChangeNoByte(t *testing.T) {
	scenario(t, func(s *server) {
		ada, bo, cy := s.player("Ada"), s.player("Bo"), s.player("Cy")
		var shown events.Card
		one := twin{s.draft(nil, ada.occupant(), bo.occupant(), cy.occupant()), 0}
		other := twin{s.draft(func(hands [][]events.Card) {
			last := len(hands[2]) - 1
			for i := range last {
				hands[1][i], hands[2][i] = hands[2][i], hands[1][i]
			}
			shown = hands[2][last]
		}, ada.occupant(), bo.occupant(), cy.occupant()), 1}
		// The secret seed differs too, under the same commitment.
		created := other.moves[0][0].Body.(events.Created)
		created.Seed = events.Seed{2}
		other.moves[0][0].Body = created
		s.plant(one.draft, other.draft)

		players, viewers := []player{ada, bo, cy}, []player{ada, s.nobody, s.player("Di"), bo}
		first, second := one.everyByte(players, viewers, shown), other.everyByte(players, viewers, shown)
		equal(s, "what Ada is sent", second[0], first[0])
		equal(s, "what a spectator is sent", second[1], first[1])
		equal(s, "what a spectator with a token is sent", second[2], first[1])
		if slices.Equal(second[3], first[3]) {
			s.Error("the games look the same even to a seat whose cards differ")
		}
	})
}

func TestWatchingYourOwnTableFromAnotherBrowserShowsNoHand(t *testing.T) {
	scenario(t, func(s *server) {
		ada := s.player("Ada")
		game := ada.newGame(`{"visibility":"public"}`)
		k, namesake := ada.open(game), s.player("Ada").resume(game, 0)
		s.playUntil(after(60), client.Meek, k)
		for _, m := range namesake.Messages() {
			v := m.View
			equal(s, "the cards in a watcher's view", slices.Concat(v.Hand, v.OwnPile, slices.Concat(v.Hands...)), nil)
			equal(s, "a watcher's seat", v.Seat, nil)
		}
		for _, path := range []string{"/games", "/me/games"} {
			equal(s, "the cards in a list", cardOrError.Find(ada.send("GET %s", path).ok().Body), nil)
		}
	})
}
