// A pile of score sheets, what was decided about them, and their verdicts.
// Python groups and judges them. The page only keeps each verdict under the stamp that it has.

import { computed, signal } from "@preact/signals";
import { get, set } from "idb-keyval";
import { slow, type Watching } from "../engine/engine";
import { Refusal } from "../engine/parts";
import { Task } from "../engine/tasks";
import type { EditionName } from "../python/boards";
import type { CheckedGame } from "../python/checked_game";
import type { ListedGame, Listing, SentPile, SentSheet } from "../python/checking";
import type { Decision } from "../python/records.repair.decisions";
import { catalogue, language } from "../shared/catalogue";
import { fileStore, Stored } from "../shared/storage";
import { say } from "../shared/words";
import { contentOf, discardContents, keepContent } from "./contents";

export interface Sheet {
  id: string;
  name: string;
  /** What was typed or edited here. Without it, the content is in the file store. */
  text?: string;
  tooLarge?: boolean;
  /** Oldest first. */
  decisions?: Decision[];
  /** The decisions as release 1.1 stored them, until Python has converted them. */
  settled?: Record<number, string[]>;
}

/** `judged` has every verdict so far, and `about` is the state of the pile that they are for. */
type Findings = Listing & { about: string };

const NOTHING: Findings = { about: "", games: [], removed: [], judged: {}, summary: null };

const newId = () => crypto.getRandomValues(new BigUint64Array(1)).join();

export const isSame = (one: Decision, other: Decision) =>
  (["game", "kind", "place", "text", "over"] as const).every((key) => one[key] === other[key]);

export class Pile {
  readonly task = new Task();
  /** The id of the sheet on the screen, which is judged first. */
  watched = "";
  private readonly stored: Stored<{ sheets: Sheet[]; bell: boolean }>;
  private readonly findings = signal(NOTHING);
  private readonly cacheKey: string;
  private recalled?: Promise<void>;

  /** `rules` are for records that do not name their own. */
  constructor(
    name: string,
    private readonly rules: () => EditionName & { bell?: boolean },
    private readonly onChecked?: (games: CheckedGame[]) => void,
  ) {
    this.stored = new Stored(name, { sheets: [] as Sheet[], bell: false as boolean });
    this.cacheKey = `verdicts/${name}`;
  }

  get sheets(): Sheet[] {
    return this.stored.value.sheets;
  }

  get bell(): boolean {
    return this.rules().bell ?? this.stored.value.bell;
  }

  set bell(bell: boolean) {
    this.stored.change({ bell });
  }

  /** It changes whenever a verdict may. */
  readonly state = computed(() =>
    JSON.stringify([this.sheets, this.rules(), this.bell, language, catalogue.version]),
  );

  /** As last heard from Python, which may be behind. */
  get listing(): Listing {
    return this.findings.value;
  }

  get isCurrent(): boolean {
    return this.findings.value.about === this.state.value;
  }

  /** Nothing until they have been judged as the pile now is. */
  gamesOf(id: string): CheckedGame[] | undefined {
    const { games, judged } = this.listing;
    const own = games.filter((game) => game.sheets[0] === id).map((game) => judged[game.stamp]);
    return this.isCurrent && own.every((game) => game !== undefined) ? own : undefined;
  }

  /** Gives the new sheets' ids. */
  async add(files: File[]): Promise<string[]> {
    const order = new Intl.Collator(say("language"), { numeric: true });
    const sheets: Sheet[] = [];
    try {
      for (const file of files.toSorted((one, other) => order.compare(one.name, other.name))) {
        sheets.push(await sheetOf(file));
      }
    } finally {
      this.adopt(sheets);
    }
    return sheets.map((sheet) => sheet.id);
  }

  addText(text: string): string {
    const id = newId();
    this.adopt([{ id, name: say("typed-file"), text }]);
    return id;
  }

  /** Each gets a name of its own for good, so that it can be told from the others. */
  adopt(coming: Sheet[]): void {
    const sheets = [...this.sheets];
    for (const sheet of coming.filter(({ id }) => !sheets.some((old) => old.id === id))) {
      let name = sheet.name;
      for (let n = 2; sheets.some((other) => other.name === name); n++) {
        name = sheet.name.replace(/(\.[^.]*)?$/, `-${n}$1`);
      }
      sheets.push({ ...sheet, name });
    }
    this.stored.change({ sheets });
  }

  edit(id: string, changes: (sheet: Sheet) => Partial<Sheet>): void {
    const sheets = this.sheets.map((each) =>
      each.id === id ? { ...each, ...changes(each) } : each,
    );
    this.stored.change({ sheets });
  }

