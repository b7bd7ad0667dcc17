package readmodel

import (
	"database/sql"

	"example.com/cheat/events"
)

// Rival is a player's record against one character.
type Rival struct {
	Character    events.Character
	Games, Ahead int
}

// Rivals returns a player's record against each character that they have finished a game with.
func (r Reader) Rivals(player events.PlayerID) ([]Rival, error) {
	return collect(r.db, func(rows *sql.Rows) (rival Rival, err error) {
		err = rows.Scan(&rival.Character, &rival.Games, &rival.Ahead)
		return rival, err
	}, "SELECT character, games, ahead FROM read_rivals WHERE player = ?", player[:])
}

// projectRivals counts a game for those who saw it out, against the characters that were dealt in. A stand-in is no rival.
func (t *table) projectRivals(tx *sql.Tx, e events.Event) error {
	if _, ended := e.Body.(events.Ended); !ended || !t.playedOut() || t.Practice {
		return nil
	}
	chairs := t.chart.Chairs[:t.chart.Size]
	for seat, person := range chairs {
		for other, rival := range chairs {
			if person.Kind != events.Human || rival.Dealt.Character == "" {
				continue
			}
			_, err := tx.Exec("INSERT INTO read_rivals VALUES (?, ?, 1, ?3) ON CONFLICT DO UPDATE SET games = games + 1, ahead = ahead + ?3",
				person.ID[:], rival.Dealt.Character, t.Result.Places[seat] < t.Result.Places[other])
			if err != nil {
				return err
			}
		}
	}
	return nil
}
