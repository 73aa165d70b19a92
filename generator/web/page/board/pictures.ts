// Each edition's empty board, asked for once.

import { useEffect, useState } from "preact/hooks";
import { complaint, quick } from "../engine/engine";
import type { BoardPicture, EditionName } from "../python/boards";
import { catalogue } from "../shared/catalogue";

const known = new Map(
  catalogue.games.map((game) => [`${game.key}/${game.lesson_edition}`, game.board]),
);

export function useBoardPicture({ game, edition }: EditionName): BoardPicture | undefined {
  const key = `${game}/${edition}`;
  const [, arrived] = useState<BoardPicture>();
  useEffect(() => {
    if (known.has(key)) return;
    quick.call("boards.board", { game, edition }).then((board) => {
      known.set(key, board);
      arrived(board);
    }, complaint);
  }, [key]);
  return known.get(key);
}
