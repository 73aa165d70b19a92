// See generator/web/club.py.

import type { SheetToCheck } from "../check/types";

export interface ClubSoFar {
  options: object;
  children: string[];
  rounds: SheetToCheck[][];
  absent: string[];
  bell: boolean;
}

export interface Table {
  table: number;
  black: string;
  white: string;
  /** A record of the game for each result. The result "" is none. */
  records: Record<string, string>;
}

export interface Meeting {
  round: number;
  standings: { place: number; name: string; played: number; points: string }[];
  tables: Table[];
  bye: string | null;
  /** A record of who does not play. */
  note: string;
  queries: string[];
}
