package store

import (
	"database/sql"
	"time"
)

// holdFor is the longest that other work, such as a scrub, waits for the writer's connection.
const holdFor = 250 * time.Millisecond

// committer runs the queue's transactions, several in a row on one sql.Tx. For each Tx, database/sql starts a
// goroutine and binds statements anew, and the driver parses BEGIN and COMMIT. So the Tx is only a hold on
// the connection, and the transactions are begun and ended by prepared statements.
type committer struct {
	db            *sql.DB
	begin, commit *sql.Stmt

	held                  *sql.Tx
	heldBegin, heldCommit *sql.Stmt
	due                   <-chan time.Time // When to call release.
}

func newCommitter(db *sql.DB) (c committer, err error) {
	c.db = db
	if c.begin, err = db.Prepare("BEGIN IMMEDIATE"); err == nil {
		c.commit, err = db.Prepare("COMMIT")
	}
	return c, err
}

// transact is like the function of that name.
func (c *committer) transact(run func(*sql.Tx) error) (err error) {
	if c.held != nil {
		_, err = c.heldBegin.Exec()
	} else if c.held, err = c.db.Begin(); err == nil {
		c.heldBegin, c.heldCommit, c.due = c.held.Stmt(c.begin), c.held.Stmt(c.commit), time.After(holdFor)
	}
	if err == nil {
		err = run(c.held)
	}
	if err == nil {
		_, err = c.heldCommit.Exec()
	}
	if err != nil {
		c.release()
	}
	return err
}

// release rolls back whatever has not been committed, and lets others have the connection.
func (c *committer) release() {
	if c.held != nil {
		_ = c.held.Rollback() // It fails if no transaction is open.
	}
	c.held, c.due = nil, nil
}
