// Stepping through a game, with whichever of the usual controls a template has.

import { showSprites, viewBoxOf } from "./board.js";

/**
 * These come from frames.py.
 * @typedef {{ pictures: string[], sprites: [number, number, number, number, number][] }} Album
 * @typedef {{ position: string, sprites: number[] }} Frame
 */

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @template {Frame} F */
export class Viewer {
  /** @type {F[]} */
  frames = [];
  at = 0;

  /**
   * @param {Album} album
   * @param {(frame: F, at: number) => void} describe Writes the words that go with a frame.
   * @param {Record<string, () => void>} [moreKeys]
   */
  constructor({ pictures, sprites }, describe, moreKeys = {}) {
    this.describe = describe;
    this.sprites = sprites.map(([picture, x, y, width, height]) => {
      return { picture: pictures[picture], x, y, width, height };
    });
    this.slider = /** @type {HTMLInputElement | null} */ (document.getElementById("slider"));
    this.slider?.addEventListener("input", () => this.show(this.slider?.valueAsNumber ?? 0));
    const buttons = {
      first: () => this.show(0),
      back: () => this.show(this.at - 1),
      forward: () => this.show(this.at + 1),
      last: () => this.show(Infinity),
    };
    for (const [id, action] of Object.entries(buttons)) byId(id)?.addEventListener("click", action);
    const { first, back, forward, last } = buttons;
    this.listen({ Home: first, ArrowLeft: back, ArrowRight: forward, End: last, ...moreKeys });
  }

  /** @param {Record<string, () => void>} keys */
  listen(keys) {
    document.addEventListener("keydown", (event) => {
      const action = keys[event.key.length === 1 ? event.key.toLowerCase() : event.key];
      if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      action();
    });
  }

  /** @param {number} wanted */
  show(wanted) {
    const last = this.frames.length - 1;
    this.at = Math.max(0, Math.min(last, wanted));
    const frame = this.frames[this.at];
    const sprites = frame.sprites.map((number) => this.sprites[number]);
    byId("board").setAttribute("viewBox", viewBoxOf(sprites[0]));
    byId("board").setAttribute("aria-label", frame.position);
    showSprites(byId("board"), sprites);
    for (const id of ["first", "back"]) byId(id)?.toggleAttribute("disabled", this.at === 0);
    for (const id of ["last", "forward"]) byId(id)?.toggleAttribute("disabled", this.at === last);
    if (this.slider) this.slider.valueAsNumber = this.at;
    this.describe(frame, this.at);
  }
}
