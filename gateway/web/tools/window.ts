// What the page's modules take from the window as they load, so that a unit test can import any of them.
const events = new EventTarget();

Object.assign(globalThis, {
  document: { querySelector: () => null },
  location: new URL("http://localhost/"),
  addEventListener: events.addEventListener.bind(events),
  removeEventListener: events.removeEventListener.bind(events),
  dispatchEvent: events.dispatchEvent.bind(events),
});
