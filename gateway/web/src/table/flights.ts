import type { GameEvent, View } from "../api/protocol";
import { beats, eventOf, prefersStillness } from "./timing";

/** A place that cards fly from or to. The table marks each with `data-spot`. */
type Spot = number | "pile" | "aside";

interface Flight {
  from: Spot;
  to: Spot;
  delay: number;
}

const mostInFlight = 14;

function flock(from: Spot, to: Spot, count: number, time: number): Flight[] {
  const length = Math.min(count, mostInFlight);
  const gap = Math.min(45, (time - beats.flight) / length);
  return Array.from({ length }, (_, i) => ({ from, to, delay: i * gap }));
}

function flightsOf(view: View, events: readonly GameEvent[]): Flight[] {
  const dealt = eventOf(events, "dealt");
  if (dealt) {
    const length = 24;
    return Array.from({ length }, (_, i) => ({
      from: "pile",
      to: (dealt.first + i) % view.players.length,
      delay: (i * (beats.deal - beats.flight)) / length,
    }));
  }
  const laid = eventOf(events, "laid");
  if (laid) return flock(laid.seat, "pile", laid.count, beats.flight + 120);
  const taken = eventOf(events, "picked_up");
  if (taken) return flock("pile", taken.seat, taken.count, beats.take);
  const aside = eventOf(events, "set_aside");
  return aside ? flock("pile", "aside", aside.count, beats.take) : [];
}

/** Sends a move's cards across the table. */
export function fly(table: HTMLElement, view: View, events: readonly GameEvent[], tempo: number) {
  const sky = table.querySelector(".table-sky");
  if (!sky || tempo === 0 || prefersStillness()) return;
  const origin = sky.getBoundingClientRect();
  const at = (spot: Spot) => {
    // A seat whose hand is laid out is marked twice, and the hand comes last.
    const box = [...table.querySelectorAll(`[data-spot="${spot}"]`)].pop()?.getBoundingClientRect();
    if (!box) return undefined;
    const x = box.x + box.width / 2 - origin.x;
    const y = box.y + box.height / 2 - origin.y;
    return { translate: `${x}px ${y}px`, scale: box.height < 56 ? 0.5 : 1 };
  };
  const routes = flightsOf(view, events).map((f) => [at(f.from), at(f.to), f.delay] as const);
  routes.forEach(([from, to, delay], i) => {
    if (!from || !to) return;
    const card = sky.appendChild(document.createElement("span"));
    card.className = "card card-back";
    const frames = [
      { ...from, rotate: "-25deg", opacity: 1 },
      { opacity: 1, offset: 0.92 },
      { ...to, rotate: `${((i * 7) % 20) - 8}deg`, opacity: 0 },
    ];
    const timing = { duration: beats.flight * tempo, delay: delay * tempo, easing: "ease-out" };
    card.animate(frames, timing).onfinish = () => card.remove();
  });
}
