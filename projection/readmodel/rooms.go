package readmodel

import (
	"cmp"
	"database/sql"
	"encoding/json"
	"time"

	"example.com/cheat/events"
)

// projectRoom updates the read models with one step of a room.
func projectRoom(tx *sql.Tx, number int64, id events.RoomID, step []events.Event) (err error) {
	exec := func(query string, args ...any) {
		if err == nil {
			_, err = tx.Exec(query, append([]any{number}, args...)...)
		}
	}
	used := true
	for _, e := range step {
		if err == nil {
			err = projectMention(tx, number, e)
		}
		switch b := e.Body.(type) {
		case events.RoomOpened:
			exec("INSERT INTO read_rooms VALUES (?, ?, ?, ?, '', 0, 0, 0, 0)", id.String(), b.Code, b.Name)
		case events.RoomSet:
			exec("UPDATE read_rooms SET name = ?2 WHERE room = ?1", b.Name)
		case events.CodeChanged:
			used = b.Code != ""
			exec("UPDATE read_rooms SET code = ?2 WHERE room = ?1", b.Code)
		case events.MemberJoined:
			exec("INSERT INTO read_members VALUES (?, ?, ?, ?, ?)", b.Member, b.Player[:], b.Name, b.Face)
		case events.MemberRenamed:
			used = false
			exec("UPDATE read_members SET name = ?3, face = ?4 WHERE room = ?1 AND member = ?2", b.Member, b.Name, b.Face)
		case events.MemberLeft:
			exec("DELETE FROM read_members WHERE room = ? AND member = ?", b.Member)
		case events.DealBegan:
			exec("UPDATE read_rooms SET playing = 1 WHERE room = ?")
		case events.DealEnded:
			exec("UPDATE read_rooms SET playing = 0, deals = deals + ?2 WHERE room = ?1", b.Reason != events.Abandoned)
		}
	}
	at := step[0].At
	exec("UPDATE read_rooms SET changed = ?2 WHERE room = ?1", at.UnixMilli())
	if used {
		exec("UPDATE read_rooms SET used = ?2, cursor = ?3 WHERE room = ?1", at.UnixMilli(), cursorOf(at, id.Log().Shard(), number))
	}
	return err
}

// RoomListing is a room as its members' lists show it.
type RoomListing struct {
	Cursor  string          `json:"-"` // Orders rooms by when they were last used, across shards.
	ID      events.RoomID   `json:"id"`
	Name    string          `json:"name,omitempty"`
	Code    events.RoomCode `json:"code,omitempty"`
	Members []RoomMember    `json:"members"`
	Deals   int             `json:"deals"` // All that it has played out.
	Playing bool            `json:"playing,omitempty"`
	UsedAt  time.Time       `json:"used_at"`
}

// RoomMember is someone who belongs to a listed room.
type RoomMember struct {
	Name string      `json:"name"`
	Face events.Face `json:"face,omitempty"`
}

// Rooms returns the rooms that a player belongs to, the last used first.
func (r Reader) Rooms(player events.PlayerID, cursor string, limit int) ([]RoomListing, error) {
	return collect(r.db, func(rows *sql.Rows) (l RoomListing, err error) {
		var used int64
		var members sql.RawBytes
		if err := rows.Scan(&l.Cursor, gameID{(*events.GameID)(&l.ID)}, &l.Name, &l.Code, &l.Deals, &l.Playing, &used, &members); err != nil {
			return l, err
		}
		l.UsedAt = time.UnixMilli(used).UTC()
		err = json.Unmarshal(members, &l.Members)
		return l, err
	}, `SELECT cursor, id, r.name, code, deals, playing, used,
			(SELECT json_group_array(json_object('name', m.name, 'face', m.face) ORDER BY m.member) FROM read_members m WHERE m.room = r.room)
		FROM read_members JOIN read_rooms r USING (room) WHERE player = ? AND cursor < ? ORDER BY cursor DESC LIMIT ?`,
		player[:], cmp.Or(cursor, afterAll), limit)
}

// RoomsInUse returns those of a player's rooms that have a code.
func (r Reader) RoomsInUse(player events.PlayerID) ([]events.RoomID, error) {
	return r.roomIDs("JOIN read_members USING (room) WHERE player = ? AND code != ''", player[:])
}

// RoomsWithCode returns the room that has a code. Should two have drawn the same one, it returns both.
func (r Reader) RoomsWithCode(code events.RoomCode) ([]events.RoomID, error) {
	return r.roomIDs("WHERE code = ? AND code != ''", code)
}

// IdleRooms returns some of the rooms that have a code, and no event since a time.
func (r Reader) IdleRooms(since time.Time) ([]events.RoomID, error) {
	return r.roomIDs("WHERE changed <= ? AND code != '' ORDER BY changed DESC LIMIT 1000", since.UnixMilli())
}

// Belongs reports whether a player is a member of a room.
func (r Reader) Belongs(player events.PlayerID, room events.RoomID) (bool, error) {
	found, err := r.roomIDs("JOIN read_members USING (room) WHERE player = ? AND id = ?", player[:], room.String())
	return len(found) > 0, err
}

func (r Reader) roomIDs(which string, args ...any) ([]events.RoomID, error) {
	return collect(r.db, func(rows *sql.Rows) (id events.RoomID, err error) {
		err = rows.Scan(gameID{(*events.GameID)(&id)})
		return id, err
	}, "SELECT id FROM read_rooms "+which, args...)
}
