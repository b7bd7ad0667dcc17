import type { Day, Entry } from "../api/protocol";
import { figure, ordinal } from "../text/format";
import { t } from "../text/message";
import { Figure } from "../ui/Figures";

/** A number, or a mark that it has not come yet. */
export const awaited = (n?: number) => (n === undefined ? "…" : figure(n));

export function Standing({ day, entry }: { day: Day; entry: Entry }) {
  return (
    <Figure
      name={t(
        {
          id: "daily.ofRanked",
          defaultMessage: "of {players} ranked",
          description: "Goes with a place, such as 3rd",
        },
        { players: day.players ?? 1 },
      )}
    >
      {ordinal(entry.standing)}
    </Figure>
  );
}

export function Par({ day }: { day: Day }) {
  return (
    <Figure
      name={t({ id: "daily.par", defaultMessage: "Par", description: "The score to beat, as in golf" })}
    >
      {awaited(day.par?.score)}
    </Figure>
  );
}
