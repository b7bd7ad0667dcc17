import assert from "node:assert/strict";
import { test } from "node:test";
import { bandOf, bandsOf } from "./bands";
import { symbolLines } from "./symbols";

const tally = { lays: 12, true: 0, forced: 0, chosen: 0, lies: 0, caught: 0, calls: 0, right_calls: 0 };

test("a game is told in totals, with nothing for what never happened", () => {
  assert.deepEqual(symbolLines({ ...tally, lies: 4, caught: 1, calls: 7, right_calls: 7 }), [
    "🎭🎭🎭 🚨 🎯×7",
    "3 bluffs stood · 1 bluff caught · 7 catches",
  ]);
  assert.deepEqual(symbolLines(tally), ["😇 Not one lie, and not one call"]);
});

test("every score has one band", () => {
  assert.deepEqual([0, 100, 200, 300, 329, 330, 387].map(bandOf), [0, 1, 2, 3, 3, 4, 7]);
  const spread = [0, 348, 351, 387].map((score) => ({ score, entries: 2 }));
  assert.deepEqual(
    bandsOf(spread).map(({ entries }) => entries),
    [2, 0, 0, 0, 0, 4, 0, 2],
  );
});
