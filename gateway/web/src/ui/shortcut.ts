/** Whether a key press belongs to the browser or to an open dialog, and so is no shortcut of the page's. */
export const isSpokenFor = (event: KeyboardEvent) =>
  event.ctrlKey || event.metaKey || event.altKey || !!document.querySelector("dialog[open]");
