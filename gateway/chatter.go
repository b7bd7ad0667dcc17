package gateway

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"example.com/cheat/events"
	"example.com/cheat/events/bus"
)

const (
	// Chatter that finds a socket's queue full is dropped.
	chatterQueue = 8
	// Each gateway repeats its counts of watchers, and the counts of one that stops are forgotten.
	announceEvery = 5 * time.Second
	crowdLife     = 3 * announceEvery
)

var reactions = []string{"laugh", "wow", "hmm", "oops", "clap", "gg"}

// crowd is a game's watchers on another gateway.
type crowd struct {
	watchers int
	heard    time.Time
}

func (s *socket) chat(message []byte) {
	if s.chatter != nil {
		s.chatter.Post(message)
	}
}

func reactionIn(message []byte) string {
	var m struct{ React string }
	_ = json.Unmarshal(message, &m) // What is no JSON is no reaction.
	return m.React
}

func (s *socket) react(kind string) error {
	switch {
	case !slices.Contains(reactions, kind):
		return badRequest("react must be one of %s.", strings.Join(reactions, ", "))
	case s.stream.Seat() == bus.NoSeat:
		return errWatching
	case !s.allow(&s.reactions, reactionRate):
		return reactionRate.refusal()
	}
	s.gateway.conn.Chat(bus.Chatter{Reaction: &bus.Reaction{Game: s.game, Seat: s.stream.Seat(), Kind: kind}})
	return nil
}

// heard takes what any gateway has said, this one included.
func (all *sockets) heard(said bus.Chatter) {
	all.mu.Lock()
	defer all.mu.Unlock()
	if reaction := said.Reaction; reaction != nil {
		if r := all.rooms[reaction.Game]; r != nil {
			r.tell(fmt.Appendf(nil, `{"reaction":{"seat":%d,"kind":%q}}`, reaction.Seat, reaction.Kind))
		}
	}
	for game, watchers := range said.Watching {
		if r := all.rooms[game]; r != nil && said.Gateway != all.name {
			if r.elsewhere == nil {
				r.elsewhere = map[string]crowd{}
			}
			r.elsewhere[said.Gateway] = crowd{watchers, time.Now()}
		}
	}
}

// countWatchers runs each second, so that a crowd's arrival is one message and not one for each of them.
func (all *sockets) countWatchers(now time.Time) {
	all.mu.Lock()
	defer all.mu.Unlock()
	repeat := now.Sub(all.announced) >= announceEvery
	if repeat {
		all.announced = now
	}
	for game, r := range all.rooms {
		maps.DeleteFunc(r.elsewhere, func(_ string, c crowd) bool { return now.Sub(c.heard) > crowdLife })
		if total := r.total(); total != r.told {
			r.told = total
			r.tell(r.watching())
		}
		if repeat && r.watchers > 0 {
			all.changed[game] = r.watchers
		}
	}
	if len(all.changed) > 0 {
		all.conn.Chat(bus.Chatter{Gateway: all.name, Watching: all.changed})
		all.changed = map[events.GameID]int{}
	}
}

// tellWatching doubles as a sign of life, since a browser's page cannot see pings.
func (all *sockets) tellWatching(s *socket) {
	all.mu.Lock()
	defer all.mu.Unlock()
	if r := all.rooms[s.game]; r != nil {
		s.chat(r.watching())
	}
}

func (r *room) total() int {
	total := r.watchers
	for _, c := range r.elsewhere {
		total += c.watchers
	}
	return total
}

func (r *room) watching() []byte { return fmt.Appendf(nil, `{"watching":%d}`, r.total()) }

func (r *room) tell(message []byte) {
	for s := range r.sockets {
		s.chat(message)
	}
}
