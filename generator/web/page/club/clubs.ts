// The clubs on this device. Only Python changes a term's members and rounds.

import { computed, signal } from "@preact/signals";
import { complaint, quick } from "../engine/engine";
import { chosenLook } from "../print/look";
import { settings } from "../print/settings";
import type { Step, Term } from "../python/club.term";
import { Stored } from "../shared/storage";
import { say } from "../shared/words";

/** As `Clubs` in generator/club/backup.py. */
export const clubs = new Stored("clubs", { terms: {} as Record<string, Term>, chosen: "" });

export const chosenId = computed(() => {
  const { terms, chosen } = clubs.value;
  return chosen in terms ? chosen : Object.keys(terms)[0];
});

/** Why the last change was refused. */
export const refusal = signal("");
/** How many changes are on their way. */
export const pending = signal(0);

let queue: Promise<unknown> = Promise.resolve();

export function store(id: string, term: Term): void {
  clubs.change({ terms: { ...clubs.value.terms, [id]: term } });
}

const newId = () => `club-${crypto.getRandomValues(new BigUint64Array(1))}`;

/** A browser that has refused may agree once the page has been used more. */
export async function askForLastingStorage(): Promise<void> {
  await navigator.storage?.persist?.().catch(() => {});
}

export function addClub(term: Term, id = newId()): void {
  clubs.change({ terms: { ...clubs.value.terms, [id]: term }, chosen: id });
  askForLastingStorage();
}

export const nameOf = ({ name }: { name: string }) => name.trim() || say("place-club");

/** With a number after it, if another class has it. */
export function freeName(wanted: string): string {
  const taken = new Set(Object.values(clubs.value.terms).map(nameOf));
  const stem = wanted.trim().replace(/ \(\d+\)$/, "") || say("place-club");
  let free = wanted.trim();
  for (let n = 2; taken.has(free || stem); n++) free = `${stem} (${n})`;
  return free;
}

/** A club's pages bear its own name, in place of the one that is set in Print. */
export async function printing(term: Term) {
  return { term, look: { ...(await chosenLook()), title: "" }, paper: settings.value.paper };
}

async function apply(id: string, change: (term: Term) => Promise<Term>): Promise<void> {
  const before = clubs.value.terms[id];
  if (!before) return;
  const after = await change(before);
  // Another tab, or a setting, may have changed the term meanwhile.
  if (clubs.value.terms[id] !== before) return apply(id, change);
  store(id, after);
}

/** One after another, so that quick taps all count. It gives whether the change was made. */
export function changeTerm(id: string, change: (term: Term) => Promise<Term>): Promise<boolean> {
  pending.value++;
  refusal.value = "";
  const done = queue
    .then(() => apply(id, change))
    .then(
      () => true,
      (error) => {
        refusal.value = complaint(error);
        return false;
      },
    )
    .finally(() => pending.value--);
  queue = done;
  return done;
}

export function take(id: string, asked: Partial<Step> & Pick<Step, "kind">): Promise<boolean> {
  const step = { round: 0, name: "", other: "", result: null, ...asked };
  return changeTerm(id, (term) => quick.call("club.take", { term, step }));
}
