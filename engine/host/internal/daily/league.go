package daily

import (
	"cmp"
	"encoding/json"
	"slices"
	"time"

	"example.com/cheat/events"
	"example.com/cheat/events/store"
	"example.com/cheat/projection/readmodel"
)

// league is a room's ranked daily games. It holds only what the leaderboards show, and names no game.
type league struct {
	Date   events.Date `json:"date"`
	Monday events.Date `json:"monday"` // The first day of the week.
	Today  []dayRow    `json:"today"`  // Of those who have an entry.
	Week   []weekRow   `json:"week"`   // Of every member.
}

type leagueRow struct {
	Standing int           `json:"standing"` // Among the members.
	Member   events.Member `json:"member"`
	Name     string        `json:"name"`
	Score    int           `json:"score"`
}

type dayRow struct {
	leagueRow
	readmodel.Tiebreaks
	merit string
}

type weekRow struct {
	leagueRow
	Days []*int `json:"days"` // The scores from Monday to today.
}

func (s *Service) league(people []events.Person) (json.RawMessage, error) {
	today := events.DateOf(time.Now())
	l := league{Date: today, Monday: today.Add(-int(today.Start().Weekday()+6) % 7), Today: []dayRow{}, Week: []weekRow{}}
	for member, person := range people {
		if !person.ID.IsZero() {
			if err := s.addMember(&l, events.Member(member), person); err != nil {
				return nil, store.Classify(err)
			}
		}
	}
	stand(l.Today, func(a, b dayRow) int { return cmp.Compare(a.merit, b.merit) }, func(r *dayRow) *int { return &r.Standing })
	stand(l.Week, func(a, b weekRow) int { return cmp.Compare(b.Score, a.Score) }, func(r *weekRow) *int { return &r.Standing })
	return json.Marshal(l)
}

func (s *Service) addMember(l *league, member events.Member, person events.Person) error {
	week := weekRow{leagueRow: leagueRow{Member: member, Name: person.Name}}
	for date := l.Monday; date <= l.Date; date = date.Add(1) {
		e, err := s.Reads.EntryOf(person.ID, date)
		if err != nil {
			return err
		}
		var score *int
		if e != nil {
			score, week.Score = &e.Score, week.Score+e.Score
		}
		week.Days = append(week.Days, score)
		if e != nil && date == l.Date {
			l.Today = append(l.Today, dayRow{leagueRow{Member: member, Name: person.Name, Score: e.Score}, e.Tiebreaks, e.Merit()})
		}
	}
	l.Week = append(l.Week, week)
	return nil
}

// stand sorts rows and numbers them, with equal ones sharing the better standing.
func stand[Row any](rows []Row, compare func(a, b Row) int, standing func(*Row) *int) {
	slices.SortStableFunc(rows, compare)
	for i := range rows {
		*standing(&rows[i]) = i + 1
		if i > 0 && compare(rows[i-1], rows[i]) == 0 {
			*standing(&rows[i]) = *standing(&rows[i-1])
		}
	}
}
