import type { GameEvent } from "../api/protocol";

/** How long each part of a move takes at tempo 1, in milliseconds. */
export const beats = {
  deal: 1100,
  flight: 320,
  claim: 750,
  pass: 110,
  turnPassed: 450,
  shout: 600,
  verdict: 1150,
  take: 520,
};

/** Finds the first event of a type among a move's events. */
export function eventOf<T extends GameEvent["type"]>(events: readonly GameEvent[], type: T) {
  return events.find((e): e is Extract<GameEvent, { type: T }> => e.type === type);
}

/** How long the table takes to act a move out at tempo 1. Nobody should be asked anything meanwhile. */
export function actingTime(events: readonly GameEvent[]) {
  if (eventOf(events, "dealt")) return beats.deal;
  if (eventOf(events, "called")) return beats.shout + beats.verdict + beats.take;
  if (eventOf(events, "set_aside")) return beats.take;
  return 0;
}

/** How long a move should stay on the table at tempo 1, so that a person can follow it. */
export function showingTime(events: readonly GameEvent[]) {
  if (eventOf(events, "claimed")) return beats.claim;
  if (actingTime(events)) return actingTime(events) + beats.pass;
  if (!eventOf(events, "passed")) return 0;
  // A pass that hands on a whole turn is news. One in a round of passes is not.
  const next = eventOf(events, "asked");
  return next?.do.length === 3 || next?.last ? beats.turnPassed : beats.pass;
}
