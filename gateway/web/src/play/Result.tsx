import { useEffect } from "preact/hooks";
import type { Result as Outcome, Seat, View } from "../api/protocol";
import { ranksInPack } from "../cards/pack";
import { cardCount } from "../cards/words";
import { Confetti } from "../table/Confetti";
import { moodAtEnd } from "../table/demeanour";
import { Face } from "../table/Face";
import { type Company, computerTag, holderOf, isYou, labelOf } from "../table/names";
import { isForfeit, withFinishers } from "../table/people";
import { SeatName } from "../table/SeatName";
import { beats } from "../table/timing";
import { endWords } from "../table/wording";
import { ordinal } from "../text/format";
import { t } from "../text/message";
import { LinkButton } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { useSteady } from "../ui/useSteady";
import { Again, RematchNote } from "./Again";
import type { Shown } from "./pacer";
import "./result.css";
import { lazy } from "../ui/lazy";
import { useRoomParts } from "./roomParts";
import { StrangersAgain } from "./StrangersAgain";
import { hasCompany, isSolo } from "./viewer";

const DailyStanding = lazy(async () => (await import("../daily/DailyStanding")).DailyStanding);
const Comparison = lazy(async () => (await import("./Comparison")).Comparison);
const Challenge = lazy(async () => (await import("./Challenge")).Challenge);
const Story = lazy(async () => (await import("./Story")).Story);

// Time to see the last move, and for the second half of a double tap to land on nothing.
const pauseMs = 700;

function Places({ view, result }: { view: View & Company; result: Outcome }) {
  const rows = (result.places ?? [])
    .map((place, seat) => ({ place, seat }))
    .sort((a, b) => a.place - b.place);
  return (
    <table class="places">
      <thead class="visually-hidden">
        <tr>
          {[
            t({ id: "play.result.place", defaultMessage: "Place" }),
            t({ id: "play.result.name", defaultMessage: "Name" }),
            t({ id: "play.result.cardsLeft", defaultMessage: "Cards left" }),
            t({ id: "play.result.score", defaultMessage: "Score" }),
          ].map((heading) => (
            <th key={heading}>{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ place, seat }) => {
          const player = view.players[seat] ?? { kind: "open" };
          const count = view.counts?.[seat];
          return (
            <tr key={seat} class={isYou(view, seat) ? "places-mine" : undefined}>
              <td>{ordinal(place)}</td>
              <th scope="row">
                <span class="places-player">
                  <Face
                    player={{ ...player, name: holderOf(view, seat) }}
                    mood={moodAtEnd(place, result.places)}
                  />
                  <SeatName company={view} seat={seat} />
                  {view.quick && player.kind !== "human" && !player.away && <small>{computerTag()}</small>}
                  {player.name && player.away && (
                    <small>
                      {t(
                        {
                          id: "play.result.standsIn",
                          defaultMessage: "for {name}",
                          description: "After a computer that played for a person who left.",
                        },
                        { name: labelOf(view, seat, player.away) },
                      )}
                    </small>
                  )}
                </span>
              </th>
              <td>
                {count
                  ? cardCount(count)
                  : t({ id: "play.result.out", defaultMessage: "Out", description: "Has no cards left." })}
              </td>
              <td>{result.scores?.[seat]}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

/** How a seat's score adds up. */
function Sum({ view, result, seat }: { view: View; result: Outcome; seat: number }) {
  const place = result.places?.[seat] ?? 0;
  const score = result.scores?.[seat] ?? 0;
  const wentOut = place === 1 && (result.reason === "out" || !!view.players[seat]?.place);
  const bonus = wentOut ? (result.bonus ?? 0) : 0;
  const parts: [string, string | number][] = [
    [
      t(
        {
          id: "play.result.placePoints",
          defaultMessage:
            "{place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}} place{wentOut, select, true {} other {, no speed bonus}}",
        },
        { place, wentOut },
      ),
      score - bonus,
    ],
  ];
  if (wentOut)
    parts.push([
      t(
        {
          id: "play.result.bonus",
          defaultMessage: "Speed bonus: out in {lays, plural, one {# lay} other {# lays}}",
        },
        { lays: result.lays?.[seat] ?? 0 },
      ),
      `+ ${bonus}`,
    ]);
  parts.push([t({ id: "play.result.yourScore", defaultMessage: "Your score" }), score]);
  return (
    <dl class="sum">
      {parts.map(([label, points]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{points}</dd>
        </div>
      ))}
    </dl>
  );
}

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
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it. */}
        <div class="result-figures" tabIndex={0}>
          {room && <Room.MatchSoFar id={room} game={id} />}
          {view.practice && !abandoned && <Comparison id={id} view={view} own={seat !== undefined} />}
          {seat !== undefined && view.daily && (
            <DailyStanding date={view.daily} gameId={id} score={result.scores?.[seat] ?? 0} />
          )}
          {!view.daily && !view.practice && story}
          <div class="result-scores">
            {result.places && <Places view={withFinishers({ ...view, reader: dealt })} result={result} />}
            {seat !== undefined && <Sum view={view} result={result} seat={seat} />}
          </div>
          {(view.daily || view.practice) && story}
          {seat !== undefined && !view.daily && !view.practice && !room && isSolo(view) && (
            <Challenge id={id} view={view} seat={seat} />
          )}
        </div>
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
