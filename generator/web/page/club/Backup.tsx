// One file with all that the page stores.

import { delMany, entries, keys, setMany } from "idb-keyval";
import { useEffect, useState } from "preact/hooks";
import { slow } from "../engine/engine";
import { Refusal } from "../engine/parts";
import { useTask } from "../engine/tasks";
import type { Restored } from "../python/backup";
import { Button } from "../shared/controls";
import { Dialog } from "../shared/Dialog";
import { FileButton } from "../shared/FileButton";
import { save } from "../shared/saving";
import { everything, fileStore, replaceEverything, Stored } from "../shared/storage";
import { TaskStatus } from "../shared/TaskStatus";
import { listed, say } from "../shared/words";
import { askForLastingStorage, clubs, nameOf } from "./clubs";

export const lastBackup = new Stored("backup", {
  /** As an ISO date and time. */
  made: "",
  /** A round has been finished since. */
  due: false,
});

export const isBackup = (file: File) => /\.boardpress$/i.test(file.name);

export function BackupButton() {
  const task = useTask();
  const make = () =>
    task.run(async (watching) => {
      const now = new Date();
      const backup = { made: now.toISOString(), due: false };
      // The clubs come from memory, since a full device may have failed to store them.
      const stored = { ...everything(), clubs: clubs.value, backup };
      const kept = await entries<string>(fileStore);
      // Anything else in the store is a cache.
      const files = Object.fromEntries(kept.filter(([, value]) => value instanceof Uint8Array));
      const day = now.toLocaleDateString("sv");
      const { name, data } = await slow.call("backup.pack", { stored, files, day }, watching);
      save(name, data);
      lastBackup.change(backup);
    });
  return (
    <>
      <Button icon="download" label={say("backup-make")} onClick={make} />
      <TaskStatus task={task} label={say("making-file")} />
    </>
  );
}

/** The old files go last, so that a device without room keeps what it had. */
async function replaceWith({ stored, files }: Restored): Promise<void> {
  await setMany(Object.entries(files), fileStore);
  replaceEverything(stored);
  const old = (await keys<string>(fileStore)).filter((key) => !Object.hasOwn(files, key));
  await delMany(old, fileStore);
  askForLastingStorage();
  location.reload();
}

export function Restore({ file, onClose }: { file: File; onClose: () => void }) {
  const [found, setFound] = useState<Restored>();
  const task = useTask();
  useEffect(() => {
    task.run(async (watching) => {
      const data = new Uint8Array(await file.arrayBuffer());
      setFound(await slow.call("backup.unpack", { name: file.name, data }, watching));
    });
  }, [file]);
  const classes = found?.classes.map((name) => nameOf({ name })) ?? [];
  const restore = (backup: Restored) =>
    task.run(() =>
      replaceWith(backup).catch(() => Promise.reject(new Refusal(say("backup-no-room")))),
    );
  return (
    <Dialog title={say("backup-restore")} onClose={onClose}>
      <TaskStatus task={task} label={say("backup-reading")} />
      {found && (
        <>
          {classes.length > 0 && (
            <p>{say("backup-holds", { file: file.name, classes: listed(classes) })}</p>
          )}
          <p>{say("backup-replaces")}</p>
          <div class="buttons">
            <Button look="main" label={say("backup-replace")} onClick={() => restore(found)} />
            <Button label={say("cancel")} onClick={onClose} />
          </div>
        </>
      )}
    </Dialog>
  );
}

export function whenLastBackedUp(): string {
  const { made } = lastBackup.value;
  if (!made) return say("backup-never");
  const style = { dateStyle: "long", timeStyle: "short" } as const;
  return say("backup-last", { when: new Date(made).toLocaleString(say("language"), style) });
}

export function Backup() {
  const [restoring, setRestoring] = useState<File>();
  return (
    <div class="backup">
      <p>
        <b>{whenLastBackedUp()}</b>
        <small>{say("backup-why")}</small>
      </p>
      <div class="buttons even">
        <BackupButton />
        <FileButton label={say("backup-restore")} onChoose={([file]) => setRestoring(file)} />
      </div>
      {restoring && <Restore file={restoring} onClose={() => setRestoring(undefined)} />}
    </div>
  );
}
