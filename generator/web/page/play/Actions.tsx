// What can be done with a game besides moving in it.

import { useState } from "preact/hooks";
import { quick } from "../engine/engine";
import { type Task, useTask } from "../engine/tasks";
import { setFigurePosition, settings } from "../print/settings";
import { Button } from "../shared/controls";
import { Confirm, Dialog } from "../shared/Dialog";
import { choose } from "../shared/GameChoice";
import { go } from "../shared/route";
import { save } from "../shared/saving";
import { TaskStatus } from "../shared/TaskStatus";
import { say } from "../shared/words";
import type { Match } from "./match";

interface Props {
  match: Match;
  isPractice: boolean;
  hinting: Task;
}

export function Actions({ match, isPractice, hinting }: Props) {
  const [asking, setAsking] = useState<"restart" | "save">();
  const close = () => setAsking(undefined);
  const saving = useTask();
  const { at, moves, given } = match.saved.value;
  const saveRecord = (count: number) =>
    saving.run(async () => {
      close();
      const kept = { ...match.kept, moves: moves.slice(0, count), given: [] };
      const { name, text } = await quick.call("playing.record", { kept });
      save(name, text);
    });
  const restart = () => {
    // The edition stays, even if it was only in view for a game that release 1.1 left open.
    if (!isPractice) choose(match.edition);
    match.restart();
  };
  const makeFigure = () => {
    // Print must show this game's edition, even if nobody has chosen one yet.
    choose(match.edition);
    setFigurePosition(match.view.value?.position.text ?? "");
    settings.change({ document: "figure" });
    go("print");
  };
  return (
    <>
      <div class="buttons even">
        <Button
          icon="undo"
          label={say("undo")}
          disabled={!at && !given.length}
          onClick={() => match.step(-1)}
        />
        <Button
          icon="redo"
          label={say("redo")}
          disabled={at === moves.length}
          onClick={() => match.step(1)}
        />
        <Button
          label={say("hint")}
          disabled={match.phase !== "person"}
          onClick={() => hinting.run(({ signal }) => match.findHint(signal))}
        />
      </div>
      <div class="buttons links">
        <Button
          look="link"
          label={say(isPractice ? "start-again" : "new-game")}
          onClick={() => (moves.length && !isPractice ? setAsking("restart") : restart())}
        />
        <Button
          look="link"
          label={say("save-record")}
          onClick={() => (at < moves.length ? setAsking("save") : saveRecord(at))}
        />
        {!isPractice && <Button look="link" label={say("make-figure")} onClick={makeFigure} />}
      </div>
      <TaskStatus task={saving} />
      {asking === "restart" && (
        <Confirm
          title={say("new-game")}
          text={say("new-game-what", { moves: moves.length })}
          action={say("new-game-now")}
          onConfirm={restart}
          onClose={close}
        />
      )}
      {asking === "save" && (
        <Dialog title={say("save-record")} onClose={close}>
          <p>{say("save-undone", { moves: moves.length - at })}</p>
          <div class="buttons">
            <Button
              look="main"
              label={say("save-whole")}
              onClick={() => saveRecord(moves.length)}
            />
            <Button label={say("save-so-far")} onClick={() => saveRecord(at)} />
          </div>
        </Dialog>
      )}
    </>
  );
}
