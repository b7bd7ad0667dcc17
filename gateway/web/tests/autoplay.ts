// Plays a seat over the socket, for tests that need a finished game rather than the playing of one.
import type { Page } from "@playwright/test";
import WebSocket from "ws";
import type { Move, View } from "../src/api/protocol";

type Style = (view: View) => Omit<Move, "ask">;

const layOr =
  (otherwise: "pass" | "call", choose: (view: View) => View["hand"]): Style =>
  (view) =>
    view.ask.ranks ? { do: "lay", rank: view.ask.ranks[0], cards: choose(view) } : { do: otherwise };

/** Lays all that it may, whatever the cards, and believes everyone. */
export const dumping = layOr("pass", ({ hand, ask }) => hand.slice(0, ask.max));
/** Lays one card, and believes everyone. */
export const meek = layOr("pass", ({ hand }) => hand.slice(0, 1));
/** Lays one card, a lie if it can, and calls everything. Two of these never go out. */
export const stubborn = layOr("call", ({ hand, ask }) => [
  hand.find(([rank]) => rank !== ask.ranks[0]) ?? hand[0],
]);

/** Answers every question put to this page's player, until the game ends. */
export async function autoplay(page: Page, server: string, id: string, style: Style) {
  const Cookie = (await page.context().cookies()).map(({ name, value }) => `${name}=${value}`).join("; ");
  const socket = new WebSocket(`${server.replace("http", "ws")}/api/v1/games/${id}/ws`, {
    headers: { Cookie },
  });
  let answered: number | undefined;
  await new Promise<void>((resolve, reject) => {
    socket.onerror = ({ error }) => reject(error);
    socket.onclose = () => reject(new Error("The socket closed before the game's end."));
    socket.onmessage = ({ data }) => {
      const { view, error } = JSON.parse(data);
      if (error) return reject(new Error(error.message));
      if (view.result) return resolve();
      if (!view.ask?.seats.includes(view.seat) || view.ask.id === answered) return;
      answered = view.ask.id;
      socket.send(JSON.stringify({ ask: answered, ...style(view) }));
    };
  }).finally(() => socket.close());
}
