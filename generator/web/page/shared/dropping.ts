// Files and folders that are dropped anywhere on the page.

import { useEffect } from "preact/hooks";

/** What programs leave beside a user's own files. */
const HIDDEN = /^(\.|~\$)/;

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

function dropped({ items }: DataTransfer): Promise<File[]> {
  const found = [...items].map((item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    return entry?.isDirectory ? filesIn(entry) : file ? [file] : [];
  });
  return Promise.all(found).then((lists) => lists.flat());
}

export function useDroppedFiles(take: (files: Promise<File[]>) => void): void {
  useEffect(() => {
    const { classList } = document.body;
    const drag = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      classList.toggle("dropping", event.type === "dragover");
      if (event.type === "drop") take(dropped(event.dataTransfer));
    };
    const ending = new AbortController();
    for (const type of ["dragover", "dragleave", "drop"] as const)
      addEventListener(type, drag, ending);
    return () => ending.abort();
  }, []);
}
