import type { Locator, Page } from "@playwright/test";
import { desktop, expect, phone, presetSettings, test } from "./fixtures";
import { controls, hurry, signUp, viewOf } from "./player";
import { post } from "./replays";
import { autoplay, dumping, meek, sitWithRivals } from "./rival";

test.use(phone);

const eightSeats = ["me", ...Array(7).fill("open")];

const boxesOf = (parts: Locator) =>
  parts.evaluateAll((all) =>
    all.map((part) => ({ ...part.getBoundingClientRect().toJSON(), is: part.textContent })),
  );

/** The pairs of parts that cover one another by more than a hair. */
async function overlaps(these: Locator, those: Locator) {
  const [some, others] = [await boxesOf(these), await boxesOf(those)];
  expect(some.length * others.length).toBeGreaterThan(0);
  const across = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left);
  const down = (a, b) => Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
  const same = (a, b) => a.x === b.x && a.y === b.y && a.is === b.is;
  return some.flatMap((a) =>
    others.filter((b) => !same(a, b) && across(a, b) > 1 && down(a, b) > 1).map((b) => [a.is, b.is]),
  );
}

const fitsAcross = (part: Locator) => part.evaluate((box) => box.scrollWidth <= box.clientWidth);

/** Ada takes 27 cards at a table of eight, and is then asked about the next lay. */
async function takeBigPile(page: Page, server: string) {
  const table = { rules: { family: "tricks", packs: 2 }, seats: eightSeats, first: 5 } as const;
  const rivals = await sitWithRivals(page, server, table);
  for (const rival of rivals.slice(4)) await rival.lay(9);
  const { cards, lay, pass } = controls(page);
  await expect(lay).toBeVisible();
  for (let i = 0; i < 9; i++) await cards.nth(i).click();
  await lay.click();
  await rivals[0].call();
  await rivals[0].lay(2);
  for (const rival of rivals.slice(1)) await rival.pass();
  await expect(pass).toBeEnabled();
}

test("eight seats and a big hand can all be read and pressed on a short phone, and when zoomed", async ({
  page,
  server,
}) => {
  await hurry(page);
  await page.setViewportSize({ width: 375, height: 553 });
  await takeBigPile(page, server.url);
  const { cards, call } = controls(page);
  const parts = page.locator(".side .seat, .pile, .centre-words, .tallies, .trick, .dock");
  expect(await overlaps(parts, parts)).toEqual([]);
  for (const part of [cards.first(), cards.last(), call]) await expect(part).toBeInViewport({ ratio: 1 });

  // A laptop's window at 400%.
  await page.setViewportSize({ width: 320, height: 200 });
  await expect.poll(() => overlaps(page.locator(".side .seat"), page.locator(".dock"))).toEqual([]);
  await cards.last().click();
  await expect(cards.last()).toHaveAttribute("aria-pressed", "true");
  await call.click();
  await expect(page.getByRole("log")).toContainText("You call");
});

test("a caller's bubble leaves the turned cards clear, and the memory aid and the log fit", async ({
  page,
  server,
}) => {
  await presetSettings(page, { memoryAid: true, speed: "slow", sound: false });
  await page.clock.install();
  const table = { rules: { max_lay: 0 }, seats: ["me", "open", "open", "open"], first: 1 } as const;
  const [bo, cy, di] = await sitWithRivals(page, server.url, table);
  const { pass } = controls(page);
  for (const [layer, caller] of [
    [bo, cy],
    [cy, di],
    [di, bo],
  ]) {
    await layer.lay(12);
    await expect(pass).toBeEnabled();
    await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 10_000);
    await caller.call();
    await expect(page.getByText(/ doubts /)).toBeVisible();
    await page.clock.runFor(2400);
    await expect(page.getByText(/ lied!$/)).toBeVisible();
    expect(await overlaps(page.locator(".speech-call"), page.locator(".turned .card"))).toEqual([]);
    await page.clock.resume();
  }

  const memory = page.getByRole("region", { name: "Memory aid" });
  await expect(memory).toContainText(/Bo holds.*Cy holds.*Di holds/);
  expect(await fitsAcross(memory)).toBe(true);
  await expect(memory.getByRole("img").last()).toBeInViewport({ ratio: 1 });

  await page.getByRole("button", { name: "Log" }).click();
  const lines = page.getByRole("dialog").getByRole("listitem");
  await expect(lines.last()).toBeInViewport();
  await expect(lines.first()).not.toBeInViewport();
});

test("cards keep their colours where the system forces its own", async ({ page, server }) => {
  await hurry(page);
  await page.emulateMedia({ forcedColors: "active", colorScheme: "dark" });
  await sitWithRivals(page, server.url, { rules: { ranks: "pile" }, seats: ["me", "open"], first: 0 });
  const { cards } = controls(page);
  await expect(cards.first().locator("svg")).toHaveCSS("background-color", "rgb(255, 253, 246)");
  await cards.first().click();
  await expect(page.getByRole("radio", { checked: true })).toHaveCSS("border-top-width", "4px");
  await expect(page.locator(":checked ~ .rank-mark")).toHaveCSS("color", "rgb(255, 255, 255)");
});

