// The moment of a game that its feedback slip shows.

import { useEffect, useState } from "preact/hooks";
import { Board } from "../board/Board";
import { type Result, slow } from "../engine/engine";
import { useTask } from "../engine/tasks";
import { say } from "../shared/words";
import { pile, type Sheet, toCheck } from "./sheets";
import type { CheckedGame } from "./types";
import { withContinuations } from "./verdicts";

/** The search waits for a pause in the typing. */
const PAUSE_MS = 1000;

export function TellingMoment({ sheet, game }: { sheet: Sheet; game: CheckedGame }) {
  const [moment, setMoment] = useState<Result<"checking.telling_moment">>(null);
  const task = useTask();
  useEffect(() => {
    setMoment(null);
    task.run(async (watching) => {
      const sheets = await Promise.all(withContinuations([sheet]).map(toCheck));
      const request = {
        sheets,
        game: game.game,
        edition: game.edition,
        bell: pile.value.bell,
        number: game.number,
      };
      setMoment(await slow.call("checking.telling_moment", request, watching));
    }, PAUSE_MS);
  }, [game]);
  return (
    moment && (
      <div class="telling">
        <h2>{say("telling-moment")}</h2>
        <p>{moment.text}</p>
        <Board position={moment.position} />
      </div>
    )
  );
}
