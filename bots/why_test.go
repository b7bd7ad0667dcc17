package bots_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"example.com/cheat/bots"
	"example.com/cheat/engine"
	"example.com/cheat/events"
	"example.com/cheat/projection"
)

// scene is a moment with every card face up.
type scene struct {
	*projection.View
	bots.Moment
	seat  events.Seat
	lie   float64        // The coach's estimate of the open claim.
	later []events.Event // From the move on.
}

func countOf(cards []events.Card, rank any) int {
	return len(slices.DeleteFunc(slices.Clone(cards), func(c events.Card) bool { return c.Rank() != rank }))
}

// dueIn counts the seat's turns until a rank's, from the ranks that the table would ask for.
func (s scene) dueIn(rank any) int {
	ring, size := s.Rules.RanksInPlay(), len(s.Counts)
	if s.Rules.Ranks == events.Descending {
		slices.Reverse(ring)
	}
	at, seat := slices.Index(ring, s.Played.Rank), s.seat
	if s.Played.Do != events.Lay {
		at, seat = slices.Index(ring, s.Claim.Rank), s.Claim.Seat
	}
	for turns := 1; turns <= len(ring); {
		if at, seat = (at+1)%len(ring), (seat+1)%events.Seat(size); seat == s.seat && ring[at] == rank {
			return turns
		} else if seat == s.seat {
			turns++
		}
	}
	return -1
}

// holds reports whether what a reason says is so.
func (s scene) holds() bool {
	p, hand, laid := s.Why.Params, s.Hands[s.seat], s.Played.Cards
	rank, _ := p["rank"].(events.Rank)
	held, stake, copies := countOf(hand, rank), s.Pile+len(laid), 4*s.Rules.Packs
	known, _ := p["known"].(int)
	lied, betterLies := laid != nil && !s.Rules.IsTrue(s.Played.Rank, laid), s.Better.Cards != nil && !s.Rules.IsTrue(s.Better.Rank, s.Better.Cards)
	claimed := func() bool {
		return s.Claim.Rank == rank && p["count"] == s.Claim.Count && !s.Rules.IsTrue(rank, s.LastLay)
	}
	odds := func() bool { return p["pile"] == s.Pile && p["lie"] == int(100*s.lie+0.5) }
	switch s.Why.Reason {
	case "held_proof":
		return claimed() && p["held"] == held && held+s.Claim.Count > copies
	case "counted_proof":
		return claimed() && known+s.Claim.Count > copies && known <= copies-countOf(s.LastLay, rank)-countOf(s.Hands[s.Claim.Seat], rank)
	case "proof":
		return claimed()
	case "hand_proof":
		return p["left"] == s.Counts[s.Claim.Seat] && !s.Rules.IsTrue(s.Claim.Rank, s.LastLay)
	case "last_lay":
		return s.Ask.Last
	case "useful_pile":
		return held == 0 && rank == s.Claim.Rank && p["pile"] == s.Pile && p["turns"] == s.dueIn(rank)
	case "worth_a_call", "needless_call":
		return odds() && p["left"] == s.Counts[s.Claim.Seat]
	case "rash_call":
		return odds() && s.lie < 0.5
	case "missed_out":
		return s.Rules.IsTrue(rank, hand) && len(hand) <= s.Ask.Max && slices.Contains(s.Ask.Ranks, rank)
	case "gave_next":
		return s.dueIn(rank) == 1 && p["held"] == held && held > 0 && countOf(laid, rank) == held
	case "gave_needed":
		other := s.dueIn(p["other"])
		return countOf(laid, rank) > 0 && p["turns"] == s.dueIn(rank) && countOf(hand, p["other"]) > countOf(laid, p["other"]) && (other < 0 || other > s.dueIn(rank))
	case "broke_group":
		return lied && rank != s.Played.Rank && p["held"] == held && countOf(laid, rank) > 0 && countOf(laid, rank) < held
	case "open_lie":
		return lied && p["count"] == len(laid) && known+len(laid) > copies &&
			slices.ContainsFunc(slices.Delete(slices.Clone(s.Hands), int(s.seat), int(s.seat)+1), func(h []events.Card) bool { return countOf(h, rank) >= known })
	case "needless_lie":
		return lied && p["held"] == held && held > 0 && slices.Contains(s.Ask.Ranks, rank) && p["pile"] == stake
	case "could_pass":
		return lied && slices.Contains(s.Ask.Do, events.Pass) && p["pile"] == stake
	case "big_lie":
		return lied && betterLies && p["count"] == len(laid) && p["better"] == len(s.Better.Cards) && len(s.Better.Cards) < len(laid) && p["pile"] == stake
	case "could_lay":
		return p["held"] == held && p["better"] == countOf(s.Better.Cards, rank) && len(s.Better.Cards) > len(laid) && !betterLies
	case "timid":
		if !betterLies || p["better"] != len(s.Better.Cards) || p["extra"] != len(s.Better.Cards)-len(laid) {
			return false
		}
		fallthrough
	case "judgement":
		var rivals []int
		for seat, player := range s.Players {
			if events.Seat(seat) != s.seat && player.Place == 0 {
				rivals = append(rivals, s.Counts[seat])
			}
		}
		return p["cards"] == len(hand) && p["fewest"] == slices.Min(rivals)
	case "forced_lie":
		return lied && held == 0 && !slices.Contains(s.Ask.Do, events.Pass) &&
			!slices.ContainsFunc(s.Ask.Ranks, func(r events.Rank) bool { return countOf(hand, r) > 0 })
	case "good_bluff":
		return lied && p["pile"] == stake && p["unfit"] == len(laid)-countOf(laid, s.Played.Rank)-countOf(laid, s.Rules.WildRank())
	default:
		return false
	}
}

