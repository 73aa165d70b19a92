// The service worker. A release is cached whole or not at all, and takes over only when asked.

declare const self: ServiceWorkerGlobalScope;
/** The build puts these two in front: each file with its digest, and a name for them all. */
declare const FILES: Record<string, string>;
declare const RELEASE: string;

// Several copies of the site may share one host.
const family = `boardpress ${self.registration.scope} `;
const own = family + RELEASE;

async function store(): Promise<void> {
  const requests = Object.entries(FILES).map(
    ([name, integrity]) =>
      new Request(name, { integrity, cache: name === "index.html" ? "reload" : "default" }),
  );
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
  return (await caches.match(name, { cacheName: own, ignoreVary: true })) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(store()));
self.addEventListener("activate", (event) => event.waitUntil(takeOver()));
self.addEventListener("fetch", (event) => event.respondWith(respond(event.request)));
self.addEventListener("message", () => self.skipWaiting());

export {};
