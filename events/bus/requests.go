package bus

import (
	"encoding/json"

	"example.com/cheat/events"
)

// HomeShard holds the players and the daily deals.
const HomeShard events.Shard = 0

// What a gateway may ask of the shard that holds a game.
var (
	Join          = tableQuery[events.Join]("join")
	Start         = tableQuery[events.Start]("start")
	Leave         = tableQuery[events.Leave]("leave")
	Replace       = tableQuery[events.Replace]("replace")
	Fill          = tableQuery[events.Fill]("fill")
	Arrange       = tableQuery[events.Arrange]("arrange")
	NameFirst     = tableQuery[events.NameFirst]("first")
	SetVisibility = tableQuery[events.SetVisibility]("list")
	Rematch       = Query[RematchRequest, events.GameID]{"rematch", Gateway}
	Retry         = Query[RetryRequest, None]{"retry", Gateway}

	History = Query[GameRequest, HistoryPage]{"history", Gateway}
	Version = Query[GameRequest, LogVersion]{"version", Gateway}
	View    = Query[GameRequest, json.RawMessage]{"view", Gateway}
	Review  = Query[GameRequest, json.RawMessage]{"review", Gateway}
	Coach   = Query[GameRequest, json.RawMessage]{"coach", Gateway}
	Memory  = Query[GameRequest, json.RawMessage]{"memory", Gateway}
	Caller  = Query[GameRequest, json.RawMessage]{"caller", Gateway}
)

// What a gateway may ask of any shard.
var (
	Ready       = Query[None, None]{"ready", Gateway}
	Create      = Query[CreateRequest, events.GameID]{"create", Gateway}
	PublicGames = Query[GamesRequest, []Row]{"public", Gateway}
	PlayerGames = Query[GamesRequest, []Row]{"games", Gateway}
	Records     = Query[events.PlayerID, Record]{"record", Gateway}
	ShowName    = Query[events.Person, None]{"name", Gateway}
)

// What a gateway may ask of the HomeShard.
var (
	SavePlayer = Query[events.Person, None]{"save", Gateway}
	FindPlayer = Query[events.PlayerID, events.Person]{"player", Gateway}
	Reserve    = Query[ReserveRequest, events.GameID]{"reserve", Gateway}
	PlayDaily  = Query[PlayDailyRequest, DailyGame]{"play", Gateway}
	Day        = Query[DayRequest, json.RawMessage]{"day", Gateway}
	Archive    = Query[DayRequest, json.RawMessage]{"archive", Gateway}
)

// CurrentName is what any engine may ask of the HomeShard.
var CurrentName = Query[events.PlayerID, events.Person]{"player", Engine}

// What an engine may hand to a worker.
var (
	LayForClock = Job[SeatHistory, events.Move]{"lay"}
	CoachSeat   = Job[SeatHistory, json.RawMessage]{"coach"}
)

// None is a request or an answer with nothing to say.
type None struct{}

// CommandRequest is a command for one table.
type CommandRequest[C events.Command] = Order[C]

// Order is the name that CommandRequest was released under. It holds the definition, because
// apidiff cannot follow a generic alias.
//
// Deprecated: Use [CommandRequest].
type Order[C events.Command] struct {
	ID      uint64 // Drawn by the sender, so that a doubled request is carried out once. Zero is none.
	Game    events.GameID
	Command C
	By      events.PlayerID
}

// tableQuery makes a query whose answer is the seat that By holds afterwards, if any.
func tableQuery[C events.Command](name string) Query[CommandRequest[C], *events.Seat] {
	return Query[CommandRequest[C], *events.Seat]{name, Gateway}
}

// Quota limits the live tables on one shard. The zero Quota is no limit.
type Quota struct {
	Address             string // Stands for the client's address.
	Tables, Exhibitions Allowance
	Stored              Budget // The bytes that an address's tables may add to the log.
}

// Budget is so much at once, and then so much a day.
type Budget struct{ AtOnce, ADay int }

