import type { ScoreCount } from "../api/protocol";

/** The lowest score of each bar: the three places behind the winner, and then wins, from slow to quick. */
const floors = [0, 100, 200, 300, 330, 345, 355, 365];

export const bandOf = (score: number) => floors.filter((floor) => floor <= score).length - 1;

/** How many of a day's entries fall in each band of scores. */
export const bandsOf = (spread: readonly ScoreCount[]) =>
  floors.map((floor, band) => ({
    floor,
    entries: spread.reduce((sum, { score, entries }) => sum + (bandOf(score) === band ? entries : 0), 0),
  }));
