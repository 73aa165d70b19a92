// What all printouts have in common, wherever on the page they are made.

import { del, get, set } from "idb-keyval";
import { slow } from "../engine/engine";
import type { PrintStyle, SavedFile } from "../python/printing";
import { catalogue, language } from "../shared/catalogue";
import { cannotStore, fileStore } from "../shared/storage";
import { settings } from "./settings";

const fonts = new Map<string, SavedFile["data"]>();

const keyOf = (name: string) => `font/${name}`;

export function printLanguage(): string {
  return settings.value.language in catalogue.languages ? settings.value.language : language;
}

/** It changes whenever the look does. */
export function lookKey(): string {
  const { theme, title, largePrint, fonts } = settings.value;
  return JSON.stringify([theme, title, largePrint, fonts, printLanguage()]);
}

export async function chosenLook(): Promise<PrintStyle> {
  const { theme, title, largePrint } = settings.value;
  const files: SavedFile[] = [];
  for (const name of settings.value.fonts) {
    const data = fonts.get(name) ?? (await get(keyOf(name), fileStore).catch(() => undefined));
    if (data) files.push({ name, data });
  }
  return { theme, title, large_print: largePrint, language: printLanguage(), fonts: files };
}

/** For letters that the theme's fonts lack. A file that is no font is refused. */
export async function addFont(file: File): Promise<void> {
  const font = { name: file.name, data: new Uint8Array(await file.arrayBuffer()) };
  await slow.call("printing.check_font", { font });
  await set(keyOf(font.name), font.data, fileStore).catch(() => {
    fonts.set(font.name, font.data);
    cannotStore.value = true;
  });
  settings.change({ fonts: [...new Set([...settings.value.fonts, font.name])] });
}

export function removeFont(name: string): void {
  settings.change({ fonts: settings.value.fonts.filter((other) => other !== name) });
  fonts.delete(name);
  del(keyOf(name), fileStore).catch(() => {});
}
