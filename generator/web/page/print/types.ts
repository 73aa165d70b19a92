// See generator/web/printing.py.

export interface Order {
  /** A module of generator/jobs/. */
  job: string;
  options: object;
  arguments: object;
}

export interface PagePicture {
  number: number;
  width: number;
  height: number;
  pixels: Uint8Array<ArrayBuffer>;
}
