import "./chart.css";
import type { ComponentChildren } from "preact";
import type { Playback } from "./playback";

interface Props {
  playback: Playback;
  /** Its paths have a move to a unit across, and go up from 0 to minus this. */
  top: number;
  label: string;
  children: ComponentChildren;
}

/** Something drawn from the deal to the end, with a cursor at the move that is shown. Pressing it goes to that move. */
export function Graph({ playback, top, label, children }: Props) {
  const width = Math.max(1, playback.last);
  const jump = (event: MouseEvent & { currentTarget: Element }) => {
    const box = event.currentTarget.getBoundingClientRect();
    playback.jump(Math.round(((event.clientX - box.left) / box.width) * width));
  };
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the arrow keys and the scrubber do the same.
    <svg
      class="graph"
      viewBox={`0 ${-top} ${width} ${top}`}
      preserveAspectRatio="none"
      role="img"
      aria-label={label}
      onClick={jump}
      onMouseMove={(event) => event.buttons === 1 && jump(event)}
    >
      {children}
      <path class="chart-line chart-cursor" d={`M${playback.move} 0V${-top}`} />
    </svg>
  );
}
