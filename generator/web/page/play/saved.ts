// The games that the page keeps: one for each edition, and one for trying a position again.

import type { EditionName } from "../python/boards";
import { STANDARD } from "../shared/catalogue";
import { chosen, chosenByHand } from "../shared/GameChoice";
import { go } from "../shared/route";
import { Stored } from "../shared/storage";

/** Release 1.1 had one opponent and one pair of names for all games. */
export const players = new Stored("players", {
  realDice: false,
  opponent: "friend",
  computer: "white",
  names: {} as Record<string, string>,
});
const OLD_LEVELS: Record<string, number> = { gentle: 1, strong: 3 };
const PRACTICE_LEVEL = 3;

const NEW_MATCH = {
  start: "black",
  moves: [] as string[],
  /** How many of the moves stand. The rest have been undone. */
  at: 0,
  given: [] as number[],
  /** The computer's, or 0 against a friend. */
  level: 0,
  /** The side that the computer takes. */
  computer: "white",
  names: {} as Record<string, string>,
};

export type SavedMatch = typeof NEW_MATCH;

const matches = new Map<string, Stored<SavedMatch>>();

export function savedMatch({ game, edition }: EditionName): Stored<SavedMatch> {
  const name = `game/${game}/${edition}`;
  const saved = matches.get(name) ?? new Stored(name, { ...NEW_MATCH, names: players.value.names });
  matches.set(name, saved);
  return saved;
}

/** Release 1.1 began on the standard edition, and a game that was left there stays in view. */
export function editionInPlay(): EditionName {
  const standard = { ...chosen.value, edition: STANDARD };
  const isLeftOver = !chosenByHand() && savedMatch(standard).value.moves.length > 0;
  return isLeftOver ? standard : chosen.value;
}

/** That release's computer opponent stays with the game that was open, and with no other. */
export function moveOldOpponent(): void {
  const { opponent, computer } = players.value;
  const level = OLD_LEVELS[opponent];
  if (!level) return;
  savedMatch(editionInPlay()).change({ level, computer });
  players.change({ opponent: "friend" });
}

export const practice = new Stored("practice", NEW_MATCH);
export const practiceEdition = new Stored("practice-edition", { game: "", edition: "" });

/** Opens Play at a position, with the computer against `side`. No saved game is touched. */
export function playFrom(from: EditionName & { start: string; side: string; name?: string }): void {
  const { game, edition, start, side, name = "" } = from;
  const computer = side === "black" ? "white" : "black";
  practiceEdition.change({ game, edition });
  practice.change({
    ...NEW_MATCH,
    start,
    computer,
    level: PRACTICE_LEVEL,
    names: { [side]: name },
  });
  go("play", "again");
}
