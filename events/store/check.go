package store

import (
	"database/sql"
	"fmt"
	"path/filepath"
	"strings"
)

// Check reads all the data in dir, whether or not its server is running, and describes each fault in it.
func Check(dir string) (faults []string, err error) {
	if err := Find(dir); err != nil {
		return nil, err
	}
	path := filepath.Join(dir, databaseName)
	if d := damageIn(refuseTruncated(path)); d != nil {
		return []string{d.cause}, nil
	}
	if faults, err = checkFile(path); err != nil {
		err = explain(dir, err)
	}
	return faults, err
}

// checkFile reads the whole of a database, and describes each fault in it.
func checkFile(path string) (faults []string, err error) {
	c := &checker{}
	version, err := readVersion(path)
	if c.note("", err) {
		c.note("", using(path, inspectOptions(path), func(db *sql.DB) error {
			logs, err := newLogReader(db, version)
			if err != nil {
				return err
			}
			c.checkGames(logs)
			c.checkOthers(db, version)
			return checkPages(db)
		}))
	}
	return c.faults, c.err
}

type checker struct {
	faults []string
	err    error // One that is not damage.
}

// note reports whether all is well.
func (c *checker) note(subject string, err error) bool {
	if d := damageIn(schemaFault(err)); d != nil {
		c.faults = append(c.faults, subject+firstLine(d.cause))
	} else if err != nil {
		c.err = err
	}
	return err == nil
}

func (c *checker) checkGames(logs *logReader) {
	ids, err := logs.games()
	c.note("the list of games: ", err)
	for _, id := range ids {
		_, _, err := logs.whole(id)
		c.note(fmt.Sprintf("game %s: ", id), err)
	}
}

func (c *checker) checkOthers(db *sql.DB, version int) {
	_, err := readServer(db, version)
	c.note("server: ", err)
	for _, table := range []string{"players", "new_names"} {
		_, err = readPlayers(db, version, table)
		c.note(table+": ", err)
	}
	if version > 1 {
		_, err = readSessions(db, "")
		c.note("sessions: ", err)
		orphaned, err := lookUp(db, "SELECT 1 FROM sessions WHERE player NOT IN (SELECT id FROM players) LIMIT ?", 1, new(int))
		if orphaned {
			err = damaged("one who has a session is missing")
		}
		c.note("players: ", err)
		_, err = readAnswers(db, "")
		c.note("answers: ", err)
	}
}

// checkPages runs SQLite's own check, which covers the indexes and the shape of the read models.
func checkPages(db *sql.DB) error {
	var verdict string
	if err := db.QueryRow("PRAGMA integrity_check(1)").Scan(&verdict); err != nil || verdict == "ok" {
		return err
	}
	return damaged("SQLite finds %q", strings.TrimPrefix(verdict, "*** in database main ***\n"))
}

func firstLine(text string) string {
	line, _, _ := strings.Cut(text, "\n")
	return line
}
