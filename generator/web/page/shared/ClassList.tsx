// The class list, which Print and Club share.

import { slow } from "../engine/engine";
import { useTask } from "../engine/tasks";
import { Button } from "./controls";
import { useDroppedFiles } from "./dropping";
import { FileButton } from "./FileButton";
import { Stored } from "./storage";
import { TaskStatus, Warnings } from "./TaskStatus";
import { say } from "./words";

const NO_LIST = { file: "", names: [] as string[], warnings: [] as string[] };

export const classList = new Stored("class-list", NO_LIST);

export function ClassList({ main = false }) {
  const task = useTask();
  const { file, names, warnings } = classList.value;
  const read = (chosen: File) =>
    task.run(async (watching) => {
      const request = { name: chosen.name, data: new Uint8Array(await chosen.arrayBuffer()) };
      classList.change({
        file: chosen.name,
        ...(await slow.call("club.names", request, watching)),
      });
    });
  // A list is never replaced by a stray drop, since a whole term may rest on it.
  useDroppedFiles(async (coming) => {
    const [dropped] = await coming;
    if (dropped && !classList.value.file) read(dropped);
  });
  return (
    <div class="class-list wide">
      {file ? (
        <div class="kept">
          <details>
            <summary>{say("class-list-read", { file, count: names.length })}</summary>
            <p>{names.join(" · ")}</p>
          </details>
          <Button
            look="bare"
            icon="cross"
            label={say("remove-class-list")}
            onClick={() => classList.change(NO_LIST)}
          />
        </div>
      ) : (
        <FileButton
          main={main}
          label={say("choose-class-list")}
          onChoose={([chosen]) => chosen && read(chosen)}
        />
      )}
      <TaskStatus task={task} label={say("reading-class-list")} />
      <Warnings texts={warnings} />
    </div>
  );
}
