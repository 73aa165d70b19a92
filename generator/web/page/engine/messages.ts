// What passes between the page and a worker.

/** JSON, in which `{"$bytes": n}` stands for the nth buffer. */
export interface Packet {
  json: string;
  buffers: Uint8Array[];
}

export type ToWorker =
  | { kind: "start"; wasm: Blob; stdlib: Blob; libraries: Blob[]; later: Record<string, string> }
  | { kind: "install"; name: string; library: Blob }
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

export function inflated(part: Blob, type = ""): Response {
  const stream = part.stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream, { headers: { "Content-Type": type } });
}
