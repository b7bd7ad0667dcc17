import { expect, phone, test } from "./fixtures";
import { createTable, signUp } from "./player";

test("a refused name stays in its field with the reason, and a good one is shown as text", async ({
  page,
}) => {
  await page.goto("/me");
  await page.getByRole("button", { name: "Change your name" }).click();
  const field = page.getByRole("textbox", { name: "Your name" });
  await expect(field).toBeFocused();
  await field.fill("x".repeat(41));
  // A selection that is dragged out of the dialog does not close it.
  await field.hover();
  await page.mouse.down();
  await page.mouse.move(5, 5);
  await page.mouse.up();
  await field.press("Enter");
  await expect(page.getByRole("alert")).toContainText("40");
  await expect(field).toHaveValue("x".repeat(41));

  await field.fill("  <i>Zoë</i> O'Neil 🃏 ");
  await field.press("Enter");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("<i>Zoë</i> O'Neil 🃏");
  await expect(page.getByRole("button", { name: "Change your name" })).toBeFocused();
});

test("a recovery link brings a name and its games to another device", async ({ page, visitor }) => {
  await signUp(page, "Ada");
  const unfinished = await createTable(page);
  for (let i = 0; i < 11; i++) await page.request.post(`/api/v1/games/${await createTable(page)}/leave`);
  await page.goto("/me");
  await page.getByRole("button", { name: "Show your recovery link" }).click();
  const link = await page.getByRole("textbox", { name: "Recovery link" }).inputValue();

  const device = await visitor(phone);
  await signUp(device, "Bo");
  await device.goto(link);
  await expect(device.getByText("It replaces Bo")).toBeVisible();
  await device.getByRole("button", { name: "Continue" }).click();
  await expect(device).toHaveURL("/me");
  await expect(device.getByRole("heading", { level: 1 })).toHaveText("Ada");
  await expect(device.getByRole("link", { name: "Resume" })).toHaveAttribute("href", `/game/${unfinished}`);
  await device.getByRole("button", { name: "Show more" }).click();
  await expect(device.getByRole("region", { name: "Past games" }).getByRole("listitem")).toHaveCount(11);

  await page.reload();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Ada");
});
