// The ways in which sheets come in: chosen, dropped, pasted or typed.

import { useEffect, useRef } from "preact/hooks";
import { Task } from "../engine/tasks";
import { Button } from "../shared/controls";
import { useDroppedFiles } from "../shared/dropping";
import { go } from "../shared/route";
import { say } from "../shared/words";
import type { PileProps } from "./PileView";
import { SheetButton } from "./SheetButton";

export const intake = new Task();

function take({ pile, base }: PileProps, coming: File[] | Promise<File[]>): void {
  intake.run(async () => {
    const [first] = await pile.add(await coming);
    if (first && pile.sheets.length === 1) go(base, first);
    else go(base);
  });
}

/** Anywhere on the page, except that text goes into a field as usual. */
export function useDropAndPaste(props: PileProps): void {
  const latest = useRef(props);
  latest.current = props;
  useDroppedFiles((files) => take(latest.current, files));
  useEffect(() => {
    const paste = ({ target, clipboardData }: ClipboardEvent) => {
      if (!clipboardData || (target as Element).closest("input[type=text], textarea")) return;
      const { files, types } = clipboardData;
      const text = clipboardData.getData("text/plain");
      // A copied file may bring its name as text. Office programs add a picture of copied text.
      const asFiles = files.length > 0 && !(text && types.includes("text/html"));
      if (asFiles) take(latest.current, [...files]);
      else if (text) go(latest.current.base, latest.current.pile.addText(text));
    };
    addEventListener("paste", paste);
    return () => removeEventListener("paste", paste);
  }, []);
}

export function CameraButton(props: PileProps & { main?: boolean }) {
  const onChoose = (files: File[]) => take(props, files);
  return <SheetButton camera main={props.main} label={say("take-photo")} onChoose={onChoose} />;
}

export function IntakeButtons(props: PileProps & { first?: boolean }) {
  const { pile, base, first } = props;
  const onChoose = (files: File[]) => take(props, files);
  return (
    <div class="buttons">
      <SheetButton multiple main={first} label={say("choose-files")} onChoose={onChoose} />
      <CameraButton {...props} main={first} />
      <Button icon="pencil" label={say("type-a-game")} onClick={() => go(base, pile.addText(""))} />
    </div>
  );
}
