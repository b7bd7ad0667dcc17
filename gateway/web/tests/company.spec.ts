import { expect, test } from "./fixtures";
import { controls, createTable, eventsOf, hurry, playMove, signUp, viewOf } from "./player";
import { Rival, sitWithRivals } from "./rival";

test("two people call at once: one call counts, and both are told whose", async ({
  page,
  visitor,
  server,
}) => {
  const people = { Ada: page, Bo: await visitor() };
  // Each call is held on its way until both have been pressed.
  const calls: (() => void)[] = [];
  for (const [name, person] of Object.entries(people)) {
    await hurry(person);
    await signUp(person, name);
    await person.routeWebSocket(/\/ws/, (socket) => {
      const onward = socket.connectToServer();
      socket.onMessage((message) => {
        if (!String(message).includes('"call"')) return onward.send(message);
        if (calls.push(() => onward.send(message)) === 2) for (const send of calls) send();
      });
    });
  }
  const id = await createTable(page, { rules: { max_lay: 0 }, seats: ["me", "open", "open"], first: 2 });
  await people.Bo.request.post(`/api/v1/games/${id}/join`);
  const cy = await Rival.join(server.url, id, "Cy");
  await page.request.post(`/api/v1/games/${id}/start`);
  await cy.lay(5);
  for (const person of Object.values(people)) await person.goto(`/game/${id}`);
  await Promise.all(Object.values(people).map((person) => controls(person).call.click()));

  for (const person of Object.values(people)) await expect(person.getByText("Cy lied!")).toBeVisible();
  const called = (await eventsOf(page)).filter(({ type }) => type === "called");
  expect(called).toHaveLength(1);
  const [first, second] = called[0].seat === 0 ? ["Ada", "Bo"] : ["Bo", "Ada"];
  await expect(people[first].getByRole("log")).toContainText("You call “Cheat!” on Cy.");
  await expect(people[second].getByRole("log")).toContainText(`${first} calls “Cheat!” on Cy.`);
  await expect(people[second].getByText(`${first} called first.`)).toBeVisible();

  await people.Bo.getByRole("button", { name: "React" }).click();
  await people.Bo.getByRole("button", { name: "Wow" }).click();
  await expect(page.getByRole("group", { name: "Bo", exact: true })).toContainText("Wow");
  await playMove(page);
  await expect(page.getByText("Waiting for Bo and Cy…")).toBeVisible();
});

test("someone who leaves sees no hand, and takes the same one back", async ({ page, server }) => {
  await hurry(page);
  await sitWithRivals(page, server.url, { seats: ["me", "open"], first: 1 });
  const { cards } = controls(page);
  await expect(cards).toHaveCount(26);
  const hand = await page.locator(".hand").ariaSnapshot();
  await page.getByRole("button", { name: "Menu" }).click();
  await page.getByRole("button", { name: "Leave the game" }).click();
  await page.getByRole("button", { name: "Leave", exact: true }).click();
  await expect(page.getByText("A computer has your cards.")).toBeVisible();
  await expect(cards).toHaveCount(0);
  await page.reload();
  await page.getByRole("button", { name: "Take my seat back" }).click();
  await expect(cards).toHaveCount(26);
  expect(await page.locator(".hand").ariaSnapshot()).toBe(hand);
});

test("the clock counts by the server's time, and a silent person can be replaced after a minute", async ({
  page,
  server,
}) => {
  await hurry(page);
  await page.clock.install({ time: Date.now() + 3_600_000 });
  await sitWithRivals(page, server.url, { seats: ["me", "open"], first: 1, clock_s: 3600 });
  const timer = page.getByRole("group", { name: "Bo", exact: true }).getByRole("timer");
  const replace = page.getByRole("button", { name: "Replace" });
  await expect(timer).toHaveText("60m");
  await expect(replace).toBeHidden();
  await page.clock.fastForward(62_000);
  await expect(timer).toHaveText("59m");

  // Only the page's clock has moved on, so the server still says to wait.
  await replace.click();
  await expect(page.getByText("Give Bo a minute to answer")).toBeVisible();
});

test("a solo game shows its commitment from the start, and can be listed for watchers", async ({ page }) => {
  await page.goto(`/game/${await createTable(page)}`);
  await page.getByRole("button", { name: "this table’s rules" }).click();
  const [created] = await eventsOf(page);
  await expect(page.getByRole("dialog").getByRole("code")).toHaveText(created.commitment);
  await page.keyboard.press("Escape");

  await page.getByRole("button", { name: "Menu" }).click();
  await page.getByRole("switch", { name: "List this game" }).click();
  await expect.poll(async () => (await viewOf(page)).visibility).toBe("public");
  await expect(page.getByRole("switch", { name: "List this game" })).toBeChecked();
});
