import "./calendar.css";
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { DaySummary } from "../api/protocol";
import { Loaded } from "../site/Loaded";
import { dateWords, figure, ordinal } from "../text/format";
import { t } from "../text/message";
import { IconButton } from "../ui/Button";
import { Section } from "../ui/Section";
import { isSpokenFor } from "../ui/shortcut";
import type { PastDays } from "./archive";
import { dateAfterKey } from "./calendarKeys";
import { datesOf, monthAfter, monthBefore, monthOf, weekdayOf } from "./dates";

// 2024 began on a Monday.
const weekdays = () =>
  datesOf("2024-01")
    .slice(0, 7)
    .map((date) => dateWords(date, { weekday: "short" }));

/** The archive, a month at a time, with your result on each day. */
export function Calendar({
  title,
  selected,
  today,
  archive,
  children,
}: {
  title: string;
  /** The day that the page is about, if it is about one. */
  selected?: string;
  children?: ComponentChildren;
  today: string;
  archive: PastDays;
}) {
  const [month, setMonth] = useState(monthOf(selected ?? today));
  const { days } = archive;
  const oldest = days.at(-1)?.date ?? today;
  // A month is loaded before it is shown, so that a key has a day to move to.
  useEffect(() => {
    if (oldest > `${monthBefore(month)}-01`) archive.more?.();
  }, [oldest, month]);

  const dates = days.map(({ date }) => date);
  const shown = dates.filter((date) => monthOf(date) === month);
  const [focused, setFocused] = useState(selected ?? today);
  const tabStop = shown.includes(focused) ? focused : shown.at(-1);
  const grid = useRef<HTMLDivElement>(null);
  const keyed = useRef(false);
  useLayoutEffect(() => {
    if (keyed.current) grid.current?.querySelector<HTMLElement>("[tabindex='0']")?.focus();
    keyed.current = false;
  });

  function moveFocus(event: KeyboardEvent, from: string) {
    const to = !isSpokenFor(event) && dateAfterKey(event.key, from, dates, document.dir === "rtl");
    if (!to) return;
    event.preventDefault();
    keyed.current = to !== from;
    setFocused(to);
    setMonth(monthOf(to));
  }

  const hasEarlier = archive.hasMore || monthOf(oldest) < month;
  const hasLater = month < monthOf(today);
  return (
    <Section title={title}>
      {children}
      <div class="calendar-month">
        <IconButton
          icon="left"
          label={t({ id: "daily.earlierMonth", defaultMessage: "Earlier month" })}
          aria-disabled={!hasEarlier}
          onClick={() => hasEarlier && setMonth(monthBefore(month))}
        />
        <b aria-live="polite">{dateWords(`${month}-01`, { month: "long", year: "numeric" })}</b>
        <IconButton
          icon="right"
          label={t({ id: "daily.laterMonth", defaultMessage: "Later month" })}
          aria-disabled={!hasLater}
          onClick={() => hasLater && setMonth(monthAfter(month))}
        />
      </div>
      <Loaded from={archive}>
        {() => (
          <div ref={grid} class="calendar">
            {weekdays().map((name) => (
              <small key={name} aria-hidden="true">
                {name}
              </small>
            ))}
            {datesOf(month).map((date) => (
              <Square
                key={date}
                date={date}
                day={days.find((day) => day.date === date)}
                selected={date === selected}
                tabIndex={date === tabStop ? 0 : -1}
                onFocus={() => setFocused(date)}
                onKeyDown={(event) => moveFocus(event, date)}
              />
            ))}
          </div>
        )}
      </Loaded>
      <p class="calendar-key soft small">
        <span>
          <i class="calendar-ranked" />{" "}
          {t({
            id: "daily.ranked",
            defaultMessage: "Ranked",
            description: "Said of the game that counts for the leaderboard.",
          })}
        </span>
        <span>
          <i class="calendar-practice" /> {t({ id: "daily.practice", defaultMessage: "Practice" })}
        </span>
        {selected && selected !== today && (
          <a href="/daily">{t({ id: "daily.backToToday", defaultMessage: "Back to today" })}</a>
        )}
      </p>
    </Section>
  );
}

interface SquareProps {
  date: string;
  day?: DaySummary;
  selected: boolean;
  tabIndex: number;
  onFocus(): void;
  onKeyDown(event: KeyboardEvent): void;
}

function Square({ date, day, selected, ...focusing }: SquareProps) {
  const place = { gridColumn: weekdayOf(date) };
  const number = Number(date.slice(8));
  if (!day) {
    return <span style={place} aria-hidden="true" data-day={figure(number)} />;
  }
  const [look, mark, words] = outcome(day);
  return (
    <a
      href={`/daily/${date}`}
      class={look}
      style={place}
      aria-current={selected ? "date" : undefined}
      aria-label={words}
      {...focusing}
    >
      {figure(number)}
      {mark !== "" && <b>{mark}</b>}
    </a>
  );
}

function outcome({ me, date }: DaySummary): [look: string, mark: string, words: string] {
  const { entry, practice, unfinished } = me ?? {};
  const day = dateWords(date);
  if (entry) {
    const words = t(
      { id: "daily.dayRanked", defaultMessage: "{day}: you scored {score}, {rank}" },
      { day, score: entry.score, rank: ordinal(entry.standing), place: entry.standing },
    );
    return ["calendar-ranked", figure(entry.score), words];
  }
  if (practice) {
    const words = t(
      { id: "daily.dayPractised", defaultMessage: "{day}: you scored {score} in practice" },
      { day, score: practice.score },
    );
    return ["calendar-practice", figure(practice.score), words];
  }
  return unfinished
    ? ["", "…", t({ id: "daily.dayUnfinished", defaultMessage: "{day}: unfinished" }, { day })]
    : ["", "", day];
}
