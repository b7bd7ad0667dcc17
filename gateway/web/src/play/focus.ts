import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";

// Where the keyboard is most useful, best first.
const resorts = [
  "[data-first-focus]",
  '.table:has(.answer-lay) .hand button[tabindex="0"]',
  ".answer-pass:enabled",
];

/**
 * Keeps the focus in the room as buttons come and go. It rests on the room itself between
 * questions, and someone using the keyboard finds it on the next thing to press.
 */
export function useKeptFocus(root: RefObject<HTMLElement | null>) {
  useLayoutEffect(() => {
    const room = root.current;
    if (!room) return;
    let byKeyboard = document.activeElement?.matches(":focus-visible") ?? false;
    const restore = () => {
      const focused = document.activeElement;
      const lost = !focused || focused === document.body || focused === room || focused.matches(":disabled");
      if (!lost) return;
      const next = byKeyboard ? resorts.map((resort) => room.querySelector<HTMLElement>(resort)) : [];
      (next.find(Boolean) ?? room).focus({ preventScroll: true });
    };
    const gone = new AbortController();
    for (const type of ["keydown", "pointerdown"]) {
      const note = () => (byKeyboard = type === "keydown");
      addEventListener(type, note, { capture: true, signal: gone.signal });
    }
    const observer = new MutationObserver(restore);
    observer.observe(room, { subtree: true, childList: true, attributeFilter: ["disabled"] });
    restore();
    return () => {
      gone.abort();
      observer.disconnect();
    };
  }, []);
}
