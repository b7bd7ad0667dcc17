-- Facts about this file. There is one row.
CREATE TABLE server (
  shard      INTEGER NOT NULL,
  secret     BLOB    NOT NULL, -- Seeds the daily deals.
  first_date TEXT    NOT NULL
) STRICT;

-- An id is a hash of the player's token, which is stored nowhere.
CREATE TABLE players (
  id   BLOB PRIMARY KEY,
  name TEXT NOT NULL
) STRICT, WITHOUT ROWID;

-- Names given by `cheat rename` that the server has yet to show at the players' tables.
CREATE TABLE new_names (
  id   BLOB PRIMARY KEY,
  name TEXT NOT NULL
) STRICT, WITHOUT ROWID;

-- Moves are keyed by a game's number, not its random id, so that games in play
-- share the last few pages of the index however long the log grows.
CREATE TABLE games (
  number INTEGER PRIMARY KEY,
  id     TEXT NOT NULL UNIQUE
) STRICT;

-- One row holds a move's events as a JSON array, since an indexed row is dear.
CREATE TABLE moves (
  game   INTEGER NOT NULL,
  seq    INTEGER NOT NULL, -- That of the move's first event.
  events TEXT    NOT NULL
) STRICT;
CREATE UNIQUE INDEX moves_in_order ON moves (game, seq);

CREATE TRIGGER moves_stay_as_written BEFORE UPDATE ON moves
BEGIN SELECT RAISE(ABORT, 'the log is append-only'); END;
CREATE TRIGGER moves_stay BEFORE DELETE ON moves
BEGIN SELECT RAISE(ABORT, 'the log is append-only'); END;

-- For people: SELECT * FROM events WHERE game = '<id>' ORDER BY seq;
CREATE VIEW events AS
SELECT games.id AS game, moves.seq + e.key AS seq, json_extract(e.value, '$.type') AS type,
       json_extract(e.value, '$.at') AS at, e.value AS event
FROM games JOIN moves ON moves.game = games.number, json_each(moves.events) AS e;
