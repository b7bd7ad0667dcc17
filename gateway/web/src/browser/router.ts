import { signal } from "@preact/signals";
import { options } from "preact";
import { base, ownPath, underBase } from "./base";

/** The path in the address bar, without the base. Read the query and the fragment from `location`. */
export const path = signal(ownPath());

export function navigate(to: string, { replace = false } = {}): void {
  history[replace ? "replaceState" : "pushState"](null, "", underBase(to));
  if (path.peek() !== ownPath()) scrollTo(0, 0);
  path.value = ownPath();
}

/** Makes every plain link to one of our pages change the page without loading it, and puts it under the base. */
export function followLinks(): void {
  const earlier = options.vnode;
  options.vnode = (vnode) => {
    const props = vnode.props as { href?: unknown };
    if (vnode.type === "a" && typeof props.href === "string") props.href = underBase(props.href);
    earlier?.(vnode);
  };
  addEventListener("popstate", () => {
    path.value = ownPath();
  });
  addEventListener("click", (event) => {
    const link = event.target instanceof Element ? event.target.closest("a[href]") : null;
    if (!(link instanceof HTMLAnchorElement) || event.defaultPrevented) return;
    if (event.button || event.metaKey || event.ctrlKey || event.shiftKey || event.altKey) return;
    if (link.origin !== location.origin || link.target || link.hasAttribute("download")) return;
    if (!link.pathname.startsWith(`${base}/`) || link.pathname.startsWith(`${base}/api/`)) return;
    if (link.getAttribute("href")?.startsWith("#")) return;
    event.preventDefault();
    navigate(link.href, { replace: link.href === location.href });
  });
}
