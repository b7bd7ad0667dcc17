import { useMemo } from "preact/hooks";
import { Face } from "../table/Face";
import { type Company, nameOf } from "../table/wording";
import "./chart.css";
import type { Step } from "./game";
import type { Playback } from "./playback";

/** Each seat's outline, a move to a unit across and a card to a unit up, and its largest hand. */
function plot(steps: readonly Step[], seats: number) {
  return Array.from({ length: seats }, (_, seat) => {
    const counts = steps.map(({ view }) => view.counts?.[seat] ?? 0);
    const turns = counts.map((count, move) => (count === counts[move - 1] ? "" : `H${move}V${-count}`));
    return {
      line: `M0 ${-(counts[0] ?? 0)}${turns.join("")}H${steps.length - 1}`,
      most: Math.max(...counts),
    };
  });
}

interface Props {
  playback: Playback;
  company: Company;
  followed: number;
}

/** Hand sizes over the game: a named strip for each seat, all on one scale, so no line needs a colour. */
export function HandChart({ playback, company, followed }: Props) {
  const { reel, move, shown } = playback;
  const width = Math.max(1, playback.last);
  const strips = useMemo(() => plot(reel.steps, company.players.length), [reel]);
  const top = Math.max(...strips.map(({ most }) => most));
  const jump = (event: MouseEvent & { currentTarget: Element }) => {
    const box = event.currentTarget.getBoundingClientRect();
    playback.jump(Math.round(((event.clientX - box.left) / box.width) * width));
  };
  return (
    <div class="chart">
      {strips.map(({ line, most }, seat) => (
        <div key={seat} class={seat === followed ? "chart-strip chart-followed" : "chart-strip"}>
          <Face player={company.players[seat] ?? { kind: "open" }} />
          <bdi>{nameOf(company, seat)}</bdi>
          {/* biome-ignore lint/a11y/useKeyWithClickEvents: the arrow keys and the scrubber do the same. */}
          <svg
            viewBox={`0 ${-top} ${width} ${top}`}
            preserveAspectRatio="none"
            role="img"
            aria-label={`${nameOf(company, seat)} held at most ${most} cards`}
            onClick={jump}
            onMouseMove={(event) => event.buttons === 1 && jump(event)}
          >
            <path class="chart-area" d={`${line}V0H0z`} />
            <path class="chart-line" d={line} />
            <path class="chart-cursor" d={`M${move} 0V${-top}`} />
          </svg>
          <b>{shown.step.view.counts?.[seat]}</b>
        </div>
      ))}
      <p class="chart-axis soft">
        <span>Deal</span>
        <span>Each strip: 0 to {top} cards</span>
        <span>End</span>
      </p>
    </div>
  );
}
