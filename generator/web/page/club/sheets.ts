// The score sheets of each round. They are read once, and the term keeps what was found.

import { Pile } from "../check/pile";
import { quick } from "../engine/engine";
import type { CheckedGame } from "../python/checked_game";
import type { Report } from "../python/club.term";
import { Stored } from "../shared/storage";
import { changeTerm, clubs } from "./clubs";

/** By a pile's name, its state when the term last got its reports. */
const counted = new Stored("club-sheets", {} as Record<string, string>);
const piles = new Map<string, Pile>();

export const pileName = (id: string, round: number) => `pile/${id}/${round}`;

export const reportsOf = (games: CheckedGame[]): Report[] =>
  games.map(({ report, sheet, number }) => ({ ...report, sheet, game: number }));

function rulesOf(id: string) {
  const { game = "", edition = "", bell = false } = clubs.value.terms[id] ?? {};
  return { game, edition, bell };
}

/** A short digest, since sheets may hold whole typed records. */
function stateOf(id: string, pile: Pile): string {
  let digest = 0;
  for (const letter of JSON.stringify([pile.sheets, rulesOf(id)])) {
    digest = (Math.imul(digest, 31) + letter.charCodeAt(0)) | 0;
  }
  return pile.sheets.length ? `${digest}` : "";
}

export function markCounted(id: string, round: number): void {
  counted.change({ [pileName(id, round)]: stateOf(id, pileOf(id, round)) });
}

async function count(id: string, number: number, games: CheckedGame[]): Promise<void> {
  const [reports, state] = [reportsOf(games), stateOf(id, pileOf(id, number))];
  if (await changeTerm(id, (term) => quick.call("club.with_sheets", { term, number, reports }))) {
    counted.change({ [pileName(id, number)]: state });
  }
}

export function pileOf(id: string, round: number): Pile {
  const name = pileName(id, round);
  const pile =
    piles.get(name) ??
    new Pile(
      name,
      () => rulesOf(id),
      (games) => count(id, round, games),
    );
  piles.set(name, pile);
  return pile;
}

/** Their reading was interrupted, or the club's rules have changed since. */
export function hasUncountedSheets(id: string, round: number): boolean {
  return stateOf(id, pileOf(id, round)) !== (counted.value[pileName(id, round)] ?? "");
}

export async function removeClub(id: string): Promise<void> {
  const { [id]: removed, ...terms } = clubs.value.terms;
  clubs.change({ terms });
  await Promise.all(removed?.rounds.map((_, at) => pileOf(id, at + 1).discard()) ?? []);
}
