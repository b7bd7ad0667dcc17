package bots_test

import (
	"flag"
	"testing"

	"example.com/cheat/bots/internal/sim"
	"example.com/cheat/bots/internal/strategy2/follow"
	"example.com/cheat/bots/internal/strategy2/hard"
	"example.com/cheat/bots/internal/strategy2/level"
	"example.com/cheat/bots/internal/strategy2/table"
	"example.com/cheat/bots/internal/style"
	"example.com/cheat/engine/enginetest"
	"example.com/cheat/events"
)

var soak = flag.Int("soak", 1000, "how many games to play to the end under each set of rules")

// These tests need too many games for the engine, and use the simulator that is held to it.

// checker checks each of a player's moves against the hidden cards.
type checker struct {
	table.Player
	name      string
	memory    *table.Memory
	character *events.Character // Nil for hard.
	*checks
}

// checks holds what the checkers of one test have seen.
type checks struct {
	t            *testing.T
	game         sim.Game
	mayNotEnd    bool
	provenLast   int
	claims, lies [table.MaxCopies + 1]int // By count, of the lays that did not empty a hand.
}

// reckless plays as medium until its whole hand fits in one lay, and then lays it, true or not.
type reckless struct{ *level.Player }

func (r *reckless) Choose(ask table.Ask, rng *table.Rand) table.Play {
	if ask.Lay && ask.Max == r.Counts[r.Seat] {
		return table.Claiming(ask.Ranks.Draw(rng), r.Hand)
	}
	return r.Player.Choose(ask, rng)
}

func (c *checks) checker(name string) table.Player {
	r := &checker{name: name, checks: c}
	switch events.Kind(name) {
	case events.Easy, events.Medium:
		p := level.New(events.Kind(name), table.Rand(c.game.Rand.Next()))
		r.Player, r.memory, r.character = p, &p.Memory, &p.Character
	case events.Hard:
		p := hard.New(hard.Trained())
		r.Player, r.memory = p, &p.Memory
	case "reckless":
		return &reckless{level.New(events.Medium, 1)}
	default:
		return style.Named(name)
	}
	return r
}

func (r *checker) Dealt(rules table.Rules, seat, first int, hand table.Hand) {
	if r.character != nil {
		*r.character = events.Characters()[r.game.Rand.IntN(events.MaxSeats)]
	}
	r.Player.Dealt(rules, seat, first, hand)
}

func (r *checker) Choose(ask table.Ask, rng *table.Rand) table.Play {
	g, m, play := &r.game, r.memory, r.Player.Choose(ask, rng)
	fail := func(why string) { r.t.Fatalf("%s under %+v %s: %+v to %+v", r.name, g.Rules, why, play, ask) }
	if m.Hand != g.Hands[m.Seat] || m.Counts != g.Counts {
		fail("has lost count")
	}
	if ask.Call {
		proven := m.Disproved()
		if proven && !g.Lied() || !proven && m.Exceeds(m.Own) {
			fail("is wrong about what it can prove")
		}
		if proven && ask.Last && r.name != "easy" {
			if r.provenLast++; play.Do != table.Call {
				fail("let a proven lie win")
			}
		}
	}
	if play.Do != table.Lay {
		if play.Do == table.Call && !ask.Call || play.Do == table.Pass && !ask.Pass {
			fail("did what it was not offered")
		}
		return play
	}
	count := play.Cards.Size()
	if !ask.Lay || count < 1 || count > ask.Max || !ask.Ranks.Has(int(play.Rank)) || play.Cards.Minus(m.Hand) != (table.Hand{}) {
		fail("broke the rules")
	}
	if count > g.Room(0, 0) && r.name != "hard" {
		fail("claimed more than there are")
	}
	if wilds := m.Hand[table.Wild]; wilds > 0 && play.Cards[table.Wild] == wilds && count < g.Counts[m.Seat] && !m.RanksRunningOut() {
		fail("kept no wild card to go out with")
	}
	if count <= g.Copies && count < g.Counts[m.Seat] {
		if r.claims[count]++; play.Lies() {
			r.lies[count]++
		}
	}
	return play
}

