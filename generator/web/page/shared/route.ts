// Where the user is, as in `#play/puzzles`. The browser's Back button works on it.

import { signal } from "@preact/signals";

const current = () => location.hash.slice(1).split("/");

export const route = signal(current());

addEventListener("hashchange", () => {
  route.value = current();
  // A new screen starts at its top, where its heading and verdict are.
  scrollTo(0, 0);
});

export function go(...steps: (string | number)[]): void {
  location.hash = steps.join("/");
  route.value = current();
}
