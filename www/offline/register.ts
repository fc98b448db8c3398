/** Lets the first view finish before the rest of the site is fetched. */
const HEAD_START_MS = 1000;

/** Has the hosted site kept for use offline. Where a browser will not, the site still works online. */
export function keepForOffline(onKept: () => void): void {
  if (!["production", "loopback"].includes(import.meta.env.MODE)) return;
  navigator.serviceWorker?.ready.then(onKept);
  setTimeout(() => navigator.serviceWorker?.register("./service-worker.js").catch(() => undefined), HEAD_START_MS);
}