// play plays games of one player against copies of another, and returns the first one's share of wins.
func (c *checks) play(rules table.Rules, one, rest string, games int) float64 {
	g := &c.game
	g.Rules, g.Limit, g.Counts, g.Players = rules, 1000, [table.MaxSeats]int{}, []table.Player{c.checker(one)}
	for len(g.Players) < g.Seats {
		g.Players = append(g.Players, c.checker(rest))
	}
	wins := 0
	for range games {
		if g.Play(g.Deal()); g.Place(0) == 1 {
			wins++
		}
		if !g.Won() && !c.mayNotEnd {
			c.t.Fatalf("%s against %s under %+v: nobody went out", one, rest, rules)
		}
	}
	return float64(wins) / float64(games)
}

func TestGamesEndAndProvenLastLiesAreCalled(t *testing.T) {
	for _, rules := range everyRule {
		t.Run(string(rules.Family)+" "+string(rules.Ranks), func(t *testing.T) {
			t.Parallel()
			c := checks{t: t}
			for seats := 2; seats <= events.MaxSeats; seats++ {
				at, games := follow.Rules(rules, seats), *soak/7
				c.play(at, "easy", "medium", games*8/10)
				c.play(at, "hard", "medium", games/12)
				c.play(at, "hard", "easy", games/30)
				c.play(at, "medium", "easy", games/15)
				c.play(at, "hard", "hard", games/60)
			}
			for _, level := range []string{"medium", "hard"} {
				c.play(follow.Rules(rules, 4), level, "reckless", 60)
			}
			if c.provenLast < 10 {
				t.Errorf("only %d last lays could be disproved", c.provenLast)
			}
		})
	}
}

func TestEveryLevelIsSoundUnderAnyHouseRules(t *testing.T) {
	t.Parallel()
	c := checks{t: t, mayNotEnd: true}
	for number := range 200 {
		rules := follow.Rules(enginetest.Rules(number))
		c.play(rules, "hard", "medium", 1)
		c.play(rules, "reckless", "medium", 1)
		c.play(rules, "random", string(levels[2*(number%2)]), 1)
	}
	if c.provenLast < 50 {
		t.Errorf("only %d last lays could be disproved", c.provenLast)
	}
}

func TestNoCheapTrickWins(t *testing.T) {
	for _, rules := range []events.Rules{classic, tricks} {
		for _, trick := range []string{"caller", "meek", "liar", "flooder"} {
			for level, games := range map[string]int{"medium": 100, "hard": 30} {
				c, bar := checks{t: t}, 0.25
				if trick == "meek" && level == "medium" {
					bar = 0.45 // It is a beginner who plans, and medium is there to be beaten by beginners.
				}
				if wins := c.play(follow.Rules(rules, 4), trick, level, games); wins >= bar {
					t.Errorf("%s: %s wins %.0f%% against %s", rules.Family, trick, 100*wins, level)
				}
			}
		}
	}
}

func TestHardBeatsTheYardsticks(t *testing.T) {
	// Each bar is below the figure in the manual by about three times the error of so few games.
	for rules, bars := range map[events.Rules]map[string]float64{
		classic: {"counter": 0.57, "honest": 0.78},
		tricks:  {"sceptic": 0.52, "caller": 0.33, "dumper": 0.9},
	} {
		for yardstick, bar := range bars {
			c := checks{t: t}
			if wins := c.play(follow.Rules(rules, 4), "hard", yardstick, 100); wins < bar {
				t.Errorf("%s: hard wins %.0f%% against %s", rules.Family, 100*wins, yardstick)
			}
		}
	}
}

func TestTheSizeOfALayIsNoTell(t *testing.T) {
	for _, rules := range []events.Rules{classic, tricks} {
		for level, games := range map[string]int{"medium": 100, "hard": 25} {
			c := checks{t: t}
			c.play(follow.Rules(rules, 4), level, level, games)
			// Hard lies with three cards only at a table that lets it, which its own kind does not.
			for count := 1; count <= 3 && (count < 3 || level == "medium"); count++ {
				if share := 100 * c.lies[count] / c.claims[count]; share < 5 || share > 85 {
					t.Errorf("%s: %d%% of %s's lays of %d are lies", rules.Family, share, level, count)
				}
			}
		}
	}
}
