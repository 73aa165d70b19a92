// What is in the sheets' files. A photograph is read once, and what was found takes its place.

import { del, get, set } from "idb-keyval";
import { Refusal } from "../engine/parts";
import { cannotStore, fileStore } from "../shared/storage";
import { say } from "../shared/words";
import { type Bytes, scan } from "./pictures";

/** So that the page works on where a browser will store nothing. */
const unstored = new Map<string, Bytes>();
const ready = new Map<string, Promise<Bytes>>();
/** One at a time, since a decoded photograph is large. */
let queue: Promise<unknown> = Promise.resolve();

export async function keepContent(id: string, data: Bytes): Promise<void> {
  try {
    await set(id, data, fileStore);
  } catch {
    unstored.set(id, data);
    cannotStore.value = true;
  }
}

async function load(id: string, name: string): Promise<Bytes> {
  const data = unstored.get(id) ?? (await get<Bytes>(id, fileStore));
  if (!data) throw new Refusal(say("cannot-open", { file: name }));
  const found = await scan(data);
  // The sheet may have been removed while it was read.
  if (found && ready.has(id)) await keepContent(id, found);
  return found ?? data;
}

export function contentOf(id: string, name: string): Promise<Bytes> {
  const coming = ready.get(id) ?? queue.then(() => load(id, name));
  ready.set(id, coming);
  queue = Promise.all([queue, coming.catch(() => ready.delete(id))]);
  return coming;
}

export async function discardContents(ids: string[]): Promise<void> {
  for (const id of ids) {
    unstored.delete(id);
    ready.delete(id);
  }
  await Promise.allSettled(ids.map(async (id) => del(id, fileStore)));
}
