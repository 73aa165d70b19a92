// One worker with Python in it, from its start to its death.

import { type FromWorker, inflated, type ToWorker } from "./messages";
import { laterParts, part, startingParts } from "./parts";

export type Progress = (done: number, total: number) => void;
type Answer = Exclude<FromWorker, { kind: "progress" | "crash" }>;

/** The worker has gone, and a new one may well succeed. */
export class Death extends Error {}

/** A worker that has not started by then never will, even on an old tablet. */
const LONGEST_START_MS = 120_000;

export class Thread {
  alive = true;
  startMs = 0;
  private fail: (error: Error) => void = () => {};

  private constructor(private readonly worker: Worker) {
    worker.onerror = (event) => this.stop(new Death(event.message));
  }

  static async start(extraParts: string[]): Promise<Thread> {
    const libraries = startingParts.filter((name) => !["worker", "wasm", "stdlib"].includes(name));
    const [script, wasm, stdlib, archives] = await Promise.all([
      part("worker").then((code) => inflated(code, "text/javascript").blob()),
      part("wasm"),
      part("stdlib"),
      Promise.all([...libraries, ...extraParts].map(part)),
    ]);
    // Only a worker made from a blob comes under the page's content security policy.
    const thread = new Thread(new Worker(URL.createObjectURL(script)));
    const order = { wasm, stdlib, libraries: archives, later: laterParts };
    const began = performance.now();
    const timer = setTimeout(() => thread.stop(new Error("No start")), LONGEST_START_MS);
    const answer = await thread.ask({ kind: "start", ...order }).finally(() => clearTimeout(timer));
    thread.startMs = performance.now() - began;
    if (answer.kind === "done" && answer.lock) {
      navigator.locks.request(answer.lock, () => thread.stop(new Death()));
    }
    return thread;
  }

  /** One order at a time. */
  ask(order: ToWorker, progress?: Progress): Promise<Answer> {
    return new Promise((resolve, reject) => {
      if (!this.alive) return reject(new Death());
      this.fail = reject;
      this.worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
        if (data.kind === "progress") progress?.(data.done, data.total);
        else if (data.kind === "crash") this.stop(new Error(data.why));
        else resolve(data);
      };
      this.worker.postMessage(order);
    });
  }

  stop(why: Error): void {
    this.alive = false;
    this.worker.terminate();
    this.fail(why);
  }
}