// turnedOut reports whether the verdict fits who took the pile, if anyone did before the next lay.
func (s scene) turnedOut() bool {
	took := false
	for _, e := range s.later[1:] {
		if b, ok := e.Body.(events.PickedUp); ok || e.Body.Type() == "laid" {
			took = ok && b.Seat == s.seat
			break
		}
	}
	switch agrees := cmp.Equal(s.Played, s.Better); s.Verdict {
	case "good":
		return agrees && (!took || s.Why.Reason == "useful_pile")
	case "unlucky":
		return agrees && took
	case "lucky":
		return !agrees && !took
	default:
		return !agrees && s.Verdict == "mistake"
	}
}

func sceneAt(t *testing.T, log []events.Event, c bots.Coaching, m bots.Moment) scene {
	t.Helper()
	fold := projection.NewFold(projection.FaceUp)
	for _, e := range log[:m.Seq-1] {
		if err := fold.Apply(e); err != nil {
			t.Fatal(err)
		}
	}
	s := scene{View: fold.View(), Moment: m, seat: c.Seat, later: log[m.Seq-1:]}
	for _, claim := range c.Claims {
		if claim.Seq < m.Seq {
			s.lie = claim.Lie
		}
	}
	return s
}

func TestEveryFactInAWhyIsTrue(t *testing.T) {
	t.Parallel()
	tables := slices.Concat(slices.Repeat([]events.Rules{classic, classic, tricks}, 14), everyRule)
	for _, house := range houseRules() {
		tables = append(tables, house.Rules)
	}
	reasons, verdicts := map[string]int{}, map[string]int{}
	for n, rules := range tables {
		log := play(t, rules, []string{"random easy medium hasty", "chancer distracted medium pairs", "eager hard casual dumper"}[n%3], n)
		for seat := range events.Seat(4) {
			c := coach(t, seat, log)
			for _, m := range slices.Concat(c.Moments, c.WellPlayed) {
				if s := sceneAt(t, log, c, m); !s.holds() || !s.turnedOut() || strings.ContainsAny(m.Why.Message, "{}") || m.Why.Message == "" {
					t.Errorf("game %d under %v, holding %v after %+v: %+v", n, rules, s.Hands[seat], s.Claim, m)
				}
				reasons[string(m.Why.Reason)]++
				verdicts[string(m.Verdict)]++
			}
		}
	}
	t.Log(reasons, verdicts)
	if len(reasons) < 20 || len(verdicts) < 4 {
		t.Errorf("only these were met: %v, %v", slices.Sorted(maps.Keys(reasons)), verdicts)
	}
}

