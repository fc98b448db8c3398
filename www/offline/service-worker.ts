// Keeps a copy of the site for use offline. The page comes from the network whenever it can, so it is never stale.

/** Supplied by tools/vite/offline.mjs. */
declare const RELEASE: { id: string; entry: string; assets: string[] };

// TypeScript's library for workers cannot be loaded beside the one for pages.
declare const registration: ServiceWorkerRegistration;
declare const clients: { claim(): Promise<void> };
declare function skipWaiting(): Promise<void>;
declare function addEventListener(
  type: "install" | "activate",
  listener: (event: { waitUntil(work: Promise<unknown>): void }) => void,
): void;
declare function addEventListener(
  type: "fetch",
  listener: (event: { request: Request; respondWith(response: Promise<Response>): void }) => void,
): void;

/** A connection that takes longer than this over the page counts as none. */
const PATIENCE_MS = 3000;

const HOME = registration.scope;
/** Other sites on this origin share its caches. */
const PREFIX = `hitdice ${HOME} `;
const CACHE = PREFIX + RELEASE.id;

async function keepRelease(): Promise<void> {
  const page = await fetch(HOME, { cache: "no-cache" });
  // Midway through publishing, a host may serve parts of two releases. The next visit tries again.
  if (!(await page.clone().text()).includes(RELEASE.entry)) throw new Error("The page is of another release.");
  const cache = await caches.open(CACHE);
  await cache.addAll(RELEASE.assets);
  await cache.put(HOME, page);
  await skipWaiting();
}

/** The last whole release before this one stays, as a tab that still shows it may yet need one of its files. */
async function dropOldReleases(): Promise<void> {
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  const pages = await Promise.all(others.map((cacheName) => caches.match(HOME, { cacheName, ignoreVary: true })));
  const previous = others.findLast((_, index) => pages[index]);
  await Promise.all(others.filter((name) => name !== previous).map((name) => caches.delete(name)));
}

async function newestPage(request: Request): Promise<Response> {
  // A host may let browsers keep the page for a while, though the files that it names are gone.
  const fresh = fetch(request, { cache: "no-cache" });
  const late = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS));
  const response = await Promise.race([fresh.catch(() => undefined), late]);
  if (response && response.status < 500) return response;
  return (await caches.match(HOME, { cacheName: CACHE, ignoreVary: true })) ?? fresh;
}

async function keptAsset(request: Request): Promise<Response> {
  return (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(keepRelease()));
addEventListener("activate", (event) => event.waitUntil(dropOldReleases().then(() => clients.claim())));
addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const url = origin + pathname;
  if (url === HOME || url === `${HOME}index.html`) event.respondWith(newestPage(event.request));
  else if (url.startsWith(`${HOME}assets/`)) event.respondWith(keptAsset(event.request));
});
