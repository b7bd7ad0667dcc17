// Every screen on a phone, in the pseudo-language. TOUR_LANG=de tours a real one, TOUR_SHOTS=folder saves
// what it sees, and TOUR_WIDE=1 uses a desktop.
import type { Page } from "@playwright/test";
import { characters } from "../src/api/computers";
import { pseudo } from "../src/text/languages";
import { desktop, expect, phone, presetSettings, test } from "./fixtures";
import { createTable, hurry, signUp, visit } from "./player";
import { autoplay, dumping, meek } from "./rival";
import { bareEnglish, clippedText, smallFields } from "./textFaults";
import { tongueOf } from "./tongue";

const { TOUR_LANG: code = pseudo.code, TOUR_SHOTS: shots, TOUR_WIDE: wide } = process.env;
const { say, button } = tongueOf(code);

/** Drawn at random, a name that does not fit would fail only some runs. */
const longestNamed = characters
  .map((character) => ({ character, letters: say("characters.name", { character }).length }))
  .sort((a, b) => b.letters - a.letters)
  .slice(0, 3)
  .map(({ character }) => character);

test.use(wide ? desktop : phone);

test.beforeEach(async ({ page }) => {
  await hurry(page);
  await presetSettings(page, { memoryAid: true });
  await signUp(page, "Åðå");
  await page.goto(`/?lang=${code}`);
});

/** Waits for something that only this screen has, and looks it over. */
async function look(page: Page, name: string, sign: string) {
  await expect(page.locator(sign).filter({ visible: true }).first()).toBeVisible();
  await expect(page.getByText(say("ui.loading"), { exact: true })).toHaveCount(0);
  if (shots) {
    const fullPage = !(await page.locator("dialog[open]").count());
    await page.screenshot({ path: `${shots}/${code}-${name}.png`, fullPage, animations: "disabled" });
  }
  if (code === pseudo.code) expect.soft(await page.evaluate(bareEnglish), `English in ${name}`).toEqual([]);
  expect.soft(await page.evaluate(clippedText), `clipped in ${name}`).toEqual([]);
  expect.soft(await page.evaluate(smallFields), `small fields in ${name}`).toEqual([]);
}

const text = (id: string, values?: object) => `text=${say(id, values)}`;

async function open(page: Page, name: string, address: string, sign: string) {
  await visit(page, address);
  await look(page, name, sign);
}

/** Opens a dialog by a button, and closes it again. */
async function sheet(page: Page, name: string, ...presses: string[]) {
  for (const press of presses) await page.locator(press).last().click();
  await look(page, name, "dialog[open]");
  while (await page.locator("dialog[open]").count()) await page.keyboard.press("Escape");
}

const named = (id: string) => `role=button[name="${say(id)}"]`;

test("the pages around the game", async ({ page }) => {
  await look(page, "home", text("home.watchGist"));
  await sheet(page, "settings", named("settings.title"));
  await sheet(page, "language", named("settings.title"), ".language-row");
  await open(page, "setup", "/new", text("setup.characters"));
  await page.getByText(say("setup.houseRulesHint")).click();
  await look(page, "house-rules", text("setup.maxLay"));
  await open(page, "rules", "/rules", text("rules.aim"));
  await open(page, "setup-room", "/new?friends", text("setup.match"));
  const lobby = await createTable(page, { seats: ["me", "open", "hard"], visibility: "public" });
  await open(page, "lobby", `/game/${lobby}`, text("lobby.invite"));
  await sheet(page, "seat", ".ring-portrait");
  await open(page, "watch", "/watch", ".listing");
  await open(page, "privacy", "/privacy", text("privacy.gist"));
  await open(page, "recover", "/recover#cut-short", text("me.brokenLink"));
  await open(page, "not-found", "/no/such/page", text("app.notFound.title"));
  await open(page, "no-game", "/game/00000000-0000-4000-8000-000000000000", text("refusal.noSuchGame"));
  const quick = await (await page.request.post("/api/v1/quick", { data: {} })).json();
  await open(page, "strangers", `/game/${quick.id}`, text("lobby.finding"));
});

test("a table, its result and its replay", async ({ page, server }) => {
  const id = await createTable(page, {
    seats: ["me", "easy", "medium", "hard"],
    characters: [null, ...longestNamed],
    first: 0,
    pace_ms: 0,
  });
  await open(page, "table-lay", `/game/${id}`, ".answer-lay");
  await sheet(page, "menu", named("play.menu"));
  await sheet(page, "keys", named("play.menu"), named("play.keys.title"));
  await sheet(page, "leave", named("play.menu"), named("play.leaveGame"));
  await sheet(page, "table-rules", ".bar h1 button");
  await sheet(page, "face", ".side-near .seat-tap");
  await sheet(page, "computer", ".side-far .seat-tap");
  await page.locator(".hand button").last().click();
  await look(page, "table-picked", ".answer-lay:enabled");
  await page.locator(".answer-lay").click();
  await look(page, "table-doubt", ".answer-call:enabled");
  await page.locator(".answer-call").click();
  await look(page, "table-called", ".answer:enabled, .answer-lay");
  if (!wide) await sheet(page, "log", named("play.log"));
  await visit(page, "/rules");
  await autoplay(page, server.url, id, meek);
  await open(page, "result", `/game/${id}`, ".story li");
  await open(page, "replay-start", `/replay/${id}`, ".commentary b");
  await open(page, "challenge", `/challenge/${id}?seat=0`, text("challenge.how"));
  await open(page, "replay", `/replay/${id}?move=3`, ".replay-bar");
  for (const panel of ["review", "moves", "coach", "fair"]) {
    await button(page, "replay.panel", { panel }).click();
    await expect(page.getByText(say("replay.coachThinking"))).toHaveCount(0);
    await look(page, `replay-${panel}`, ".replay-bar");
  }
  await open(page, "me", "/me", text("me.rivals"));
  const rules = { family: "tricks", wild: "2" } as const;
  const tricks = await createTable(page, { rules, seats: ["me", ...Array(5).fill("easy")], first: 0 });
  await open(page, "table-tricks", `/game/${tricks}`, ".ranks");
});

test("the daily deal and a room", async ({ page, server }) => {
  await open(page, "daily", "/daily", text("daily.playToday"));
  const daily = await (await page.request.post("/api/v1/daily/today", { data: {} })).json();
  await visit(page, "/rules");
  await autoplay(page, server.url, daily.id, meek);
  await open(page, "daily-played", "/daily", text("daily.share"));

  const { id } = await (
    await page.request.post("/api/v1/rooms", {
      data: { pace_ms: 0, characters: longestNamed, match: { deals: 3 } },
    })
  ).json();
  await open(page, "room", `/room/${id}`, text("room.about"));
  await sheet(page, "room-settings", named("room.change"));
  await button(page, "room.deal", { stage: "first" }).click();
  await look(page, "room-table", ".hand button");
  const game = page.url().split("/").at(-1);
  await visit(page, "/rules");
  await autoplay(page, server.url, game, dumping);
  await open(page, "room-result", `/game/${game}`, ".places");
  for (const part of ["standings", "result.story"]) {
    await page.getByRole("radio", { name: say(`room.${part}`) }).check();
    await look(page, `room-${part}`, ".standings, .story li");
  }
  await open(page, "room-between", `/room/${id}`, ".room-deals");
  await open(page, "home-again", "/", text("home.rooms"));
  await page.setViewportSize(desktop.viewport);
  await open(page, "big-screen", `/room/${id}/screen`, ".big-standings");
});
