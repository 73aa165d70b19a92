/**
 * @typedef {object} Step
 * @property {[picture: number, cell: number, captured: number][]} pieces
 * @property {number[][]} trails
 * @property {string} position
 * @property {string} move
 * @property {string} remark
 *
 * @typedef {object} Ground
 * @property {string} picture
 * @property {number[]} box
 * @property {[number, number][]} centres
 *
 * @typedef {object} Replay
 * @property {Ground} board
 * @property {string[]} pieces
 * @property {Step[]} frames
 */

/** @param {string} id */
const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {Replay} */
const { board, pieces, frames } = JSON.parse(part("game").textContent ?? "");
const slider = /** @type {HTMLInputElement} */ (part("slider"));

const [firstX, firstY] = board.centres[0] ?? [0, 0];
const pitch = Math.min(
  ...board.centres.slice(1).map(([x, y]) => Math.hypot(x - firstX, y - firstY)),
);

/**
 * A little above the cell's middle, to keep its name clear.
 * @param {number} cell
 */
function centre(cell) {
  const [across, down] = board.centres[cell] ?? [0, 0];
  return /** @type {const} */ ([across, down - pitch * 0.08]);
}

/**
 * @param {string} tag
 * @param {Record<string, unknown>} attributes
 */
function shape(tag, attributes) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  return made;
}

const [x, y, width, height] = board.box;
const ground = shape("image", { href: board.picture, x, y, width, height });

/** @param {Step["pieces"][number]} piece */
function counter([picture, cell, captured]) {
  const [across, down] = centre(cell);
  const size = pitch * 0.68;
  const place = { x: across - size / 2, y: down - size / 2, width: size, height: size };
  return shape("image", { href: pieces[picture], opacity: captured ? 0.5 : 1, ...place });
}

/** @param {number[]} cells */
function trail(cells) {
  return shape("polyline", { points: cells.map(centre).join(" "), "stroke-width": pitch / 6 });
}

/** @param {number} moves */
function advance(moves) {
  slider.valueAsNumber += moves;
  const step = frames[slider.valueAsNumber];
  if (!step) return;
  part("board").replaceChildren(ground, ...step.trails.map(trail), ...step.pieces.map(counter));
  part("board").setAttribute("aria-label", step.position);
  part("move").textContent = step.move;
  part("remark").textContent = step.remark;
}

part("board").setAttribute("viewBox", board.box.join(" "));
part("back").addEventListener("click", () => advance(-1));
part("forward").addEventListener("click", () => advance(1));
slider.addEventListener("input", () => advance(0));
document.addEventListener("keydown", (event) => {
  // The slider answers the arrow keys itself, and with Alt they are the browser's.
  if (event.target === slider || event.altKey || event.ctrlKey || event.metaKey) return;
  if (event.key === "ArrowLeft") advance(-1);
  if (event.key === "ArrowRight") advance(1);
});
advance(0);

export {};
