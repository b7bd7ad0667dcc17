-- Everything here is made from the log, and dropped whenever it is made again.
DROP TABLE IF EXISTS read_version;
DROP TABLE IF EXISTS read_tables;
DROP TABLE IF EXISTS read_plays;
DROP TABLE IF EXISTS read_days;
DROP TABLE IF EXISTS read_entries;
DROP TABLE IF EXISTS read_tallies;

CREATE TABLE read_version (version INTEGER NOT NULL) STRICT;

-- A place orders games by when they were made, across shards, and serves as a cursor.
CREATE TABLE read_tables (
  game    INTEGER PRIMARY KEY,
  place   TEXT    NOT NULL,
  state   TEXT    NOT NULL,
  public  INTEGER NOT NULL,
  listing TEXT    NOT NULL, -- JSON that anyone who may see the game may see.
  people  TEXT    NOT NULL  -- JSON: whose each seat is.
) STRICT;
CREATE INDEX read_tables_unfinished ON read_tables (state, place) WHERE state != 'over';
CREATE INDEX read_tables_public ON read_tables (state, place) WHERE state != 'over' AND public;

-- A person's part in a game. Only a game that they played to the end has a score.
CREATE TABLE read_plays (
  player BLOB    NOT NULL,
  place  TEXT    NOT NULL,
  game   INTEGER NOT NULL,
  id     TEXT    NOT NULL,
  seat   INTEGER NOT NULL,
  over   INTEGER NOT NULL,
  daily  TEXT    NOT NULL,
  ranked INTEGER NOT NULL,
  level  TEXT    NOT NULL,
  won    INTEGER NOT NULL,
  score  INTEGER,
  PRIMARY KEY (player, place)
) STRICT, WITHOUT ROWID;
CREATE INDEX read_plays_unfinished ON read_plays (player, place) WHERE NOT over;
CREATE INDEX read_plays_daily ON read_plays (player, daily) WHERE daily != '';

CREATE TABLE read_days (
  date      TEXT PRIMARY KEY,
  strategy  INTEGER NOT NULL,
  par_game  TEXT    NOT NULL,
  par_score INTEGER
) STRICT, WITHOUT ROWID;

-- A place orders a day's entries best first, and equal scores by who finished first.
CREATE TABLE read_entries (
  date   TEXT    NOT NULL,
  place  TEXT    NOT NULL,
  score  INTEGER NOT NULL,
  player BLOB    NOT NULL,
  id     TEXT    NOT NULL,
  PRIMARY KEY (date, place)
) STRICT, WITHOUT ROWID;
CREATE UNIQUE INDEX read_entries_by_player ON read_entries (player, date);

-- There are few distinct scores, so a rank is a short sum however many people play.
CREATE TABLE read_tallies (
  date    TEXT    NOT NULL,
  score   INTEGER NOT NULL,
  entries INTEGER NOT NULL,
  PRIMARY KEY (date, score)
) STRICT, WITHOUT ROWID;
