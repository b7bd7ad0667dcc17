import { expect, phone, test } from "./fixtures";
import { controls, createTable, gameId, signUp, viewOf } from "./player";

test("Play deals a classic game in one press, at the level last chosen", async ({ page }) => {
  await page.goto("/");
  await page.getByRole("radio", { name: "Hard" }).check();
  await page.reload();
  await page.getByRole("button", { name: "Play", exact: true }).dblclick();
  await expect(controls(page).cards).toHaveCount(13);
  const { players, rules, pace_ms } = await viewOf(page);
  expect(players.map(({ kind }) => kind)).toEqual(["human", "hard", "hard", "hard"]);
  expect([rules.family, pace_ms]).toEqual(["classic", 0]);

  // The double click made one game, and the home page offers it again.
  const id = gameId(page);
  await page.goBack();
  await expect(page.getByRole("link", { name: "Resume" })).toHaveAttribute("href", `/game/${id}`);
  await expect(page.getByRole("link", { name: "Play", exact: true })).toHaveCount(0);
});

test("a cookie that the server has forgotten is replaced only when its owner says so", async ({
  page,
  context,
}) => {
  await createTable(page);
  await context.addCookies((await context.cookies()).map((cookie) => ({ ...cookie, value: "forgotten" })));
  await page.goto("/");
  await expect(page.getByRole("heading", { name: "This server doesn’t recognise you" })).toBeVisible();
  expect((await context.cookies()).map(({ value }) => value)).toEqual(["forgotten"]);
  await page.getByRole("button", { name: "Start as a new player" }).click();
  await page.getByRole("button", { name: "Play", exact: true }).click();
  await expect(controls(page).cards).toHaveCount(13);
});

test("Play, pressed again after its answer was lost, opens the one game that was made", async ({ page }) => {
  await signUp(page);
  await page.goto("/");
  await page.route("**/api/v1/games", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await page.getByRole("button", { name: "Play", exact: true }).click();
  await expect(page.getByText("The server can’t be reached")).toBeVisible();
  await page.getByRole("button", { name: "Play", exact: true }).click();
  await expect(controls(page).cards).toHaveCount(13);
  const { games } = await (await page.request.get("/api/v1/me/games")).json();
  expect(games.map(({ id }) => id)).toEqual([gameId(page)]);
});

test("an open table is listed behind newer full ones, and a list that fails or is partial says so", async ({
  page,
  visitor,
}) => {
  const host = await visitor();
  await signUp(host, "Bo");
  const open = await createTable(host, { seats: ["me", "open"], visibility: "public" });
  for (let i = 0; i < 6; i++) {
    const full = await createTable(host, { seats: ["me", "open"], visibility: "public" });
    await expect(
      await host.request.post(`/api/v1/games/${full}/seat`, { data: { seat: 1, kind: "easy" } }),
    ).toBeOK();
  }
  await host.goto(`/game/${open}`);

  // A hidden page does not ask again by itself, so only the button can.
  await page.addInitScript(() => Object.defineProperty(document, "hidden", { value: true }));
  const list = /state=waiting/;
  const section = page.getByRole("region", { name: "Open tables" });
  await page.route(list, (route) => route.abort());
  await page.goto("/");
  await expect(section).toContainText("The server can’t be reached");
  await expect(section.getByRole("button", { name: "Try again" })).toBeVisible();
  await page.route(list, (route) => route.fulfill({ json: { games: [], partial: true } }));
  await section.getByRole("button", { name: "Try again" }).click();
  await expect(section).toContainText("games may be missing");
  await page.unrouteAll();
  await section.getByRole("button", { name: "Try again" }).click();
  await expect(section.getByRole("link")).toHaveAttribute("href", `/game/${open}`);
});

test("a solo game is dealt under the rules that were chosen", async ({ page }) => {
  await page.goto("/new");
  const choose = (group: string, name: string) =>
    page.getByRole("group", { name: group, exact: true }).getByRole("radio", { name }).check();
  await choose("Seats", "8");
  await choose("Level", "Mixed");
  await page.getByText("House rules").click();
  await choose("Ranks", "Down");
  await choose("Packs", "Two packs");
  await page.getByRole("switch", { name: "I lay first" }).check();
  await page.getByRole("button", { name: "Deal" }).click();
  await expect(controls(page).cards).toHaveCount(13);
  const { players, rules, ask } = await viewOf(page);
  expect(rules).toMatchObject({ family: "classic", ranks: "descending", packs: 2, max_lay: 8 });
  expect(new Set(players.map(({ kind }) => kind))).toEqual(new Set(["human", "easy", "medium", "hard"]));
  expect(ask?.seats).toEqual([0]);
});

test("a page says when the server is gone, and recovers when it is back", async ({ page, server }) => {
  await page.goto("/");
  await server.kill();
  await page.getByRole("button", { name: "Play", exact: true }).click();
  await expect(page.getByText("The server can’t be reached").last()).toBeVisible();
  await page.getByRole("link", { name: "Daily", exact: true }).click();
  await expect(page.getByRole("heading", { name: "No connection" })).toBeVisible();
  await server.start();
  await expect(page.getByRole("button", { name: "Play today’s deal" })).toBeVisible();
});

test("settings are kept, and their dialog gives the focus back", async ({ page }) => {
  await page.goto("/rules");
  await page.getByRole("button", { name: "Settings" }).click();
  await page.getByRole("radio", { name: "Dark" }).check();
  await page.keyboard.press("Escape");
  await expect(page.getByRole("button", { name: "Settings" })).toBeFocused();
  await page.reload();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
});

test("every page fits a narrow phone, and loads nothing from another site", async ({ visitor, server }) => {
  const page = await visitor({ ...phone, viewport: { width: 320, height: 568 } });
  const origins = new Set();
  page.on("request", (request) => origins.add(new URL(request.url()).origin));
  const lobby = await createTable(page, { seats: ["me", ...Array(7).fill("open")], visibility: "public" });
  await page.request.patch("/api/v1/me", { data: { name: "W".repeat(40) } });
  const landmarks = {
    "/": "Daily deal",
    "/new?friends": "New game",
    "/daily": "Past deals",
    "/daily/2999-01-01": "No deal for that day",
    "/watch": "Open tables",
    "/rules": "How to play",
    "/me": "Unfinished games",
    "/recover#cut-short": "This link doesn’t work",
    "/no/such/page": "That link was bluffing",
    [`/game/${lobby}`]: "Invite friends",
  };
  for (const [address, heading] of Object.entries(landmarks)) {
    await page.goto(address);
    await expect(page.getByRole("heading", { name: heading })).toBeVisible();
    await expect(page.getByText("Loading")).toHaveCount(0);
    expect(await page.evaluate(() => document.documentElement.scrollWidth), address).toBe(320);
  }
  expect([...origins]).toEqual([server.url]);
});

test("a phone's first screen has all three ways to play, in the wordiest languages too", async ({
  visitor,
}) => {
  const page = await visitor(phone);
  for (const code of ["en", "de", "ru"]) {
    await page.goto(`/?lang=${code}`);
    await expect(page.locator(".tile-emblem small")).toBeVisible();
    await expect(page.locator(".tile h2").last(), code).toBeInViewport({ ratio: 1 });
  }
});
