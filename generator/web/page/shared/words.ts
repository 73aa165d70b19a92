// The page's texts, all of which are in words.toml.

import { catalogue, SIDES } from "./catalogue";

const PLACEHOLDER = /\{(\w+)(?:([:?])([^{}|]*\|[^{}]*))?\}/g;
const CLDR_ORDER = ["zero", "one", "two", "few", "many", "other"];

const plurals = new Intl.PluralRules(catalogue.words.language);
const ofWholeNumbers = new Set<string>(Array.from({ length: 200 }, (_, n) => plurals.select(n)));
const CATEGORIES = CLDR_ORDER.filter((category) => ofWholeNumbers.has(category));

/** A text that is still English has English's two forms. */
function agreeing(fact: string | number, forms: string[]): string {
  if (typeof fact === "string" && !/^\d+$/.test(fact)) {
    return forms[SIDES.findIndex((side) => say(side) === fact)] ?? fact;
  }
  const own = forms.length === CATEGORIES.length;
  return forms.at(own ? CATEGORIES.indexOf(plurals.select(+fact)) : +(fact !== 1)) ?? "";
}

/** Placeholders are as in generator/base/messages.py: `{steps:step|steps}` gives `2 steps`. */
export function say(key: string, facts: Record<string, string | number> = {}): string {
  const text = catalogue.words[key];
  if (text === undefined) throw new Error(`words.toml lacks ${key}`);
  return text.replace(PLACEHOLDER, (_, name: string, mark?: string, forms = "") => {
    const fact = facts[name] ?? "";
    if (!mark) return `${fact}`;
    const word = agreeing(fact, forms.split("|"));
    return mark === ":" ? `${fact} ${word}` : word;
  });
}

const lists = new Intl.ListFormat(say("language"));

export function listed(items: string[]): string {
  return items.length > 1 ? lists.format(items) : items.join();
}

export function percent(share: number): string {
  return share.toLocaleString(say("language"), { style: "percent" });
}
