// The score sheets that the user has given, and what they have decided about them.

import { del, get, set } from "idb-keyval";
import { Refusal } from "../engine/parts";
import { catalogue } from "../shared/catalogue";
import { cannotStore, fileStore, Stored } from "../shared/storage";
import { say } from "../shared/words";
import { forgetScan, scanned } from "./pictures";
import type { SheetToCheck } from "./types";

export interface Sheet {
  id: string;
  name: string;
  /** What was typed or edited here. Without it, the content is in the file store. */
  text?: string;
  tooLarge?: boolean;
  /** The decisions on each of its games, oldest first. Only Python can read them. */
  settled: Record<number, string[]>;
}

export const pile = new Stored("check", { sheets: [] as Sheet[], bell: false });

/** So that the page works on where a browser will store nothing. */
const contents = new Map<string, Uint8Array>();

/** Reports tell sheets apart by their names. */
function freeName(name: string): string {
  const taken = new Set(pile.value.sheets.map((sheet) => sheet.name));
  let free = name;
  for (let n = 2; taken.has(free); n++) free = name.replace(/(\.[^.]*)?$/, `-${n}$1`);
  return free;
}

function add(sheet: Omit<Sheet, "settled">): string {
  const named = { ...sheet, name: freeName(sheet.name), settled: {} };
  pile.change({ sheets: [...pile.value.sheets, named] });
  return sheet.id;
}

const newId = () => crypto.getRandomValues(new BigUint64Array(1)).join();

export function addText(text: string): string {
  return add({ id: newId(), name: say("typed-file"), text });
}

export async function addFile(file: File): Promise<string> {
  return add(await keep(file));
}

/** Puts a file's content in the store. */
export async function keep(file: File): Promise<Sheet> {
  const [id, { name }] = [newId(), file];
  if (file.size > catalogue.limits.recordBytes) return { id, name, tooLarge: true, settled: {} };
  const buffer = await file.arrayBuffer().catch(() => {
    throw new Refusal(say("cannot-open", { file: name }));
  });
  contents.set(id, new Uint8Array(buffer));
  try {
    await set(id, contents.get(id), fileStore);
  } catch {
    cannotStore.value = true;
  }
  return { id, name, settled: {} };
}

export function edit(id: string, changes: Partial<Sheet>): void {
  const sheets = pile.value.sheets.map((sheet) =>
    sheet.id === id ? { ...sheet, ...changes } : sheet,
  );
  pile.change({ sheets });
}

export async function remove(ids: string[]): Promise<void> {
  pile.change({ sheets: pile.value.sheets.filter((sheet) => !ids.includes(sheet.id)) });
  await discard(ids);
}

export async function discard(ids: string[]): Promise<void> {
  for (const id of ids) contents.delete(id);
  ids.forEach(forgetScan);
  await Promise.allSettled(ids.map(async (id) => del(id, fileStore)));
}

export async function toCheck({ id, name, text, tooLarge, settled }: Sheet): Promise<SheetToCheck> {
  const content = tooLarge ? null : (text ?? contents.get(id) ?? (await get(id, fileStore)));
  if (content === undefined) throw new Refusal(say("cannot-open", { file: name }));
  const scan = content instanceof Uint8Array && (await scanned(id, content));
  return scan ? { name, content: null, scan, settled } : { name, content, settled };
}
