// The ways in which sheets come in: chosen, dropped, pasted or typed.

import { useEffect } from "preact/hooks";
import { Task } from "../engine/tasks";
import { Button } from "../shared/controls";
import { go } from "../shared/route";
import { say } from "../shared/words";
import { SheetButton } from "./SheetButton";
import { addFile, addText, pile } from "./sheets";

/** What programs leave beside a user's own files. */
const HIDDEN = /^(\.|~\$)/;

export const intake = new Task();

async function filesIn(entry: FileSystemEntry): Promise<File[]> {
  if (HIDDEN.test(entry.name)) return [];
  if (entry.isFile) {
    return [await new Promise((...ends) => (entry as FileSystemFileEntry).file(...ends))];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const files: File[] = [];
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((...ends) => reader.readEntries(...ends));
    if (!batch.length) return files;
    for (const inner of batch) files.push(...(await filesIn(inner)));
  }
}

function take(coming: File[] | Promise<File[]>): void {
  intake.run(async () => {
    const order = new Intl.Collator(say("language"), { numeric: true });
    const files = (await coming).toSorted((one, other) => order.compare(one.name, other.name));
    for (const file of files) await addFile(file);
    const [first, second] = pile.value.sheets;
    if (first && !second) go("check", first.id);
    else go("check");
  });
}

function dropped({ items }: DataTransfer): Promise<File[]> {
  const found = [...items].map((item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    return entry?.isDirectory ? filesIn(entry) : file ? [file] : [];
  });
  return Promise.all(found).then((lists) => lists.flat());
}

/** Anywhere on the page, except that text goes into a field as usual. */
export function useDropAndPaste(): void {
  useEffect(() => {
    const drag = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      if (event.type === "drop") take(dropped(event.dataTransfer));
    };
    const paste = ({ target, clipboardData }: ClipboardEvent) => {
      if (!clipboardData || (target as Element).closest("input[type=text], textarea")) return;
      const text = clipboardData.getData("text/plain");
      if (text) go("check", addText(text));
      else if (clipboardData.files.length) take([...clipboardData.files]);
    };
    const ending = new AbortController();
    addEventListener("dragover", drag, ending);
    addEventListener("drop", drag, ending);
    addEventListener("paste", paste, ending);
    return () => ending.abort();
  }, []);
}

export function CameraButton({ main = false }) {
  return <SheetButton camera main={main} label={say("take-photo")} onChoose={take} />;
}

export function IntakeButtons({ first = false }) {
  return (
    <div class="buttons">
      <SheetButton multiple main={first} label={say("choose-files")} onChoose={take} />
      <CameraButton main={first} />
      <Button icon="pencil" label={say("type-a-game")} onClick={() => go("check", addText(""))} />
    </div>
  );
}
