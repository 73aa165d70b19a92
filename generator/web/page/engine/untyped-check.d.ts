// The calls that Python does not type yet.

import type { CheckedGame, SheetToCheck } from "../check/types";
import type { EditionName, ShownPosition as Position, Score } from "../python/boards";
import type { Download } from "../python/printing";

declare module "../python/calls" {
  interface Calls {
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
    "checking.telling_moment"(
      _: EditionName & {
        sheets: SheetToCheck[];
        bell: boolean;
        number: number;
      },
    ): { text: string; position: Position } | null;
    "checking.moment"(_: EditionName & { start: string; moves: string[] }): {
      position: Position;
      scores: Score[];
    };
  }
}
