import { useState } from "preact/hooks";
import type { Watching } from "../engine/engine";
import { type Task, useTask } from "../engine/tasks";
import type { Download } from "../python/printing";
import { Button } from "./controls";
import { save } from "./saving";
import { say } from "./words";

/** Progress with a way to cancel, or what went wrong. Without a label, only the latter. */
export function TaskStatus({ task, label }: { task: Task; label?: string }) {
  const state = task.state.value;
  if (state === "failed") {
    return (
      <p class="note error" role="alert">
        {task.problem.value}
      </p>
    );
  }
  if (state === "idle" || !label) return null;
  return state === "busy" ? (
    <div class="task busy">
      <span role="status">{label}</span>
      <progress key={task.share.value === undefined} aria-label={label} value={task.share.value} />
      <Button look="link" label={say("cancel")} onClick={() => task.cancel()} />
    </div>
  ) : (
    <div class="task">
      <span role="status">{say("cancelled")}</span>
      <Button look="link" label={say("try-again")} onClick={() => task.run()} />
    </div>
  );
}

export function Warnings({ texts = [] }: { texts?: string[] }) {
  return (
    <>
      {texts.map((text) => (
        <p key={text} class="note warning">
          {text}
        </p>
      ))}
    </>
  );
}

/** A function that makes a file and saves it, and what to show of how that goes. */
export function useDownload() {
  const task = useTask();
  const [made, setMade] = useState<{ name?: string; warnings: string[] }>();
  const download = (make: (watching: Watching) => Promise<Download>) =>
    task.run(async (watching) => {
      setMade(undefined);
      const { file, warnings } = await make(watching);
      if (file) save(file.name, file.data);
      setMade({ name: file?.name, warnings });
    });
  const status = (
    <>
      <TaskStatus task={task} label={say("making-file")} />
      {made?.name && (
        <p class="note good" role="status">
          {say("saved", { file: made.name })}
        </p>
      )}
      <Warnings texts={made?.warnings} />
    </>
  );
  return [download, status] as const;
}
