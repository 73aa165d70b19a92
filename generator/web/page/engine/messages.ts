// What passes between the page and a worker.

/** Never a Blob: in WebKit, the worker of a page that was opened from a file cannot read one. */
export type Bytes = Uint8Array<ArrayBuffer>;

/** JSON, in which `{"$bytes": n}` stands for the nth buffer. */
export interface Packet {
  json: string;
  buffers: Uint8Array[];
}

export type ToWorker =
  | { kind: "start"; wasm: Bytes; stdlib: Bytes; libraries: Bytes[]; later: Record<string, string> }
  | { kind: "install"; name: string; library: Bytes }
  | { kind: "call"; name: string; packet: Packet };

export type FromWorker =
  | { kind: "done"; lock?: string }
  | { kind: "reply"; packet: Packet }
  | { kind: "needs"; part: string }
  | { kind: "progress"; done: number; total: number }
  | { kind: "crash"; why: string };

export function pack(value: unknown): Packet {
  const buffers: Uint8Array[] = [];
  const json = JSON.stringify(value, (_, item) =>
    item instanceof Uint8Array ? { $bytes: buffers.push(item) - 1 } : item,
  );
  return { json, buffers };
}

export function unpack<T>({ json, buffers }: Packet): T {
  return JSON.parse(json, (_, item) => (item?.$bytes === undefined ? item : buffers[item.$bytes]));
}

export function inflated(part: Bytes, type = ""): Response {
  const stream = new Response(part).body?.pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream, { headers: { "Content-Type": type } });
}
