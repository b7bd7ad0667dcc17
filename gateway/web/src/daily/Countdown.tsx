import { useEffect, useState } from "preact/hooks";
import type { Day } from "../api/protocol";

interface Props {
  day: Day;
  /** By default, when the next deal opens. */
  until?: string;
  onZero: () => void;
}

/** Counts down by the server's clock, as it stood when `day` was loaded. */
export function Countdown({ day, until = day.next_at, onZero }: Props) {
  const spanMs = Date.parse(until) - Date.parse(day.now);
  const [leftMs, setLeftMs] = useState(spanMs);
  useEffect(() => {
    const end = Date.now() + spanMs;
    setLeftMs(spanMs);
    const timer = setInterval(() => {
      setLeftMs(end - Date.now());
      if (Date.now() < end) return;
      clearInterval(timer);
      onZero();
    }, 1000);
    return () => clearInterval(timer);
  }, [day.now, until]);
  const seconds = Math.max(0, Math.round(leftMs / 1000));
  const pad = (n: number) => String(Math.floor(n)).padStart(2, "0");
  return (
    <span class="daily-countdown" role="timer">
      {Math.floor(seconds / 3600)}:{pad((seconds / 60) % 60)}:{pad(seconds % 60)}
    </span>
  );
}
