package main

import (
	"example.com/cheat/bots/internal/strategy2/hard"
	"example.com/cheat/bots/internal/strategy2/table"
)

// usualRules returns the table where most games of a variant are played.
func usualRules(variant hard.Variant) table.Rules {
	return [hard.Variants]table.Rules{
		hard.Cycle:  {Seats: 4, Copies: 4, MaxLay: 4, Step: 1},
		hard.Free:   {Seats: 4, Copies: 4, MaxLay: 4},
		hard.Tricks: {Seats: 4, Copies: 4, Tricks: true, CallInTurn: true, RightLays: true},
	}[variant]
}

// drawRules returns a table that differs from the usual one in a few ways, as real ones do.
func drawRules(variant hard.Variant, house bool, rng *table.Rand) table.Rules {
	r := usualRules(variant)
	r.Adjacent = variant == hard.Free && rng.Chance(60)
	if rng.Chance(45) {
		r.Seats = 2 + rng.IntN(table.MaxSeats-1)
	}
	if rng.Chance(15) {
		r.Copies, r.MaxLay = 2*r.Copies, 2*r.MaxLay
	}
	if rng.Chance(18) {
		r.MaxLay = rng.IntN(7)
	}
	if !house {
		return r
	}
	if rng.Chance(20) {
		r.Missing = [...]table.RankSet{0b11110, 0b111110}[rng.IntN(2)]
	}
	switch roll := rng.IntN(100); {
	case roll < 13:
		r.Wilds = r.Copies / 2
	case roll < 26:
		r.Wilds, r.Missing = r.Copies, r.Missing|1<<(table.AllRanks&^r.Missing).Draw(rng)
	}
	r.Discards, r.PlayOn = rng.Chance(18), rng.Chance(14)
	r.CallInTurn, r.RightLays = r.CallInTurn != rng.Chance(16), r.RightLays != rng.Chance(18)
	return r
}
