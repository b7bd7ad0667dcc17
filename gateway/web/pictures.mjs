// Redraws the PNGs in public/ from icon.svg and the built home page. Run it after changing either.
import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { chromium } from "@playwright/test";

process.chdir(fileURLToPath(new URL(".", import.meta.url)));
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
const page = await browser.newPage({ reducedMotion: "reduce" });

// Launchers cut their own shape out of an icon, so it fills its square and keeps clear of the edge.
const icon = await readFile("public/icon.svg", "utf8");
for (const size of [192, 512]) {
  await page.setViewportSize({ width: size, height: size });
  await page.setContent(`<body style="margin: 8vw; background: #14503a; line-height: 0">${icon}`);
  await page.screenshot({ path: `public/icon-${size}.png` });
}

await page.route("**/*", (route) => {
  const { pathname } = new URL(route.request().url());
  if (pathname.startsWith("/api/")) return route.abort();
  return route.fulfill({ path: pathname === "/" ? "dist/index.html" : `dist${pathname}` });
});
await page.setViewportSize({ width: 1200, height: 630 });
await page.goto("http://localhost/");
await page.addStyleTag({
  content: `
    .site-header, .site-content, .welcome-start, .welcome-links { display: none }
    .site-banner { display: grid; align-items: center; height: 630px; background: var(--felt) }
    .site-width { width: 100% }
    .welcome .scene { font-size: 19px }
    .welcome h1 { font-size: 84px }
    .welcome .eyebrow { font-size: 22px }
    .welcome-gist { font-size: 27px }`,
});
await page.screenshot({ path: "public/preview.png" });

// The same picture, headed for each kind of link that has one of its own.
const headings = {
  daily: [
    "One deal for everyone",
    "The daily deal",
    "The same hands and the same computers. How high can you place?",
  ],
  replay: ["Every card face up", "Replay", "Step through the game, and see every lie."],
  room: ["You are invited", "Cheat night", "Join the room, and you are dealt into the next game."],
  challenge: ["A challenge", "Beat my score", "The same cards, against the same computers."],
};
for (const [kind, texts] of Object.entries(headings)) {
  await page.evaluate((texts) => {
    for (const [i, selector] of [".welcome .eyebrow", ".welcome h1", ".welcome-gist"].entries())
      document.querySelector(selector).textContent = texts[i];
  }, texts);
  await page.screenshot({ path: `public/preview-${kind}.png` });
}
await browser.close();
