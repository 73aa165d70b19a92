// Where the user is, as in `#play/puzzles`. The browser's Back button works on it.

import { signal } from "@preact/signals";

const current = () => location.hash.slice(1).split("/");

export const route = signal(current());

addEventListener("hashchange", () => {
  route.value = current();
});

export function go(...steps: (string | number)[]): void {
  location.hash = steps.join("/");
  route.value = current();
}
