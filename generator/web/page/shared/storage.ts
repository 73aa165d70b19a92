// What the page keeps on the device. Every key carries the format's version.
//
// All the sites of one GitHub Pages account share their storage, so a copy in a folder adds that
// folder to its keys. A copy at the root does not, and nor does the single file, whose memory
// stick has another path on each day. Release 1.1 used the plain keys everywhere, so a copy in a
// folder starts with a duplicate of what they hold.

import { type Signal, signal } from "@preact/signals";
import { clear, createStore, get, keys, set, type UseStore } from "idb-keyval";

const PLAIN = "boardpress-1";
const folder = location.protocol === "file:" ? "/" : new URL(".", location.href).pathname;
const OWN = folder === "/" ? PLAIN : `${PLAIN}@${encodeURIComponent(folder)}`;
/** Set by a copy at the root: "shared" if it found the plain keys in use, or else "private". */
const ROOT_MARK = `${PLAIN} root`;
/** "settings" once those have been duplicated, and "all" once the files have too. */
const INHERITED_MARK = `${OWN} inherited`;

export const cannotStore = signal(false);
const [ownFiles, plainFiles] = [createStore(OWN, "files"), createStore(PLAIN, "files")];

function namesIn(space: string): string[] {
  const prefix = `${space}/`;
  const found = Object.keys(localStorage).filter((key) => key.startsWith(prefix));
  return found.map((key) => key.slice(prefix.length));
}

function removeAll(space: string): void {
  for (const name of namesIn(space)) localStorage.removeItem(`${space}/${name}`);
}

/** The settings are there before its first pause, in time for whatever reads them. */
async function inherit(): Promise<void> {
  const names = namesIn(PLAIN);
  if (OWN === PLAIN) {
    localStorage[ROOT_MARK] ??= names.length ? "shared" : "private";
    return;
  }
  if (!names.length || localStorage[ROOT_MARK] === "private") return;
  if (!localStorage[INHERITED_MARK]) {
    for (const name of names) localStorage[`${OWN}/${name}`] ??= localStorage[`${PLAIN}/${name}`];
    localStorage[INHERITED_MARK] = "settings";
  }
  if (localStorage[INHERITED_MARK] === "all") return;
  for (const key of await keys(plainFiles)) await set(key, await get(key, plainFiles), ownFiles);
  localStorage[INHERITED_MARK] = "all";
}

const inherited = inherit().catch(() => {
  cannotStore.value = true;
});

/** For users' files, which are too large for localStorage. */
export const fileStore: UseStore = (mode, use) => inherited.then(() => ownFiles(mode, use));

/** Settings that are saved at every change, and are the same in all tabs. */
export class Stored<T extends object> {
  private readonly key: string;
  private readonly current: Signal<T>;

  constructor(
    name: string,
    private readonly usual: T,
  ) {
    this.key = `${OWN}/${name}`;
    this.current = signal(this.read());
    addEventListener("storage", (event) => {
      if (event.key === this.key || event.key === null) this.current.value = this.read();
    });
  }

  get value(): T {
    return this.current.value;
  }

  change(changes: Partial<T>): void {
    this.current.value = { ...this.current.peek(), ...changes };
    this.save(() => localStorage.setItem(this.key, JSON.stringify(this.current.peek())));
  }

  forget(): void {
    this.current.value = this.usual;
    this.save(() => localStorage.removeItem(this.key));
  }

  private read(): T {
    try {
      return { ...this.usual, ...JSON.parse(localStorage.getItem(this.key) ?? "{}") };
    } catch {
      return this.usual;
    }
  }

  private save(write: () => void): void {
    try {
      write();
    } catch {
      cannotStore.value = true;
    }
  }
}

/** The value of each `Stored`, by its name. */
export function everything(): Record<string, unknown> {
  const read = (name: string) => [name, JSON.parse(localStorage[`${OWN}/${name}`])];
  return Object.fromEntries(namesIn(OWN).map(read));
}

/** If there is no room, it throws and the old values stay. Reload the page afterwards. */
export function replaceEverything(values: Record<string, unknown>): void {
  const write = (all: Record<string, unknown>) => {
    removeAll(OWN);
    for (const [name, value] of Object.entries(all)) {
      localStorage.setItem(`${OWN}/${name}`, JSON.stringify(value));
    }
  };
  const before = everything();
  try {
    write(values);
  } catch (error) {
    write(before);
    throw error;
  }
}

/** What 1.1 left under the plain keys goes too, unless a copy at the root is using it. */
export async function forgetEverything(): Promise<void> {
  const forget = async () => {
    const leftovers = !localStorage[ROOT_MARK] && localStorage[INHERITED_MARK];
    removeAll(OWN);
    if (!leftovers) return;
    removeAll(PLAIN);
    await clear(plainFiles);
  };
  await Promise.allSettled([clear(fileStore), inherited.then(forget)]);
  location.reload();
}
