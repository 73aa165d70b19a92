import type { ComponentProps } from "preact";
import { FileButton } from "../shared/FileButton";
import { expectPictures } from "./pictures";

/** Asks for score sheets, and gets ready to read pictures while they are being chosen. */
export function SheetButton(props: ComponentProps<typeof FileButton>) {
  return <FileButton {...props} onOpen={expectPictures} />;
}
