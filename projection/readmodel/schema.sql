-- Everything here is made from the log, and dropped whenever it is made again.
DROP TABLE IF EXISTS read_version;
DROP TABLE IF EXISTS read_tables;
DROP TABLE IF EXISTS read_finished;
DROP TABLE IF EXISTS read_plays;
DROP TABLE IF EXISTS read_rivals;
DROP TABLE IF EXISTS read_days;
DROP TABLE IF EXISTS read_entries;
DROP TABLE IF EXISTS read_scores;
DROP TABLE IF EXISTS read_standings;
DROP TABLE IF EXISTS read_mentions;
DROP VIEW IF EXISTS read_struck;
DROP TABLE IF EXISTS read_rooms;
DROP TABLE IF EXISTS read_members;
DROP TABLE IF EXISTS read_tallies; -- The first release's name for read_scores.

CREATE TABLE read_version (version INTEGER NOT NULL) STRICT;

-- The tables that are waiting or playing. A cursor orders games by when they were made, across shards.
CREATE TABLE read_tables (
  game    INTEGER PRIMARY KEY,
  cursor  TEXT    NOT NULL,
  state   TEXT    NOT NULL,
  public  INTEGER NOT NULL,
  open    INTEGER NOT NULL, -- A newcomer could sit down.
  listing BLOB    NOT NULL, -- Compressed JSON that anyone who may see the game may see.
  seating TEXT    NOT NULL, -- JSON, with the players' ids.
  spare   INTEGER NOT NULL
) STRICT;
CREATE INDEX read_tables_by_state ON read_tables (state, cursor);
CREATE INDEX read_tables_public ON read_tables (state, cursor) WHERE public;

CREATE TABLE read_finished (
  game  INTEGER PRIMARY KEY,
  moved INTEGER NOT NULL, -- Its last event's time, in Unix milliseconds.
  spare INTEGER NOT NULL  -- It is in nobody's history: an exhibition, or a table that was never dealt.
) STRICT;
CREATE INDEX read_finished_by_time ON read_finished (moved);

-- A person's part in a game. Only a game that they played to the end has a score.
-- Each has its own copy of the listing, so that a page of someone's games is a few pages of the file, however long the log.
CREATE TABLE read_plays (
  player  BLOB    NOT NULL,
  cursor  TEXT    NOT NULL,
  game    INTEGER NOT NULL,
  id      TEXT    NOT NULL,
  seat    INTEGER NOT NULL,
  over    INTEGER NOT NULL,
  daily   TEXT    NOT NULL,
  ranked  INTEGER NOT NULL,
  level   TEXT    NOT NULL, -- The line of their record that it counts towards, if any.
  away    INTEGER NOT NULL, -- Its result is a stand-in's.
  won     INTEGER NOT NULL,
  score   INTEGER,
  listing BLOB    NOT NULL,
  PRIMARY KEY (player, cursor)
) STRICT, WITHOUT ROWID;
CREATE INDEX read_plays_unfinished ON read_plays (player, cursor) WHERE NOT over;
CREATE INDEX read_plays_daily ON read_plays (player, daily) WHERE daily != '';

CREATE TABLE read_rivals (
  player    BLOB    NOT NULL,
  character TEXT    NOT NULL,
  games     INTEGER NOT NULL,
  ahead     INTEGER NOT NULL, -- The games in which the player had the better place.
  PRIMARY KEY (player, character)
) STRICT, WITHOUT ROWID;

CREATE TABLE read_days (
  date      TEXT PRIMARY KEY,
  strategy  INTEGER NOT NULL,
  par_game  TEXT    NOT NULL,
  par_score INTEGER
) STRICT, WITHOUT ROWID;

-- A cursor is a merit and then a time, so it orders a day's entries best first, and equal ones by who finished first.
CREATE TABLE read_entries (
  date        TEXT    NOT NULL,
  cursor      TEXT    NOT NULL,
  score       INTEGER NOT NULL,
  player      BLOB    NOT NULL,
  id          TEXT    NOT NULL,
  cards_left  INTEGER NOT NULL,
  lies_caught INTEGER NOT NULL,
  wrong_calls INTEGER NOT NULL,
  lays        INTEGER NOT NULL,
  PRIMARY KEY (date, cursor)
) STRICT, WITHOUT ROWID;
CREATE UNIQUE INDEX read_entries_by_player ON read_entries (player, date);

-- There are few distinct scores, so a rank is a short sum however many people play.
CREATE TABLE read_scores (
  date    TEXT    NOT NULL,
  score   INTEGER NOT NULL,
  entries INTEGER NOT NULL,
  PRIMARY KEY (date, score)
) STRICT, WITHOUT ROWID;

-- Likewise within one score, for a standing. A merit is a score and its tiebreaks, as text that sorts best first.
CREATE TABLE read_standings (
  date    TEXT    NOT NULL,
  merit   TEXT    NOT NULL,
  entries INTEGER NOT NULL,
  PRIMARY KEY (date, merit)
) STRICT, WITHOUT ROWID;

-- The entries that the host has struck out. They stay in the three tables above, so that it can be undone.
CREATE VIEW read_struck AS
SELECT DISTINCT s.detail AS date, substr(cursor, 1, 14) AS merit, score, s.player AS player
FROM sanctions s CROSS JOIN read_entries e ON e.player = s.player AND e.date = s.detail WHERE kind = 'strike' AND NOT undone;

-- Every game and room whose log has a person's name in it.
CREATE TABLE read_mentions (
  player BLOB    NOT NULL,
  game   INTEGER NOT NULL,
  PRIMARY KEY (player, game)
) STRICT, WITHOUT ROWID;

-- A cursor orders rooms by when they were last used, across shards. An idle room's code is empty.
CREATE TABLE read_rooms (
  room    INTEGER PRIMARY KEY,
  id      TEXT    NOT NULL,
  code    TEXT    NOT NULL,
  name    TEXT    NOT NULL,
  cursor  TEXT    NOT NULL,
  used    INTEGER NOT NULL, -- In Unix milliseconds.
  changed INTEGER NOT NULL, -- Likewise. A member's new name is a change, but no use.
  playing INTEGER NOT NULL,
  deals   INTEGER NOT NULL
) STRICT;
CREATE INDEX read_rooms_by_code ON read_rooms (code) WHERE code != '';
CREATE INDEX read_rooms_by_change ON read_rooms (changed) WHERE code != '';

-- Those who belong now.
CREATE TABLE read_members (
  room   INTEGER NOT NULL,
  member INTEGER NOT NULL,
  player BLOB    NOT NULL,
  name   TEXT    NOT NULL,
  face   INTEGER NOT NULL,
  PRIMARY KEY (room, member)
) STRICT, WITHOUT ROWID;
CREATE INDEX read_members_by_player ON read_members (player);
