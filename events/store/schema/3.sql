-- A finished game's moves up to seq, in place of their rows. The views do not show them.
CREATE TABLE packed (
  game     INTEGER PRIMARY KEY,
  seq      INTEGER NOT NULL,
  log      BLOB    NOT NULL,
  checksum INTEGER NOT NULL
) STRICT;

-- Moves are removed only to pack them, to take a name out of them, or to drop their game. The
-- transaction that does so names the game here until it is done.
CREATE TABLE rewriting (game INTEGER PRIMARY KEY) STRICT;
DROP TRIGGER IF EXISTS moves_stay;
CREATE TRIGGER moves_stay BEFORE DELETE ON moves WHEN NOT EXISTS (SELECT 1 FROM rewriting WHERE game = OLD.game)
BEGIN SELECT RAISE(ABORT, 'the log is append-only'); END;

-- How far this shard has got with its chores.
CREATE TABLE marks (
  name  TEXT PRIMARY KEY,
  value INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

-- The players whose old names every shard is to take out of its logs, in order. Like the rest, it is on shard 0.
CREATE TABLE amendments (
  number INTEGER PRIMARY KEY,
  player BLOB NOT NULL,
  name   TEXT NOT NULL -- The host's choice. Empty once the player has been deleted.
) STRICT;

CREATE TABLE reports (
  number   INTEGER PRIMARY KEY AUTOINCREMENT,
  at       INTEGER NOT NULL, -- In Unix seconds.
  reporter BLOB    NOT NULL,
  player   BLOB    NOT NULL,
  name     TEXT    NOT NULL,
  message  TEXT    NOT NULL, -- Empty if it is the name that is reported.
  place    TEXT    NOT NULL, -- "game" or "room", and its id.
  UNIQUE (player, reporter, name, message)
) STRICT;

-- What the host has done to keep order.
CREATE TABLE sanctions (
  number  INTEGER PRIMARY KEY AUTOINCREMENT,
  at      INTEGER NOT NULL,
  kind    TEXT    NOT NULL,
  player  BLOB    NOT NULL, -- Zeros in the ban of an address.
  detail  TEXT    NOT NULL, -- A rename's old name, a strike's date, a ban's address.
  until   INTEGER NOT NULL, -- When a ban ends.
  undone  INTEGER NOT NULL
) STRICT;
CREATE INDEX sanctions_strikes ON sanctions (detail, player) WHERE kind = 'strike' AND NOT undone;
