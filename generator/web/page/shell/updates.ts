// Working offline, and taking an update when the user is ready for it.

import { signal } from "@preact/signals";
import { isSingleFile } from "../engine/parts";

const RETRY_MS = 30_000;
const SCRIPT = new URL("offline.js", location.href).href;

/** Only while the service worker has every file, those for photographs included. */
export const worksOffline = signal(isSingleFile && location.protocol === "file:");
/** A whole newer release, which is cached and waits to be asked. */
export const update = signal<ServiceWorker | null>(null);

/** The worker first fetches whatever it lacks. One of release 1.1 never answers. */
function askWhetherWhole(worker: ServiceWorker): void {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = ({ data }) => {
    worksOffline.value = data;
  };
  worker.postMessage("fill cache", [port2]);
}

function watch(registration: ServiceWorkerRegistration): void {
  const look = () => {
    const { installing, waiting, active } = registration;
    update.value = active && waiting;
    if (active?.state === "activated") askWhetherWhole(active);
    for (const worker of [installing, waiting, active]) if (worker) worker.onstatechange = look;
  };
  registration.onupdatefound = look;
  look();
}

/** A private window may refuse. The page then works as any other does. */
function register(): void {
  if (!worksOffline.peek())
    navigator.serviceWorker
      .register(SCRIPT)
      .then(watch)
      .catch(() => {});
}

export function keepForOffline(): void {
  if (isSingleFile || !("serviceWorker" in navigator)) return;
  const workers = navigator.serviceWorker;
  let controller = workers.controller;
  // The files of the release that this tab runs have just been deleted. All work is stored.
  workers.oncontrollerchange = () => {
    if (controller?.scriptURL === SCRIPT) location.reload();
    controller = workers.controller;
  };
  register();
  addEventListener("online", register);
  setInterval(register, RETRY_MS);
}
