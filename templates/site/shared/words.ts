// The page's texts, all of which are in words.toml.

import { catalogue } from "./catalogue";

const PLACEHOLDER = /\{(\w+)(?::([^{}|]*)\|([^{}|]*))?\}/g;

/** `{steps:step|steps}` gives `1 step` or `2 steps`. */
export function say(key: string, facts: Record<string, string | number> = {}): string {
  const text = catalogue.words[key];
  if (text === undefined) throw new Error(`words.toml lacks ${key}`);
  return text.replace(PLACEHOLDER, (_, name: string, one?: string, many?: string) =>
    one === undefined ? `${facts[name]}` : `${facts[name]} ${facts[name] === 1 ? one : many}`,
  );
}

const lists = new Intl.ListFormat(say("language"));

export function listed(items: string[]): string {
  return items.length > 1 ? lists.format(items) : items.join();
}

export function percent(share: number): string {
  return share.toLocaleString(say("language"), { style: "percent" });
}
