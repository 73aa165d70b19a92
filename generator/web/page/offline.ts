// The service worker. A release is cached whole or not at all, and takes over only when asked.

declare const self: ServiceWorkerGlobalScope;
/** The build puts these in front: each file with its digest, and a name for them all. */
declare const FILES: Record<string, string>;
declare const RELEASE: string;
/** The files that only photographs need. They are cached when they are first used. */
declare const LATER: string[];

// Several copies of the site may share one host.
const family = `boardpress ${self.registration.scope} `;
const own = family + RELEASE;

async function store(names: string[]): Promise<void> {
  const requests = names.map((name) => {
    const cache = name === "index.html" ? "reload" : "default";
    return new Request(name, { integrity: FILES[name] ?? "", cache });
  });
  await (await caches.open(own)).addAll(requests);
}

async function takeOver(): Promise<void> {
  const older = (await caches.keys()).filter((name) => name.startsWith(family) && name !== own);
  await Promise.all(older.map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function respond(request: Request): Promise<Response> {
  const [address = ""] = request.url.split(/[?#]/);
  const name = address === self.registration.scope ? "index.html" : address;
  const cached = () => caches.match(name, { cacheName: own, ignoreVary: true });
  const later = LATER.filter((file) => address.endsWith(file));
  if (later.length && !(await cached())) await store(later).catch(() => {});
  return (await cached()) ?? fetch(request);
}

const atOnce = Object.keys(FILES).filter((name) => !LATER.includes(name));
self.addEventListener("install", (event) => event.waitUntil(store(atOnce)));
self.addEventListener("activate", (event) => event.waitUntil(takeOver()));
self.addEventListener("fetch", (event) => event.respondWith(respond(event.request)));
self.addEventListener("message", () => self.skipWaiting());

export {};
