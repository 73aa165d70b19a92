// What the build wrote into the page: see generator/web/catalogue.py.

import type { BoardPicture } from "../board/types";
import type { View } from "../play/types";
import { languageAmong } from "./language";

export interface Game {
  key: string;
  title: string;
  subtitle: string;
  editions: { name: string; label: string; note: string }[];
  /** The one whose games end within a lesson. */
  lessonEdition: string;
  colours: Record<string, string>;
  emblem: string;
  board: BoardPicture;
  opening: View;
}

/** What one language has in place of the English. */
interface Translation {
  name: string;
  words?: Record<string, string>;
  games?: Partial<Game>[];
}

interface Catalogue {
  languages: Record<string, Translation>;
  version: string;
  words: Record<string, string>;
  games: [Game, ...Game[]];
  papers: string[];
  themes: string[];
  usualClass: number;
  limits: { students: number; puzzles: number; title: number; recordBytes: number };
  parts: Record<
    string,
    { address: string; size: number; atStart: boolean; camera: boolean; modules: string[] }
  >;
}

export const catalogue: Catalogue = JSON.parse(
  document.getElementById("catalogue")?.textContent ?? "",
);

export const language = languageAmong(Object.keys(catalogue.languages));

const translation = catalogue.languages[language];
Object.assign(catalogue.words, translation?.words);
for (const [n, game] of catalogue.games.entries()) Object.assign(game, translation?.games?.[n]);

export const STANDARD = "standard";
export const SIDES = ["black", "white"];
