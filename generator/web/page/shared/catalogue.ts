// What the build wrote into the page: see generator/web/catalogue.py.

import type { Catalogue, GameChoice, PartAddress } from "../python/catalogue";
import { languageAmong } from "./language";

export const catalogue: Catalogue & {
  games: [GameChoice, ...GameChoice[]];
  parts: Record<string, PartAddress>;
} = JSON.parse(document.getElementById("catalogue")?.textContent ?? "");

export const language = languageAmong(Object.keys(catalogue.languages));

const translation = catalogue.languages[language];
Object.assign(catalogue.words, translation?.words);
for (const [n, game] of catalogue.games.entries()) Object.assign(game, translation?.games[n]);

export const STANDARD = "standard";
export const SIDES = ["black", "white"];