// swapUnseen exchanges the cards that a seat never sees, wherever they stand in a log.
func swapUnseen(t *testing.T, log []events.Event, seat events.Seat, random *rand.Rand) []events.Event {
	t.Helper()
	seen := fmt.Sprint(seenFrom(t, seat, log))
	unseen := slices.DeleteFunc(log[0].Body.(events.Created).Rules.Cards(), func(c events.Card) bool { return strings.Contains(seen, c.String()) })
	if len(unseen) < 2 {
		return nil
	}
	random.Shuffle(len(unseen), func(i, j int) { unseen[i], unseen[j] = unseen[j], unseen[i] })
	swaps := map[events.Card]events.Card{}
	for i, card := range unseen {
		swaps[card] = unseen[(i+1)%len(unseen)]
	}
	swapped := func(cards []events.Card) []events.Card {
		cards = slices.Clone(cards)
		for i, card := range cards {
			if other, ok := swaps[card]; ok {
				cards[i] = other
			}
		}
		slices.Sort(cards)
		return cards
	}
	other := slices.Clone(log)
	var game engine.Game
	for i, e := range other {
		switch b := e.Body.(type) {
		case events.Dealt:
			b.Hands = slices.Clone(b.Hands)
			for hand := range b.Hands {
				b.Hands[hand] = swapped(b.Hands[hand])
			}
			other[i].Body = b
		case events.Laid:
			b.Cards = swapped(b.Cards)
			other[i].Body = b
		case events.PickedUp:
			b.Cards = swapped(b.Cards)
			other[i].Body = b
		case events.SetAside:
			b.Cards = swapped(b.Cards)
			other[i].Body = b
		}
		if err := game.Apply(other[i]); err != nil {
			t.Fatalf("the swapped game is impossible: %v", err)
		}
	}
	return other
}

func TestSwappingHiddenCardsChangesNothingThatTheCoachSays(t *testing.T) {
	t.Parallel()
	changed := 0
	for n := range 40 {
		log := play(t, everyRule[n%len(everyRule)], "casual medium easy honest", n)
		other := swapUnseen(t, log, 0, rand.New(rand.NewPCG(uint64(n), 0)))
		if other == nil {
			continue
		}
		if !maps.Equal(lies(log), lies(other)) {
			changed++
		}
		if diff := cmp.Diff(coach(t, 0, log), coach(t, 0, other)); diff != "" {
			t.Fatalf("game %d: %s", n, diff)
		}
	}
	if changed < 15 {
		t.Errorf("the swap changed what was a lie in only %d games", changed)
	}
}

// With -v this prints the figures in docs/bots.md.
func TestTheChanceOfWinningIsCalibrated(t *testing.T) {
	t.Parallel()
	adjacent := classic
	adjacent.Ranks = events.Adjacent
	for name, rules := range map[string]events.Rules{"classic": classic, "adjacent": adjacent, "tricks": tricks} { // One for each network.
		var bands [5]struct{ said, won float64 }
		var points, brier, blind float64
		for n := range *coached {
			log := play(t, rules, []string{"medium medium medium medium", "hunch medium easy hard", "grudger medium medium moody"}[n%3], n)
			for seat := range events.Seat(4) {
				chances := coach(t, seat, log).Chances
				won := chances[len(chances)-1].Win
				if first := log[len(log)-1].Body.(events.Ended).Places[seat] == 1; first != (won == 1) || !first && won != 0 {
					t.Fatalf("game %d ends at %v for seat %d", n, won, seat)
				}
				for _, c := range chances[:len(chances)-1] {
					band := &bands[int(c.Win*5)]
					band.said, band.won = band.said+c.Win, band.won+won
					points, brier, blind = points+1, brier+(c.Win-won)*(c.Win-won), blind+(0.25-won)*(0.25-won)
				}
			}
		}
		var off float64
		for _, b := range bands {
			off += max(b.said-b.won, b.won-b.said) / points
		}
		t.Logf("%s: off by %.1f points; Brier score %.3f, against %.3f for always saying 25%%", name, 100*off, brier/points, blind/points)
		if off > 0.07 || brier > 0.95*blind {
			t.Errorf("%s: the chances are poor", name)
		}
	}
}
