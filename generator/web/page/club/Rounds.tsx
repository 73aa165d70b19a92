// The rounds that have been played, where their records are added and corrected.

import { SheetButton } from "../check/SheetButton";
import { useTask } from "../engine/tasks";
import { Button } from "../shared/controls";
import { TaskStatus } from "../shared/TaskStatus";
import { say } from "../shared/words";
import { addSheets, editRound, removeRound, removeSheet, term } from "./term";

export function Rounds() {
  const { rounds } = term.value;
  const task = useTask();
  const addTo = (at: number) => (files: File[]) => task.run(() => addSheets(at, files));
  return (
    <section class="card rounds">
      <h2>{say("club-rounds")}</h2>
      {rounds.map(({ typed, sheets }, at) => (
        <details key={at} open={at === rounds.length - 1}>
          <summary>{say("club-round", { round: at + 1 })}</summary>
          <label class="field">
            {say("club-typed")}
            <textarea
              rows={6}
              spellcheck={false}
              value={typed}
              onInput={(event) => editRound(at, { typed: event.currentTarget.value })}
            />
          </label>
          {sheets.map(({ id, name }) => (
            <div key={id} class="kept">
              <span>{name}</span>
              <Button
                look="bare"
                icon="cross"
                label={say("club-remove-sheet", { file: name })}
                onClick={() => removeSheet(at, id)}
              />
            </div>
          ))}
          <div class="buttons">
            <SheetButton multiple label={say("club-add-sheets")} onChoose={addTo(at)} />
            <SheetButton camera label={say("take-photo")} onChoose={addTo(at)} />
            <Button
              look="link"
              label={say("club-remove-round")}
              onClick={() => confirm(say("club-remove-sure", { round: at + 1 })) && removeRound(at)}
            />
          </div>
        </details>
      ))}
      <SheetButton multiple label={say("club-add-round")} onChoose={addTo(rounds.length)} />
      <TaskStatus task={task} />
    </section>
  );
}
