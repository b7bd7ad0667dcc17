import { useMemo } from "preact/hooks";
import { Face } from "../table/Face";
import { dealtPlayer, dealtTo, type Subject } from "../table/people";
import { figure } from "../text/format";
import { t } from "../text/message";
import { Graph } from "./Graph";
import type { Hindsight } from "./hindsight";
import type { Playback } from "./playback";
import { plot } from "./plot";

// More dots than this would bury a strip's line.
const mostDots = 60;

const heldWords = ({ you, name }: Subject, most: number) =>
  t(
    {
      id: "replay.heldAtMost",
      defaultMessage:
        "{you, select, true {You held} other {{name} held}} at most {most, plural, one {# card} other {# cards}}",
    },
    { you, name, most },
  );

/** Hand sizes over the game: a named strip for each seat, all on one scale, so no line needs a colour. */
export function HandChart({ playback, hindsight }: { playback: Playback; hindsight: Hindsight }) {
  const { reel, shown } = playback;
  const { company, claims } = hindsight;
  const strips = useMemo(
    () => company.players.map((_, seat) => plot(reel.steps, seat, claims)),
    [reel, claims],
  );
  const top = Math.max(...strips.map(({ peak }) => peak));
  const dotted = strips.every(({ dots }) => dots.length <= mostDots);
  return (
    <div class="chart">
      {strips.map(({ line, dots, absences, most }, seat) => (
        <div key={seat} class={seat === hindsight.seat ? "chart-strip chart-followed" : "chart-strip"}>
          <Face player={dealtPlayer(company, seat, reel.steps[0]?.view)} />
          <bdi>{dealtTo(company, seat).name}</bdi>
          <Graph playback={playback} top={top} label={heldWords(dealtTo(company, seat), most)}>
            {absences.map(([from, to]) => (
              <rect key={from} class="chart-stand-in" x={from} y={-top} width={to - from} height={top} />
            ))}
            <path class="chart-area" d={`${line}V0H0z`} />
            <path class="chart-line" d={line} />
            {dotted && <path class="chart-line chart-lies" d={dots.join("")} />}
          </Graph>
          <b>{figure(shown.step.view.counts?.[seat] ?? 0)}</b>
        </div>
      ))}
      <p class="chart-key soft">
        <span>
          {t(
            {
              id: "replay.chartScale",
              defaultMessage: "0 to {top, plural, one {# card} other {# cards}}, deal to end",
            },
            { top },
          )}
        </span>
        {strips.some(({ absences }) => absences.length) && (
          <span class="chart-key-stand-in">
            {t({ id: "replay.chartStandIn", defaultMessage: "stand-in" })}
          </span>
        )}
        {dotted && <span class="chart-key-lie">{t({ id: "replay.chartLie", defaultMessage: "a lie" })}</span>}
      </p>
    </div>
  );
}
