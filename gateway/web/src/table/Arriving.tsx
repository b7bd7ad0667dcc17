import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { prefersStillness } from "./timing";

const cardsInFrame = 2;

const waiting: (() => void)[] = [];

function admit() {
  for (const show of waiting.splice(0, cardsInFrame)) show();
  if (waiting.length) requestAnimationFrame(admit);
}

/**
 * Draws a card after those that came before it. A whole pile in one frame would freeze a phone, but card
 * by card it is a sweep, which reduced motion must not have.
 */
export function Arriving({ children }: { children: ComponentChildren }) {
  const [here, setHere] = useState(prefersStillness);
  useLayoutEffect(() => {
    if (!here && waiting.push(() => setHere(true)) === 1) requestAnimationFrame(admit);
  }, []);
  return here ? children : null;
}
