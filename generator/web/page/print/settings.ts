import { catalogue, STANDARD } from "../shared/catalogue";
import { chosen, chosenByHand } from "../shared/GameChoice";
import { Stored } from "../shared/storage";

export const NO_MARKS = { moves: "", forbidden: "", dots: "", ringed: "", crop: "" };

export interface Figure {
  /** Empty for the usual start. */
  position: string;
  /** Pieces that were rubbed out, although a position cannot do without them. */
  hidden: string[];
  marks: typeof NO_MARKS;
}

export const settings = new Stored("print", {
  document: "pack",
  /** Like the other numbers, it is null while its box is empty. */
  students: catalogue.usual_class as number | null,
  masters: false,
  paper: "A4",
  boardPaper: "A3",
  tile: "",
  theme: "colour",
  largePrint: false,
  title: "",
  /** Empty for the page's own. */
  language: "",
  /** Their names. The files are in the file store. */
  fonts: [] as string[],
  puzzles: 4 as number | null,
  seed: 1 as number | null,
  /** In the pack, in place of the ready-made ones. */
  newPuzzles: false,
  /** Of the unit, or 0 for its overview. */
  lesson: 1,
  /** By document. */
  suffixes: {} as Record<string, string>,
  /** These three are of the figure, by game and edition. */
  positions: {} as Record<string, string>,
  hidden: {} as Record<string, string[]>,
  marksOf: {} as Record<string, Figure["marks"]>,
  /** Release 1.1 had one set for all games. */
  marks: undefined as Figure["marks"] | undefined,
  width: "85mm",
  liveText: false,
});

export type Settings = typeof settings.value;

if (settings.value.marks) {
  const key = `${chosen.value.game}/${chosenByHand() ?? STANDARD}`;
  settings.change({ marksOf: { [key]: settings.value.marks }, marks: undefined });
}

export const editionKey = () => `${chosen.value.game}/${chosen.value.edition}`;

export function figure(): Figure {
  const [{ positions, hidden, marksOf }, key] = [settings.value, editionKey()];
  return {
    position: positions[key] ?? "",
    hidden: hidden[key] ?? [],
    marks: marksOf[key] ?? NO_MARKS,
  };
}

export function setFigure(changes: Partial<Figure>): void {
  const [{ positions, hidden, marksOf }, key] = [settings.value, editionKey()];
  const changed = { ...figure(), ...changes };
  settings.change({
    positions: { ...positions, [key]: changed.position },
    hidden: { ...hidden, [key]: changed.hidden },
    marksOf: { ...marksOf, [key]: changed.marks },
  });
}

/** A new figure, so the old one's marks go. */
export function setFigurePosition(position: string): void {
  setFigure({ position, hidden: [], marks: NO_MARKS });
}
