// Working offline, and taking an update when the user is ready for it.

import { signal } from "@preact/signals";
import { isSingleFile } from "../engine/parts";

export const worksOffline = signal(isSingleFile);
/** A whole newer release, which is cached and waits to be asked. */
export const update = signal<ServiceWorker | null>(null);

export async function keepForOffline(): Promise<void> {
  if (isSingleFile || !("serviceWorker" in navigator)) return;
  const workers = navigator.serviceWorker;
  let controller = workers.controller;
  // The files of the release that this tab runs have just been deleted. All work is stored.
  workers.addEventListener("controllerchange", () => {
    if (controller) location.reload();
    controller = workers.controller;
  });
  // A private window may refuse. The page then works as any other does.
  const registration = await workers.register("offline.js").catch(() => undefined);
  if (!registration) return;
  const look = () => {
    update.value = workers.controller && registration.waiting;
    registration.installing?.addEventListener("statechange", look, { once: true });
  };
  registration.addEventListener("updatefound", look);
  look();
  await workers.ready;
  worksOffline.value = true;
}
