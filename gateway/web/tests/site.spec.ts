import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { audit } from "./audit";
import { expect, phone, test } from "./fixtures";
import { controls, hurry, playMove, signUp } from "./player";
import { button, post } from "./replays";
import { autoplay, meek } from "./rival";

test.use(phone);

async function confirm(page, label) {
  await button(page, label).tap();
  await button(page, "Yes, do it").click();
}

test("a player signs out another device, downloads everything, and is deleted", async ({
  page,
  visitor,
  server,
}) => {
  await signUp(page, "Ada");
  const { id } = await post(page, "/games");
  await autoplay(page, server.url, id, meek);
  const other = await visitor();
  const headers = { Authorization: `Bearer ${(await post(page, "/me/recovery")).token}` };
  const status = async () => (await other.request.get("/api/v1/me", { headers })).status();
  expect(await status()).toBe(200);

  await page.goto("/me");
  await confirm(page, "Sign out other devices");
  await expect.poll(status).toBe(401);

  const download = page.waitForEvent("download");
  await page.getByRole("link", { name: "Download everything" }).tap();
  const data = JSON.parse(readFileSync(await (await download).path(), "utf8"));
  expect([data.player.name, data.games[0].id]).toEqual(["Ada", id]);

  await confirm(page, "Delete me");
  await audit(page, "You have been deleted");
  await other.goto(`/replay/${id}`);
  await expect(other.getByText("Former player").first()).toBeAttached();
  await expect(other.getByText("Ada")).toHaveCount(0);
});

test("a reported message reaches the host, whose ban the page explains", async ({
  page,
  visitor,
  server,
}) => {
  const host = (...args) =>
    execFileSync(process.env.CHEAT_BINARY, [...args, "--data", server.data], { encoding: "utf8" });
  const troll = await visitor(phone);
  await signUp(page, "Ada");
  await signUp(troll, "Troll");
  const { id } = await post(page, "/rooms");
  await post(troll, `/rooms/${id}/join`);
  await troll.request.post(`/api/v1/rooms/${id}/say`, { data: { text: "You smell" } });

  await page.goto(`/room/${id}`);
  await page.locator(".chat-line").getByRole("button", { name: "Troll" }).tap();
  await confirm(page, "Report this message");
  await audit(page, /^Thank you/);
  expect(host("reports")).toContain('"Troll" said "You smell"');

  host("ban", "--name", "Troll", "--for", "1h");
  await expect.poll(async () => (await post(troll, "/games")).error?.reason).toBe("banned");
  await troll.goto("/");
  await button(troll, "Play").tap();
  await expect(troll.getByText(/banned/)).toBeVisible();
});

test("under a path, a game plays and nothing is asked for outside it", async ({ page, server }) => {
  const site = `${server.url}/games/cheat`;
  await server.kill();
  await server.start("--public-url", site, "--contact", "<host@example.org>");
  const asked = [];
  page.on("request", (request) => asked.push(request.url()));
  page.on("websocket", (socket) => asked.push(socket.url().replace("ws", "http")));
  await hurry(page);

  await page.goto(`${site}/`);
  await button(page, "Play").tap();
  await expect(page).toHaveURL(/\/games\/cheat\/game\//);
  await playMove(page);
  await page.reload();
  await expect(controls(page).cards.first()).toBeVisible();
  await page.getByRole("link", { name: "Home" }).tap();
  await page.getByRole("link", { name: "Privacy" }).tap();
  await audit(page, /reached at: <host@example.org>/);
  expect(page.url()).toBe(`${site}/privacy`);

  const links = await page.locator("a[href]").evaluateAll((all) => all.map((link) => link.href));
  const manifest = `${site}/manifest.webmanifest`;
  links.push(new URL((await (await page.request.get(manifest)).json()).start_url, manifest).href);
  expect([...asked, ...links].filter((url) => !url.startsWith(`${site}/`))).toEqual([]);
});
