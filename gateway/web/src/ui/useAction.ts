import { useRef, useState } from "preact/hooks";
import { toastError } from "./toast";

/** Runs one request at a time, so that a double tap acts once, and shows a refusal as a toast. */
export function useAction(): [run: (action: () => Promise<unknown>) => void, busy: boolean] {
  const running = useRef(false);
  const [busy, setBusy] = useState(false);
  const mark = (now: boolean) => {
    running.current = now;
    setBusy(now);
  };
  const run = (action: () => Promise<unknown>) => {
    if (running.current) return;
    mark(true);
    action()
      .catch(toastError)
      .finally(() => mark(false));
  };
  return [run, busy];
}
