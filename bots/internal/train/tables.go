package main

import (
	"example.com/cheat/bots/internal/hard"
	"example.com/cheat/bots/internal/level"
	"example.com/cheat/bots/internal/style"
	"example.com/cheat/bots/internal/table"
)

// Besides the named styles and levels, a seat can hold these.
const (
	self      = "self"      // The network in training.
	anyone    = "anyone"    // A random character.
	countless = "countless" // "counter", with any reach of memory.
)

// share is how often an opponent is met, out of the sum of its list.
type share struct {
	name   string
	weight int
}

var company = [hard.Games][]share{
	hard.Cycle: {
		{anyone, 30}, {"counter", 16}, {countless, 12}, {"honest", 9}, {"trusting", 4}, {"sceptic", 4}, {"medium", 12},
		{"easy", 1}, {"caller", 1}, {"random", 1}, {"dumper", 1}, {"meek", 1}, {"liar", 1}, {self, 4},
	},
	hard.Free: {
		{anyone, 40}, {"counter", 8}, {"honest", 5}, {"trusting", 2}, {"sceptic", 4}, {"medium", 20},
		{"easy", 3}, {"caller", 2}, {"random", 1}, {"dumper", 2}, {"meek", 1}, {"liar", 1}, {"flooder", 1}, {self, 6},
	},
	hard.Tricks: {
		{anyone, 36}, {"counter", 3}, {countless, 3}, {"honest", 3}, {"trusting", 2}, {"sceptic", 15}, {"medium", 10},
		{"easy", 2}, {"caller", 10}, {"random", 3}, {"dumper", 3}, {"meek", 1}, {"liar", 1}, {"flooder", 1}, {self, 5},
	},
}

func drawOpponent(game hard.Game, dice *table.Dice) string {
	total := 0
	for _, s := range company[game] {
		total += s.weight
	}
	roll := dice.Roll(total)
	for _, s := range company[game] {
		if roll -= s.weight; roll < 0 {
			return s.name
		}
	}
	panic("unreachable")
}

func usualRules(game hard.Game) table.Rules {
	return [hard.Games]table.Rules{
		hard.Cycle:  {Seats: 4, Copies: 4, MaxLay: 4, Step: 1},
		hard.Free:   {Seats: 4, Copies: 4, MaxLay: 4},
		hard.Tricks: {Seats: 4, Copies: 4, Tricks: true},
	}[game]
}

// usually is the chance, in percent, of the usual table.
var usually = [hard.Games]int{hard.Cycle: 78, hard.Free: 55, hard.Tricks: 75}

// drawRules mostly returns the usual table, which is where most games are played.
func drawRules(game hard.Game, dice *table.Dice) table.Rules {
	rules := usualRules(game)
	rules.Adjacent = game == hard.Free && dice.Chance(50)
	if dice.Chance(usually[game]) {
		return rules
	}
	rules.Seats = 2 + dice.Roll(table.MaxSeats-1)
	if dice.Chance(35) {
		rules.Copies, rules.MaxLay = 2*rules.Copies, 2*rules.MaxLay
	}
	if dice.Chance(25) {
		rules.MaxLay = dice.Roll(7)
	}
	return rules
}

// outnumbering is the chance, in percent, of one opponent against pupils.
var outnumbering = [hard.Games]int{hard.Cycle: 22, hard.Free: 14, hard.Tricks: 14}

// seatPlayers fills the table: mostly one pupil against copies of one opponent, sometimes against a
// mixture, and sometimes one opponent against pupils.
func (w *worker) seatPlayers() {
	dice := &w.game.Dice
	name, quirks := drawOpponent(w.kind, dice), randomCharacter(dice)
	mixed, outnumbered := dice.Chance(15), dice.Chance(outnumbering[w.kind])
	w.game.Players = w.game.Players[:0]
	for seat := range w.game.Seats {
		if mixed {
			name, quirks = drawOpponent(w.kind, dice), randomCharacter(dice)
		}
		if (seat == 0) != outnumbered {
			w.seat(self, quirks)
		} else {
			w.seat(name, quirks)
		}
	}
}

// seat fills the next seat, with a player that is made once and used for game after game.
func (w *worker) seat(name string, quirks character) {
	seat := len(w.game.Players)
	p := w.players[seat][name]
	if p == nil {
		switch name {
		case self:
			p = &pupil{Player: hard.New(w.brains), worker: w}
		case anyone, countless:
			p = &actor{}
		case "easy":
			p = &level.Easy{}
		case "medium":
			p = &level.Medium{}
		default:
			p = style.Named(name)
		}
		w.players[seat][name] = p
	}
	if name == countless {
		quirks = counting([]int{1, 3, 3}[w.game.Dice.Roll(3)])
	}
	if a, ok := p.(*actor); ok {
		a.character = quirks
	}
	w.names[seat] = name
	w.game.Players = append(w.game.Players, p)
}
