// The ways in which sheets come in: chosen, dropped, pasted or typed.

import { useEffect } from "preact/hooks";
import { Task } from "../engine/tasks";
import { Button } from "../shared/controls";
import { useDroppedFiles } from "../shared/dropping";
import { go } from "../shared/route";
import { say } from "../shared/words";
import { SheetButton } from "./SheetButton";
import { addFile, addText, pile } from "./sheets";

export const intake = new Task();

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

/** Anywhere on the page, except that text goes into a field as usual. */
export function useDropAndPaste(): void {
  useDroppedFiles(take);
  useEffect(() => {
    const paste = ({ target, clipboardData }: ClipboardEvent) => {
      if (!clipboardData || (target as Element).closest("input[type=text], textarea")) return;
      const { files, types } = clipboardData;
      const text = clipboardData.getData("text/plain");
      // A copied file may bring its name as text. Office programs add a picture of copied text.
      const asFiles = files.length > 0 && !(text && types.includes("text/html"));
      if (asFiles) take([...files]);
      else if (text) go("check", addText(text));
    };
    addEventListener("paste", paste);
    return () => removeEventListener("paste", paste);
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
