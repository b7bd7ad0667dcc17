// The ways from a replay to a practice game.

import { useState } from "preact/hooks";
import type { Seat } from "../api/protocol";
import { cardCount } from "../cards/words";
import { Challenge } from "../play/Challenge";
import { Face } from "../table/Face";
import { dealtPlayer, dealtTo } from "../table/people";
import { t } from "../text/message";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import type { Game } from "./game";
import type { Playback } from "./playback";
import "./moments.css";
import { setsAScore, useRetry } from "./retry";

/** Plays on from the move that is shown, in any seat that is still in. */
export function TryFromHere({ game, playback, seat }: { game: Game; playback: Playback; seat: Seat }) {
  const [open, setOpen] = useState(false);
  const [tryFrom, busy] = useRetry(game.id);
  // Nothing follows the last move, so there it is that move which is tried again.
  const move = Math.max(0, Math.min(playback.move, playback.last - 1));
  const view = playback.reel.steps[move]?.view;
  if (!view?.ask) return null;
  const { ask, players, counts } = view;
  const seats = players.map((_, n) => (seat + n) % players.length).filter((one) => !players[one]?.place);
  const show = () => {
    playback.pause();
    setOpen(true);
  };
  return (
    <>
      <Button class="transport-try" aria-haspopup="dialog" onClick={show}>
        {t({ id: "replay.tryFromHere", defaultMessage: "Try from here" })}
      </Button>
      {open && (
        <Dialog
          title={t(
            {
              id: "replay.tryFrom",
              defaultMessage: "Try it from {move, plural, =0 {the deal} other {move #}}",
            },
            { move },
          )}
          onClose={() => setOpen(false)}
        >
          <p class="soft">
            {t({
              id: "replay.tryGist",
              defaultMessage:
                "Choose a seat, and computers play the rest. It is practice, and counts in no record.",
            })}
          </p>
          <ul class="jumps try-seats" aria-busy={busy}>
            {seats.map((one) => (
              <li key={one}>
                <button type="button" onClick={() => tryFrom(one, ask.id)}>
                  <Face player={dealtPlayer(game.end, one, playback.reel.steps[0]?.view)} />
                  <span class="jump-words">
                    <b>
                      {t(
                        {
                          id: "replay.trySeat",
                          defaultMessage: "{you, select, true {Your seat} other {{name}’s seat}}",
                        },
                        { you: dealtTo(game.end, one).you, name: dealtTo(game.end, one).name },
                      )}
                    </b>{" "}
                    <small>
                      {t(
                        {
                          id: "replay.tryHolds",
                          defaultMessage: "{cards}{asked, select, true {, to move} other {}}",
                        },
                        { cards: cardCount(counts?.[one] ?? 0), asked: ask.seats.includes(one) },
                      )}
                    </small>
                  </span>
                </button>
              </li>
            ))}
          </ul>
        </Dialog>
      )}
    </>
  );
}

/** The same cards from the deal, for the reader or for a friend. */
export function Practise({ game: { id, end }, seat }: { game: Game; seat: Seat }) {
  const [tryFrom, busy] = useRetry(id);
  if (end.result?.reason === "abandoned") return null;
  return (
    <div class="row practise">
      {!end.daily && (
        <Button icon="cards" aria-busy={busy} onClick={() => tryFrom(seat)}>
          {t({ id: "replay.sameCards", defaultMessage: "Try these cards" })}
        </Button>
      )}
      {seat === end.reader && setsAScore(end, seat) && <Challenge id={id} view={end} seat={seat} />}
    </div>
  );
}
