// The club's records. Standings and pairings are never stored, but worked out from these.

import { discard, keep, pile, type Sheet, toCheck } from "../check/sheets";
import { look } from "../print/settings";
import { classList } from "../shared/ClassList";
import { chosenForClass } from "../shared/GameChoice";
import { Stored } from "../shared/storage";
import { say } from "../shared/words";
import type { ClubSoFar, Meeting, Table } from "./types";

export interface Round {
  typed: string;
  sheets: Sheet[];
}

export const term = new Stored("club", {
  rounds: [] as Round[],
  /** From the round that is being played. */
  absent: [] as string[],
  /** Of that round, by `pairKey`. */
  results: {} as Record<string, string>,
});

export const pairKey = ({ black, white }: Table) => `${black}\n${white}`;

export async function soFar(): Promise<ClubSoFar> {
  const { names } = classList.value;
  const records = ({ typed, sheets }: Round) => {
    const own = { id: "", name: say("club-typed-file"), text: typed, settled: {} };
    return Promise.all((typed.trim() ? [own, ...sheets] : sheets).map(toCheck));
  };
  return {
    options: { ...chosenForClass.value, ...look() },
    children: names,
    rounds: await Promise.all(term.value.rounds.map(records)),
    absent: term.value.absent.filter((name) => names.includes(name)),
    bell: pile.value.bell,
  };
}

export function finishRound({ note, tables }: Meeting): void {
  const { rounds, results } = term.value;
  const games = tables.map((table) => table.records[results[pairKey(table)] ?? ""]);
  const typed = [note, ...games].filter(Boolean).join("\n");
  term.change({ rounds: [...rounds, { typed, sheets: [] }], absent: [], results: {} });
}

export function editRound(at: number, changes: Partial<Round>): void {
  const rounds = [...term.value.rounds];
  rounds[at] = { typed: "", sheets: [], ...rounds[at], ...changes };
  term.change({ rounds });
}

/** Past the last round, they make a new one. */
export async function addSheets(at: number, files: File[]): Promise<void> {
  const kept = await Promise.all(files.map(keep));
  if (kept.length) editRound(at, { sheets: [...(term.value.rounds[at]?.sheets ?? []), ...kept] });
}

export function removeSheet(at: number, id: string): void {
  editRound(at, { sheets: term.value.rounds[at]?.sheets.filter((sheet) => sheet.id !== id) });
  discard([id]);
}

export function removeRound(at: number): void {
  discard(term.value.rounds[at]?.sheets.map((sheet) => sheet.id) ?? []);
  term.change({ rounds: term.value.rounds.toSpliced(at, 1) });
}
