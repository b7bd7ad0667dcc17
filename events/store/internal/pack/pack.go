// Package pack stores a finished game in a few bytes a move. It leaves out what earlier events imply,
// such as the cards of a pile, and knows none of the rules. Packed games are kept for good, so a
// change to what it writes needs a new version, with the old one still read.
package pack

import (
	"bytes"
	"compress/flate"
	"encoding/binary"
	"errors"
	"io"
	"slices"

	"example.com/cheat/events"
)

const version = 1

// dictionary primes the compressor with the text that most games begin and end with.
const dictionary = `"type":"rematched","game":""type":"left","seat":"type":"host_changed""type":"went_out","place":"type":"discarded","cards":["` +
	`"family":"tricks","ranks":"pile""callers":"turn","after_call":"right""visibility":"public""daily":"20","ranked":true,"practice":true,` +
	`"face":"name":"Fox","name":"Owl","name":"Bear","name":"Cat","name":"Frog","name":"Hare","name":"Panda","name":"Pig","easy","hard"` +
	`"character":"fox"}"character":"owl"}"character":"bear"}"character":"cat"}"character":"frog"}"character":"hare"}"character":"panda"}"character":"pig"}` +
	`Z","type":"ended","reason":"out","places":[1,2,3,4],"scores":[300,200,100,0],"bonus":` +
	`{"seq":1,"type":"created","at":"2027-01-01T00:00:00.000Z","format":1,"rules":{"family":"classic","ranks":"ascending","packs":1,"max_lay":4,` +
	`"lowest":"2","wild":"none","fours":"keep","callers":"all","after_call":"next","finish":"first"},"visibility":"unlisted","clock_s":0,"pace_ms":0,` +
	`"seats":["human","medium","medium","medium"],"host":0,"strategy":2,"commitment":"","seed":""}` +
	`{"seq":2,"type":"seated","at":"","seat":0,"name":"","kind":"human","player":"","seat":1,"name":"","kind":"medium","version":2,"character":"`

var errUnreadable = errors.New("a packed game is unreadable")

// Encode packs a whole log. It reads its own work back, and fails rather than change a byte of any event's JSON.
func Encode(moves [][]events.Event) ([]byte, error) {
	want, err := events.AppendRun(nil, slices.Concat(moves...))
	if err != nil {
		return nil, err
	}
	sameLength := func(a, b []events.Event) bool { return len(a) == len(b) }
	for _, literal := range [...]bool{false, true} {
		packed := encode(moves, literal)
		if read, err := Decode(packed); err == nil && slices.EqualFunc(read, moves, sameLength) {
			if got, _ := events.AppendRun(nil, slices.Concat(read...)); bytes.Equal(got, want) {
				return packed, nil
			}
		}
	}
	return nil, errors.New("the game would not read back as it was")
}

// encode with literal set keeps every event as JSON, for a log that is not as the coder expects.
func encode(moves [][]events.Event, literal bool) []byte {
	var c coder
	for _, move := range moves {
		for i, e := range move {
			c.event(&e, new(i == 0), literal)
		}
	}
	packed := bytes.NewBuffer([]byte{version})
	w, _ := flate.NewWriterDict(packed, flate.BestCompression, []byte(dictionary)) // The level is valid, and a buffer takes all.
	for _, column := range c.columns() {
		_, _ = w.Write(append(binary.AppendUvarint(nil, uint64(column.Len())), column.Bytes()...))
		_ = w.Flush() // Each column has letters of its own, so it gets its own code.
	}
	_ = w.Close()
	return packed.Bytes()
}

// Decode returns the moves that Encode was given.
func Decode(packed []byte) (moves [][]events.Event, err error) {
	if len(packed) == 0 || packed[0] != version {
		return nil, errUnreadable
	}
	all, err := io.ReadAll(flate.NewReaderDict(bytes.NewReader(packed[1:]), []byte(dictionary)))
	c := coder{reading: true, failed: err != nil}
	for _, column := range c.columns() {
		length, n := binary.Uvarint(all)
		if n <= 0 || length > uint64(len(all)-n) {
			return nil, errUnreadable
		}
		*column, all = *bytes.NewBuffer(all[n:][:length]), all[n:][length:]
	}
	for c.shapes.Len() > 0 && !c.failed {
		var e events.Event
		var first bool
		if c.event(&e, &first, false); first || moves == nil {
			moves = append(moves, nil)
		}
		moves[len(moves)-1] = append(moves[len(moves)-1], e)
	}
	if c.failed || moves == nil {
		return nil, errUnreadable
	}
	return moves, nil
}
