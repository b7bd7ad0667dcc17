// The ways from a result to the next game. Nobody is taken there: each person chooses.

import { getFrames, getGame, getGameMe, playDaily, rematch, retry } from "../api/client";
import type { View } from "../api/protocol";
import { useLoad } from "../api/useLoad";
import { navigate } from "../browser/router";
import { labelOf } from "../table/names";
import { listOf } from "../text/format";
import { t } from "../text/message";
import { Button, LinkButton } from "../ui/Button";
import { useAction } from "../ui/useAction";

const refreshMs = 5000;

function rematchWords(next: View) {
  if (next.state === "over") return undefined;
  if (next.seat !== undefined)
    return t({ id: "play.rematchSeated", defaultMessage: "You have a seat in the rematch." });
  if (next.state === "playing")
    return t({ id: "play.rematchBegun", defaultMessage: "The rematch has begun. You can watch it." });
  const names = next.players.flatMap(({ kind }, seat) => (kind === "human" ? labelOf(next, seat) : []));
  return t(
    {
      id: "play.rematchWaiting",
      defaultMessage:
        "{count, plural, one {{names} is waiting for a rematch.} other {{names} are waiting for a rematch.}}",
    },
    { count: names.length, names: listOf(names) },
  );
}

/** Says who is waiting at the rematch, once there is one. */
export function RematchNote({ rematch }: Pick<View, "rematch">) {
  const next = useLoad(
    async () => (rematch ? getGame(rematch) : undefined),
    [rematch],
    rematch ? refreshMs : undefined,
  );
  const words = next.data
    ? rematchWords(next.data)
    : next.error && t({ id: "play.rematchOpened", defaultMessage: "Someone has asked for a rematch." });
  return (
    <p class="result-rematch" role="status">
      {words}
    </p>
  );
}

/** What playing again means: a new deal, or after a daily or practice the same cards from the same point. */
export async function nextGame(id: string, { daily, practice, retraced, host = 0 }: View) {
  if (daily) return playDaily(daily);
  if (!practice) return rematch(id);
  // Every try is of the first game, so that it is set against that.
  const { retry_of: first = id } = await getGameMe(id);
  return retry(first, host, retraced ? await askAfter(first, retraced) : undefined);
}

/** Finds the ask that followed so many lays, calls and passes. */
async function askAfter(id: string, plays: number) {
  let made = 0;
  for (const { events = [], view } of (await getFrames(id)).frames) {
    made += events.filter(({ type }) => ["claimed", "called", "passed"].includes(type)).length;
    if (made === plays) return view?.ask?.id;
  }
}

/** Play again for someone who was dealt in, and for anyone else the rematch to watch, or a table of their own. */
export function Again({ id, view, dealtIn }: { id: string; view: View; dealtIn: boolean }) {
  const [run, busy] = useAction();
  if (!dealtIn && !view.daily) {
    return (
      <LinkButton large variant="primary" href={view.rematch ? `/game/${view.rematch}` : "/new?table"}>
        {view.rematch
          ? t({ id: "play.toRematch", defaultMessage: "Go to the rematch" })
          : t({ id: "play.newTable", defaultMessage: "Open a new table" })}
      </LinkButton>
    );
  }
  const play = async () => navigate(`/game/${(await nextGame(id, view)).id}`);
  return (
    <Button
      large={!view.ranked}
      variant={view.ranked ? "plain" : "primary"}
      data-first-focus
      aria-busy={busy}
      onClick={() => run(play)}
    >
      {t({ id: "play.again", defaultMessage: "Play again" })}
    </Button>
  );
}
