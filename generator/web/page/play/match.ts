// A game in progress. Only its moves are kept, and Python says what they come to.

import { signal } from "@preact/signals";
import { complaint, quick } from "../engine/engine";
import type { EditionName } from "../python/boards";
import type { View } from "../python/playing";
import { STANDARD } from "../shared/catalogue";
import { gameNamed } from "../shared/GameChoice";
import { Stored } from "../shared/storage";

export const players = new Stored("players", {
  opponent: "friend",
  /** The side that the computer takes. */
  computer: "white",
  realDice: false,
  names: {} as Record<string, string>,
});

export function computerSide(): string | undefined {
  return players.value.opponent === "friend" ? undefined : players.value.computer;
}

const NEW_GAME = { start: "black", moves: [] as string[], at: 0, given: [] as number[] };

export class Match {
  /** `at` is how many of the moves stand. The rest have been undone. */
  readonly saved: Stored<typeof NEW_GAME>;
  readonly view = signal<View | undefined>(undefined);
  readonly problem = signal("");
  private queue = Promise.resolve();

  constructor(readonly edition: EditionName) {
    this.saved = new Stored(`game/${edition.game}/${edition.edition}`, NEW_GAME);
    if (edition.edition === STANDARD && !this.saved.value.at) {
      this.view.value = gameNamed(edition.game).opening;
    }
  }

  get table() {
    const { start, moves, at } = this.saved.value;
    return { ...this.edition, start, moves: moves.slice(0, at) };
  }

  /** The computer waits while a person looks back through the game. */
  get awaitsComputer(): boolean {
    const { at, moves, given } = this.saved.value;
    const ask = this.view.value?.ask;
    return !!ask && ask.side === computerSide() && (at === moves.length || given.length > 0);
  }

  refresh(): void {
    this.inTurn(() => this.show([]));
  }

  answer(answer: number): void {
    this.inTurn(async () => {
      if (!this.awaitsComputer) await this.show([answer]);
    });
  }

  letComputerAnswer(): void {
    this.inTurn(async () => {
      if (!this.awaitsComputer) return;
      const [{ given }, strong] = [this.saved.value, players.value.opponent === "strong"];
      this.take(await quick.call("playing.computer", { ...this.table, given, strong }));
    });
  }

  goTo(at: number): void {
    this.inTurn(() => this.jump(at));
  }

  /** Undoes or redoes one move, and the computer's with it. Undo first drops a half-made turn. */
  step(way: -1 | 1): void {
    this.inTurn(async () => {
      const { at, given } = this.saved.value;
      await this.jump(way < 0 && given.length ? at : at + way);
      if (this.view.value?.ask?.side === computerSide()) await this.jump(this.saved.value.at + way);
    });
  }

  restart(start = this.saved.value.start): void {
    this.inTurn(() => {
      this.saved.change({ ...NEW_GAME, start });
      return this.show([]);
    });
  }

  /** Each action starts from where the one before ended, however fast the taps come. */
  private inTurn(action: () => Promise<void>): void {
    this.queue = this.queue.then(action).catch((error) => {
      this.problem.value = complaint(error);
    });
  }

  private jump(at: number): Promise<void> {
    this.saved.change({ at: Math.max(0, Math.min(at, this.saved.value.moves.length)), given: [] });
    return this.show([]);
  }

  private async show(answers: number[]): Promise<void> {
    const { given } = this.saved.value;
    this.take(await quick.call("playing.play", { ...this.table, given, answers }));
  }

  private take(view: View): void {
    const { moves, given } = view;
    if (moves.length > this.saved.value.at) this.saved.change({ moves, at: moves.length });
    if (`${given}` !== `${this.saved.value.given}`) this.saved.change({ given });
    this.view.value = view;
    this.problem.value = "";
  }
}

const matches = new Map<string, Match>();

/** Each edition keeps a game of its own, so choosing another loses nothing. */
export function matchOf(edition: EditionName): Match {
  const key = `${edition.game}/${edition.edition}`;
  const match = matches.get(key) ?? new Match(edition);
  matches.set(key, match);
  return match;
}
