/**
 * The data comes from generator/documents/reports/web_page.py.
 * Jinja includes this file, so two braces never stand together.
 * @typedef { { text: string, position: string, pieces: number[][], trails: number[][],
 *   row?: number | null, ply?: number | null, changed?: boolean } } Frame
 * @typedef { { severity: string, ply: number | null, message: string } } Finding
 * @typedef { { text: string, picture: string | null } } Note
 * @typedef { { name: string, players: string, verdict: string, label: string, outcome: string,
 *   board: string, frames: Frame[], findings: Finding[], repairs: string[],
 *   doubts: Note[], names: Note[] } } Game
 * @typedef { { picture: string, box: number[], centres: number[][] } } Board
 */

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
/** @type { { games: Game[], boards: Record<string, Board>, pieces: string[], handWritten: string } } */
const data = JSON.parse(byId("data").textContent);
// Where pieces that share a cell stand, and their radius, in cell widths.
const ALONE = [[0, -0.08, 0.34]];
const SHARED = [
  [0.16, -0.2, 0.25],
  [-0.15, 0, 0.27],
  [0.22, 0.2, 0.18],
  [-0.24, -0.3, 0.18],
];
let gameNumber = 0;
let frameNumber = 0;

const game = () => data.games[gameNumber];
/** @param {Frame} frame */
const isFlagged = (frame) =>
  frame.changed || game().findings.some((f) => f.ply && f.ply === frame.ply);
/** @param {Frame} frame */
const isFaulty = (frame) =>
  frame.changed ||
  game().findings.some((f) => f.severity === "error" && f.ply && f.ply === frame.ply);

/**
 * Everything that a user typed goes in through textContent, so it can never become markup.
 * @param {HTMLElement} parent
 * @param {string} tag
 * @param {string} text
 * @param {string} [className]
 */
