package arena

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"example.com/cheat/bots"
	"example.com/cheat/bots/internal/follow"
	"example.com/cheat/bots/internal/style"
	"example.com/cheat/engine"
	"example.com/cheat/events"
	"example.com/cheat/projection"
)

// start is the time of every event: nothing here has a clock.
var start = time.Unix(0, 0)

// Names returns who can play: the levels, the yardsticks, the cheap tricks and the strangers.
func Names() []string {
	names := []string{string(events.Easy), string(events.Medium), string(events.Hard)}
	for _, s := range slices.Concat(style.Yardsticks, style.CheapTricks, style.Strangers) {
		names = append(names, s.Name)
	}
	return names
}

func list(names []string) string { return strings.Join(names, ", ") }

// player is a computer, or a style in a computer's place.
type player interface {
	See(events.Event)
	Move() events.Move
}

func newPlayer(name string, seat events.Seat, seed events.Seed) (player, error) {
	if plain := style.Named(name); plain != nil {
		return follow.New(plain, seat, seed), nil
	}
	return bots.New(events.Kind(name), bots.Version, seat, seed)
}

// create makes a table of computers. The engine treats all levels alike, and knows no styles.
func create(rules events.Rules, seats int, seed events.Seed) events.Create {
	return events.Create{
		Settings: events.Settings{Rules: rules, Visibility: events.Unlisted},
		Seats:    slices.Repeat([]events.Occupant{{Kind: events.Medium}}, seats),
		Strategy: bots.Version, Seed: seed,
	}
}

// Play plays one game between some of Names, by seat, and shows watch each event, cards and all.
// The players see only what their seats may.
func Play(rules events.Rules, names []string, seed events.Seed, watch func(events.Event)) error {
	game, move, err := new(engine.Game).Decide(create(rules, len(names), seed), start)
	if err != nil {
		return err
	}
	players := make([]player, len(names))
	for i, name := range names {
		if players[i], err = newPlayer(name, events.Seat(i), game.SeatSeed(events.Seat(i))); err != nil {
			return err
		}
	}
	for {
		for _, e := range move {
			watch(e)
			for seat, p := range players {
				shown, err := projection.Redact(e, projection.Viewer(seat))
				if err != nil {
					return err
				}
				p.See(shown)
			}
		}
		if game.State() == events.Over {
			return nil
		}
		_, ask := game.Ask()
		seat := ask.Seats[0]
		if game, move, err = game.Decide(events.Play{Seat: seat, Move: players[seat].Move()}, start); err != nil {
			return fmt.Errorf("%s in seat %d: %w", names[seat], seat, err)
		}
	}
}
