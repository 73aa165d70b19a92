// Fetching the engine's parts, from the site's folder or from within the single file.

import { signal } from "@preact/signals";
import { catalogue } from "../shared/catalogue";
import { say } from "../shared/words";

/** Its message is fit to show. */
export class Refusal extends Error {}

const parts = Object.entries(catalogue.parts);
const fetched = new Map<string, Promise<Blob>>();

export const startingParts = parts.filter(([, part]) => part.at_start).map(([name]) => name);
export const cameraParts = parts.filter(([, part]) => part.camera).map(([name]) => name);
export const startingBytes = parts.reduce((sum, [, p]) => sum + (p.at_start ? p.size : 0), 0);
export const fetchedBytes = signal(0);
export const isSingleFile = parts.every(([, part]) => part.address.startsWith("#"));

/** For each module that is not there at the start, the part that has it. */
export const laterParts = Object.fromEntries(
  parts.flatMap(([name, part]) => (part.at_start ? [] : part.modules.map((each) => [each, name]))),
);

const documentRead = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));

async function embedded(selector: string): Promise<Blob> {
  await documentRead;
  const text = atob(document.querySelector(selector)?.textContent ?? "");
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  fetchedBytes.value += bytes.length;
  return new Blob([bytes]);
}

async function downloaded(address: string): Promise<Blob> {
  const response = await fetch(address);
  if (!response.ok || !response.body) throw new Error(response.statusText);
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      fetchedBytes.value += chunk.length;
      stream.enqueue(chunk);
    },
  });
  return new Response(response.body.pipeThrough(counter)).blob();
}

export function part(name: string): Promise<Blob> {
  const address = catalogue.parts[name]?.address ?? "";
  const coming =
    fetched.get(name) ??
    (isSingleFile ? embedded(address) : downloaded(address)).catch(() => {
      fetched.delete(name);
      throw new Refusal(say("cannot-fetch"));
    });
  fetched.set(name, coming);
  return coming;
}