  decide(id: string, decision: Decision): void {
    this.edit(id, ({ decisions = [] }) => ({
      decisions: [...decisions.filter((old) => !isSame(old, decision)), decision],
    }));
  }

  takeBack(id: string, decision: Decision): void {
    this.edit(id, ({ decisions = [] }) => ({
      decisions: decisions.filter((old) => !isSame(old, decision)),
    }));
  }

  /** The other games of its file stay. */
  removeGame({ sheets, alone, removal }: ListedGame): void {
    if (alone) this.remove(sheets);
    else this.decide(sheets[0] ?? "", removal);
  }

  async remove(ids: string[]): Promise<void> {
    this.stored.change({ sheets: this.sheets.filter((sheet) => !ids.includes(sheet.id)) });
    await discardContents(ids);
  }

  /** Leaves nothing of it in the browser. */
  async discard(): Promise<void> {
    const ids = this.sheets.map((sheet) => sheet.id);
    this.task.cancel();
    this.stored.forget();
    this.findings.value = NOTHING;
    await discardContents([...ids, this.cacheKey]);
  }

  /** As Python takes it. Any photographs that have not been read yet are read now. */
  async toSend({ signal, progress }: Watching = {}, sheets = this.sheets): Promise<SentPile> {
    const { game, edition } = this.rules();
    const pile = { game, edition, bell: this.bell, sheets: [] as SentSheet[] };
    for (const { id, name, text, tooLarge, decisions = [] } of sheets) {
      signal?.throwIfAborted();
      const content = tooLarge ? null : (text ?? (await contentOf(id, name)));
      pile.sheets.push({ id, name, content, decisions });
      progress?.(pile.sheets.length, 2 * sheets.length);
    }
    return pile;
  }

  /** Brings the verdicts up to date in the background. */
  refresh(delayMs = 0): void {
    this.task.run(async (watching) => void (await this.check(watching)), delayMs);
  }

  async check(watching: Watching = {}): Promise<CheckedGame[]> {
    this.recalled ??= this.recall();
    await this.recalled;
    await this.upgrade(watching);
    while (!this.isCurrent || !this.listing.summary) await this.judgeMore(watching);
    const { games, judged } = this.listing;
    const checked = games.flatMap((game) => judged[game.stamp] ?? []);
    this.onChecked?.(checked);
    return checked;
  }

  private async judgeMore({ signal, progress }: Watching): Promise<void> {
    const about = this.state.value;
    const pile = await this.toSend({ signal, progress: this.isCurrent ? undefined : progress });
    const before = this.listing.judged;
    const counts = Object.entries(before).map(([stamp, game]) => [stamp, game.counted]);
    const request = { pile, known: Object.fromEntries(counts), first: this.watched };
    const news = pile.sheets.length
      ? await slow.call("checking.check", request, { signal })
      : { ...NOTHING, summary: [] };
    const judged: Listing["judged"] = {};
    for (const { stamp } of news.games) {
      const game = news.judged[stamp] ?? before[stamp];
      if (game) judged[stamp] = game;
    }
    this.findings.value = { ...news, judged, about };
    progress?.(news.games.length + Object.keys(judged).length, 2 * news.games.length);
    // Without them, the next visit only takes longer.
    if (news.summary)
      set(this.cacheKey, JSON.stringify(this.findings.value), fileStore).catch(() => {});
  }

  private async recall(): Promise<void> {
    const findings: Findings = await get(this.cacheKey, fileStore)
      .then(JSON.parse)
      .catch(() => NOTHING);
    // Another release's verdicts may have another form.
    if (findings.about.endsWith(`"${catalogue.version}"]`)) this.findings.value = findings;
  }

  private async upgrade(watching: Watching): Promise<void> {
    for (const { id, settled = {} } of this.sheets) {
      if (!Object.keys(settled).length) continue;
      const request = { pile: await this.toSend(watching), sheet: id, settled };
      const converted = await slow.call("checking.upgraded", request, watching);
      this.edit(id, ({ decisions = [] }) => ({
        decisions: [...converted, ...decisions],
        settled: undefined,
      }));
    }
  }
}

async function sheetOf(file: File): Promise<Sheet> {
  const [id, { name }] = [newId(), file];
  if (file.size > catalogue.limits.recordBytes) return { id, name, tooLarge: true };
  const buffer = await file.arrayBuffer().catch(() => {
    throw new Refusal(say("cannot-open", { file: name }));
  });
  await keepContent(id, new Uint8Array(buffer));
  return { id, name };
}
