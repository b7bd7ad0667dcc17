// Dates are written 2026-12-25 and months 2026-12, so they sort as text. All of them are in UTC.

const dayMs = 86_400_000;

export const addDays = (date: string, days: number) =>
  new Date(Date.parse(date) + days * dayMs).toISOString().slice(0, 10);

export const monthOf = (date: string) => date.slice(0, 7);

export const monthBefore = (month: string) => monthOf(addDays(`${month}-01`, -1));

export const monthAfter = (month: string) => monthOf(addDays(`${month}-01`, 31));

export const datesOf = (month: string) =>
  Array.from({ length: 31 }, (_, i) => addDays(`${month}-01`, i)).filter((date) => monthOf(date) === month);

/** From 1 for Monday to 7 for Sunday. */
export const weekdayOf = (date: string) => new Date(date).getUTCDay() || 7;

/** The server's date, which this device's clock may disagree with. */
export const todayOf = (day: { now: string }) => day.now.slice(0, 10);
