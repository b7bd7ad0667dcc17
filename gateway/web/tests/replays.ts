// What the tests of replays and of reviews share.
import type { Page } from "@playwright/test";
import { createTable, signUp } from "./player";

export const get = async (page: Page, path: string) => (await page.request.get(`/api/v1${path}`)).json();
export const post = async (page: Page, path: string, data = {}) =>
  (await page.request.post(`/api/v1${path}`, { data })).json();
export const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
export const scrubber = (page: Page) => page.getByRole("slider", { name: "Move" });
export const commentary = (page: Page) => page.getByRole("region", { name: "This move" });
export const faceUp = (page: Page) =>
  page.locator(".replay-table").getByRole("img", { name: / of (spades|hearts|diamonds|clubs)$/ });
export const yesterweek = () => new Date(Date.now() - 7 * 86_400_000).toISOString().slice(0, 10);

/** A game's frames, of which the first is the deal. */
export const movesOf = async (page: Page, id: string) =>
  (await get(page, `/games/${id}/frames?as=all`)).frames.filter(({ view }) => view.counts);

/** Seats Ada at `page` and Bo at `other`, and deals, with Bo to lay first. */
export async function dealForTwo(page: Page, other: Page) {
  await signUp(page, "Ada");
  await signUp(other, "Bo");
  const id = await createTable(page, { seats: ["me", "open"], first: 1 });
  await post(other, `/games/${id}/join`);
  await post(page, `/games/${id}/start`);
  return id;
}
