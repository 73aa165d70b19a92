// Python, in a thread of its own. It never uses the network: the page hands it every part.

import "./engine/classic";
import { loadPyodide, type PyodideInterface } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "pyodide/pyodide-lock.json";
import { codeFinder } from "./engine/codes";
import {
  type Bytes,
  type FromWorker,
  inflated,
  type Packet,
  type ToWorker,
} from "./engine/messages";

declare const self: DedicatedWorkerGlobalScope;

const SITE_PACKAGES = "/site-packages";
const NOWHERE = "file:///pyodide/";

let pyodide: PyodideInterface;

function send(message: FromWorker): void {
  const buffers = message.kind === "reply" ? message.packet.buffers : [];
  self.postMessage(
    message,
    buffers.map((bytes) => bytes.buffer),
  );
}

function crash(error: unknown): void {
  send({ kind: "crash", why: String(error) });
}

async function install(library: Bytes): Promise<void> {
  const archive = await inflated(library).arrayBuffer();
  pyodide.unpackArchive(archive, "zip", { extractDir: SITE_PACKAGES });
}

async function installCodeFinder(wasm: Bytes): Promise<void> {
  pyodide.registerJsModule("qr_codes", await codeFinder(await inflated(wasm).arrayBuffer()));
}

/** A lock is let go when its worker dies, which is the only way for the page to learn of it. */
function holdLock(): Promise<string | undefined> {
  return new Promise<string>((resolve, reject) => {
    const name = `boardpress-${crypto.randomUUID()}`;
    const hold = () => new Promise(() => resolve(name));
    navigator.locks.request(name, hold).catch(reject);
  }).catch(() => undefined);
}

async function start(order: ToWorker & { kind: "start" }): Promise<void> {
  self.fetch = async (address) =>
    String(address).endsWith(".wasm")
      ? inflated(order.wasm, "application/wasm")
      : inflated(order.stdlib);
  // Pyodide only logs a failure to start its WebAssembly, and then waits for ever.
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = (...given) => {
    const started = instantiate(...given);
    started.catch(crash);
    return started;
  };
  pyodide = await loadPyodide({
    createPyodideModule,
    indexURL: NOWHERE,
    packageBaseUrl: NOWHERE,
    lockFileContents: JSON.stringify({ info, packages: {} }),
    env: { PYTHONPATH: SITE_PACKAGES, PYTHONDONTWRITEBYTECODE: "1" },
  });
  for (const library of order.libraries) await install(library);
  pyodide.pyimport("importlib").invalidate_caches();
  pyodide.pyimport("generator.web.worker").start(JSON.stringify(order.later));
}

function call(name: string, packet: Packet): FromWorker {
  const progress = (done: number, total: number) => send({ kind: "progress", done, total });
  const result = pyodide
    .pyimport("generator.web.worker")
    .call(name, packet.json, packet.buffers, progress);
  const [part, json, buffers] = result.toJs();
  result.destroy();
  return part ? { kind: "needs", part } : { kind: "reply", packet: { json, buffers } };
}

async function obey(order: ToWorker): Promise<FromWorker> {
  if (order.kind === "call") return call(order.name, order.packet);
  if (order.kind === "install") {
    await (order.name === "zxing" ? installCodeFinder : install)(order.library);
    return { kind: "done" };
  }
  await start(order);
  return { kind: "done", lock: await holdLock() };
}

self.onmessage = ({ data }: MessageEvent<ToWorker>) => obey(data).then(send, crash);
self.onmessageerror = crash;
