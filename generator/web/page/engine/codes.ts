// Finding QR codes for Python, with the WebAssembly build of the library that the terminal uses.

/// <reference types="emscripten" />

import {
  BINARIZERS,
  defaultReaderOptions,
  prepareZXingModule,
  TEXT_MODES,
} from "zxing-wasm/reader";

/** Python cannot wait for a promise, so this goes to the module itself, below the usual call. */
const OPTIONS = {
  ...defaultReaderOptions,
  formats: "QRCode",
  binarizer: BINARIZERS.indexOf("LocalAverage"),
  textMode: TEXT_MODES.indexOf("HRI"),
  eanAddOnSymbol: 0,
  characterSet: 0,
};

/** See generator/web/photographs.py. */
export async function codeFinder(wasmBinary: ArrayBuffer) {
  const zxing = await prepareZXingModule({ overrides: { wasmBinary }, fireImmediately: true });

  function detect(pixels: { toJs(): Uint8Array }, width: number, height: number): string {
    const address = zxing._malloc(width * height);
    zxing.HEAPU8.set(pixels.toJs(), address);
    const results = zxing.readBarcodesFromPixmap(address, width, height, OPTIONS);
    const codes = Array.from({ length: results.size() }, (_, n) => results.get(n) ?? []).flat();
    const found = codes.map(({ bytes, position: at }) => [
      [...bytes],
      [at.topLeft, at.topRight, at.bottomRight, at.bottomLeft].map(({ x, y }) => [x, y]),
    ]);
    results.delete();
    zxing._free(address);
    return JSON.stringify(found);
  }

  return { detect };
}
