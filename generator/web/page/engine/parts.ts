// Fetching the engine's parts, from the site's folder or from within the single file.

import { signal } from "@preact/signals";
import type { PartAddress } from "../python/catalogue";
import { catalogue } from "../shared/catalogue";
import { say } from "../shared/words";
import type { Bytes } from "./messages";
import { persistently } from "./retrying";

/** Its message is fit to show. */
export class Refusal extends Error {}

/** A download that brings nothing for so long is given up. */
const STALLED_MS = 30_000;

const parts = Object.entries(catalogue.parts);
const fetched = new Map<string, Promise<Bytes>>();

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

async function embedded({ address }: PartAddress): Promise<Bytes> {
  await documentRead;
  const text = atob(document.querySelector(address)?.textContent ?? "");
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  fetchedBytes.value += bytes.length;
  return bytes;
}

/** A school's filter may answer with a page of its own. Plain HTTP has no digests to check. */
async function isRight(bytes: Bytes, { size, digest }: PartAddress): Promise<boolean> {
  if (!crypto.subtle) return bytes.length === size;
  const found = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return digest === `sha256-${btoa(String.fromCharCode(...found))}`;
}

async function downloaded(part: PartAddress, cache: RequestCache): Promise<Bytes> {
  const stalled = new AbortController();
  const wait = () => setTimeout(() => stalled.abort(), STALLED_MS);
  const bytes = new Uint8Array(part.size);
  let [timer, length] = [wait(), 0];
  try {
    const response = await fetch(part.address, { cache, signal: stalled.signal });
    const reader = response.body?.getReader();
    for (let chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) {
      bytes.set(chunk.value, length);
      length += chunk.value.length;
      fetchedBytes.value += chunk.value.length;
      clearTimeout(timer);
      timer = wait();
    }
    if (!(await isRight(bytes.subarray(0, length), part))) throw new Error(part.address);
    return bytes;
  } catch (error) {
    fetchedBytes.value -= length;
    throw error;
  } finally {
    clearTimeout(timer);
  }
}

async function obtained(name: string): Promise<Bytes> {
  const part = catalogue.parts[name] as PartAddress;
  try {
    return await (isSingleFile ? embedded(part) : persistently((cache) => downloaded(part, cache)));
  } catch {
    fetched.delete(name);
    throw new Refusal(say("cannot-fetch"));
  }
}

export function part(name: string): Promise<Bytes> {
  const coming = fetched.get(name) ?? obtained(name);
  fetched.set(name, coming);
  return coming;
}
