import { useEffect } from "preact/hooks";
import type { Result as Outcome, Seat, View } from "../api/protocol";
import { ranksInPack } from "../cards/pack";
import { Confetti } from "../table/Confetti";
import { labelOf } from "../table/names";
import { isForfeit, withFinishers } from "../table/people";
import { beats } from "../table/timing";
import { endWords } from "../table/wording";
import { t } from "../text/message";
import { LinkButton } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { useSteady } from "../ui/useSteady";
import { Again, RematchNote } from "./Again";
import type { Shown } from "./pacer";
import "./result.css";
import { lazy } from "../ui/lazy";
import { useRoomParts } from "./roomParts";
import { Places, Sum } from "./Scores";
import { StrangersAgain } from "./StrangersAgain";
import { hasCompany, isSolo } from "./viewer";

const DailyStanding = lazy(async () => (await import("../daily/DailyStanding")).DailyStanding);
const Comparison = lazy(async () => (await import("./Comparison")).Comparison);
const Challenge = lazy(async () => (await import("./Challenge")).Challenge);
const Story = lazy(async () => (await import("./Story")).Story);

// Time to see the last move, and for the second half of a double tap to land on nothing.
const pauseMs = 700;

function subtitle(view: View, result: Outcome) {
  if (!result.places)
    return t({ id: "play.result.neverDealt", defaultMessage: "It closed before the deal." });
  if (result.reason === "abandoned")
    return t({ id: "play.result.abandoned", defaultMessage: "The last person left the table." });
  if (result.reason === "limit")
    return t(
      {
        id: "play.result.limit",
        defaultMessage: `{ranksLeft, select, true {The limit of lays was reached} other {No rank was left to claim}}, so
  {won, select, true {the rest are placed by cards held} other {the fewest cards win}}.`,
      },
      {
        ranksLeft: ranksInPack(view.rules).some(
          (rank) => rank !== view.rules.wild && !view.discarded?.includes(rank),
        ),
        won: view.players.some(({ place }) => place),
      },
    );
  const winner = result.places.indexOf(1);
  return t(
    {
      id: "play.result.outIn",
      defaultMessage:
        "Out {lays, plural, =0 {by discards alone} one {in # lay} other {in # lays}}{bonus, plural, =0 {} other {, for a speed bonus of #}}.",
    },
    { lays: result.lays?.[winner] ?? 0, bonus: winner === view.seat ? 0 : (result.bonus ?? 0) },
  );
}

function footnote(view: View) {
  if (view.late)
    return t({
      id: "play.result.late",
      defaultMessage: "This deal’s day closed before the game ended, so it was practice.",
    });
  if (view.practice)
    return t({
      id: "play.result.practice",
      defaultMessage: "This was practice, so it stays out of your record.",
    });
  if (view.ranked)
    return t({ id: "play.result.ranked", defaultMessage: "Playing this deal again is practice." });
  const invites = view.seat !== undefined && hasCompany(view) && !view.rematch && !view.quick;
  return (
    invites &&
    t({ id: "play.result.invites", defaultMessage: "Play again invites the others to a new deal." })
  );
}

interface Props {
  id: string;
  shown: Shown;
  result: Outcome;
  /** The seat that the viewer was dealt, even if they left it. */
  dealt?: Seat;
  /** The room that dealt the game, if the viewer belongs to it. */
  room?: string;
}

/** How the game ended, and the ways on from it. */
export function Result({ id, shown: { view, events, tempo }, result, dealt, room }: Props) {
  const Room = useRoomParts();
  const forfeit = dealt !== undefined && isForfeit(view.players[dealt]);
  const abandoned = result.reason === "abandoned";
  useEffect(Story.preload, []);
  const wait = abandoned ? pauseMs : Math.max(pauseMs, beats.win * tempo);
  if (!useSteady(id, events.length ? wait : 0)) return null;
  const seat = forfeit || (abandoned && !view.players[dealt ?? -1]?.place) ? undefined : dealt;
  const won = seat !== undefined && result.places?.[seat] === 1;
  const note = !room && footnote(view);
  const wayOn = () => {
    if (room) return <Room.AfterDeal id={room} game={id} />;
    if (view.quick) return <StrangersAgain id={id} view={view} dealt={dealt} />;
    return <Again id={id} view={view} dealtIn={dealt !== undefined && !!result.places} />;
  };
  // After a daily deal the standing comes first, and after practice the comparison.
  const story = !abandoned && (
    <div class="result-story">
      <Story id={id} players={view.players} />
    </div>
  );
  const scores = (
    <div class="result-scores">
      {result.places && <Places view={withFinishers({ ...view, reader: dealt })} result={result} />}
      {seat !== undefined && <Sum view={view} result={result} seat={seat} />}
    </div>
  );
  return (
    <div class="result-shade">
      <section class={`result paper${won ? " result-won" : ""}`} aria-labelledby="result-title">
        <header>
          <h2 id="result-title">
            {won && <Icon name="trophy" size={32} />}
            {endWords({ ...view, reader: dealt }, result, won ? "cheer" : undefined)}
          </h2>
          <p class="soft">{subtitle(view, result)}</p>
          {forfeit && !abandoned && (
            <p class="soft">
              {t(
                {
                  id: "play.result.left",
                  defaultMessage:
                    "{back, select, true {A computer went out for you, so this} other {You left, so {name}’s}} result is not yours.",
                },
                { back: view.seat !== undefined, name: labelOf(view, dealt) },
              )}
            </p>
          )}
        </header>
        {room ? (
          <Room.Figures id={room} game={id} scores={scores} story={story} />
        ) : (
          // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it.
          <div class="result-figures" tabIndex={0}>
            {view.practice && !abandoned && <Comparison id={id} view={view} own={seat !== undefined} />}
            {seat !== undefined && view.daily && (
              <DailyStanding date={view.daily} gameId={id} score={result.scores?.[seat] ?? 0} />
            )}
            {!view.daily && !view.practice && story}
            {scores}
            {(view.daily || view.practice) && story}
            {seat !== undefined && !view.daily && !view.practice && isSolo(view) && (
              <Challenge id={id} view={view} seat={seat} />
            )}
          </div>
        )}
        <footer>
          {wayOn()}
          {result.places && (
            <LinkButton icon="replay" href={`/replay/${id}`}>
              {t({ id: "play.result.replay", defaultMessage: "Replay and review" })}
            </LinkButton>
          )}
          {note && <p class="soft small">{note}</p>}
          {!view.quick && <RematchNote rematch={view.rematch} />}
        </footer>
      </section>
      {won && events.length > 0 && tempo > 0 && <Confetti />}
    </div>
  );
}
