import { defineConfig } from "@playwright/test";
import { chromiumFlags, findChromium } from "./tests/chromium";

export default defineConfig({
  testDir: "tests",
  globalSetup: "./tests/binary.ts",
  forbidOnly: !!process.env.CI,
  fullyParallel: true,
  workers: 1,
  // Generous, so that a loaded machine is slow but never wrong.
  timeout: 180_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  use: {
    viewport: { width: 1280, height: 800 },
    locale: "en-GB",
    actionTimeout: 30_000,
    screenshot: "only-on-failure",
    launchOptions: { executablePath: findChromium(), args: chromiumFlags },
  },
});
