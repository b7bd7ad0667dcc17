import { addDays, datesOf, monthAfter, monthBefore, monthOf, weekdayOf } from "./dates";

/** The same day of another month, or its last if it is shorter. */
const sameDayIn = (month: string, date: string) =>
  datesOf(month)
    .slice(0, Number(date.slice(8)))
    .at(-1);

function aim(key: string, from: string, rightToLeft: boolean) {
  const month = monthOf(from);
  const row = datesOf(month).filter((date) => mondayOf(date) === mondayOf(from));
  const aims: Record<string, string | undefined> = {
    ArrowLeft: addDays(from, rightToLeft ? 1 : -1),
    ArrowRight: addDays(from, rightToLeft ? -1 : 1),
    ArrowUp: addDays(from, -7),
    ArrowDown: addDays(from, 7),
    Home: row[0],
    End: row.at(-1),
    PageUp: sameDayIn(monthBefore(month), from),
    PageDown: sameDayIn(monthAfter(month), from),
  };
  return aims[key];
}

const mondayOf = (date: string) => addDays(date, 1 - weekdayOf(date));

/** Where a key leads among `dates`, which are newest first, or nothing if it is not the calendar's key. */
export function dateAfterKey(key: string, from: string, dates: readonly string[], rightToLeft: boolean) {
  const to = aim(key, from, rightToLeft);
  if (!to) return undefined;
  return to < from
    ? (dates.find((date) => date <= to) ?? dates.at(-1))
    : (dates.findLast((date) => date >= to) ?? dates[0]);
}
