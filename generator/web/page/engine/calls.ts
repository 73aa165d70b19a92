// The functions of generator/web/ that the page calls, by module and name.

import type { BoardPicture, Position, Score } from "../board/types";
import type { CheckedGame, SheetToCheck } from "../check/types";
import type { ClubSoFar, Meeting } from "../club/types";
import type { Puzzle, Rule, View } from "../play/types";
import type { Order, PagePicture } from "../print/types";

export interface EditionName {
  game: string;
  edition: string;
}

export interface Table extends EditionName {
  /** A written position, or the side that begins from the usual one. */
  start: string;
  moves: string[];
}

export interface Notes {
  summary: string;
  warnings: string[];
}

export interface Download extends Notes {
  file: { name: string; data: Uint8Array<ArrayBuffer> } | null;
}

interface Answers {
  given?: number[];
  answers?: number[];
}

export interface Calls {
  "boards.board"(_: EditionName): BoardPicture;
  "rules.rule"(_: EditionName & { number: number }): Rule;
  "playing.warm_up"(_: { game: string }): null;
  "playing.play"(_: Table & Answers): View;
  "playing.computer"(_: Table & { given: number[]; strong: boolean }): View;
  "playing.record"(_: Table & { names: Record<string, string> }): { name: string; text: string };
  "puzzles.puzzles"(_: EditionName & { seed: number }): Puzzle[];
  "puzzles.attempt"(_: { puzzle: Puzzle; moves: string[] } & Required<Answers>): {
    view: View;
    result: "open" | "wrong" | "right" | "solved";
  };
  "setting_up.arrange"(
    _: EditionName & { start: string; spare?: number; cell?: number; turn?: string },
  ): { position: Position; turn: string; spares: { name: string; picture: string }[] };
  "printing.preview"(_: Order): Notes & { pages: PagePicture[]; remark: string };
  "printing.download"(_: Order & { suffix: string }): Download;
  "photographs.is_picture"(_: { start: Uint8Array }): boolean;
  "photographs.warm_up"(_: object): null;
  "photographs.scan"(_: { data: Uint8Array }): Uint8Array;
  "checking.warm_up"(_: EditionName): null;
  "checking.as_text"(_: { name: string; data: Uint8Array }): string | null;
  "checking.check"(_: EditionName & { sheets: SheetToCheck[]; bell: boolean; repair: boolean }): {
    games: CheckedGame[];
    summary: string[];
  };
  "checking.report"(_: {
    sheets: SheetToCheck[];
    bell: boolean;
    kind: string;
    options: object;
    paper: string;
  }): Download;
  "club.names"(_: { name: string; data: Uint8Array }): { names: string[]; warnings: string[] };
  "club.meeting"(_: ClubSoFar): Meeting;
  "club.download"(_: ClubSoFar & { final: boolean; paper: string }): Download;
  "checking.telling_moment"(
    _: EditionName & {
      sheets: SheetToCheck[];
      bell: boolean;
      number: number;
    },
  ): { text: string; position: Position } | null;
  "checking.moment"(_: Table): { position: Position; scores: Score[] };
}
