import { retry } from "../api/client";
import type { Seat, View } from "../api/protocol";
import { navigate } from "../browser/router";
import { toast } from "../ui/toast";
import { useAction } from "../ui/useAction";

/** Makes a practice game from an ask, or else from the deal, and goes to it, with a reminder if there is one. */
export function useRetry(id: string) {
  const [run, busy] = useAction();
  const tryFrom = (seat: Seat, ask?: number, reminder?: string) =>
    run(async () => {
      navigate(`/game/${(await retry(id, seat, ask)).id}`);
      if (reminder) toast(reminder);
    });
  return [tryFrom, busy] as const;
}

/** Whether a seat was played by one player from the deal to the end, so that its score is there to be beaten. */
export const setsAScore = ({ result, retraced, players }: View, seat: Seat) =>
  result?.scores?.[seat] !== undefined && result.reason !== "abandoned" && !retraced && !players[seat]?.away;
