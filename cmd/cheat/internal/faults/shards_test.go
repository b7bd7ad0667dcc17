//go:build linux

package faults

import (
	"net/http"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"example.com/cheat/cmd/cheat/internal/client"
	"example.com/cheat/events"
)

type gameList struct {
	Games []struct {
		ID      events.GameID
		Players []struct{ Name string }
	}
	Next    string
	Partial bool
}

// listed follows a list through its pages.
func listed(t *testing.T, by client.Caller, path string) (games []events.GameID, partial bool) {
	for cursor := ""; ; {
		page := read[gameList](t, by, path+"limit=3&cursor="+cursor)
		for _, g := range page.Games {
			games = append(games, g.ID)
		}
		if cursor = page.Next; cursor == "" {
			return games, page.Partial
		}
	}
}

func twoShards(t *testing.T) (s *site, engines []*process, gateway *process) {
	s = newSite(t, 1, "")
	engines, gateway = []*process{s.role("engine"), s.role("engine", "--shard", "1")}, s.role("gateway", "--shards", "2")
	s.up(engines[0], engines[1], gateway, s.role("bots"))
	return s, engines, gateway
}

// onEachShard makes tables until both shards have at least two, and returns them all, newest first.
func onEachShard(t *testing.T, body string, by client.Caller) (all []events.GameID, byShard [2][]events.GameID) {
	await(t, "games on both shards", func() bool {
		game := newGame(t, body, by)
		all, byShard[game.Shard()] = slices.Insert(all, 0, game), slices.Insert(byShard[game.Shard()], 0, game)
		time.Sleep(2 * time.Millisecond) // Lists are ordered to the millisecond.
		return min(len(byShard[0]), len(byShard[1])) >= 2
	})
	return all, byShard
}

func TestShardsMergeTheirListsAndOutliveShardZero(t *testing.T) {
	t.Parallel()
	s, engines, gateway := twoShards(t)
	ada := player(t, gateway, "Ada")
	all, byShard := onEachShard(t, `{"visibility":"public"}`, ada)
	for _, path := range []string{"/games?state=playing&", "/me/games?"} {
		if got, partial := listed(t, ada, path); !slices.Equal(got, all) || partial {
			t.Errorf("%s lists %v, want %v", path, got, all)
		}
	}
	viewers := []*viewer{playOut(t, ada, byShard[0][0])}

	engines[0].kill()
	if got, partial := listed(t, ada, "/me/games?"); !slices.Equal(got, byShard[1]) || !partial {
		t.Errorf("without shard 0 her games are %v (partial: %v), want %v", got, partial, byShard[1])
	}
	if game := newGame(t, "", ada); game.Shard() != 1 {
		t.Errorf("a new game went to shard %d", game.Shard())
	}
	if _, err := get(patient(t), gateway.health); err == nil {
		t.Error("the gateway is ready without shard 0")
	}
	// A gateway that has never heard of her must still let her play on.
	stranger := s.role("gateway", "--shards", "2")
	stranger.start()
	elsewhere := ada
	elsewhere.URL = stranger.nobody().URL
	viewers = append(viewers, playOut(t, elsewhere, byShard[1][0]))

	engines[0].up()
	gateway.awaitHealth()
	if me := read[struct {
		Record map[string]struct{ Played int }
	}](t, ada, "/me"); me.Record["medium"].Played != 2 {
		t.Errorf("after a game on each shard her record is %v", me.Record)
	}
	audit(t, viewers, engines...)
}

func TestRenamingReachesEveryShardWhileItRuns(t *testing.T) {
	t.Parallel()
	_, engines, gateway := twoShards(t)
	rude, bystander := player(t, gateway, "Rude"), player(t, gateway, "Bo")
	var daily struct{ ID events.GameID }
	must(t, rude.Call(patient(t), http.MethodPost, "/daily/today", "", &daily))
	day := viewOf(t, rude, daily.ID).Daily
	playOut(t, rude, daily.ID)
	_, byShard := onEachShard(t, `{"visibility":"public"}`, rude)
	finished := byShard[1][1]
	playOut(t, rude, finished)

	rename := func(on *process, code int, args ...string) string {
		return cheat(t, append([]string{"rename", "--data", on.data}, args...)...).run(code)
	}
	if said := rename(engines[1], 1, "--game", finished.String(), "--seat", "0", "x"); !strings.Contains(said, "--player "+rude.ID.String()) {
		t.Errorf("on shard 1: %s", said)
	}
	for i, who := range [][]string{{"--name", "Rude"}, {"--game", daily.ID.String(), "--seat", "0"}, {"--player", rude.ID.String()}} {
		name := "Player " + strconv.Itoa(i)
		rename(engines[0], 0, append(who, name)...)
		board := read[struct{ Entries []struct{ Name string } }](t, bystander, "/daily/"+string(day))
		if me := read[events.Person](t, rude, "/me"); len(board.Entries) != 1 || board.Entries[0].Name != name || me.Name != name {
			t.Errorf("%v: the leaderboard is %v and the player is %q", who, board.Entries, me.Name)
		}
		await(t, "the public tables to show "+name, func() bool {
			games := read[gameList](t, bystander, "/games").Games
			for _, g := range games {
				if g.Players[0].Name != name {
					return false
				}
			}
			return len(games) >= 3
		})
	}

	var again struct{ ID events.GameID }
	must(t, rude.Call(patient(t), http.MethodPost, "/games/"+finished.String()+"/rematch", "", &again))
	for _, game := range []events.GameID{finished, again.ID} {
		await(t, "the replay and its rematch to show the name", func() bool { return viewOf(t, bystander, game).Players[0].Name == "Player 2" })
	}
	if other := read[events.Person](t, bystander, "/me"); other.Name != "Bo" {
		t.Errorf("the bystander is %q", other.Name)
	}
}
