// The parts of a row that the leaderboard and a room's league share.

import "./leaderboard.css";
import type { Tiebreaks as Counts } from "../api/protocol";
import { figure } from "../text/format";
import { t } from "../text/message";

export const Medal = ({ standing }: { standing: number }) => (
  <span class={`board-rank board-rank-${standing}`}>{figure(standing)}</span>
);

/** What decides between equal scores, in the order that it counts. */
export function Tiebreaks({ of }: { of: Counts }) {
  const parts = [
    of.cards_left > 0 &&
      t(
        { id: "daily.cardsLeft", defaultMessage: "{cards} left", description: "Cards" },
        { cards: of.cards_left },
      ),
    t(
      { id: "daily.liesCaught", defaultMessage: "{caught} caught", description: "Lies" },
      { caught: of.lies_caught },
    ),
    t(
      { id: "daily.wrongCalls", defaultMessage: "{wrong} wrong", description: "Calls" },
      { wrong: of.wrong_calls },
    ),
    t({ id: "daily.lays", defaultMessage: "{lays, plural, one {# lay} other {# lays}}" }, { lays: of.lays }),
  ];
  return (
    <small class="board-tiebreaks">
      {parts.flatMap((part) => (part ? part.replaceAll(" ", "\u00a0") : [])).join(" · ")}
    </small>
  );
}

export const TiebreakRule = () => (
  <p class="soft small">
    {t({
      id: "daily.tiebreakRule",
      defaultMessage:
        "Equal scores go by fewer cards left, then by lies caught less wrong calls, then by fewer lays.",
    })}
  </p>
);
