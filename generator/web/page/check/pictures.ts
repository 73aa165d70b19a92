// Photographs and scans: the browser decodes them, and Python reads each one once.

import { quick, slow, whenStarted } from "../engine/engine";
import { cameraParts, part } from "../engine/parts";

/** Pixels along the longer side. More would only fill the memory. */
const ENOUGH = 2600;
const START_BYTES = 64;

export type Bytes = Uint8Array<ArrayBuffer>;

/** As a PGM file, unless the browser cannot decode it, as with a PDF. */
async function greyPixels(data: Bytes): Promise<Bytes | undefined> {
  // A browser that opens TIFF would show only the first page.
  if (/^(II|MM)/.test(String.fromCharCode(...data.subarray(0, 2)))) return undefined;
  const bitmap = await createImageBitmap(new Blob([data])).catch(() => undefined);
  if (!bitmap) return undefined;
  const scale = Math.min(1, ENOUGH / Math.max(bitmap.width, bitmap.height));
  const [width, height] = [Math.ceil(bitmap.width * scale), Math.ceil(bitmap.height * scale)];
  const canvas = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  if (!canvas) return undefined;
  canvas.fillStyle = "white";
  canvas.fillRect(0, 0, width, height);
  canvas.imageSmoothingQuality = "high";
  canvas.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  const colours = canvas.getImageData(0, 0, width, height).data;
  const header = new TextEncoder().encode(`P5 ${width} ${height} 255\n`);
  const file = new Uint8Array(header.length + width * height);
  file.set(header);
  for (let at = header.length, red = 0; at < file.length; at++, red += 4) {
    file[at] =
      (3 * (colours[red] ?? 0) + 6 * (colours[red + 1] ?? 0) + (colours[red + 2] ?? 0)) / 10;
  }
  return file;
}

/** Side by side, where Python would ask for one after another. */
async function fetchReader(): Promise<void> {
  await whenStarted();
  await Promise.all(cameraParts.map(part));
}

/** For the time in which a person takes or chooses a picture. Any failure shows when it is read. */
export function expectPictures(): void {
  fetchReader()
    .then(() => slow.call("photographs.warm_up", {}))
    .catch(() => {});
}

/** What Python finds in a file's pictures, as a small file. Nothing for any other kind of file. */
export async function scan(data: Bytes): Promise<Bytes | undefined> {
  const start = data.slice(0, START_BYTES);
  if (!(await quick.call("photographs.is_unread", { start }))) return undefined;
  fetchReader().catch(() => {});
  return slow.call("photographs.scan", { data: (await greyPixels(data)) ?? data });
}
