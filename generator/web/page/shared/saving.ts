import { signal } from "@preact/signals";

const KEEP_MS = 60_000;

/** The file that was made last, where the share sheet is offered for it. */
export const toShare = signal<File | undefined>(undefined);

/** Downloads are reported to be unreliable in a page on an iPad's Home Screen. */
const isOnHomeScreen = Reflect.get(navigator, "standalone") === true;

/** Hands a file to the browser's downloads. */
export function save(name: string, content: BlobPart): void {
  const file = new File([content], name, { type: "application/octet-stream" });
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_MS);
  if (isOnHomeScreen && navigator.canShare?.({ files: [file] })) toShare.value = file;
}
