// The service worker. A release is cached whole, and takes over only when asked.

declare const self: ServiceWorkerGlobalScope;
/** The build puts these in front: each file with its digest, and a name for them all. */
declare const FILES: Record<string, string>;
declare const RELEASE: string;

import { persistently } from "./engine/retrying";

// Several copies of the site may share one host.
const family = `boardpress ${self.registration.scope} `;
const own = family + RELEASE;

/** The browser checks the digest, so a wrong reply fails as a missing one does. */
function download(name: string): Promise<Response> {
  return persistently((cache) => fetch(name, { integrity: FILES[name] ?? "", cache }));
}

/** Whatever is missing, whether it never came or the browser has since dropped it. */
async function fillCache(): Promise<void> {
  const cache = await caches.open(own);
  const fill = async (name: string) => {
    if (!(await cache.match(name, { ignoreVary: true })))
      await cache.put(name, await download(name));
  };
  await Promise.all(Object.keys(FILES).map(fill));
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

/** See shell/updates.ts. The pages of release 1.1 send "take over" too. */
async function obey({ data, ports: [reply] }: ExtendableMessageEvent): Promise<void> {
  if (data === "take over") return self.skipWaiting();
  try {
    await fillCache();
    reply?.postMessage(true);
  } catch {
    reply?.postMessage(false);
  }
}

self.addEventListener("install", (event) => event.waitUntil(fillCache()));
self.addEventListener("activate", (event) => event.waitUntil(takeOver()));
self.addEventListener("fetch", (event) => event.respondWith(respond(event.request)));
self.addEventListener("message", (event) => event.waitUntil(obey(event)));
