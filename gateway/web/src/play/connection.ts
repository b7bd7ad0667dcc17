import { signal } from "@preact/signals";
import type { SocketMessage } from "../api/protocol";
import { site } from "../browser/base";

export interface Listener<Message = SocketMessage> {
  /** Where to connect to, so as to go on from the last event received. */
  address(): string;
  opened(): void;
  received(message: Message): void;
  /** The server's history is not the one received, which must be forgotten. */
  diverged(): void;
  /** A socket failed before it said anything, and a browser is not told why. Does the game or room answer over HTTP? */
  refused(): Promise<boolean>;
}

/** `lost` and `blocked` are being retried; in `blocked`, HTTP works and sockets do not. `ended` is final. */
export type LinkState = "open" | "lost" | "blocked" | "ended";

// The server sends a sign of life every 20 s.
const silenceMs = 45_000;
const openingMs = 8000;
const longestRetryMs = 4000;
const refusalsWhenBlocked = 3;
const seatChanged = 4001;
const historyChanged = 4003;
const firstFinalCode = 4100;

const serverAnswers = () =>
  fetch(`${site}/healthz`, { cache: "no-store", signal: AbortSignal.timeout(openingMs) }).then(
    ({ ok }) => ok,
    () => false,
  );

/** A game's or a room's socket, opened again from where it left off whenever it closes or falls silent. */
export class Connection<Message = SocketMessage> {
  readonly state = signal<LinkState>("open");
  #socket?: WebSocket;
  #timer?: ReturnType<typeof setTimeout>;
  #attempt = 0;
  #failures = 0;
  #refusals = 0;
  readonly #closed = new AbortController();

  /** With `serverAway`, no socket is tried until the server answers. */
  constructor(
    private readonly listener: Listener<Message>,
    serverAway = false,
  ) {
    // A phone that has slept may hold a dead socket that still looks open.
    const wake = () => document.hidden || this.reopen();
    const { signal } = this.#closed;
    addEventListener("online", () => this.reopen(), { signal });
    addEventListener("offline", () => this.reopen(), { signal });
    document.addEventListener("visibilitychange", wake, { signal });
    if (serverAway) this.#retry();
    else this.reopen();
  }

  /** Sends a message if the socket is open, and says whether it was. */
  send(message: object) {
    const open = this.#socket?.readyState === WebSocket.OPEN;
    if (open) this.#socket?.send(JSON.stringify(message));
    return open;
  }

  async reopen() {
    if (this.#closed.signal.aborted) return;
    this.#drop();
    if (this.state.peek() === "open") return this.#connect();
    // Firefox holds back sockets to a host that has refused some, for up to a minute, so none is spent on a guess.
    const attempt = this.#attempt;
    const answers = await serverAnswers();
    if (attempt !== this.#attempt) return;
    if (answers) return this.#connect();
    this.#refusals = 0;
    this.#retry();
  }

  close() {
    this.#closed.abort();
    this.#drop();
  }

  #connect() {
    const socket = new WebSocket(this.listener.address());
    let heard = false;
    this.#socket = socket;
    this.#after(openingMs, () => this.#refused());
    socket.onopen = () => this.listener.opened();
    socket.onmessage = ({ data }) => {
      heard = true;
      this.#failures = this.#refusals = 0;
      this.state.value = "open";
      this.#after(silenceMs, () => this.#retry());
      this.listener.received(JSON.parse(data));
    };
    socket.onclose = ({ code }) => {
      if (code === seatChanged) return this.reopen();
      if (code >= firstFinalCode) {
        this.state.value = "ended";
        return this.close();
      }
      if (code === historyChanged) this.listener.diverged();
      else if (!heard) return this.#refused();
      this.#retry();
    };
  }

  async #refused() {
    this.#retry();
    const answers = await this.listener.refused();
    if (this.state.peek() === "open" || this.#closed.signal.aborted) return;
    this.#refusals = answers ? this.#refusals + 1 : 0;
    this.#noteLoss();
  }

  #retry() {
    this.#drop();
    this.#noteLoss();
    // The jitter keeps a restarted server from meeting all its players at once.
    const wait = Math.min(longestRetryMs, 250 * 2 ** this.#failures++) * (0.5 + Math.random() / 2);
    this.#after(wait, () => this.reopen());
  }

  #noteLoss() {
    this.state.value = this.#refusals < refusalsWhenBlocked ? "lost" : "blocked";
  }

  #after(ms: number, action: () => void) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, ms);
  }

  #drop() {
    this.#attempt++;
    clearTimeout(this.#timer);
    if (!this.#socket) return;
    Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.#socket = undefined;
  }
}
