// The coach's reasons. It speaks to whoever had the seat.

import type { Why, WhyReason } from "../api/protocol";
import { claimWords, rankPlural } from "../cards/words";
import { percent } from "../text/format";
import { t } from "../text/message";

type Facts = Record<string, string | number>;

const sentences: Record<WhyReason, (facts: Facts) => string> = {
  held_proof: ({ heldOfRank, count }) =>
    t(
      {
        id: "why.heldProof",
        defaultMessage:
          "You held {heldOfRank}, so {count, plural, =1 {one} =2 {two} =3 {three} =4 {four} other {#}} more could not be true.",
      },
      { heldOfRank, count },
    ),
  counted_proof: ({ knownOfRank, count }) =>
    t(
      {
        id: "why.countedProof",
        defaultMessage:
          "You knew of {knownOfRank} elsewhere, so {count, plural, =1 {one} =2 {two} =3 {three} =4 {four} other {#}} more could not be true.",
      },
      { knownOfRank, count },
    ),
  proof: ({ countOfRank }) =>
    t(
      {
        id: "why.proof",
        defaultMessage: "The cards that you had seen showed that {countOfRank} could not be true.",
      },
      { countOfRank },
    ),
  hand_proof: ({ left }) =>
    t(
      {
        id: "why.handProof",
        defaultMessage:
          "You had seen its player take other cards, and the {left, plural, =0 {empty hand} one {one card} other {# cards}} left could not hide them all. So some were in this lay.",
      },
      { left },
    ),
  last_lay: () =>
    t({ id: "why.lastLay", defaultMessage: "It was a last lay, so only a call could stop it." }),
  useful_pile: ({ ranks, turns, pile }) =>
    t(
      {
        id: "why.usefulPile",
        defaultMessage:
          "You had no {ranks}, and would need some {turns, plural, one {on your next turn} other {in # turns}}. Even a wrong call would fill that gap, for a pile of {pile}.",
      },
      { ranks, turns, pile },
    ),
  worth_a_call: ({ chance, left, pile }) =>
    t(
      {
        id: "why.worthACall",
        defaultMessage:
          "A lie was {chance} likely, and its player had {left, plural, one {# card} other {# cards}} left. That was worth risking a pile of {pile}.",
      },
      { chance, left, pile },
    ),
  rash_call: ({ chance, pile }) =>
    t(
      {
        id: "why.rashCall",
        defaultMessage: "A lie was only {chance} likely, and a wrong call meant a pile of {pile}.",
      },
      { chance, pile },
    ),
  needless_call: ({ chance, left, pile }) =>
    t(
      {
        id: "why.needlessCall",
        defaultMessage:
          "A lie was {chance} likely, but its player still had {left, plural, one {# card} other {# cards}}. Catching it was not worth risking a pile of {pile}.",
      },
      { chance, left, pile },
    ),
  missed_out: ({ ranks }) =>
    t(
      {
        id: "why.missedOut",
        defaultMessage: "Your whole hand was true as {ranks}, so you could have gone out.",
      },
      { ranks },
    ),
  gave_next: ({ ranks, held }) =>
    t(
      {
        id: "why.gaveNext",
        defaultMessage:
          "Your next rank was {ranks}, and you gave {held, plural, one {your only one} other {all #}} away.",
      },
      { ranks, held },
    ),
  gave_needed: ({ ranks, otherRanks, turns }) =>
    t(
      {
        id: "why.gaveNeeded",
        defaultMessage:
          "You gave away {ranks}, which you would need {turns, plural, one {on your next turn} other {in # turns}}, and kept {otherRanks}, which you needed less.",
      },
      { ranks, otherRanks, turns },
    ),
  broke_group: ({ heldOfRank }) =>
    t(
      {
        id: "why.brokeGroup",
        defaultMessage:
          "You lied with part of your {heldOfRank}, which could have gone together in one true lay.",
      },
      { heldOfRank },
    ),
  open_lie: ({ knownOfRank, countOfRank }) =>
    t(
      {
        id: "why.openLie",
        defaultMessage:
          "You knew that one opponent held {knownOfRank}, enough to prove that “{countOfRank}” was a lie.",
      },
      { knownOfRank, countOfRank },
    ),
  needless_lie: ({ heldOfRank, pile }) =>
    t(
      {
        id: "why.needlessLie",
        defaultMessage: "You held {heldOfRank}, so there was no need to lie and risk a pile of {pile}.",
      },
      { heldOfRank, pile },
    ),
  could_pass: ({ pile }) =>
    t(
      { id: "why.couldPass", defaultMessage: "You could have passed, and your lie risked a pile of {pile}." },
      { pile },
    ),
  big_lie: ({ count, pile, better }) =>
    t(
      {
        id: "why.bigLie",
        defaultMessage:
          "A lie of {count, plural, one {# card} other {# cards}} is easier to disprove than one of {better}, and it risked a pile of {pile}.",
      },
      { count, pile, better },
    ),
  could_lay: ({ heldOfRank, better }) =>
    t(
      { id: "why.couldLay", defaultMessage: "You held {heldOfRank}, and could have laid {better} truly." },
      { heldOfRank, better },
    ),
  timid: ({ better, extra, cards, fewest }) =>
    t(
      {
        id: "why.timid",
        defaultMessage:
          "A bluff of {better} would have shed {extra} more. You held {cards, plural, one {# card} other {# cards}} and your nearest rival {fewest}, so the pace was worth the risk.",
      },
      { better, extra, cards, fewest },
    ),
  judgement: ({ cards, fewest }) =>
    t(
      {
        id: "why.judgement",
        defaultMessage:
          "You held {cards, plural, one {# card} other {# cards}}, and your nearest rival {fewest}. From there the coach rates its own move well above yours.",
      },
      { cards, fewest },
    ),
  forced_lie: ({ ranks }) =>
    t(
      {
        id: "why.forcedLie",
        defaultMessage: "You had no {ranks}, so you had to lie, and you chose your cards well.",
      },
      { ranks },
    ),
  good_bluff: ({ pile, unfit }) =>
    t(
      {
        id: "why.goodBluff",
        defaultMessage:
          "Your bluff could shed {unfit, plural, one {# card} other {# cards}} that did not fit, and risked a pile of {pile}.",
      },
      { pile, unfit },
    ),
};

export function whyWords({ reason, params, message }: Why): string {
  const { rank = "A", other = "A", held = 0, known = 0, count = 0, lie = 0 } = params;
  const facts = {
    ...params,
    ranks: rankPlural(rank),
    otherRanks: rankPlural(other),
    heldOfRank: claimWords(held, rank),
    knownOfRank: claimWords(known, rank),
    countOfRank: claimWords(count, rank),
    chance: percent(lie / 100),
  };
  return sentences[reason]?.(facts) ?? message;
}
