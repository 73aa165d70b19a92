// Release 1.1 kept one club as a class list and each round's records, and no pairings.

import { keys } from "idb-keyval";
import { checkPile } from "../check/Check";
import { Pile, type Sheet } from "../check/pile";
import { quick, type Watching } from "../engine/engine";
import { Refusal } from "../engine/parts";
import { settings } from "../print/settings";
import { classList } from "../shared/ClassList";
import { chosen } from "../shared/GameChoice";
import { cannotStore, fileStore, Stored } from "../shared/storage";
import { say } from "../shared/words";
import { addClub, clubs, freeName } from "./clubs";
import { markCounted, pileName, reportsOf } from "./sheets";

/** A tab that still runs 1.1 may store its club again, which must not replace the migrated one. */
const freeId = (id: string): string => (id in clubs.value.terms ? freeId(`${id}+`) : id);

/** The same at each try, so that an interrupted migration goes on where it stopped. */
const ID = freeId("club-1.1");

const old = new Stored("club", {
  rounds: [] as { typed: string; sheets: Sheet[] }[],
  absent: [] as string[],
  results: {} as Record<string, string>,
});

export function hasOldClub(): boolean {
  const { rounds, absent, results } = old.value;
  return rounds.length + absent.length + Object.keys(results).length > 0;
}

export async function migrate(watching: Watching): Promise<void> {
  const { rounds: played, absent, results } = old.value;
  const { names } = classList.value;
  const rules = { ...chosen.value, bell: checkPile.bell };
  const kept = new Set(await keys<string>(fileStore));
  // A file that the browser has lost becomes an empty one, which its round then asks about.
  const orEmpty = (sheet: Sheet) => (kept.has(sheet.id) ? sheet : { text: "", ...sheet });
  const rounds = [];
  for (const [at, { typed, sheets }] of played.entries()) {
    watching.progress?.(at, played.length);
    const pile = new Pile(pileName(ID, at + 1), () => rules);
    const own = { id: `typed-${at + 1}`, name: say("club-typed-file"), text: typed };
    pile.adopt((typed.trim() ? [own, ...sheets] : sheets).map(orEmpty));
    rounds.push(reportsOf(await pile.check({ signal: watching.signal })));
  }
  const request = { ...chosen.value, names, rounds, absent, results };
  const term = await quick.call("club.migrate", request, watching);
  addClub({ ...term, name: freeName(settings.value.title), bell: rules.bell }, ID);
  for (const at of played.keys()) markCounted(ID, at + 1);
  if (cannotStore.value) throw new Refusal(say("cannot-store"));
  old.forget();
}
