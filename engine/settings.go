package engine

import (
	"cmp"

	"example.com/cheat/events"
)

const (
	minSeats  = 2
	packSize  = 52
	minClockS = 5
	maxClockS = 24 * 60 * 60
	maxPaceMS = 60_000
)

// FillRules returns the rules for the options that were chosen, with the family's defaults for
// those left nil. Create checks the result.
func FillRules(chosen events.RuleOptions) events.Rules {
	rules := events.Rules{Family: *cmp.Or(chosen.Family, new(events.Classic)), Packs: *cmp.Or(chosen.Packs, new(1))}
	ranks, maxLay := events.Ascending, 4*rules.Packs
	if rules.Family == events.Tricks {
		ranks, maxLay = events.PileRank, 0
	}
	rules.Ranks, rules.MaxLay = *cmp.Or(chosen.Ranks, &ranks), *cmp.Or(chosen.MaxLay, &maxLay)
	return rules
}

func impossible(format string, args ...any) error {
	return events.Refuse(events.BadRequest, format, args...)
}

func checkRules(r events.Rules) error {
	switch {
	case families[r.Family] == nil:
		return impossible(`rules.family must be "classic" or "tricks", not %.20q.`, r.Family)
	case rankRules[r.Ranks] == nil:
		return impossible(`rules.ranks must be "ascending", "descending", "adjacent" or "pile", not %.20q.`, r.Ranks)
	case r.Family == events.Tricks && r.Ranks != events.PileRank:
		return impossible(`rules.ranks %q conflicts with rules.family "tricks", where it is always "pile".`, r.Ranks)
	case r.Packs != 1 && r.Packs != 2:
		return impossible("rules.packs must be 1 or 2, not %d.", r.Packs)
	case r.MaxLay < 0 || r.MaxLay > packSize*r.Packs:
		return impossible("rules.max_lay must be from 1 to %d, or 0 for no limit, not %d.", packSize*r.Packs, r.MaxLay)
	}
	return nil
}

func checkSettings(s events.Settings, size int) error {
	switch {
	case size < minSeats || size > events.MaxSeats:
		return impossible("seats must list %d to %d seats, not %d.", minSeats, events.MaxSeats, size)
	case s.ClockS != 0 && (s.ClockS < minClockS || s.ClockS > maxClockS):
		return impossible("clock_s must be from %d to %d, or 0 for no clock, not %d.", minClockS, maxClockS, s.ClockS)
	case s.PaceMS < 0 || s.PaceMS > maxPaceMS:
		return impossible("pace_ms must be from 0 to %d, not %d.", maxPaceMS, s.PaceMS)
	case s.First != nil && (*s.First < 0 || int(*s.First) >= size):
		return impossible("first must be a seat from 0 to %d, not %d.", size-1, *s.First)
	}
	return cmp.Or(checkRules(s.Rules), checkVisibility(s.Visibility))
}

func checkVisibility(v events.Visibility) error {
	if v != events.Public && v != events.Unlisted {
		return impossible(`visibility must be "public" or "unlisted", not %.20q.`, v)
	}
	return nil
}

func checkSeats(seats []events.Occupant) error {
	people, open := map[events.PlayerID]bool{}, false
	for _, o := range seats {
		switch {
		case o.Kind == events.Open:
			open = true
		case o.Kind == events.Human && people[o.ID]:
			return impossible(`seats may hold "me" only once.`)
		case o.Kind == events.Human:
			people[o.ID] = true
		case !o.Kind.IsComputer():
			return impossible(`seats may hold "me", "open", "easy", "medium" and "hard", not %.20q.`, o.Kind)
		}
	}
	if open && len(people) == 0 {
		return impossible(`seats has "open" but no "me": an exhibition has no host to start it.`)
	}
	return nil
}
