// A host may serve the site under a path. The page's own addresses start at "/", and these add and remove the rest.

const manifest = document.querySelector("link[rel=manifest]")?.getAttribute("href") ?? "";

/** The path that the server has put before its files, with no slash at its end. */
export const base = manifest.replace(/\/[^/]*$/, "");

/** What a whole address starts with. */
export const site = location.origin + base;

export const ownPath = () => location.pathname.slice(base.length) || "/";

export const underBase = (address: string) => (address.startsWith("/") ? base + address : address);
