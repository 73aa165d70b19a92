// What the page keeps on the device. Every key carries the format's version.

import { type Signal, signal } from "@preact/signals";
import { clear, createStore } from "idb-keyval";

const FAMILY = "boardpress-";
const FORMAT = `${FAMILY}1`;

/** For users' files, which are too large for localStorage. */
export const fileStore = createStore(FORMAT, "files");
export const cannotStore = signal(false);

function read<T extends object>(key: string, usual: T): T {
  try {
    return { ...usual, ...JSON.parse(localStorage.getItem(key) ?? "{}") };
  } catch {
    return usual;
  }
}

/** Settings that are saved at every change, and are the same in all tabs. */
export class Stored<T extends object> {
  private readonly key: string;
  private readonly current: Signal<T>;

  constructor(name: string, usual: T) {
    this.key = `${FORMAT}/${name}`;
    this.current = signal(read(this.key, usual));
    addEventListener("storage", (event) => {
      if (event.key === this.key) this.current.value = read(this.key, usual);
    });
  }

  get value(): T {
    return this.current.value;
  }

  change(changes: Partial<T>): void {
    this.current.value = { ...this.current.peek(), ...changes };
    try {
      localStorage.setItem(this.key, JSON.stringify(this.current.peek()));
    } catch {
      cannotStore.value = true;
    }
  }
}

export async function forgetEverything(): Promise<void> {
  const forgetSettings = async () => {
    const own = Object.keys(localStorage).filter((key) => key.startsWith(FAMILY));
    for (const key of own) localStorage.removeItem(key);
  };
  await Promise.allSettled([forgetSettings(), clear(fileStore)]);
  location.reload();
}
