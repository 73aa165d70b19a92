// A game in progress. Only its moves are kept, and Python says what they come to.

import { batch, computed, signal } from "@preact/signals";
import { type Arguments, complaint, quick, slow } from "../engine/engine";
import type { EditionName } from "../python/boards";
import type { KeptGame, ShownGame, ShownHint } from "../python/playing";
import { gameNamed } from "../shared/GameChoice";
import type { Stored } from "../shared/storage";
import { say } from "../shared/words";
import type { SavedMatch } from "./saved";

export type Answer = NonNullable<Arguments<"playing.play">["answer"]>;

/**
 * Whom the game waits for. An answer counts only in the phase that asks for it.
 * It is `paused` while a person looks back at one of the computer's turns.
 */
export type Phase = "loading" | "person" | "computer" | "paused" | "over";

/** The computer could answer at once, but then nobody would see what happened. */
const COMPUTER_PAUSE_MS = 700;

export class Match {
  readonly view = signal<ShownGame | undefined>(undefined);
  readonly hint = signal<ShownHint | null>(null);
  readonly problem = signal("");
  /** The `key` that the view shows. Another tab may have played on since. */
  private readonly shown = signal("");
  private queue = Promise.resolve();

  constructor(
    readonly edition: EditionName,
    readonly saved: Stored<SavedMatch>,
  ) {
    const { opening } = gameNamed(edition.game);
    const { at, start, given } = saved.value;
    const isUnplayed = at === 0 && !given.length && start === opening.ask?.side;
    // This board shows while Python is still starting.
    if (isUnplayed && opening.position.edition === edition.edition) this.view.value = opening;
  }

  get computerSide(): string | undefined {
    return this.saved.value.level ? this.saved.value.computer : undefined;
  }

  get kept(): KeptGame {
    const { start, moves, at, given, names } = this.saved.value;
    const computer = this.computerSide ? { [this.computerSide]: say("computer") } : {};
    const players = { ...names, ...computer };
    return { ...this.edition, start, moves: moves.slice(0, at), given, names: players };
  }

  readonly key = computed(() => JSON.stringify(this.kept));

  get phase(): Phase {
    const { at, moves, given } = this.saved.value;
    const ask = this.view.value?.ask;
    if (this.shown.value !== this.key.value) return "loading";
    if (!ask) return "over";
    if (ask.side !== this.computerSide) return "person";
    return at < moves.length && !given.length ? "paused" : "computer";
  }

  refresh(): void {
    this.inTurn(() => {});
  }

  answer(answer: Answer): void {
    this.inTurn(async () => {
      if (this.phase === "person")
        await this.take((kept) => quick.call("playing.play", { kept, answer }));
    });
  }

  /** It thinks in the other worker and outside the queue, so that no tap waits for it. */
  async letComputerAnswer(signal: AbortSignal): Promise<void> {
    const engine = this.view.value?.ask?.wants === "cell" ? slow : quick;
    const { level } = this.saved.value;
    const pause = new Promise((resolve) => setTimeout(resolve, COMPUTER_PAUSE_MS));
    await this.take(async (kept) => {
      const view = await engine.call("playing.computer", { kept, level }, { signal });
      await pause;
      signal.throwIfAborted();
      return view;
    });
  }

  async findHint(signal?: AbortSignal): Promise<void> {
    const asked = this.key.value;
    const hint = await slow.call("playing.hint", { kept: this.kept }, { signal });
    if (asked === this.key.value) this.hint.value = hint;
  }

  goTo(at: number): void {
    this.inTurn(() => this.jump(at));
  }

  /** Undoes or redoes one move, and the computer's with it. Undo first drops a half-made turn. */
  step(way: -1 | 1): void {
    this.inTurn(async () => {
      const { at, given } = this.saved.value;
      this.jump(way < 0 && given.length ? at : at + way);
      await this.catchUp();
      if (this.view.value?.ask?.side === this.computerSide) this.jump(this.saved.value.at + way);
    });
  }

  /** Drops the moves that have been undone. */
  playOnFromHere(): void {
    this.inTurn(() => this.saved.change({ moves: this.kept.moves }));
  }

  /** It needs no view, so even a stored game that is damaged can be left behind. */
  restart(start = this.saved.value.start): void {
    this.saved.change({ start, moves: [], at: 0, given: [] });
    this.refresh();
  }

  /** Each action starts from where the one before ended, however fast the taps come. */
  private inTurn(action: () => void | Promise<void>): void {
    const act = async () => {
      await this.catchUp();
      await action();
      await this.catchUp();
    };
    this.queue = this.queue.then(act).catch((error) => {
      this.problem.value = complaint(error);
    });
  }

  private jump(at: number): void {
    this.saved.change({ at: Math.max(0, Math.min(at, this.saved.value.moves.length)), given: [] });
  }

  private async catchUp(): Promise<void> {
    while (this.phase === "loading")
      await this.take((kept) => quick.call("playing.play", { kept }));
  }

  /** An answer to a game that has changed meanwhile is dropped. */
  private async take(ask: (kept: KeptGame) => Promise<ShownGame>): Promise<void> {
    const asked = this.key.value;
    const view = await ask(this.kept);
    if (asked !== this.key.value) return;
    const { moves, given } = view;
    const hasMoved = moves.length > this.saved.value.at;
    batch(() => {
      if (hasMoved) this.saved.change({ moves, at: moves.length, given });
      else if (`${given}` !== `${this.saved.value.given}`) this.saved.change({ given });
      this.shown.value = this.key.value;
      this.view.value = view;
      this.hint.value = null;
      this.problem.value = "";
    });
  }
}