// Allowance is a limit for each address and one for all together.
type Allowance struct{ Each, InAll int }

// CreateRequest asks for a table. The engine works out the Settings' rules from Rules.
type CreateRequest struct {
	Game     events.GameID // Drawn by the sender, so that a doubled request makes one table.
	Rules    events.RuleOptions
	Settings events.Settings
	Seats    []events.Occupant
	Quota    Quota
}

// IdempotencyKey stands for one player's key on one route. The zero key is none.
type IdempotencyKey [32]byte

// ReserveRequest ties a key to a game that is about to be made, unless it is tied to one already.
// The answer is the game that stands.
type ReserveRequest struct {
	Key  IdempotencyKey
	Game events.GameID
}

// RematchRequest asks for the game that follows a finished one.
type RematchRequest struct {
	Game  events.GameID
	By    events.PlayerID
	Quota Quota
}

// RetryRequest asks for a practice game that has gone as a finished one did, on the same shard.
type RetryRequest struct {
	Game  events.GameID // Drawn by the sender, so that a doubled request makes one table.
	Of    events.GameID
	By    events.Person
	Seat  *events.Seat // Nil for the one that By was dealt.
	Ask   events.Seq   // Zero for the deal.
	Quota Quota
}

// GameRequest asks about one game, for a player or for nobody.
type GameRequest struct {
	Game  events.GameID
	By    events.PlayerID
	As    *int // The projection.Viewer asked for in place of the caller's own.
	Since events.Seq
}

// LogVersion is all that a game's history, review and coaching depend on, for one caller.
// While it is the same, so are they.
type LogVersion struct {
	Viewer         int
	Dealt          events.Seat // The caller's, unless they asked for another view. Otherwise -1.
	Head           events.Seq
	At             int64 // The time of Head, in Unix milliseconds.
	Over, Sealed   bool
	Term, Revision int64 // They change if the log's past may have.
}

// HistoryPage is a run of moves, redacted for a projection.Viewer.
type HistoryPage struct {
	Viewer int
	Moves  [][]events.Event
	More   bool
}

// Page says which part of a list is wanted.
type Page struct {
	Cursor string
	Limit  int
}

// GamesRequest asks for the public games in a State, or for a player's games.
type GamesRequest struct {
	Page
	State events.State
	Open  bool // Only public games with an open seat.
	By    events.PlayerID
	Over  *bool
}

// Row is an item of a list. Lists from all shards merge by Cursor, greatest first.
type Row struct {
	Cursor string
	// Deprecated: Use Cursor.
	Place string `json:",omitempty"`
	Item  json.RawMessage
}

// Record is a player's results on one shard.
type Record struct {
	Levels     map[string]Totals `json:"record"`
	Streak     int               `json:"streak"`
	BestStreak int               `json:"best_streak"`
	Rivals     []Rival           `json:"rivals"`
}

// Rival is a player's record against one character.
type Rival struct {
	Character events.Character `json:"character"`
	Games     int              `json:"games"` // Played to the end, with both dealt in.
	Ahead     int              `json:"ahead"` // Those in which the player had the better place.
}

// Totals sums the games played to the end at one level.
type Totals struct {
	Played int `json:"played"`
	Won    int `json:"won"`
	Score  int `json:"score"`
}

// PlayDailyRequest asks for a player's game of a date's deal. The empty Date is today.
type PlayDailyRequest struct {
	Date  events.Date
	By    events.Person
	Quota Quota
	Key   IdempotencyKey `json:",omitzero"`
}

// DailyGame is a player's game of a deal.
type DailyGame struct {
	ID     events.GameID
	Ranked bool
	New    bool
}

// DayRequest asks about one date, or the archive. The empty Date is today.
type DayRequest struct {
	Page
	Date  events.Date
	By    events.PlayerID
	Score *int // A score to find the rank of.
}

// SeatHistory is all that a worker is told to play or judge a person's seat.
type SeatHistory struct {
	Seat    events.Seat
	Version int
	Seed    events.Seed
	Events  []events.Event
}
