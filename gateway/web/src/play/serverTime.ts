import { useEffect, useState } from "preact/hooks";

let skew = 0;
let measured = false;

// A device's clock may be minutes out. The Date header is good to a second, so less than that is no skew.
async function measureSkew() {
  measured = true;
  try {
    const { headers } = await fetch("/healthz", { cache: "no-store" });
    const ahead = Date.parse(headers.get("Date") ?? "") + 500 - Date.now();
    skew = Math.abs(ahead) > 1000 ? ahead : 0;
  } catch {
    measured = false;
  }
}

/** The server's time in milliseconds, which renders the component again every `everyMs`. */
export function useServerTime(everyMs: number) {
  const [, tick] = useState(0);
  useEffect(() => {
    if (!measured) measureSkew();
    const timer = setInterval(() => tick((n) => n + 1), everyMs);
    return () => clearInterval(timer);
  }, [everyMs]);
  return Date.now() + skew;
}
