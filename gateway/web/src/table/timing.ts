import type { GameEvent } from "../api/protocol";

/** How long each part of a move takes at tempo 1, in milliseconds. */
export const beats = {
  deal: 1100,
  flight: 320,
  claim: 750,
  pass: 110,
  turnPassed: 450,
  lastLay: 2200,
  shout: 700,
  card: 320,
  verdict: 900,
  take: 560,
  landed: 400,
  notice: 1400,
  win: 1300,
};

export const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

// More cards than this turn faster, so that a big lay is no longer wait.
const mostTurnedSlowly = 4;

/** Finds the first event of a type among a move's events. */
export function eventOf<T extends GameEvent["type"]>(events: readonly GameEvent[], type: T) {
  return events.find((e): e is Extract<GameEvent, { type: T }> => e.type === type);
}

/** When a call turns each of its cards and gives its verdict, at tempo 1. Only their number counts, so time is no tell. */
export function callTimes(events: readonly GameEvent[]) {
  const length = eventOf(events, "revealed")?.cards.length ?? 0;
  const turning = Math.min(length, mostTurnedSlowly) * beats.card;
  return {
    cards: Array.from({ length }, (_, i) => beats.shout + (i * turning) / length),
    verdict: beats.shout + turning,
    take: beats.shout + turning + beats.verdict,
  };
}

export type Notice = Extract<GameEvent, { type: "discarded" | "went_out" }>;

// More notices than this in one move share that time.
const mostNoticedSlowly = 3;

/** When a move shows each discard and each seat that goes out, after its deal or its call, and when it is done. */
export function noticeTimes(events: readonly GameEvent[]) {
  // The result tells of whoever ends the game by going out.
  const notices = events.filter(
    (e, i): e is Notice =>
      e.type === "discarded" || (e.type === "went_out" && events[i + 1]?.type !== "ended"),
  );
  const start = eventOf(events, "dealt")
    ? beats.deal
    : eventOf(events, "called")
      ? callTimes(events).take + beats.take
      : 0;
  const length = Math.min(notices.length, mostNoticedSlowly) * beats.notice;
  return {
    notices: notices.map((notice, i) => ({ notice, at: start + (i * length) / notices.length })),
    end: start + length,
  };
}

/** How long the table takes to act a move out at tempo 1. Nobody should be asked anything meanwhile. */
export function actingTime(events: readonly GameEvent[]) {
  return noticeTimes(events).end || (eventOf(events, "set_aside") ? beats.take : 0);
}

/** How long a move should stay on the table at tempo 1, so that a person can follow it. */
export function showingTime(events: readonly GameEvent[]) {
  if (eventOf(events, "claimed")) return eventOf(events, "asked")?.last ? beats.lastLay : beats.claim;
  if (actingTime(events)) return actingTime(events) + (eventOf(events, "called") ? beats.landed : beats.pass);
  if (!eventOf(events, "passed")) return 0;
  // A pass that hands on a whole turn is news. One in a round of passes is not.
  const next = eventOf(events, "asked");
  return (next?.ranks && next.do.includes("pass")) || next?.last ? beats.turnPassed : beats.pass;
}
