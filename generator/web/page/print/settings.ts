import { catalogue } from "../shared/catalogue";
import { chosen } from "../shared/GameChoice";
import { Stored } from "../shared/storage";

export const settings = new Stored("print", {
  document: "pack",
  students: catalogue.usual_class,
  masters: false,
  paper: "A4",
  boardPaper: "A3",
  tile: "",
  theme: "colour",
  largePrint: false,
  title: "",
  puzzles: 4,
  seed: 1,
  /** In the pack, in place of the ready-made ones. */
  newPuzzles: false,
  /** By document. */
  suffixes: {} as Record<string, string>,
  /** Of the figure, by game and edition. */
  positions: {} as Record<string, string>,
  marks: { moves: "", forbidden: "", dots: "", ringed: "", crop: "" },
  width: "85mm",
  liveText: false,
});

export type Settings = typeof settings.value;

/** The options that every job takes, apart from the game. */
export function look() {
  const { theme, title, largePrint } = settings.value;
  return { theme, title, large_print: largePrint };
}

const editionKey = () => `${chosen.value.game}/${chosen.value.edition}`;

/** Empty for the usual start. */
export function figurePosition(): string {
  return settings.value.positions[editionKey()] ?? "";
}

export function setFigurePosition(text: string): void {
  settings.change({ positions: { ...settings.value.positions, [editionKey()]: text } });
}