test("on a short phone, offers to replace and a choice of ranks leave the hand in view", async ({
  page,
  server,
}) => {
  await hurry(page);
  await presetSettings(page, { memoryAid: true });
  await page.setViewportSize({ width: 375, height: 553 });
  const seats = [{}, ...Array(7).fill({ offline: true, replace_at: "2020-01-01T00:00:00Z" })];
  await page.routeWebSocket(/\/ws/, (socket) =>
    socket
      .connectToServer()
      .onMessage((message) =>
        socket.send(JSON.parse(String(message)).presence ? JSON.stringify({ presence: { seats } }) : message),
      ),
  );
  await sitWithRivals(page, server.url, { rules: { ranks: "pile" }, seats: eightSeats, first: 0 });
  await expect(page.getByRole("button", { name: /^Replace / })).toHaveCount(7);
  const { cards, lay } = controls(page);
  await expect(cards.first()).toBeInViewport({ ratio: 0.75 });
  await expect(lay).toBeInViewport({ ratio: 1 });
});

test("with reduced motion, a pile that is picked up is in the hand at once", async ({ page, server }) => {
  await hurry(page);
  const [bo] = await sitWithRivals(page, server.url, {
    rules: { max_lay: 0 },
    seats: ["me", "open"],
    first: 0,
  });
  const { cards, lay } = controls(page);
  await expect(lay).toBeVisible();
  // Five cards cannot all be aces.
  for (let i = 0; i < 5; i++) await cards.nth(i).click();
  await lay.click();
  await expect(cards).toHaveCount(21);
  const drawn = await page.locator(".hand").evaluateHandle((hand) => {
    const counts = new Set<number>();
    const count = () => counts.add(hand.querySelectorAll(".card").length);
    count();
    new MutationObserver(count).observe(hand, { childList: true, subtree: true });
    return counts;
  });
  await bo.call();
  await expect(page.locator(".hand .card")).toHaveCount(26);
  expect(await drawn.evaluate((counts) => [...counts])).toEqual([21, 26]);
});

test("on a phone, the note of a lost connection covers nothing at the table", async ({ page, server }) => {
  await hurry(page);
  await sitWithRivals(page, server.url, { seats: eightSeats, first: 0 });
  await expect(controls(page).lay).toBeVisible();
  await server.kill();
  const note = page.getByText("Reconnecting…");
  await expect(note).toBeInViewport({ ratio: 1 });
  expect(await overlaps(note, page.locator(".bar .button, .seat, .dock"))).toEqual([]);
  await expect(controls(page).lay).toBeInViewport({ ratio: 1 });
});

test("in a room of four, claims clear the big screen's pile, and the result fits a phone", async ({
  page,
  visitor,
  server,
}) => {
  await hurry(page);
  await signUp(page, "Ada");
  const { id } = await post(page, "/rooms", { call_s: 0, match: { deals: 3 } });
  const people = [page];
  for (const name of ["Bo", "Cy", "Di"]) {
    const guest = await visitor();
    await signUp(guest, name);
    await post(guest, `/rooms/${id}/join`);
    await post(guest, `/rooms/${id}/ready`, { ready: true });
    people.push(guest);
  }
  const game = (await post(page, `/rooms/${id}/deal`)).id;
  const screen = await visitor({ ...desktop, isMobile: false });
  await hurry(screen);
  await screen.goto(`/room/${id}/screen`);

  const seated: Page[] = [];
  for (const person of people) seated[(await viewOf(person, game)).seat] = person;
  const asked = async () => (await viewOf(page, game)).ask.seats;
  for (let lays = 0; lays < seated.length; lays++) {
    const [seat] = await asked();
    await autoplay(seated[seat], server.url, game, dumping, 1);
    const claim = screen.locator(`.side-${["near", "left", "far", "right"][seat]} .speech`);
    await expect(claim).toBeVisible();
    expect(await overlaps(claim, screen.locator(".pile .card, .centre-words, .tallies"))).toEqual([]);
    for (const other of await asked()) await autoplay(seated[other], server.url, game, meek, 1);
  }

  await Promise.all(people.map((person) => autoplay(person, server.url, game, dumping)));
  await page.goto(`/game/${game}`);
  await expect(page.getByRole("radio", { name: "Standings" })).toBeChecked();
  const lastLines = { Standings: ".standings tr", "This deal": ".sum div", Story: ".story li" };
  for (const [name, lines] of Object.entries(lastLines)) {
    await page.getByRole("radio", { name }).check();
    await expect(page.locator(lines).last()).toBeVisible();
    await expect(page.locator(lines).last()).toBeInViewport({ ratio: 0.99 });
  }
  await expect(page.getByRole("link", { name: "Replay and review" })).toBeInViewport({ ratio: 1 });
});
