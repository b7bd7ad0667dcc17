package readmodel

import (
	"encoding/json"
	"time"

	"github.com/klauspost/compress/zstd"

	"example.com/cheat/events"
)

// Listing is a table as a list shows it.
type Listing struct {
	Cursor string `json:"-"` // Orders games by age across shards. Pass it to get older ones.
	// Deprecated: Use Cursor.
	Place   string        `json:"-"`
	ID      events.GameID `json:"id"`
	State   events.State  `json:"state"`
	Players []Player      `json:"players"`
	events.Settings
	Late       bool          `json:"late,omitempty"` // It began as a ranked game, and went on past its day's closing.
	CreatedAt  time.Time     `json:"created_at"`
	LastMoveAt time.Time     `json:"-"` // Only once the game is over.
	Result     *events.Ended `json:"result,omitempty"`
	Seat       *events.Seat  `json:"seat,omitempty"` // In a player's history, theirs.
	Left       bool          `json:"left,omitempty"` // They left that seat, so its result is not theirs.
}

// Player is who is in a seat.
type Player struct {
	Name      string           `json:"name,omitempty"`
	Kind      events.Kind      `json:"kind"`
	Face      events.Face      `json:"face,omitempty"`
	Character events.Character `json:"character,omitempty"`
	Away      string           `json:"away,omitempty"`  // The person who was dealt the seat and has left it.
	Place     int              `json:"place,omitempty"` // Once the seat is out of a game that goes on.
	PlacedBy  events.Agent     `json:"placed_by,omitempty"`
}

// CloseBy makes a ranked game late if its day had closed by then.
func (l *Listing) CloseBy(t time.Time) {
	if l.Ranked && !l.Daily.SealedAt(t) {
		l.Ranked, l.Late = false, true
	}
}

// typicalListing is the dictionary that stored listings are compressed with, to a third or less.
// A change to it needs a new version.
const typicalListing = `{"id":"00000000-0000-8000-8000-000000000000","state":"playing","players":[{"kind":"open"},` +
	`{"name":"","kind":"easy","character":""},{"name":"","kind":"hard","character":""}],"daily":"2026-01-01","ranked":true,"call_s":` +
	`"visibility":"public","state":"over","players":[{"name":"","kind":"human","face":1},{"name":"","kind":"medium","character":""}],` +
	`"rules":{"family":"classic","ranks":"ascending","packs":1,"max_lay":4,"lowest":"2","wild":"none","fours":"keep",` +
	`"callers":"all","after_call":"next","finish":"first"},"visibility":"unlisted","clock_s":0,"pace_ms":0,` +
	`"created_at":"2026-01-01T00:00:00.000Z","result":{"reason":"out","places":[1,2,3,4],"scores":[300,200,100,0],"bonus":0}}`

// These fail only for a wrong option.
var (
	compressor, _ = zstd.NewWriter(nil, zstd.WithEncoderDictRaw(0, []byte(typicalListing)),
		zstd.WithEncoderLevel(zstd.SpeedFastest), zstd.WithEncoderConcurrency(1), zstd.WithLowerEncoderMem(true), zstd.WithWindowSize(1<<13))
	decompressor, _ = zstd.NewReader(nil, zstd.WithDecoderDictRaw(0, []byte(typicalListing)), zstd.WithDecoderMaxMemory(1<<20))
)

// The first use makes a channel, which must not belong to one test's fake clock.
var _ = compressor.EncodeAll(nil, nil)

func (l *Listing) encode() ([]byte, error) {
	plain, err := json.Marshal(l)
	return compressor.EncodeAll(plain, nil), err
}

func (l *Listing) decode(stored []byte) error {
	plain, err := decompressor.DecodeAll(stored, nil)
	if err != nil {
		return err
	}
	return json.Unmarshal(plain, l)
}