function add(parent, tag, text, className) {
  const child = parent.appendChild(document.createElement(tag));
  child.textContent = text;
  if (className) child.className = className;
  return child;
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 */
function draw(tag, attributes) {
  const shape = byId("board").appendChild(
    document.createElementNS("http://www.w3.org/2000/svg", tag),
  );
  for (const [name, value] of Object.entries(attributes)) shape.setAttribute(name, `${value}`);
}

/** @param {Frame} frame */
function drawFrame(frame) {
  const board = data.boards[game().board];
  const [x, y, width, height] = board.box;
  byId("board").replaceChildren();
  byId("board").setAttribute("viewBox", board.box.join(" "));
  byId("board").setAttribute("aria-label", frame.position);
  draw("image", { href: board.picture, x, y, width, height });
  for (const trail of frame.trails) {
    const points = trail.map((cell) => [board.centres[cell][0], board.centres[cell][1] - 0.08]);
    draw("polyline", {
      points: points.join(" "),
      class: isFlagged(frame) ? "trail flagged" : "trail",
    });
  }
  for (const piece of frame.pieces) {
    const [picture, cell, captured] = piece;
    const sharing = frame.pieces.filter((other) => other[1] === cell);
    const [dx, dy, radius] = (sharing.length > 1 ? SHARED : ALONE)[
      sharing.indexOf(piece) % SHARED.length
    ];
    const [cx, cy] = [board.centres[cell][0] + dx, board.centres[cell][1] + dy];
    if (captured) draw("circle", { cx, cy, r: radius * 1.15, class: "captured" });
    const size = 2 * radius;
    draw("image", {
      href: data.pieces[picture],
      x: cx - radius,
      y: cy - radius,
      width: size,
      height: size,
      class: "piece",
    });
  }
}

/**
 * @param {HTMLElement} list
 * @param {number} number
 */
function markCurrent(list, number) {
  const buttons = list.querySelectorAll("button");
  for (const [n, button] of buttons.entries()) button.ariaCurrent = `${n === number}`;
  return buttons[number];
}

/** @param {number} number */
function showFrame(number) {
  const last = game().frames.length - 1;
  frameNumber = Math.max(0, Math.min(last, number));
  const frame = game().frames[frameNumber];
  drawFrame(frame);
  byId("status").textContent = frame.row ? `${frame.row}. ${frame.text}` : frame.text;
  for (const id of ["first", "back"]) byId(id).toggleAttribute("disabled", frameNumber === 0);
  for (const id of ["last", "forward"]) byId(id).toggleAttribute("disabled", frameNumber === last);
  const current = markCurrent(byId("moves"), frameNumber - 1);
  byId("moves").scrollTop = current ? current.offsetTop - byId("moves").clientHeight / 2 : 0;
}

/** @param {"doubts" | "names"} id */
function listNotes(id) {
  // A user's own copy of the page may have no place for them.
  const list = document.getElementById(id);
  if (!list) return;
  list.replaceChildren();
  for (const { text, picture } of game()[id]) {
    const line = add(list, "p", text);
    if (picture) Object.assign(add(line, "img", ""), { src: picture, alt: data.handWritten });
  }
}

function listMoves() {
  /** @type {HTMLElement | undefined} */
  let line;
  /** @type {Frame["row"]} */
  let row;
  game()
    .frames.slice(1)
    .forEach((frame, n) => {
      if (!line || (frame.row && frame.row !== row)) {
        row = frame.row;
        line = add(byId("moves"), "div", "");
        add(line, "b", row ? `${row}.` : "");
      }
      const className = `${isFlagged(frame) ? "flagged" : ""} ${frame.changed ? "changed" : ""}`;
      add(line, "button", frame.text, className).onclick = () => showFrame(n + 1);
    });
}

/** @param {number} number */
function showGame(number) {
  gameNumber = Math.max(0, Math.min(data.games.length - 1, number));
  markCurrent(byId("games"), gameNumber);
  for (const id of ["findings", "repairs", "moves"]) byId(id).replaceChildren();
  byId("players").textContent = game().players;
  byId("outcome").textContent = game().outcome;
  for (const finding of game().findings) {
    const at = game().frames.findIndex((frame) => frame.ply && frame.ply === finding.ply);
    add(byId("findings"), "button", finding.message, finding.severity).onclick = () =>
      showFrame(at < 0 ? Infinity : at);
  }
  for (const repair of game().repairs) add(byId("repairs"), "li", repair);
  byId("repairs-title").hidden = game().repairs.length === 0;
  listNotes("doubts");
  listNotes("names");
  document.getElementById("doubts-title")?.toggleAttribute("hidden", !game().doubts.length);
  listMoves();
  showFrame(game().frames.findIndex(isFaulty));
}

function nextFinding() {
  const flagged = game()
    .frames.map((frame, n) => (isFlagged(frame) ? n : -1))
    .filter((n) => n >= 0);
  if (flagged.length) showFrame(flagged.find((n) => n > frameNumber) ?? flagged[0]);
}

/** @type {Record<string, () => void>} */
const KEYS = {
  Home: () => showFrame(0),
  ArrowLeft: () => showFrame(frameNumber - 1),
  ArrowRight: () => showFrame(frameNumber + 1),
  End: () => showFrame(Infinity),
  f: nextFinding,
  n: () => showGame(gameNumber + 1),
  p: () => showGame(gameNumber - 1),
};
byId("first").onclick = KEYS.Home;
byId("back").onclick = KEYS.ArrowLeft;
byId("forward").onclick = KEYS.ArrowRight;
byId("last").onclick = KEYS.End;
document.addEventListener("keydown", (event) => {
  const action = KEYS[event.key.length === 1 ? event.key.toLowerCase() : event.key];
  if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  action();
});
data.games.forEach((each, n) => {
  const button = add(byId("games"), "button", each.name, each.verdict);
  add(button, "small", each.label);
  button.onclick = () => showGame(n);
});
showGame(0);
