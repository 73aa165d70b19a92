// The viewer of an annotated game. Its data comes from magazine/web_edition.py.

import { byId, Viewer } from "./viewer.js";

/** @typedef {import("./viewer.js").Frame & { move: string, remark: string }} Remarked */

/** @type {{ album: import("./viewer.js").Album, frames: Remarked[] }} */
const { album, frames } = JSON.parse(byId("game").textContent);

const viewer = new Viewer(album, (/** @type {Remarked} */ frame) => {
  byId("move").textContent = frame.move;
  byId("remark").textContent = frame.remark;
});
viewer.frames = frames;
viewer.show(0);
