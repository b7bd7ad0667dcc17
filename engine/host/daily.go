package host

import (
	"cmp"
	"sync"
	"time"

	"example.com/cheat/engine"
	"example.com/cheat/events"
	"example.com/cheat/events/bus"
	"example.com/cheat/projection/readmodel"
)

// archiveDays is how far the archive reaches back from the server's first day.
const archiveDays = 365

// dailyLocks keep two requests from both finding no game and both making one.
type dailyLocks struct {
	par     sync.Mutex
	players [256]sync.Mutex // By the first byte of the player's id.
}

func (h *Host) firstDeal() events.Date { return h.store.FirstDate().Add(-archiveDays) }

// openDay returns what is known of a date, and starts its par game if nobody has asked for it before.
func (h *Host) openDay(date events.Date, now time.Time) (readmodel.Day, error) {
	if today := events.DateOf(now); date > today || date < h.firstDeal() {
		return readmodel.Day{}, events.Refuse(events.NotFound, "There is no deal for %s: they run from %s to %s.", date, h.firstDeal(), today)
	}
	if day, err := h.reads.Day(date); err != nil || day.Strategy != 0 {
		return day, err
	}
	h.daily.par.Lock()
	defer h.daily.par.Unlock()
	if day, err := h.reads.Day(date); err != nil || day.Strategy != 0 {
		return day, err
	}
	par := h.dailyDeal(date, h.Strategy, events.Occupant{Kind: events.Hard})
	if err := h.create(events.NewGameID(h.Shard), par, bus.Quota{}); err != nil {
		return readmodel.Day{}, err
	}
	return h.reads.Day(date)
}

// dailyDeal is the same for everyone but for who is in seat 0.
func (h *Host) dailyDeal(date events.Date, strategy int, player events.Occupant) events.Create {
	medium := events.Occupant{Kind: events.Medium}
	return events.Create{
		Settings: events.Settings{Rules: engine.FillRules(events.RuleOptions{}), Visibility: events.Unlisted, Daily: date},
		Seats:    []events.Occupant{player, medium, medium, medium},
		Strategy: strategy,
		Seed:     h.store.Secret().Derive("daily " + string(date)),
	}
}

func (h *Host) playDaily(r bus.PlayDailyRequest) (bus.DailyGame, error) {
	lock := &h.daily.players[r.By.ID[0]]
	lock.Lock()
	defer lock.Unlock()

	now := time.Now()
	date := cmp.Or(r.Date, events.DateOf(now))
	day, err := h.openDay(date, now)
	if err != nil {
		return bus.DailyGame{}, err
	}
	attempts, err := h.reads.Attempts(r.By.ID, date)
	if err != nil {
		return bus.DailyGame{}, err
	}
	if game := (bus.DailyGame{ID: attempts.Unfinished}); game.ID != (events.GameID{}) {
		err := h.at(game.ID, func(t *table) error {
			game.Ranked = t.game.Settings().Ranked && t.sealed()
			return nil
		})
		return game, err
	}
	game := bus.DailyGame{ID: events.NewGameID(h.Shard), New: true, Ranked: attempts.Games == 0 && date == events.DateOf(now)}
	deal := h.dailyDeal(date, day.Strategy, events.Occupant{Kind: events.Human, Person: r.By})
	deal.Settings.Ranked = game.Ranked
	return game, h.create(game.ID, deal, r.Quota)
}
