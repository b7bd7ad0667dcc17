import { useState } from "preact/hooks";
import type { Ask, Card, Rank, View } from "../api/protocol";
import { cardCount, rankOf } from "../cards/words";
import { held } from "../table/Hand";
import { toast } from "../ui/toast";

export const countOf = (cards: readonly Card[] | undefined, rank: Rank) =>
  cards?.filter((card) => rankOf(card) === rank).length ?? 0;

/** Of the ranks on offer, the one that makes a lay most nearly true, or else the one most held. */
function likeliest(ranks: Rank[], cards: Card[], hand?: Card[]) {
  const weight = (rank: Rank) => countOf(cards, rank) * 100 + countOf(hand, rank);
  return [...ranks].sort((a, b) => weight(b) - weight(a))[0];
}

/** The cards picked for the next lay, which may be done ahead of the turn, and the rank to claim. */
export function usePicks(view: View, ask?: Ask) {
  // Picks belong to the hand that they were made from, and a named rank to its ask.
  const holding = String(view.hand);
  const [picks, setPicks] = useState({ holding, keys: [] as string[] });
  const [named, setNamed] = useState<{ ask?: number; rank?: Rank }>({});
  if (picks.holding !== holding) setPicks({ holding, keys: [] });

  const hand = held(view.hand ?? []);
  const picked = picks.holding === holding ? picks.keys : [];
  const cards = hand.filter(({ key }) => picked.includes(key)).map(({ card }) => card);
  const most = ask?.max ?? (view.rules.max_lay || hand.length);
  const ranks = ask?.ranks ?? [];
  const undecided = ranks.length > 1 && !cards.length;
  const suggested = undecided ? undefined : likeliest(ranks, cards, view.hand);
  const set = (keys: string[]) => setPicks({ holding, keys });

  function toggle(key: string) {
    if (picked.includes(key)) set(picked.filter((other) => other !== key));
    else if (picked.length < most) set([...picked, key]);
    else if (most === 1) set([key]);
    else toast(`You can lay ${cardCount(most)} at most.`);
  }

  return {
    picking: { picked, toggle },
    cards,
    rank: named.ask === ask?.id && named.rank ? named.rank : suggested,
    nameRank: (rank: Rank) => setNamed({ ask: ask?.id, rank }),
    clear: () => set([]),
    /** Picks one more card of a rank, or once no more can be picked, puts them back. */
    pickRank(rank: Rank) {
      const keys = hand.filter(({ card }) => rankOf(card) === rank).map(({ key }) => key);
      const next = keys.find((key) => !picked.includes(key));
      const some = keys.some((key) => picked.includes(key));
      if (next && (picked.length < most || !some)) toggle(next);
      else set(picked.filter((key) => !keys.includes(key)));
    },
  };
}
