import { addDays, monthBefore, monthOf } from "../src/daily/dates";
import { expect, phone, test } from "./fixtures";
import { controls, gameId, hurry, playToEnd, signUp, viewOf } from "./player";
import { get, post } from "./replays";

test.use(phone);

test("the daily is resumed, played, found on the board and shared, and stays sealed", async ({
  page,
  visitor,
}) => {
  await hurry(page);
  await signUp(page, "Ada");
  // As over plain HTTP on a home network, where there is no clipboard API.
  await page.addInitScript(() => {
    delete Navigator.prototype.clipboard;
    addEventListener("copy", ({ target }) => Object.assign(window, { copied: target.value }));
  });
  await page.goto("/");
  await page.getByRole("link", { name: "Daily deal" }).click();
  await page.getByRole("button", { name: "Play today’s deal" }).click();
  await expect(controls(page).cards).toHaveCount(13);
  const id = gameId(page);
  const { daily } = await viewOf(page);
  await page.goto(`/daily/${daily}`);
  await page.getByRole("button", { name: "Resume your game" }).click();
  await expect(page).toHaveURL(`/game/${id}`);

  await playToEnd(page);
  const score = (await viewOf(page)).result?.scores?.[0];
  await expect(page.getByRole("region", { name: "Daily standing" })).toContainText("of 1 ranked1st");
  await page.getByRole("link", { name: "Leaderboard" }).click();
  await expect(
    page.getByRole("row", { name: new RegExp(`^1 Ada .you. .*0.caught · 0.wrong · \\d+.lays ${score}`) }),
  ).toBeVisible();
  await expect(page.getByRole("row", { name: /^Par .* \d+$/ })).toBeVisible();
  await expect(page.getByRole("link", { name: `you scored ${score}, 1st` })).toBeVisible();
  await expect(page.getByRole("timer")).toHaveText(/^\d+:\d\d:\d\d$/);

  await page.getByRole("button", { name: "Share result" }).click();
  await expect(page.getByText("Result copied.")).toBeVisible();
  const shared = await page.evaluate(() => window.copied);
  expect(shared).toMatch(new RegExp(`${score} points.*\n.*1st of 1\n[^]*/daily/${daily}$`));
  const [{ lies, caught }] = (await get(page, `/games/${id}/review`)).players;
  expect(shared).toContain(lies > caught ? "🎭" : lies ? "🚨" : "😇");
  await expect(page.getByRole("list", { name: "Players by score" }).getByText("You")).toBeVisible();

  await page.goto("/me");
  const dailies = page.getByRole("region", { name: "Your daily deals" });
  await expect(dailies).toContainText("Best streak1");
  await expect(dailies.getByRole("link", { name: `you scored ${score}, 1st` })).toBeVisible();

  await page.goto(`/room/${(await post(page, "/rooms")).id}`);
  const league = page.getByRole("region", { name: "Daily league" });
  await expect(league.getByRole("row", { name: new RegExp(`^1 Ada .*lays ${score}`) })).toBeVisible();
  await league.getByRole("radio", { name: "This week" }).check();
  await expect(league.getByRole("row", { name: new RegExp(`^1 Ada \\w+.${score} ${score}`) })).toBeVisible();

  const rival = await visitor();
  await rival.goto(`/daily/${daily}`);
  await expect(rival.getByRole("row", { name: new RegExp(`^1 Ada .* ${score}`) })).toBeVisible();
  await expect(rival.getByRole("link", { name: "Replay" })).toHaveCount(0);
  await rival.goto(`/game/${id}`);
  await expect(rival.getByRole("heading", { name: "Sealed" })).toBeVisible();
});

test("a new server's archive reaches back a year, with par's replay and a deal to practise", async ({
  page,
}) => {
  await page.goto("/daily");
  const days = page.getByRole("region", { name: "Past deals" }).getByRole("link", { name: /^\d+ / });
  const earlier = page.getByRole("button", { name: "Earlier month" });
  for (let month = 0; month < 11; month++) {
    await expect(days.first()).toBeVisible();
    await earlier.click();
  }
  await days.first().click();
  await expect(page.getByText("Nobody played this deal on the day.")).toBeVisible();
  const date = page.url().split("/").at(-1);
  expect(Date.now() - Date.parse(date)).toBeGreaterThan(330 * 86_400_000);

  await page.getByRole("link", { name: "Replay par’s game" }).click();
  await expect(page).toHaveURL(/\/replay\//);
  await expect(page.getByRole("group", { name: "Par’s hand" })).toBeVisible();
  await page.goBack();
  await page.getByRole("button", { name: "Play this deal" }).click();
  await expect(controls(page).cards).toHaveCount(13);
  const { daily, ranked = false } = await viewOf(page);
  expect([daily, ranked]).toEqual([date, false]);
});

test("the oldest day has no link to the day before it", async ({ page }) => {
  const archive = async (cursor = "") =>
    (await page.request.get(`/api/v1/daily?limit=200&cursor=${cursor}`)).json();
  const [second, oldest] = (await archive((await archive()).next)).days.slice(-2);
  const steps = page.getByRole("navigation", { name: "Days" }).getByRole("link");
  await page.goto(`/daily/${second.date}`);
  await expect(steps).toHaveCount(2);
  await steps.first().click();
  await expect(page).toHaveURL(`/daily/${oldest.date}`);
  await expect(page.locator("[aria-current=date]")).toBeVisible();
  await expect(steps).toHaveAttribute("href", `/daily/${second.date}`);
});

test("the calendar is one tab stop, and keys move through it the way that the page reads", async ({
  page,
}) => {
  const { days } = await get(page, "/daily?limit=200");
  // A Wednesday whose neighbouring weeks are in its month, some months back.
  const isMidMonth = (date: string) => /-(1[0-6])$/.test(date) && new Date(date).getUTCDay() === 3;
  const start = days.slice(60).find(({ date }) => isMidMonth(date)).date;
  const day = (date: string) => page.locator(`.calendar [href="/daily/${date}"]`);
  const press = async (key: string, date: string) => {
    await page.keyboard.press(key);
    await expect(day(date), key).toBeFocused();
  };
  for (const [lang, onward, back] of [
    ["en", "ArrowRight", "ArrowLeft"],
    ["ar", "ArrowLeft", "ArrowRight"],
  ]) {
    await page.goto(`/daily/${start}?lang=${lang}`);
    await expect(day(start)).toBeVisible();
    await page.locator(".calendar-month button").last().focus();
    await press("Tab", start);
    await press(onward, addDays(start, 1));
    await press("ArrowDown", addDays(start, 8));
    await press(back, addDays(start, 7));
    await press("ArrowUp", start);
    await press("PageUp", monthBefore(monthOf(start)) + start.slice(7));
    await press("PageDown", start);
    await press("Home", addDays(start, -2));
    await press("End", addDays(start, 4));
    await page.keyboard.press("Tab");
    await expect(page.locator(".calendar-key a")).toBeFocused();
    await press("Shift+Tab", addDays(start, 4));
  }
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL(`/daily/${addDays(start, 4)}`);
});
