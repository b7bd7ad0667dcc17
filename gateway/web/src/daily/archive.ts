import { getArchive } from "../api/client";
import type { Archive, DaySummary } from "../api/protocol";
import { type Pages, usePages } from "../api/usePages";

/** The days that have a deal, newest first, as far back as they have been loaded. */
export interface PastDays extends Pages<Archive> {
  days: DaySummary[];
  /** Whether there is known to be a deal before a date. */
  reachesBefore(date: string): boolean;
}

/** It loads afresh when `today` changes. */
export function useArchive(today?: string): PastDays {
  const pages = usePages((cursor) => getArchive({ cursor, limit: 200 }), [today]);
  const days = pages.data?.flatMap((page) => page.days ?? []) ?? [];
  const oldest = days.at(-1)?.date ?? today ?? "";
  return { ...pages, days, reachesBefore: (date) => oldest < date || (oldest === date && pages.hasMore) };
}
