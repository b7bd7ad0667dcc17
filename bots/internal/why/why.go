// Package why gives the coach its reasons. Each is made of facts that the seat had when it moved,
// since they come from a Player that has been told nothing else.
package why

import (
	"fmt"
	"strings"

	"example.com/cheat/events"
)

// Why is a reason, as a key with values so that a page can say it in any language.
type Why struct {
	Reason  Reason         `json:"reason"`
	Params  map[string]any `json:"params"`  // Counts, percentages and ranks.
	Message string         `json:"message"` // In English.
}

// Reason names a sentence of the coach's.
type Reason string

// Why a claim was worth calling, or was not.
const (
	HeldProof    Reason = "held_proof"
	CountedProof Reason = "counted_proof"
	Proof        Reason = "proof"
	HandProof    Reason = "hand_proof"
	LastLay      Reason = "last_lay"
	UsefulPile   Reason = "useful_pile"
	WorthACall   Reason = "worth_a_call"
	RashCall     Reason = "rash_call"
	NeedlessCall Reason = "needless_call"
)

// Why a lay was good, or was not.
const (
	MissedOut   Reason = "missed_out"
	GaveNext    Reason = "gave_next"
	GaveNeeded  Reason = "gave_needed"
	BrokeGroup  Reason = "broke_group"
	OpenLie     Reason = "open_lie"
	NeedlessLie Reason = "needless_lie"
	CouldPass   Reason = "could_pass"
	BigLie      Reason = "big_lie"
	CouldLay    Reason = "could_lay"
	Timid       Reason = "timid"
	Judgement   Reason = "judgement"
	ForcedLie   Reason = "forced_lie"
	GoodBluff   Reason = "good_bluff"
)

// In a sentence, {n} is a number, {n cards} is so many cards, {n rank} so many of a rank, and {rank} its name.
var sentences = map[Reason]string{
	HeldProof:    "You held {held rank}, so {count} more could not be true.",
	CountedProof: "You knew of {known rank} elsewhere, so {count} more could not be true.",
	Proof:        "The cards that you had seen showed that {count rank} could not be true.",
	HandProof:    "You had seen its player take other cards, and the {left cards} left could not hide them all. So some were in this lay.",
	LastLay:      "It was a last lay, so only a call could stop it.",
	UsefulPile:   "You had no {rank}, and would need some in {turns turns}. Even a wrong call would fill that gap, for a pile of {pile}.",
	WorthACall:   "A lie was {lie}% likely, and its player had {left cards} left. That was worth risking a pile of {pile}.",
	RashCall:     "A lie was only {lie}% likely, and a wrong call meant a pile of {pile}.",
	NeedlessCall: "A lie was {lie}% likely, but its player still had {left cards}. Catching it was not worth risking a pile of {pile}.",

	MissedOut:   "Your whole hand was true as {rank}, so you could have gone out.",
	GaveNext:    "Your next rank was {rank}, and you gave away all that you held.",
	GaveNeeded:  "You gave away {rank}, which you would need in {turns turns}, and kept {other}, which you needed less.",
	BrokeGroup:  "You lied with part of your {held rank}, which could have gone together in one true lay.",
	OpenLie:     "You knew that one opponent held {known rank}, enough to prove that {count rank} was a lie.",
	NeedlessLie: "You held {held rank}, so there was no need to lie and risk a pile of {pile}.",
	CouldPass:   "You could have passed, and your lie risked a pile of {pile}.",
	BigLie:      "A lie of {count cards} is easier to disprove than one of {better}, and it risked a pile of {pile}.",
	CouldLay:    "You held {held rank}, and could have laid {better} truly.",
	Timid:       "A bluff of {better} would have shed {extra} more. You held {cards cards} and your nearest rival {fewest}, so the pace was worth the risk.",
	Judgement:   "You held {cards cards}, and your nearest rival {fewest}. From there the coach rates its own move well above yours.",
	ForcedLie:   "You had no {rank}, so you had to lie, and you chose your cards well.",
	GoodBluff:   "Your bluff could shed {unfit cards} that did not fit, and risked a pile of {pile}.",
}

var rankNames = [...]string{"ace", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "jack", "queen", "king"}

// rank is a table's rank among the params.
type rank int

func (r rank) name(count int) string {
	if count != 1 && r == 5 {
		return "sixes"
	}
	return plural(rankNames[r], count)
}

func plural(word string, count int) string {
	if count == 1 {
		return word
	}
	return word + "s"
}

// facts are a sentence's values: ints, and ranks.
type facts map[string]any

func because(reason Reason, f facts) Why {
	w := Why{Reason: reason, Params: map[string]any{}}
	var fills []string
	for name, value := range f {
		switch v := value.(type) {
		case rank:
			w.Params[name] = events.Ace + events.Rank(v)
			fills = append(fills, "{"+name+"}", v.name(2))
		case int:
			w.Params[name] = v
			of, _ := f["rank"].(rank)
			fills = append(fills, "{"+name+"}", fmt.Sprint(v))
			for kind, word := range map[string]string{"cards": plural("card", v), "turns": plural("turn", v), "rank": of.name(v)} {
				fills = append(fills, "{"+name+" "+kind+"}", fmt.Sprint(v, " ", word))
			}
		}
	}
	w.Message = strings.NewReplacer(fills...).Replace(sentences[reason])
	return w
}
