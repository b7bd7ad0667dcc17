package daily

import (
	"database/sql"
	"encoding/json"
	"fmt"
	"testing"
	"time"

	"example.com/cheat/events"
	"example.com/cheat/events/bus"
	"example.com/cheat/events/store"
	"example.com/cheat/projection/readmodel"
)

// crowdedDay fills the read models as 100,000 players of one deal would, with 90 different scores and some 50,000 standings.
const crowdedDay = `
CREATE TEMP TABLE crowd AS
WITH RECURSIVE numbers(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < 100000)
SELECT n, randomblob(16) AS player, printf('00000000-0000-8000-8000-%%012x', n) AS id,
       iif(n %% 4 < 3, n %% 4 * 100, 300 + n / 4 %% 87) AS score,
       iif(n %% 4 < 3, 1 + n / 4 %% 23, 0) AS cards, n / 4 %% 19 AS caught, 8 + n / 4 %% 20 AS lays FROM numbers;
ALTER TABLE crowd ADD merit TEXT;
UPDATE crowd SET merit = printf('%%04x%%02x%%04x%%04x', 65535 - score, cards, 32768 - caught, lays);
INSERT INTO players (id, name) SELECT player, 'Player ' || n FROM crowd;
INSERT INTO read_entries SELECT '%[1]s', printf('%%s%%024x', merit, n), score, player, id, cards, caught, 0, lays FROM crowd;
INSERT INTO read_standings SELECT '%[1]s', merit, count(*) FROM crowd GROUP BY merit;
INSERT INTO read_plays SELECT player, printf('%%028x', n), n, id, 0, 1, '%[1]s', 1, 'daily', 0, score >= 300, score, zeroblob(170) FROM crowd;
INSERT INTO read_scores SELECT '%[1]s', score, count(*) FROM crowd GROUP BY score;
INSERT INTO read_days VALUES ('%[1]s', 1, '00000000-0000-8000-8000-000000000000', 342)`

// BenchmarkLeaderboard times a page of 50 entries with the row of the player who came last.
func BenchmarkLeaderboard(b *testing.B) {
	data, err := store.Open(b.TempDir(), 0, readmodel.Project)
	if err != nil {
		b.Fatal(err)
	}
	defer data.Close()
	s := &Service{Store: data, Reads: readmodel.NewReader(data.Readers())}
	today := events.DateOf(time.Now())
	var last []byte
	var deep string
	_, err = data.Reproject(func(tx *sql.Tx) error {
		if err := readmodel.Reset(tx); err != nil {
			return err
		}
		if _, err := tx.Exec(fmt.Sprintf(crowdedDay, today)); err != nil {
			return err
		}
		return tx.QueryRow(`SELECT player, (SELECT cursor FROM read_entries ORDER BY cursor DESC LIMIT 1 OFFSET 50)
			FROM read_entries ORDER BY cursor DESC LIMIT 1`).Scan(&last, &deep)
	})
	if err != nil {
		b.Fatal(err)
	}

	for _, page := range []struct{ name, cursor string }{{"first page", ""}, {"last page", deep}} {
		b.Run(page.name, func(b *testing.B) {
			var answer json.RawMessage
			for b.Loop() {
				if answer, err = s.day(bus.DayRequest{Page: bus.Page{Cursor: page.cursor, Limit: 50}, Date: today, By: events.PlayerID(last)}); err != nil {
					b.Fatal(err)
				}
			}
			var board leaderboard
			if err := json.Unmarshal(answer, &board); err != nil || board.Players != 100_000 || len(board.Entries) != 50 || board.Me.Entry.Rank != 75_001 || board.Me.Entry.Standing < 99_990 {
				b.Fatalf("%.300s (%v)", answer, err)
			}
		})
	}
}
