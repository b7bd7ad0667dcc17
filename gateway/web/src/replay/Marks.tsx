import type { Card as CardCode, ReviewedClaim } from "../api/protocol";
import { Card } from "../cards/Card";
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
