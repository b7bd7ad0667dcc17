import type { Card as CardCode, Move, ReviewedClaim } from "../api/protocol";
import { Card } from "../cards/Card";
import { claimWords, rankOf } from "../cards/words";
import "./marks.css";
import { truthNames } from "./wording";

/** What a claim really was. */
export function Truth({ of: { truth } }: { of: ReviewedClaim }) {
  return <span class={`truth truth-${truth}`}>{truthNames[truth]}</span>;
}

const mostCards = 6;

/** A lay's cards, small enough to stand in a line of text. */
export function Lay({ cards = [] }: { cards?: CardCode[] }) {
  const shown = cards.length > mostCards ? mostCards - 1 : mostCards;
  return cards.length ? (
    <span class="lay">
      {cards.slice(0, shown).map((card) => (
        <Card card={card} small />
      ))}
      {cards.length > shown && `+${cards.length - shown}`}
    </span>
  ) : null;
}

/** "passed", "laid two queens", "bluffed one ace with", and the cards. */
export function Played({ move: { do: action, cards = [], rank } }: { move: Move }) {
  if (!rank) return <>{action === "call" ? "called “Cheat!”" : "passed"}</>;
  const claim = claimWords(cards.length, rank);
  return (
    <>
      {cards.every((card) => rankOf(card) === rank) ? `laid ${claim}` : `bluffed ${claim} with`}{" "}
      <Lay cards={cards} />
    </>
  );
}
