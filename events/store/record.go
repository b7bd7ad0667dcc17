package store

import (
	"database/sql"
	"fmt"
	"runtime/debug"
	"strconv"

	"example.com/cheat/events"
)

// recordVersion goes up with any change to what a record holds or does.
const recordVersion = 1

// record is one write, as data: it has a version and one other field. The same records in the same
// order make the same database, so applying one reads no clock and draws nothing. Its encoding is JSON.
type record struct {
	Version int `json:"version"`

	Server       *serverRow       `json:"server,omitempty"`
	Move         *moveRecord      `json:"move,omitempty"`
	Moves        []*moveRecord    `json:"moves,omitempty"` // A new game's first ones.
	Heads        []head           `json:"heads,omitempty"`
	Deactivate   int64            `json:"deactivate,omitempty"` // A game's number.
	SavePlayer   *playerRow       `json:"save_player,omitempty"`
	NewPlayer    *newPlayer       `json:"new_player,omitempty"`
	Rename       *playerRow       `json:"rename,omitempty"` // By the operator.
	NameShown    *playerRow       `json:"name_shown,omitempty"`
	AddSession   *sessionRow      `json:"add_session,omitempty"`
	KeepSession  *sessionRow      `json:"keep_session,omitempty"` // Ends the player's others.
	Answer       *answerRow       `json:"answer,omitempty"`
	Rewrite      *rewriteRecord   `json:"rewrite,omitempty"`
	DeletePlayer *events.PlayerID `json:"delete_player,omitempty"`
	Report       *Report          `json:"report,omitempty"`
	Sanction     *Sanction        `json:"sanction,omitempty"`
	Undo         int64            `json:"undo,omitempty"`    // A sanction's number.
	Dismiss      int64            `json:"dismiss,omitempty"` // A report's number.
	Expire       int64            `json:"expire,omitempty"`  // The reports and bans from before this Unix time.
	Mark         *markRow         `json:"mark,omitempty"`
	Scrubbed     bool             `json:"scrubbed,omitempty"`
	Together     []record         `json:"together,omitempty"` // All or none.
	Probe        bool             `json:"probe,omitempty"`    // Writes a page, and changes nothing.
}

// applier applies records to one database, one at a time.
type applier struct {
	project Projector
	relist  Relister
	schema  int // An Admin may find data that no server has migrated yet.

	prepared map[string]*sql.Stmt // By their text.
	batch    *sql.Tx
	bound    map[string]*sql.Stmt // Those that batch has used.
}

// The statements of every game. The driver has no statement cache, and keeps a prepared
// one only without a final semicolon.
const (
	insertGame   = "INSERT INTO games (id) VALUES (?)"
	insertMove   = "INSERT INTO moves (game, seq, events, checksum) VALUES (?, ?, ?, ?)"
	replaceHead  = "INSERT OR REPLACE INTO heads VALUES (?, ?, ?, ?)"
	insertActive = "INSERT OR IGNORE INTO active_games VALUES (?, ?)"
	deleteActive = "DELETE FROM active_games WHERE game = ?"
)

func (a *applier) prepare(db *sql.DB) (err error) {
	a.prepared, a.bound = map[string]*sql.Stmt{}, map[string]*sql.Stmt{}
	for _, query := range []string{insertGame, insertMove, replaceHead, insertActive, deleteActive} {
		if a.prepared[query], err = db.Prepare(query); err != nil {
			return err
		}
	}
	return nil
}

// exec runs a statement, and binds a prepared one once for a whole batch.
func (a *applier) exec(tx *sql.Tx, query string, args ...any) (sql.Result, error) {
	if a.batch != tx {
		a.batch = tx
		clear(a.bound)
	}
	stmt := a.bound[query]
	if stmt == nil {
		if a.prepared[query] == nil {
			return tx.Exec(query, args...) // A migration comes before prepare.
		}
		stmt = tx.Stmt(a.prepared[query])
		a.bound[query] = stmt
	}
	return stmt.Exec(args...)
}

// apply is the only way in which a fact is stored. After an error the caller must roll back.
// It stops at the first: SQLite may have rolled back by itself, and would commit a later statement alone.
func (a *applier) apply(tx *sql.Tx, r record) (err error) {
	switch {
	case r.Version < 1 || r.Version > recordVersion:
		err = fmt.Errorf("a record has version %d, and this release knows %d: upgrade cheat", r.Version, recordVersion)
	case r.Move != nil:
		err = a.appendMove(tx, r.Move)
	case r.Moves != nil:
		err = a.beginLog(tx, r.Moves)
	case r.Heads != nil:
		err = a.saveHeads(tx, r.Heads...)
	case r.Deactivate != 0:
		err = a.deactivate(tx, r.Deactivate)
	case r.Server != nil:
		err = r.Server.save(tx)
	case r.SavePlayer != nil:
		err = r.SavePlayer.save(tx)
	case r.NewPlayer != nil:
		err = r.NewPlayer.insert(tx)
	case r.Rename != nil:
		err = r.Rename.rename(tx, a.schema)
	case r.NameShown != nil:
		err = r.NameShown.shown(tx)
	case r.AddSession != nil:
		err = r.AddSession.add(tx)
	case r.KeepSession != nil:
		err = r.KeepSession.endOthers(tx)
	case r.Answer != nil:
		err = r.Answer.insert(tx)
	default:
		err = a.applyUpkeep(tx, r)
	}
	return err
}

// applyUpkeep applies the records that no game in play makes.
func (a *applier) applyUpkeep(tx *sql.Tx, r record) (err error) {
	switch {
	case r.Rewrite != nil:
		err = a.rewriteLog(tx, r.Rewrite)
	case r.DeletePlayer != nil:
		err = deletePlayer(tx, *r.DeletePlayer)
	case r.Report != nil:
		err = r.Report.insert(tx)
	case r.Sanction != nil:
		err = r.Sanction.save(tx)
	case r.Undo != 0:
		_, err = tx.Exec("UPDATE sanctions SET undone = 1 WHERE number = ?", r.Undo)
	case r.Dismiss != 0:
		_, err = tx.Exec("DELETE FROM reports WHERE number = ?", r.Dismiss)
	case r.Expire != 0:
		err = expire(tx, r.Expire)
	case r.Mark != nil:
		err = r.Mark.Name.set(tx, r.Mark.Value)
	case r.Scrubbed:
		_, err = tx.Exec("DELETE FROM marks WHERE name = ? AND value = ?", string(scrubDue), scrubbing)
	case r.Together != nil:
		for i := 0; i < len(r.Together) && err == nil; i++ {
			err = a.apply(tx, r.Together[i])
		}
	case r.Probe:
		// Unlike an UPDATE that changes nothing, this always writes a page.
		_, err = tx.Exec("PRAGMA user_version = " + strconv.Itoa(SchemaVersion))
	default:
		err = fmt.Errorf("a record of version %d holds nothing that this release knows", r.Version)
	}
	return err
}

// projectMove turns the Projector's panic into an error, so that it costs one game and not the process.
func (a *applier) projectMove(tx *sql.Tx, number int64, id events.GameID, move []events.Event) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("the read models panicked at event %d: %v\n%s", move[0].Seq, cause, debug.Stack())
		}
	}()
	return a.project(tx, number, id, move)
}
