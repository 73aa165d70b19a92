// See playing.py, puzzles.py and rules.py in generator/web/.

import type { Position, Score } from "../board/types";

/** The answer that moves nothing, as in generator/analysis/coach.py. */
export const SKIP = -1;

export interface Ask {
  side: string;
  cells: number[];
  faces: number[];
  skip: string;
  lifted: number | null;
  thrown: number[];
}

export interface View {
  moves: string[];
  movesInARow: number;
  /** The answers so far in this turn. */
  given: number[];
  position: Position;
  scores: Score[];
  /** Null when the game is over. */
  ask: Ask | null;
  prompt: string;
  lastMove: string;
  refusal: { why: string; rule: number } | null;
}

export interface Rule {
  number: number;
  count: number;
  section: string;
  title: string;
  text: string;
  figures: { picture: string; caption: string; alt: string }[];
}

export interface Puzzle {
  question: string;
  explanation: string;
  difficulty: number;
  asked: Position;
  answered: Position;
  solution: string[];
  movesToWin: number;
  /** Moves, by their letters on the board. */
  choices: Record<string, string>;
  key: string[];
}
