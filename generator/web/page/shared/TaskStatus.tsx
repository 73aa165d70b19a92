import { signal } from "@preact/signals";
import { useMemo, useState } from "preact/hooks";
import type { Watching } from "../engine/engine";
import { Task } from "../engine/tasks";
import type { Download } from "../python/printing";
import { Button } from "./controls";
import { save } from "./saving";
import { say } from "./words";

interface StatusProps {
  task: Task;
  label?: string;
  /** For work that nothing else on the screen starts again. */
  retry?: boolean;
}

/** Progress with a way to cancel, or what went wrong. Without a label, only the latter. */
export function TaskStatus({ task, label, retry }: StatusProps) {
  const state = task.state.value;
  if (state === "failed") {
    return (
      <p class="note error" role="alert">
        {task.problem.value}{" "}
        {retry && <Button look="link" label={say("try-again")} onClick={() => task.run()} />}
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

/** One note, which stays closed until it has something else to say. */
export function Warnings({ texts = [] }: { texts?: string[] }) {
  const [closed, setClosed] = useState("");
  const [first, ...others] = texts;
  if (!first || closed === texts.join()) return null;
  return (
    <div class="note warning closable" role="status">
      <div>
        <p>{first}</p>
        {others.length > 0 && (
          <details>
            <summary>{say("more-warnings", { count: others.length })}</summary>
            {others.map((text) => (
              <p key={text}>{text}</p>
            ))}
          </details>
        )}
      </div>
      <Button
        look="bare"
        icon="cross"
        label={say("close")}
        onClick={() => setClosed(texts.join())}
      />
    </div>
  );
}

/** Makes files and saves them. Only the user cancels it. */
export class Downloader {
  readonly task = new Task();
  readonly made = signal<{ name?: string; warnings: string[] } | undefined>(undefined);

  start = (make: (watching: Watching) => Promise<Download>) =>
    this.task.run(async (watching) => {
      this.made.value = undefined;
      const { file, warnings } = await make(watching);
      if (file) save(file.name, file.data);
      this.made.value = { name: file?.name, warnings };
    });
}

export function DownloadStatus({ downloader: { task, made } }: { downloader: Downloader }) {
  return (
    <>
      <TaskStatus task={task} label={say("making-file")} />
      {made.value?.name && (
        <p class="note good" role="status">
          {say("saved", { file: made.value.name })}
        </p>
      )}
    </>
  );
}

/** A function that makes a file and saves it, and what to show of how that goes. */
export function useDownload() {
  const downloader = useMemo(() => new Downloader(), []);
  const status = (
    <>
      <DownloadStatus downloader={downloader} />
      <Warnings texts={downloader.made.value?.warnings} />
    </>
  );
  return [downloader.start, status] as const;
}
