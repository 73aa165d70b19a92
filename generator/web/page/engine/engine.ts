// Calling Python. There are two engines, so that long work never keeps a tap waiting.

import { signal } from "@preact/signals";
import type { Calls } from "../python/calls";
import { language } from "../shared/catalogue";
import { say } from "../shared/words";
import { pack, type ToWorker, unpack } from "./messages";
import { part, Refusal } from "./parts";
import { Death, type Progress, Thread } from "./thread";

export type Name = keyof Calls;
export type Arguments<N extends Name> = Parameters<Calls[N]>[0];
export type Result<N extends Name> = ReturnType<Calls[N]>;

export interface Watching {
  signal?: AbortSignal;
  progress?: Progress;
}

export class Engine {
  private thread?: Thread;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(private readonly extraParts: string[] = []) {}

  /** Calls are answered in order. Bad input rejects with a Refusal. */
  call<N extends Name>(name: N, request: Arguments<N>, watching: Watching = {}) {
    const order: ToWorker = { kind: "call", name, packet: pack({ ...request, language }) };
    const attempt = () => this.attempt<Result<N>>(order, watching);
    const answer = this.queue
      .then(attempt)
      .catch((error) => (error instanceof Death ? attempt() : Promise.reject(error)));
    this.queue = answer.catch(() => {});
    return answer;
  }

  private async attempt<T>(order: ToWorker, { signal, progress }: Watching): Promise<T> {
    // What the page needs to be ready comes first.
    if (this !== quick) await started;
    signal?.throwIfAborted();
    if (!this.thread?.alive) this.thread = await Thread.start(this.extraParts);
    const thread = this.thread;
    let timer = 0;
    // A cancelled call may end by itself, for as long as a new worker would take to start.
    const cancel = () => {
      timer = setTimeout(() => thread.stop(signal?.reason), thread.startMs);
    };
    signal?.addEventListener("abort", cancel);
    try {
      for (;;) {
        signal?.throwIfAborted();
        const answer = await thread.ask(order, progress);
        if (answer.kind === "needs") {
          await thread.ask({
            kind: "install",
            name: answer.part,
            library: await part(answer.part),
          });
        } else if (answer.kind === "reply") {
          signal?.throwIfAborted();
          const { value, refusal } = unpack<{ value: T; refusal?: string }>(answer.packet);
          if (refusal !== undefined) throw new Refusal(refusal);
          return value;
        }
      }
    } finally {
      signal?.removeEventListener("abort", cancel);
      clearTimeout(timer);
    }
  }
}

/** For whatever answers a tap or a keystroke. */
export const quick = new Engine();
/** For whatever may take long. A pack hyphenates late, and would be made twice without Pyphen. */
export const slow = new Engine(["pyphen"]);

export const engineState = signal<"loading" | "ready" | "failed">("loading");
let started: Promise<void>;

/** Settles when nothing more is needed for the page to be ready. */
export const whenStarted = () => started;

export function startEngine(game: string): Promise<void> {
  engineState.value = "loading";
  started = quick.call("playing.warm_up", { game }).then(
    () => {
      engineState.value = "ready";
    },
    (error) => {
      console.error(error);
      engineState.value = "failed";
    },
  );
  return started;
}

/** What to tell the user of an error from a call. */
export function complaint(error: unknown): string {
  if (error instanceof Refusal) return error.message;
  console.error(error);
  return say("crashed");
}
