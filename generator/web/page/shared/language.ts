// Which language the page is in: the one that was chosen here, or else the browser's own.

import { Stored } from "./storage";

const choice = new Stored("language", { code: "" });

export function languageAmong(codes: string[]): string {
  const wanted = [choice.value.code, ...navigator.languages].flatMap((tag) => [
    tag,
    tag.replace(/-.*/, ""),
  ]);
  return wanted.find((tag) => codes.includes(tag)) ?? "en";
}

/** All work is stored, so starting again loses nothing, and leaves no text in the old language. */
export function changeLanguage(code: string): void {
  choice.change({ code });
  location.reload();
}
