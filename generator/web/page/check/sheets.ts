// Only for the club's old screen.

import { checkPile } from "./Check";
import { contentOf, discardContents } from "./contents";
import { type Sheet, sheetOf } from "./pile";

export type { Sheet };
export const [discard, keep] = [discardContents, sheetOf];
export const pile = { value: checkPile };

export async function toCheck({ id, name, text, tooLarge }: Sheet) {
  return { name, content: tooLarge ? null : (text ?? (await contentOf(id, name))) };
}
