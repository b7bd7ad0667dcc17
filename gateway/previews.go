package gateway

import (
	"context"
	"encoding/json"
	"net/http"
	"net/url"
	"time"

	"example.com/cheat/events/bus"
	"example.com/cheat/gateway/internal/limits"
	"example.com/cheat/projection"
)

// previewWait is how long a link's preview waits for its shard, before it makes do with a general title.
const previewWait = 500 * time.Millisecond

// site answers the page's questions for a caller with no token, whoever is asking.
type site struct{ *gateway }

func (s site) Origin(r *http.Request) url.URL { return s.origin(r) }

func (s site) Game(r *http.Request) *projection.View {
	return lookUp[projection.View](s.gateway, r, func(r *request) (json.RawMessage, error) {
		id, err := s.gameOf(r)
		if err != nil {
			return nil, err
		}
		return bus.View.Ask(r.Context(), s.conn, id.Shard(), bus.GameRequest{Game: id})
	})
}

func (s site) Room(r *http.Request) *projection.RoomView {
	return lookUp[projection.RoomView](s.gateway, r, func(r *request) (json.RawMessage, error) { return s.readRoom(r, bus.RoomView) })
}

func lookUp[T any](g *gateway, r *http.Request, ask func(*request) (json.RawMessage, error)) (found *T) {
	ctx, cancel := context.WithTimeout(r.Context(), previewWait)
	defer cancel()
	if g.limits.Allow(g.clientAddress(r), limits.Requests) != nil {
		return nil
	}
	if encoded, err := ask(&request{Request: r.WithContext(ctx)}); err != nil || json.Unmarshal(encoded, &found) != nil {
		return nil
	}
	return found
}
