package events

import (
	"errors"
	"fmt"
)

// Code tells a program why something was refused.
type Code string

// The codes that callers can meet.
const (
	BadRequest   Code = "bad_request"
	Unauthorized Code = "unauthorized"
	Forbidden    Code = "forbidden"
	NotSeated    Code = "not_seated"
	Sealed       Code = "sealed"
	NotFound     Code = "not_found"
	Conflict     Code = "conflict"
	StaleAsk     Code = "stale_ask"
	NotYourTurn  Code = "not_your_turn"
	IllegalMove  Code = "illegal_move"
	TooLarge     Code = "too_large"
	RateLimited  Code = "rate_limited"
	Unavailable  Code = "unavailable"
)

// Refusal is an error that is safe to show to whoever caused it.
type Refusal struct {
	Code    Code   `json:"code"`
	Message string `json:"message"`
}

func (r *Refusal) Error() string { return r.Message }

// Refuse returns a Refusal whose message tells a person the cause.
func Refuse(code Code, format string, args ...any) error {
	return &Refusal{Code: code, Message: fmt.Sprintf(format, args...)}
}

// RefusalOf returns the Refusal in err. Any other error may hold secrets, and becomes Unavailable.
func RefusalOf(err error) *Refusal {
	if r, ok := errors.AsType[*Refusal](err); ok {
		return r
	}
	return &Refusal{Code: Unavailable, Message: "The server could not do that just now. Try again."}
}
