package hard

import (
	"math"
	"testing"

	"example.com/cheat/bots/internal/sim"
	"example.com/cheat/bots/internal/strategy2/level"
	"example.com/cheat/bots/internal/strategy2/table"
	"example.com/cheat/bots/internal/style"
	"example.com/cheat/events"
)

// scored is a Player whose beliefs are set against the real hands at every ask.
type scored struct {
	*Player
	t           *testing.T
	game        *sim.Game
	miss, blind float64 // Squared errors: its own, and of sharing out the unseen cards by hand size.
}

func (e *scored) Choose(ask table.Ask, rng *table.Rand) table.Play {
	var c Choice
	e.Weigh(&c, ask, 1, rng)
	for _, option := range c.Options {
		if option.Play.Do == table.Lay && len(c.Options) > 1 && (len(c.Situation) != SituationInputs || len(option.Inputs)%8 != 0 || len(option.Inputs) > OptionInputs) {
			e.t.Fatalf("%d and %d inputs", len(c.Situation), len(option.Inputs))
		}
	}
	unseen := 0
	for r := range e.unseen {
		unseen += e.unseen[r].size
	}
	for r := range e.unseen {
		g := &e.unseen[r]
		if g.size+e.Own(r) != e.CopiesOf(r) {
			e.t.Fatalf("it follows %d cards of a rank and owns %d", g.size, e.Own(r))
		}
		for seat := 1; seat < e.Seats && !e.open; seat++ {
			held := float64(e.game.Hands[seat][r])
			e.miss += math.Pow(float64(g.expected(seat))-held, 2)
			e.blind += math.Pow(float64(g.size*e.Counts[seat])/float64(unseen)-held, 2)
		}
	}
	return e.Player.Choose(ask, rng)
}

func TestBeliefsFollowTheCards(t *testing.T) {
	for _, rules := range []table.Rules{
		{Seats: 4, Copies: 4, MaxLay: 4, Step: 1}, {Seats: 3, Copies: 8, Adjacent: true}, {Seats: 5, Copies: 4, Tricks: true, CallInTurn: true, RightLays: true},
		{Seats: 4, Copies: 4, Step: 1, Wilds: 2, Discards: true}, {Seats: 5, Copies: 4, Tricks: true, Missing: 0b111110, Wilds: 4, PlayOn: true},
	} {
		g := sim.Game{Rules: rules, Limit: 100}
		e := &scored{Player: New(Trained()), t: t, game: &g}
		for g.Players = []table.Player{e}; len(g.Players) < g.Seats; {
			g.Players = append(g.Players, level.New(events.Easy, 1))
		}
		for range 10 {
			g.Play(g.Deal())
		}
		if !(e.miss < 0.85*e.blind) {
			t.Errorf("%+v: its error is %.0f, and a blind guess's %.0f", rules, e.miss, e.blind)
		}
	}
}

// teller lays pairs where it can: always false ones, or always true. It calls nothing.
type teller struct {
	table.Memory
	lies bool
}

func (p *teller) Choose(ask table.Ask, rng *table.Rand) table.Play {
	rank := p.Hand.Most(ask.Ranks)
	switch {
	case ask.Lay && p.lies:
		return table.Claiming(rank, p.Hand.PadAtRandom(table.Hand{}, rank, min(2, ask.Max), rng))
	case ask.Lay && p.Hand.Fit(rank) > 0:
		return table.Claiming(rank, p.Hand.True(rank, 2))
	case ask.Pass:
		return table.Play{Do: table.Pass}
	default:
		return table.Claiming(rank, p.Hand.PadAtRandom(table.Hand{}, rank, 1, rng))
	}
}

// doubter adds up its doubts of seat 1's pairs, once it has seen three of that seat's lays turned over.
type doubter struct {
	*Player
	doubt, claims float32
}

func (d *doubter) Laid(claim table.Claim, cards table.Hand) {
	d.Player.Laid(claim, cards)
	if claim.Seat == 1 && claim.Count == 2 && d.Habits[1].Shown >= 3 && d.Own(claim.Rank) <= 1 {
		d.doubt, d.claims = d.doubt+d.Lie(), d.claims+1
	}
}

func TestItLearnsWhoLies(t *testing.T) {
	suspicion := func(rules table.Rules, lies bool, third string) float32 {
		d := &doubter{Player: New(Trained())}
		g := sim.Game{Rules: rules, Limit: 100, Players: []table.Player{d, &teller{lies: lies}, style.Named(third), style.Named("honest")}}
		for range 200 {
			g.Play(g.Deal())
		}
		return d.doubt / d.claims
	}
	// In tricks, a liar who is always called never lays twice, and a true lay is seldom turned over unless it is.
	tricks := table.Rules{Seats: 4, Copies: 4, Tricks: true, CallInTurn: true, RightLays: true}
	if ofLiar, ofHonest := suspicion(tricks, true, "honest"), suspicion(tricks, false, "caller"); !(ofLiar >= 0.6 && ofHonest <= ofLiar-0.3) {
		t.Errorf("in tricks it doubts a known liar by %.2f, and one always found true by %.2f", ofLiar, ofHonest)
	}
	classic := table.Rules{Seats: 4, Copies: 4, MaxLay: 4, Step: 1}
	if ofLiar, ofHonest := suspicion(classic, true, "honest"), suspicion(classic, false, "honest"); !(ofHonest <= ofLiar-0.25) {
		t.Errorf("in classic it doubts a known liar by %.2f, and one always found true by %.2f", ofLiar, ofHonest)
	}
}

// conceder counts the last lays that a Player lets stand, and checks that each kept it a place.
type conceder struct {
	*Player
	t              *testing.T
	game           *sim.Game
	conceded, lies int
}

func (c *conceder) Choose(ask table.Ask, rng *table.Rand) table.Play {
	play := c.Player.Choose(ask, rng)
	if ask.Last && play.Do == table.Pass {
		if c.conceded++; c.game.Lied() {
			c.lies++
		}
		if place := c.game.Place(c.Seat); place > 3 || c.place(c.Pile) == place {
			c.t.Errorf("it let a last lay stand in place %d, with nothing to lose", place)
		}
	}
	return play
}

func TestItKeepsItsPlaceWhenFirstIsGone(t *testing.T) {
	g := sim.Game{Rules: table.Rules{Seats: 4, Copies: 4, MaxLay: 4, Step: 1}, Limit: 1000}
	c := &conceder{Player: New(Trained()), t: t, game: &g}
	g.Players = []table.Player{c, level.New(events.Medium, 1), level.New(events.Medium, 1), level.New(events.Medium, 1)}
	for range 300 {
		g.Play(g.Deal())
	}
	t.Log(c.conceded, c.lies)
	if c.conceded == 0 || c.lies > c.conceded/4 {
		t.Errorf("it let %d last lays stand, of which %d were lies", c.conceded, c.lies)
	}
}
