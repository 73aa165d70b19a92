// Keeping the verdicts up to date. Verdicts come at once, and repairs take their time.

import { signal } from "@preact/signals";
import { type Engine, quick, slow, type Watching } from "../engine/engine";
import { Task } from "../engine/tasks";
import { chosen } from "../shared/GameChoice";
import { pile, type Sheet, toCheck } from "./sheets";
import type { CheckedGame, SheetToCheck } from "./types";

interface Checked {
  games: CheckedGame[];
  /** The state of the sheet that they are about. */
  stamp: string;
  repaired: boolean;
}

/** By sheet. */
export const checked = signal<Record<string, Checked>>({});
export const summary = signal<string[]>([]);
export const classTask = new Task();

/** The class as it was when all its sheets were last checked together. */
let classStamp = "";

export const stampOf = (sheet: Sheet) => JSON.stringify([sheet, pile.value.bell, chosen.value]);

export const stampOfClass = () =>
  JSON.stringify([
    pile.value.sheets.map(({ id, text }) => [id, text]),
    pile.value.bell,
    chosen.value,
  ]);

export function isRepaired(sheet: Sheet): boolean {
  const known = checked.value[sheet.id];
  return known?.stamp === stampOf(sheet) && known.repaired;
}

async function check(engine: Engine, sheets: Sheet[], repair: boolean, watching: Watching) {
  const [stamps, { bell }] = [sheets.map(stampOf), pile.value];
  const request = { ...chosen.value, sheets: [] as SheetToCheck[], bell, repair };
  for (const sheet of sheets) {
    watching.signal?.throwIfAborted();
    const ready = await toCheck(sheet);
    request.sheets.push(ready);
    if (ready.scan) watching.progress?.(request.sheets.length, sheets.length);
  }
  const result = await engine.call("checking.check", request, watching);
  const news = { ...checked.value };
  for (const [place, { id, name }] of sheets.entries()) {
    const now = pile.value.sheets.find((sheet) => sheet.id === id);
    if (!now || stampOf(now) !== stamps[place] || (!repair && isRepaired(now))) continue;
    const games = result.games.filter((game) => game.file === name);
    news[id] = { games, stamp: stampOf(now), repaired: repair };
  }
  checked.value = news;
  return result;
}

/** All together, because only then are two sheets of one game noticed. */
export function checkClass(): void {
  const [{ sheets }, stamp] = [pile.value, stampOfClass()];
  const running = classTask.state.peek() === "busy";
  if (stamp === classStamp && (running || sheets.every(isRepaired))) return;
  classStamp = stamp;
  summary.value = [];
  classTask.run(async (watching) => {
    await check(slow, sheets, false, watching);
    summary.value = (await check(slow, sheets, true, watching)).summary;
  });
}

/** Fast enough for every keystroke. */
export async function markFaults(sheet: Sheet, watching: Watching): Promise<void> {
  await check(quick, [sheet], false, watching);
}

/** These sheets, each with the photographs after it that only go on with its game. */
export function withContinuations(chosen: Sheet[]): Sheet[] {
  let wanted = false;
  return pile.value.sheets.filter(({ id }) => {
    const continues = checked.value[id]?.games.length === 0;
    wanted = chosen.some((sheet) => sheet.id === id) || (wanted && continues);
    return wanted;
  });
}

/** Together with any sheets that were found to be of the same games. */
export async function repairSheet(sheet: Sheet, watching: Watching): Promise<void> {
  const gamesOf = ({ id }: Sheet) => checked.value[id]?.games ?? [];
  const names = (one: Sheet, other: Sheet) =>
    gamesOf(one).some((game) => game.partner?.file === other.name);
  const group = pile.value.sheets.filter(
    (other) => other.id === sheet.id || names(other, sheet) || names(sheet, other),
  );
  const repairable = () => `${group.flatMap(gamesOf).map((game) => game.repairs.length > 0)}`;
  const before = repairable();
  await check(slow, withContinuations(group), true, watching);
  // The summary counts the games that have a repair.
  if (repairable() !== before) classStamp = "";
}
