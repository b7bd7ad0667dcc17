package events

import "time"

// Date is a day in UTC, such as "2026-12-25". Dates order as strings do.
type Date string

// DateOf returns the date of a moment.
func DateOf(t time.Time) Date { return Date(t.UTC().Format(time.DateOnly)) }

// Start returns the date's first moment, or the zero time if d is not a date.
func (d Date) Start() time.Time {
	t, _ := time.Parse(time.DateOnly, string(d))
	return t
}

// Add returns the date some days later.
func (d Date) Add(days int) Date { return DateOf(d.Start().AddDate(0, 0, days)) }

// Closes returns when the date's daily deal closes: an hour after the day ends.
func (d Date) Closes() time.Time { return d.Start().Add(25 * time.Hour) }

// SealedAt reports whether the games of this daily deal are still sealed. The empty Date never is.
func (d Date) SealedAt(now time.Time) bool { return d != "" && now.Before(d.Closes()) }
