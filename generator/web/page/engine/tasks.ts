// Work that a user can watch and cancel.

import { signal } from "@preact/signals";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import {
  type Arguments,
  complaint,
  type Engine,
  type Name,
  type Result,
  type Watching,
} from "./engine";

/** Runs one piece of work at a time: a new one cancels the one before. */
export class Task {
  readonly state = signal<"idle" | "busy" | "cancelled" | "failed">("idle");
  /** From 0 to 1, where the work can tell. */
  readonly share = signal<number | undefined>(undefined);
  readonly problem = signal("");
  private controller = new AbortController();
  private work: (watching: Watching) => Promise<void> = async () => {};

  async run(work = this.work, delayMs = 0): Promise<void> {
    this.controller.abort();
    this.controller = new AbortController();
    this.work = work;
    const { signal } = this.controller;
    this.state.value = "busy";
    this.share.value = undefined;
    const progress = (done: number, total: number) => {
      if (!signal.aborted && total > 1) this.share.value = done / total;
    };
    try {
      if (delayMs) await new Promise((resolve) => setTimeout(resolve, delayMs));
      signal.throwIfAborted();
      await work({ signal, progress });
      if (!signal.aborted) this.state.value = "idle";
    } catch (error) {
      if (signal.aborted) return;
      this.problem.value = complaint(error);
      this.state.value = "failed";
    }
  }

  cancel(): void {
    this.controller.abort();
    if (this.state.peek() === "busy") this.state.value = "cancelled";
  }

  /** Cancels it, and leaves nothing to say about it. */
  forget(): void {
    this.controller.abort();
    this.state.value = "idle";
  }
}

export function useTask(): Task {
  const task = useMemo(() => new Task(), []);
  useEffect(() => () => task.cancel(), [task]);
  return task;
}

/** Calls again whenever the request changes. The last result stays until the next one comes. */
export function useCall<N extends Name>(
  engine: Engine,
  name: N,
  request: Arguments<N>,
  delayMs = 0,
): [Result<N> | undefined, Task] {
  const task = useTask();
  const [result, setResult] = useState<Result<N>>();
  useLayoutEffect(() => {
    task.run(async (watching) => setResult(await engine.call(name, request, watching)), delayMs);
  }, [name, JSON.stringify(request)]);
  return [result, task];
}
