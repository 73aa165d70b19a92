// See generator/web/checking.py, and the JSON in docs/checking.md.

export interface SheetToCheck {
  name: string;
  /** Null for a file that is too large, and for pictures. */
  content: string | Uint8Array | null;
  /** What `photographs.scan` found in a file of pictures. */
  scan?: Uint8Array;
  settled: Record<number, string[]>;
}

export interface Finding {
  severity: "error" | "warning";
  message: string;
  ply: number | null;
  line: number;
  column: number;
  /** Of its move as written. Any other finding is about the rest of its line. */
  length: number | null;
  rule_number: number | null;
}

export interface Change {
  label: string;
  ply: number | null;
  row: number;
  description: string;
  confidence: number;
  settled: boolean;
  accept: string;
  reject: string;
}

export interface Doubt {
  label: string;
  ply: number | null;
  row: number;
  description: string;
  options: { move: string; confidence: number; settle: string }[];
}

export interface Step {
  row: number | null;
  ply: number | null;
  place: [line: number, column: number] | null;
  written: string;
  move: string;
  changed: boolean;
}

export interface CheckedGame {
  file: string;
  /** Among its file's games, from 0. */
  number: number;
  source: string;
  game: string;
  edition: string;
  title: string;
  players: Record<string, string | null>;
  verdict: string;
  label: string;
  outcome: string;
  findings: Finding[];
  repairs: { changes: Change[]; score: { description: string } }[];
  doubts: Doubt[];
  partner: { file: string } | null;
  start: string;
  steps: Step[];
  /** From a photograph, as data addresses: hand-written names by side, and moves' boxes by ply. */
  name_pictures: Record<string, string>;
  pictures: Record<number, string>;
}
