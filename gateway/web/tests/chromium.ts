import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const names = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

/** $CHROMIUM, else the system's. With neither, Playwright looks for its own download. */
export function findChromium() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const candidates = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  return process.env.CHROMIUM || candidates.find((file) => existsSync(file));
}

const unwantedFeatures = [
  // The address bar's own pages cost more processor time than ours, for each context that opens.
  "WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI,WebUIReloadButton,SpareRendererForSitePerProcess",
  // This list replaces Playwright's, so it repeats those of them that go online or upset a test.
  "AimEnabled,LensOverlay,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PreconnectToSearch,Translate",
  "AvoidCorsURLLoaderRestartOnRedirect,AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose",
  "HttpsFirstBalancedModeAutoEnable,HttpsUpgrades,PaintHolding,SkipListAccountsWithoutGaiaCookies",
];

export const chromiumFlags = [
  `--disable-features=${unwantedFeatures}`,
  "--disable-gpu",
  "--no-proxy-server",
  // Under this name the loopback server is an insecure origin, as on a home network.
  "--host-resolver-rules=MAP family.test 127.0.0.1",
];
