// What the screen of one game fetches.

import { useEffect, useState } from "preact/hooks";
import { quick, slow } from "../engine/engine";
import { useTask } from "../engine/tasks";
import type { CheckedGame } from "../python/checked_game";
import { contentOf } from "./contents";
import type { Pictures } from "./Paper";
import type { Pile, Sheet } from "./pile";

/** The sheet's text, or null if it is not one that can be edited here. */
export function useText({ id, name, text, tooLarge }: Sheet): string | null | undefined {
  const [inFile, setInFile] = useState<string | null>();
  const task = useTask();
  useEffect(() => {
    if (text !== undefined || tooLarge) return;
    task.run(async () => {
      setInFile(await quick.call("checking.as_text", { name, data: await contentOf(id, name) }));
    });
  }, [id]);
  return text ?? inFile;
}

/** The sheet's games. While the pile's verdicts are behind, typed ones come without repairs. */
export function useGames(pile: Pile, sheet: Sheet): CheckedGame[] {
  const judged = pile.gamesOf(sheet.id);
  const [latest, setLatest] = useState<CheckedGame[]>([]);
  const marking = useTask();
  useEffect(() => {
    if (judged) setLatest(judged);
  }, [judged && pile.listing]);
  useEffect(() => {
    if (judged || !sheet.text) return;
    marking.run(async (watching) => {
      const request = { pile: await pile.toSend({}, [sheet]) };
      const games = await quick.call("checking.check_as_typed", request, watching);
      if (!pile.gamesOf(sheet.id)) setLatest(games);
    });
  }, [sheet.text]);
  return sheet.text === "" ? [] : (judged ?? latest);
}

export function usePictures(pile: Pile, game?: CheckedGame): Pictures {
  const [pictures, setPictures] = useState<Pictures>({});
  const task = useTask();
  useEffect(() => {
    if (!game?.photographed) return;
    task.run(async (watching) => {
      const request = { pile: await pile.toSend(), sheet: game.sheet, number: game.number };
      setPictures(await slow.call("reviewing.pictures", request, watching));
    });
  }, [game?.photographed, game?.moves.length]);
  return pictures;
}
