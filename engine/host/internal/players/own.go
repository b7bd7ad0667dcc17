package players

import (
	"example.com/cheat/events"
	"example.com/cheat/events/bus"
	"example.com/cheat/events/store"
)

// pageOf keeps an answer within the size of one message on the bus.
func pageOf[T any](all []T, skip, most int) []T {
	all = all[min(len(all), max(0, skip)):]
	return all[:min(len(all), most)]
}

func (s Service) mentions(r bus.MentionsRequest) ([]events.GameID, error) {
	logs, err := s.Reads.Mentions(r.Player)
	return pageOf(logs, r.Skip, 10_000), store.Classify(err)
}

func (s Service) saidBy(r bus.SaidRequest) ([]events.Event, error) {
	said, err := s.Rooms.SaidBy(r.Room, r.By)
	return pageOf(said, r.Skip, 400), err
}

func (s Service) amendments(after int64) (due []bus.Amendment, err error) {
	err = s.Store.Amendments(after, 100, func(number int64, p events.Person) {
		due = append(due, bus.Amendment{Number: number, Player: p.ID, Name: p.Name})
	})
	return due, err
}
