// People who play over the API, so that a test can put a page's player in an exact position.
import type { Page } from "@playwright/test";
import WebSocket from "ws";
import type { Move, NewGame, View } from "../src/api/protocol";
import { expect } from "./fixtures";
import { createTable, signUp } from "./player";

export class Rival {
  private constructor(
    readonly url: string,
    readonly headers: Record<string, string>,
  ) {}

  static async join(server: string, game: string, name: string) {
    const made = await fetch(`${server}/api/v1/players`, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify({ name }),
    });
    const headers = { Authorization: `Bearer ${(await made.json()).token}` };
    const rival = new Rival(`${server}/api/v1/games/${game}`, headers);
    expect((await fetch(`${rival.url}/join`, { method: "POST", headers })).status).toBe(200);
    return rival;
  }

  async view(): Promise<View> {
    return (await fetch(this.url, { headers: this.headers })).json();
  }

  /** Lays the first cards of the hand as the first rank on offer. */
  lay = (count: number) =>
    this.#answer(({ hand, ask }) => ({ do: "lay", cards: hand.slice(0, count), rank: ask.ranks[0] }));
  pass = () => this.#answer(() => ({ do: "pass" }));
  call = () => this.#answer(() => ({ do: "call" }));

  /** Waits to be asked, answers, and waits for the receipt. */
  #answer(choose: (view: View) => Omit<Move, "ask">) {
    const socket = new WebSocket(`${this.url.replace("http", "ws")}/ws`, { headers: this.headers });
    let answered: number | undefined;
    return new Promise<void>((resolve, reject) => {
      socket.onclose = () => reject(new Error("The rival's socket closed."));
      socket.onmessage = ({ data }) => {
        const { view, error } = JSON.parse(data);
        if (error) return reject(new Error(error.message));
        const asked = view.ask?.seats.includes(view.seat) ? view.ask.id : undefined;
        if (answered && asked !== answered) resolve();
        if (answered || !asked) return;
        answered = asked;
        socket.send(JSON.stringify({ ask: asked, ...choose(view) }));
      };
    }).finally(() => socket.close());
  }
}

const names = ["Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"];

/** Deals a table with the page's player, Ada, in seat 0 and rivals in its open seats, and opens it. */
export async function sitWithRivals(page: Page, server: string, table: NewGame) {
  await signUp(page, "Ada");
  const id = await createTable(page, table);
  const rivals: Rival[] = [];
  for (const seat of table.seats ?? []) {
    if (seat === "open") rivals.push(await Rival.join(server, id, names[rivals.length]));
  }
  await expect(await page.request.post(`/api/v1/games/${id}/start`)).toBeOK();
  await page.goto(`/game/${id}`);
  return rivals;
}
