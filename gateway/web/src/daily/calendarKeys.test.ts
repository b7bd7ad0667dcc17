import assert from "node:assert/strict";
import { test } from "node:test";
import { dateAfterKey } from "./calendarKeys";
import { addDays } from "./dates";

// From 10 January to Thursday 15 April.
const dates = Array.from({ length: 96 }, (_, i) => addDays("2027-04-15", -i));
const after = (key: string, from: string) => dateAfterKey(key, `2027-${from}`, dates, false)?.slice(5);

test("Home and End keep to the row that is shown", () => {
  assert.deepEqual([after("Home", "03-10"), after("End", "03-10")], ["03-08", "03-14"]);
  assert.deepEqual([after("Home", "04-02"), after("End", "03-30")], ["04-01", "03-31"]);
});

test("a page keeps the day of the month, as far as the month has one", () => {
  assert.deepEqual([after("PageUp", "03-31"), after("PageDown", "02-28")], ["02-28", "03-28"]);
});

test("no key leaves the archive, and other keys are not taken", () => {
  assert.deepEqual([after("ArrowDown", "04-12"), after("PageUp", "02-03")], ["04-15", "01-10"]);
  assert.equal(after("Enter", "03-10"), undefined);
});
