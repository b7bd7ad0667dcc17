package readmodel

import (
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"time"

	"example.com/cheat/events"
)

// table is a row of read_tables while a move is being applied to it.
type table struct {
	Listing
	number int64
	people []events.PlayerID // After the deal, a seat stays its person's even while they are away.
}

// Project updates the read models with one move. Most moves change nothing, and cost no query.
func Project(tx *sql.Tx, number int64, id events.GameID, move []events.Event) error {
	if !slices.ContainsFunc(move, changesListing) {
		return nil
	}
	t := table{Listing: Listing{ID: id}, number: number}
	if move[0].Seq > 1 {
		if err := t.load(tx); err != nil {
			return err
		}
	}
	if err := t.forgetPlays(tx); err != nil {
		return err
	}
	for _, e := range move {
		t.apply(e)
		if err := t.projectDaily(tx, e); err != nil {
			return err
		}
	}
	return errors.Join(t.save(tx), t.savePlays(tx))
}

func changesListing(e events.Event) bool {
	switch e.Body.(type) {
	case events.Created, events.Seated, events.Left, events.Renamed, events.Rearranged,
		events.FirstNamed, events.Listed, events.Dealt, events.Ended:
		return true
	default:
		return false
	}
}

func (t *table) apply(e events.Event) {
	switch b := e.Body.(type) {
	case events.Created:
		t.State, t.Settings, t.CreatedAt = events.Waiting, b.Settings, e.At
		t.Place = fmt.Sprintf("%s%04x%012x", placeOf(e.At), t.ID.Shard(), t.number)
		t.Players = slices.Repeat([]Player{{Kind: events.Open}}, len(b.Seats))
		t.people = make([]events.PlayerID, len(b.Seats))
	case events.Seated:
		t.Players[b.Seat] = Player{b.Name, b.Kind}
		if b.Kind == events.Human {
			t.people[b.Seat] = b.Player
		}
	case events.Left:
		if t.State == events.Waiting {
			t.Players[b.Seat], t.people[b.Seat] = Player{}, events.PlayerID{}
		}
		t.Players[b.Seat].Kind = events.Open
	case events.Renamed:
		t.Players[b.Seat].Name = b.Name
	case events.Rearranged:
		players, people := slices.Clone(t.Players), slices.Clone(t.people)
		for to, from := range b.Order {
			t.Players[to], t.people[to] = players[from], people[from]
		}
	case events.FirstNamed:
		t.First = b.Seat
	case events.Listed:
		t.Visibility = b.Visibility
	case events.Dealt:
		t.State = events.Playing
	case events.Ended:
		if t.State == events.Waiting {
			clear(t.people) // A table that was never dealt is in nobody's history.
		}
		t.State, t.Result = events.Over, &b
	}
}

// placeOf is the start of the place of a game made at that time.
func placeOf(at time.Time) string { return fmt.Sprintf("%012x", at.UnixMilli()) }

func (t *table) load(tx *sql.Tx) error {
	var listing, people []byte
	err := tx.QueryRow("SELECT place, listing, people FROM read_tables WHERE game = ?", t.number).Scan(&t.Place, &listing, &people)
	if err != nil {
		return err
	}
	return errors.Join(json.Unmarshal(listing, &t.Listing), json.Unmarshal(people, &t.people))
}

func (t *table) save(tx *sql.Tx) error {
	listing, listingErr := json.Marshal(t.Listing)
	people, peopleErr := json.Marshal(t.people)
	_, err := tx.Exec("INSERT OR REPLACE INTO read_tables VALUES (?, ?, ?, ?, ?, ?)",
		t.number, t.Place, t.State, t.Visibility == events.Public, string(listing), string(people))
	return errors.Join(listingErr, peopleErr, err)
}

func (t *table) forgetPlays(tx *sql.Tx) error {
	for _, person := range t.people {
		if person.IsZero() {
			continue
		}
		if _, err := tx.Exec("DELETE FROM read_plays WHERE player = ? AND place = ?", person[:], t.Place); err != nil {
			return err
		}
	}
	return nil
}

func (t *table) savePlays(tx *sql.Tx) error {
	for seat, person := range t.people {
		if person.IsZero() {
			continue
		}
		var score *int
		won := false
		if t.playedOut() && t.Players[seat].Kind == events.Human {
			score, won = &t.Result.Scores[seat], t.Result.Places[seat] == 1
		}
		_, err := tx.Exec("INSERT INTO read_plays VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", person[:], t.Place,
			t.number, t.ID.String(), seat, t.State == events.Over, t.Daily, t.Ranked, t.levelFor(seat), won, score)
		if err != nil {
			return err
		}
	}
	return nil
}

func (t *table) playedOut() bool { return t.Result != nil && t.Result.Reason != events.Abandoned }

// levelFor names the line of a person's record that this game counts towards.
func (t *table) levelFor(seat int) string {
	if t.Daily != "" {
		return "daily"
	}
	level := ""
	for other, p := range t.Players {
		switch {
		case other == seat:
		case !t.people[other].IsZero():
			return "friends"
		case level == "":
			level = string(p.Kind)
		case level != string(p.Kind):
			level = "mixed"
		}
	}
	return level
}

// projectDaily notes a date's par game, which has no people, and each ranked game that ends in time.
func (t *table) projectDaily(tx *sql.Tx, e events.Event) (err error) {
	if t.Daily == "" {
		return nil
	}
	switch b := e.Body.(type) {
	case events.Created:
		if b.Host == nil {
			_, err = tx.Exec("INSERT OR IGNORE INTO read_days VALUES (?, ?, ?, NULL)", t.Daily, b.Strategy, t.ID.String())
		}
	case events.Ended:
		if t.people[0].IsZero() {
			_, err = tx.Exec("UPDATE read_days SET par_score = ? WHERE date = ? AND par_game = ?", b.Scores[0], t.Daily, t.ID.String())
		} else if t.Ranked && t.playedOut() && t.Daily.SealedAt(e.At) {
			err = t.enter(tx, b.Scores[0], e.At)
		}
	}
	return err
}

func (t *table) enter(tx *sql.Tx, score int, at time.Time) error {
	place := fmt.Sprintf("%04x%s%012x", 0xffff-score, placeOf(at), t.number)
	_, err := tx.Exec("INSERT INTO read_entries VALUES (?, ?, ?, ?, ?)", t.Daily, place, score, t.people[0][:], t.ID.String())
	if err == nil {
		_, err = tx.Exec("INSERT INTO read_tallies VALUES (?, ?, 1) ON CONFLICT DO UPDATE SET entries = entries + 1", t.Daily, score)
	}
	return err
}
