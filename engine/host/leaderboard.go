package host

import (
	"cmp"
	"encoding/json"
	"time"

	"example.com/cheat/events"
	"example.com/cheat/events/bus"
	"example.com/cheat/projection/readmodel"
)

// daySummary is a date as the archive lists it.
type daySummary struct {
	Date    events.Date `json:"date"`
	Closed  bool        `json:"closed"`
	Players int         `json:"players"`
	Par     *entry      `json:"par,omitempty"`
	Me      *standing   `json:"me,omitempty"`
}

type entry struct {
	Rank  int           `json:"rank,omitempty"`
	Name  string        `json:"name,omitempty"`
	Score int           `json:"score"`
	Game  events.GameID `json:"game"`
}

// standing is what the caller has done with a deal.
type standing struct {
	Entry      *entry        `json:"entry,omitempty"`
	Attempted  bool          `json:"attempted,omitempty"`
	Unfinished events.GameID `json:"unfinished,omitzero"`
	Practice   *entry        `json:"practice,omitempty"`
}

type leaderboard struct {
	daySummary
	ClosesAt  time.Time `json:"closes_at"`
	NextAt    time.Time `json:"next_at"`
	Now       time.Time `json:"now"`
	Entries   []*entry  `json:"entries"`
	WouldRank int       `json:"would_rank,omitempty"`
	Next      string    `json:"next,omitempty"`
}

func (h *Host) day(r bus.DayRequest) (json.RawMessage, error) {
	now := time.Now().UTC().Truncate(time.Millisecond)
	today := events.DateOf(now)
	date := cmp.Or(r.Date, today)
	day, err := h.openDay(date, now)
	if err != nil {
		return nil, err
	}
	board := leaderboard{ClosesAt: date.Closes(), NextAt: today.Add(1).Start(), Now: now, Entries: []*entry{}}
	if board.daySummary, err = h.summarise(date, day, r.By, now); err != nil {
		return nil, err
	}
	if r.Score != nil {
		board.WouldRank = day.Rank(*r.Score)
	}
	entries, err := h.reads.Leaderboard(date, r.Cursor, r.Limit+1)
	if err != nil {
		return nil, err
	}
	if len(entries) > r.Limit {
		entries, board.Next = entries[:r.Limit], entries[r.Limit-1].Place
	}
	for _, e := range entries {
		row, err := h.entry(day, &e)
		if err != nil {
			return nil, err
		}
		board.Entries = append(board.Entries, row)
	}
	return json.Marshal(board)
}

// archive lists dates without starting their par games. Its cursor is the next date to list.
func (h *Host) archive(r bus.DayRequest) (json.RawMessage, error) {
	now := time.Now()
	date := events.DateOf(now)
	if cursor := events.Date(r.Cursor); cursor != "" {
		if cursor.Start().IsZero() {
			return nil, events.Refuse(events.BadRequest, "cursor must be the next of an earlier answer.")
		}
		date = min(date, cursor)
	}
	page := struct {
		Days []daySummary `json:"days"`
		Next events.Date  `json:"next,omitempty"`
	}{Days: []daySummary{}}
	for ; date >= h.firstDeal(); date = date.Add(-1) {
		if len(page.Days) == r.Limit {
			page.Next = date
			break
		}
		day, err := h.reads.Day(date)
		if err != nil {
			return nil, err
		}
		summary, err := h.summarise(date, day, r.By, now)
		if err != nil {
			return nil, err
		}
		page.Days = append(page.Days, summary)
	}
	return json.Marshal(page)
}

func (h *Host) summarise(date events.Date, day readmodel.Day, by events.PlayerID, now time.Time) (daySummary, error) {
	summary := daySummary{Date: date, Closed: !date.SealedAt(now), Players: day.Players}
	if day.ParScore != nil {
		summary.Par = &entry{Score: *day.ParScore, Game: day.ParGame}
	}
	if by.IsZero() || day.Strategy == 0 {
		return summary, nil
	}
	attempts, err := h.reads.Attempts(by, date)
	if err != nil || attempts.Games == 0 {
		return summary, err
	}
	summary.Me = &standing{Attempted: attempts.Ranked, Unfinished: attempts.Unfinished}
	if summary.Me.Entry, err = h.entry(day, attempts.Entry); err == nil {
		summary.Me.Practice, err = h.entry(day, attempts.Practice)
	}
	return summary, err
}

// entry looks the name up afresh, so that a new one shows on every leaderboard.
func (h *Host) entry(day readmodel.Day, e *readmodel.Entry) (row *entry, err error) {
	if e != nil {
		var person events.Person
		person, err = h.store.Player(e.Player)
		row = &entry{Rank: day.Rank(e.Score), Name: person.Name, Score: e.Score, Game: e.Game}
	}
	return row, err
}
