import type { Player } from "../api/protocol";
import "./face.css";

const dark = "#2a2320";
const cream = "#fff6e6";
const pink = "#f0a3a8";

// Each animal is its left half, which is then mirrored, in a square of 48.
const animals: Record<string, [ground: string, half: preact.JSX.Element]> = {
  Fox: [
    "#f6dfb2",
    <>
      <path d="M25 15h-5L9 6 8 22l-3 7 19 14h1z" fill="#e2702a" />
      <path d="m11 11 6 5-6 4z" fill={dark} />
      <path d="M5 29c9-3 15 1 17 9h3v5h-1C15 40 9 35 5 29z" fill={cream} />
      <path d="M25 37h-4q0 4 4 4zM13 24q5-1 7 4-5 1-7-4z" fill={dark} />
    </>,
  ],
  Owl: [
    "#cfd9ec",
    <>
      <path d="M25 12h-7L8 7l1 10c-4 8-3 22 3 31h13z" fill="#7d5a3e" />
      <circle cx="16.5" cy="24" r="8" fill={cream} />
      <circle cx="17" cy="24" r="4.8" fill="#eeb32e" />
      <circle cx="17" cy="24" r="2.8" fill={dark} />
      <path d="M24.5 28 21 30l3.5 7z" fill="#eeb32e" />
      <path d="m13 38 3 3 3-3m0 5 3 3 3-3" fill="none" stroke="#c9a67f" stroke-width="1.5" />
    </>,
  ],
  Bear: [
    "#d5e6c3",
    <>
      <circle cx="11" cy="13" r="6" fill="#7b4e2d" />
      <circle cx="11" cy="13" r="3" fill="#d2a679" />
      <ellipse cx="24" cy="28" rx="17" ry="16" fill="#7b4e2d" />
      <ellipse cx="24" cy="34" rx="8" ry="7" fill="#e6c59c" />
      <circle cx="17" cy="24" r="2" fill={dark} />
      <path d="M25 30h-4.5q0 3.5 3 4v2H21v1.2h4z" fill={dark} />
    </>,
  ],
  Cat: [
    "#f3d2cb",
    <>
      <path d="M25 14h-5L9 6 7 27c0 10 8 15 18 15z" fill="#4d525e" />
      <path d="m11 11 6 5-6.5 3z" fill={pink} />
      <path d="M11 25q6-5 10 2-7 4-10-2z" fill="#cfe05a" />
      <ellipse cx="16.5" cy="25.8" rx="1.1" ry="2.8" fill={dark} />
      <path d="M25 31h-3.5l3 3.5z" fill={pink} />
      <path d="M24 34q-1 4-4 2M15 33 3 31m12 4L4 38" fill="none" stroke={cream} />
    </>,
  ],
  Frog: [
    "#cbe7ea",
    <>
      <ellipse cx="24" cy="30" rx="19" ry="13" fill="#5ba345" />
      <circle cx="14" cy="17" r="7.5" fill="#5ba345" />
      <circle cx="14" cy="17" r="4.8" fill={cream} />
      <circle cx="15" cy="17" r="2.5" fill={dark} />
      <circle cx="10" cy="33" r="2.5" fill={pink} />
      <path d="M12 30q5 6 13 6m-4-10v1.5" fill="none" stroke={dark} stroke-width="1.6" />
    </>,
  ],
  Hare: [
    "#ddd2ec",
    <>
      <path d="M16 23C9 12 11 2 15 1c5 1 8 11 7 21z" fill="#b8946a" />
      <path d="M18 19c-4-6-4-11-3-14 3 3 5 8 3 14z" fill={pink} />
      <ellipse cx="24" cy="32" rx="13" ry="14" fill="#b8946a" />
      <circle cx="21" cy="38" r="4.5" fill={cream} />
      <circle cx="18" cy="29" r="2" fill={dark} />
      <path d="M25 34h-3.5l3 3.5z" fill="#b5525c" />
      <path d="M22 41h3v4h-3z" fill="#fff" />
    </>,
  ],
  Panda: [
    "#b9dcc0",
    <>
      <circle cx="11" cy="14" r="6" fill={dark} />
      <ellipse cx="24" cy="28" rx="17" ry="15.5" fill="#fffdf8" />
      <ellipse cx="16.5" cy="26" rx="4" ry="5.5" fill={dark} transform="rotate(28 16.5 26)" />
      <circle cx="17.2" cy="25.2" r="1.4" fill="#fff" />
      <path d="M25 32h-4q0 3 2.5 3.3V37H21v1.2h4z" fill={dark} />
    </>,
  ],
  Pig: [
    "#fbeebc",
    <>
      <path d="M20 14C15 8 10 8 6 9c0 5 1 9 5 13z" fill="#de7f8b" />
      <ellipse cx="24" cy="28" rx="17" ry="15.5" fill="#f4b0b3" />
      <ellipse cx="24" cy="32" rx="7.5" ry="5.5" fill="#de7f8b" />
      <ellipse cx="21.2" cy="32" rx="1.3" ry="2" fill="#7d333d" />
      <circle cx="16" cy="24" r="2" fill={dark} />
    </>,
  ],
};

/** In the order that they are seated. */
export const computerNames = Object.keys(animals);

const levels: Partial<Record<Player["kind"], number>> = { easy: 1, medium: 2, hard: 3 };

function initials(name: string) {
  const first = (word: string) =>
    Intl.Segmenter ? [...new Intl.Segmenter().segment(word)][0]?.segment : [...word][0];
  return name.split(/\s+/, 2).map(first).join("").toUpperCase();
}

const hue = (name: string) => [...name].reduce((sum, c) => (sum * 31 + c.charCodeAt(0)) % 360, 7);

/**
 * A player's portrait, `--face-size` across: a computer's animal with a star for each level, or a
 * person's initials. It is decoration, so put the name beside it.
 */
export function Face({ player }: { player: Pick<Player, "name" | "kind"> }) {
  const name = player.name ?? "";
  const level = levels[player.kind];
  const animal = level ? animals[name] : undefined;
  return (
    <span class="face" aria-hidden="true">
      {animal ? (
        <svg viewBox="0 0 48 48" aria-hidden="true" style={{ background: animal[0] }}>
          <g class="face-half">{animal[1]}</g>
          <g transform="matrix(-1 0 0 1 48 0)">
            <g class="face-half">{animal[1]}</g>
          </g>
        </svg>
      ) : (
        <span class="face-initials" style={{ "--hue": hue(name) }}>
          {initials(name)}
        </span>
      )}
      {level && (
        <svg class="face-level" viewBox={`-2 -1 ${level * 10 + 4} 12`} aria-hidden="true">
          {[0, 10, 20].slice(0, level).map((x) => (
            <path d={`m${x + 5} .5 1.4 3 3.2.4-2.4 2.2.7 3.2-2.9-1.6-2.9 1.6.7-3.2L${x + 0.4} 3.9l3.2-.4z`} />
          ))}
        </svg>
      )}
    </span>
  );
}
