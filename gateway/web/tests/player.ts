// Plays Cheat as a person does, through the page's real buttons, under any rules.
import type { Page } from "@playwright/test";
import type { GameEvent, NewGame, View } from "../src/api/protocol";
import { expect, presetSettings } from "./fixtures";

/** The table's controls, by the accessible names that the page promises. */
export const controls = (page: Page) => ({
  cards: page.getByRole("button", { name: /^\w+ of (spades|hearts|diamonds|clubs)$/ }),
  lay: page.getByRole("button", { name: /^Lay / }),
  call: page.getByRole("button", { name: "Cheat!" }),
  pass: page.getByRole("button", { name: "Pass" }),
  stand: page.getByRole("switch", { name: "Let claims stand until my turn" }),
  again: page.getByRole("button", { name: "Play again" }),
});

/**
 * Makes a whole game take seconds: moves are shown at once, and the page's short waits, such as the
 * guard against double taps, run twenty times as fast. Call it before `goto`.
 */
export async function hurry(page: Page) {
  await presetSettings(page, { speed: "instant", sound: false });
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.context().addInitScript(() => {
    const wait = window.setTimeout;
    window.setTimeout = (action, ms = 0, ...rest) => wait(action, ms <= 700 ? ms / 20 : ms, ...rest);
  });
}

/** Makes a table as this page's player, who is made if need be, and returns its id. */
export async function createTable(page: Page, table: NewGame = {}): Promise<string> {
  await signUp(page);
  const response = await page.request.post("/api/v1/games", { data: table });
  await expect(response).toBeOK();
  return (await response.json()).id;
}

/** Gives this page a player, unless it has one. */
export async function signUp(page: Page, name?: string) {
  if ((await page.context().cookies()).length) return;
  await expect(await page.request.post("/api/v1/players", { data: { name } })).toBeOK();
}

export const gameId = (page: Page) => new URL(page.url()).pathname.split("/")[2];

/** What the server says that this page's player may see. */
export const viewOf = async (page: Page, id = gameId(page)): Promise<View> =>
  (await page.request.get(`/api/v1/games/${id}`)).json();

export async function eventsOf(page: Page, id = gameId(page)): Promise<GameEvent[]> {
  const lines = await (await page.request.get(`/api/v1/games/${id}/events`)).text();
  return lines
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

export type Question = "lay" | "doubt" | "either" | "over";

/** Waits until the page asks something, or shows the result, and says which. */
export async function nextQuestion(page: Page): Promise<Question> {
  const read = () => {
    const buttons = [...document.querySelectorAll("button")];
    const named = (name: RegExp) => buttons.find((button) => name.test(button.textContent));
    const [lay, pass] = [named(/^Lay /), named(/^Pass$/)];
    if (named(/^Play again$/)) return "over";
    if (pass) return !pass.disabled && (lay ? "either" : "doubt");
    return lay && "lay";
  };
  // Another person's whole turn may come first.
  const asked = await page.waitForFunction(read, undefined, { polling: 15, timeout: 90_000 });
  return (await asked.jsonValue()) as Question;
}

const cardNames = (page: Page) =>
  page.locator("button[aria-pressed]").evaluateAll((cards) => cards.flatMap((card) => card.ariaLabel ?? []));

/** The places in the hand of every card of the rank that is due, or of the first rank held where there is a choice. */
export async function honestCards(page: Page) {
  const names = await cardNames(page);
  const due = (await controls(page).lay.textContent())?.replace("Lay ", "") ?? "";
  const rank = (name: string) => name.split(" ")[0].toLowerCase();
  return names.flatMap((name, i) =>
    (due === "cards" ? rank(names[0]) : due).startsWith(rank(name)) ? [i] : [],
  );
}

/**
 * Answers the next question: it lays the truth where it can, lies with one card where it must, and
 * never calls, so games are short. It returns false, having done nothing, once the game is over.
 */
export async function playMove(page: Page): Promise<boolean> {
  const question = await nextQuestion(page);
  if (question === "over") return false;
  const { cards, lay, pass } = controls(page);
  const honest = question === "doubt" ? [] : await honestCards(page);
  if (question === "lay" || honest.length) {
    for (const i of honest.length ? honest : [0]) await cards.nth(i).click();
    await lay.click();
    return true;
  }
  // Another person's call can take the question away, and then there is nothing to press.
  await pass.click({ timeout: 3000 }).catch((error: Error) => {
    if (error.name !== "TimeoutError") throw error;
  });
  return true;
}

/** Plays until the result is shown. For several people, run one for each page at once. */
export async function playToEnd(page: Page) {
  while (await playMove(page));
}
