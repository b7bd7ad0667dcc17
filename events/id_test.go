package events_test

import (
	"strings"
	"testing"

	"github.com/google/uuid"

	"example.com/cheat/events"
)

func TestAGameIDIsAVersion8UUIDThatNamesItsShard(t *testing.T) {
	for _, shard := range []events.Shard{0, 3, 65535} {
		id := events.NewGameID(shard)
		var back events.GameID
		if err := back.UnmarshalText([]byte(id.String())); err != nil || back != id || id.Shard() != shard {
			t.Errorf("%v came back as %v on shard %d: %v", id, back, id.Shard(), err)
		}
		if u := uuid.UUID(id); u.Version() != 8 || u.Variant() != uuid.RFC4122 || id == events.NewGameID(shard) {
			t.Errorf("%v is not a random version 8 UUID", id)
		}
	}
	id := events.NewGameID(0).String()
	for _, text := range []string{"", uuid.NewString(), "urn:uuid:" + id, strings.ReplaceAll(id, "-", "")} {
		if new(events.GameID).UnmarshalText([]byte(text)) == nil {
			t.Errorf("%q was read as a game's id", text)
		}
	}
}

// Exports that have been downloaded depend on both of these.
func TestWhatComesOfASeedIsFixedForGood(t *testing.T) {
	var seed events.Seed
	if got := seed.Commitment(); got != "66687aadf862bd776c8fc18b8e9f8e20089714856ee233b3902a591d0d5f2925" {
		t.Errorf("the commitment is %s", got)
	}
	if got, _ := seed.ForSeat(2).MarshalText(); string(got) != "adf9c31b7c5c6b8eef9f322a052499743b0bfb54d6c0d0b282f88e3d0581b830" {
		t.Errorf("the seed of seat 2 is %s", got)
	}
}
