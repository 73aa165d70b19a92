// What can be printed. A new document is an entry here, and its three texts in words.toml.

import type { ComponentType } from "preact";
import { classList } from "../shared/ClassList";
import type { IconName } from "../shared/Icon";
import { FigureSetup } from "./FigureSetup";
import type { FIELDS } from "./fields";
import { figurePosition, type Settings } from "./settings";

export interface Document {
  name: string;
  icon: IconName;
  /** Its module in generator/jobs/, where that is not its name. */
  job?: string;
  fields: (keyof typeof FIELDS)[];
  /** The usual one first. */
  suffixes: [string, ...string[]];
  arguments: (settings: Settings) => object;
  /** It is not steered to the edition that suits a lesson. */
  forDesigners?: boolean;
  /** Shown beside the preview. */
  Editor?: ComponentType;
}

const LOOK = ["theme", "title", "largePrint"] as const;

export const DOCUMENTS: [Document, ...Document[]] = [
  {
    name: "pack",
    icon: "pack",
    fields: ["students", "paper", "classList", ...LOOK, "masters", "newPuzzles"],
    suffixes: [".pdf"],
    arguments: ({ students, paper, masters, newPuzzles, seed }) => ({
      students,
      paper,
      masters,
      seed: newPuzzles ? seed : null,
      children: classList.value.names,
    }),
  },
  {
    name: "board",
    icon: "board",
    fields: ["boardPaper", "tile", ...LOOK],
    suffixes: [".pdf", ".svg", ".png"],
    arguments: ({ boardPaper, tile }) => ({ paper: boardPaper, tile: tile || null }),
  },
  {
    name: "rulebook",
    icon: "book",
    fields: ["paper", ...LOOK],
    suffixes: [".pdf", ".html", ".md"],
    arguments: ({ paper }) => ({ paper }),
  },
  {
    name: "brief",
    icon: "page",
    job: "rulebook",
    fields: ["paper", ...LOOK],
    suffixes: [".pdf"],
    arguments: ({ paper }) => ({ paper, brief: true }),
  },
  {
    name: "pieces",
    icon: "pieces",
    fields: ["students", "paper", "boardPaper", ...LOOK],
    suffixes: [".pdf"],
    arguments: ({ students, paper, boardPaper }) => ({
      paper,
      board_paper: boardPaper,
      sets: Math.ceil((classList.value.names.length || students) / 2),
    }),
  },
  {
    name: "scoresheet",
    icon: "sheet",
    fields: ["paper", "classList", ...LOOK],
    suffixes: [".pdf", ".xlsx", ".csv"],
    arguments: ({ paper }) => ({ paper, children: classList.value.names }),
  },
  {
    name: "puzzles",
    icon: "puzzle",
    fields: ["puzzles", "seed", "paper", ...LOOK],
    suffixes: [".pdf"],
    arguments: ({ puzzles, seed, paper }) => ({ count: puzzles, seed, paper }),
  },
  {
    name: "figure",
    icon: "figure",
    fields: ["width", "theme", "largePrint", "liveText"],
    suffixes: [".svg", ".pdf", ".png"],
    arguments: ({ marks, width }) => ({ of: figurePosition() || null, marks, width }),
    forDesigners: true,
    Editor: FigureSetup,
  },
];
