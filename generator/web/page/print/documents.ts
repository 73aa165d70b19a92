// What can be printed. A new document is an entry here, and three texts in site/print.toml.

import type { ComponentType } from "preact";
import type { Order } from "../python/printing";
import { children } from "../shared/ClassList";
import type { IconName } from "../shared/Icon";
import { FigureSetup } from "./FigureSetup";
import type { FIELDS } from "./fields";
import { figure, type Settings } from "./settings";

type Field = keyof typeof FIELDS;

export interface Document {
  name: string;
  icon: IconName;
  job: Order["job"];
  fields: Field[];
  /** The fields under "More". */
  rareFields: Field[];
  /** The usual one first. */
  suffixes: [string, ...string[]];
  /** Null stands for a number that is still to be typed. */
  arguments: (settings: Settings) => Record<string, unknown>;
  /** It is offered under "More". */
  rare?: boolean;
  /** A lesson is chosen in place of a game. */
  byLesson?: boolean;
  /** Shown beside the preview. */
  Editor?: ComponentType;
}

const LOOK = ["theme", "title", "largePrint"] as const;

/** Empty for the single file, which has no address that others could open. */
function ownAddress(): string {
  const { protocol, origin, pathname } = location;
  return protocol.startsWith("http") ? origin + pathname.replace(/index\.html$/, "") : "";
}

function theClass({ students }: Settings) {
  return children().length ? { children: children() } : { students };
}

export const DOCUMENTS: [Document, ...Document[]] = [
  {
    name: "pack",
    icon: "pack",
    job: "pack",
    fields: ["students", "paper", "classList", ...LOOK],
    rareFields: ["rarePaper", "masters", "newPuzzles", "fonts"],
    suffixes: [".pdf"],
    arguments: (settings) => ({
      ...theClass(settings),
      ...(settings.newPuzzles && { seed: settings.seed }),
      paper: settings.paper,
      masters: settings.masters,
      address: ownAddress(),
    }),
  },
  {
    name: "unit",
    icon: "lessons",
    job: "unit",
    fields: ["students", "paper", "classList", ...LOOK],
    rareFields: ["rarePaper", "masters", "fonts"],
    suffixes: [".pdf"],
    arguments: (settings) => ({
      ...theClass(settings),
      ...(settings.lesson > 0 && { lesson: settings.lesson }),
      paper: settings.paper,
      masters: settings.masters,
    }),
    byLesson: true,
  },
  {
    name: "board",
    icon: "board",
    job: "board",
    fields: ["boardPaper", "tile", ...LOOK],
    rareFields: ["rareBoardPaper", "fonts"],
    suffixes: [".pdf", ".svg", ".png"],
    arguments: ({ boardPaper, tile }) => ({ paper: boardPaper, ...(tile && { tile }) }),
  },
  {
    name: "rulebook",
    icon: "book",
    job: "rulebook",
    fields: ["paper", ...LOOK],
    rareFields: ["rarePaper", "fonts"],
    suffixes: [".pdf", ".html", ".md"],
    arguments: ({ paper }) => ({ paper }),
  },
  {
    name: "brief",
    icon: "page",
    job: "rulebook",
    fields: ["paper", ...LOOK],
    rareFields: ["rarePaper", "fonts"],
    suffixes: [".pdf"],
    arguments: ({ paper }) => ({ paper, brief: true }),
  },
  {
    name: "pieces",
    icon: "pieces",
    job: "pieces",
    fields: ["students", "paper", "boardPaper", "classList", ...LOOK],
    rareFields: ["rarePaper", "rareBoardPaper", "fonts"],
    suffixes: [".pdf"],
    arguments: (settings) => ({
      ...theClass(settings),
      paper: settings.paper,
      board_paper: settings.boardPaper,
    }),
  },
  {
    name: "scoresheet",
    icon: "sheet",
    job: "scoresheet",
    fields: ["paper", "classList", ...LOOK],
    rareFields: ["rarePaper", "fonts"],
    suffixes: [".pdf", ".xlsx", ".csv"],
    arguments: ({ paper }) => ({ paper, children: children() }),
  },
  {
    name: "puzzles",
    icon: "puzzle",
    job: "puzzles",
    fields: ["puzzles", "seed", "paper", ...LOOK],
    rareFields: ["rarePaper", "fonts"],
    suffixes: [".pdf"],
    arguments: ({ puzzles, seed, paper }) => ({ count: puzzles, seed, paper }),
  },
  {
    name: "figure",
    icon: "figure",
    job: "figure",
    fields: ["width", "theme", "largePrint", "liveText"],
    rareFields: [],
    suffixes: [".svg", ".pdf", ".png"],
    arguments: ({ width }) => {
      const { position, marks, hidden } = figure();
      return { ...(position && { of: position }), marks: { ...marks, hidden }, width };
    },
    rare: true,
    Editor: FigureSetup,
  },
];
