"use strict";
const data = JSON.parse(document.getElementById("data").textContent);
const byId = (id) => document.getElementById(id);
// Where pieces that share a cell stand, and their radius, in cell widths.
const ALONE = [[0, -0.08, 0.34]];
const SHARED = [[0.16, -0.2, 0.25], [-0.15, 0, 0.27], [0.22, 0.2, 0.18], [-0.24, -0.3, 0.18]];
let gameNumber = 0;
let frameNumber = 0;

const game = () => data.games[gameNumber];
const isFlagged = (frame) => frame.changed || game().findings.some((f) => f.ply && f.ply === frame.ply);

// Everything that a user typed goes in through textContent, so it can never become markup.
function add(parent, tag, text, className) {
  const child = parent.appendChild(document.createElement(tag));
  child.textContent = text;
  if (className) child.className = className;
  return child;
}

function draw(tag, attributes) {
  const shape = byId("board").appendChild(document.createElementNS("http://www.w3.org/2000/svg", tag));
  for (const [name, value] of Object.entries(attributes)) shape.setAttribute(name, value);
}

function drawFrame(frame) {
  const board = data.boards[game().board];
  const [x, y, width, height] = board.box;
  byId("board").replaceChildren();
  byId("board").setAttribute("viewBox", board.box.join(" "));
  byId("board").setAttribute("aria-label", frame.position);
  draw("image", { href: board.picture, x, y, width, height });
  for (const trail of frame.trails) {
    const points = trail.map((cell) => [board.centres[cell][0], board.centres[cell][1] - 0.08]);
    draw("polyline", { points: points.join(" "), class: isFlagged(frame) ? "trail flagged" : "trail" });
  }
  for (const piece of frame.pieces) {
    const [picture, cell, captured] = piece;
    const sharing = frame.pieces.filter((other) => other[1] === cell);
    const [dx, dy, radius] = (sharing.length > 1 ? SHARED : ALONE)[sharing.indexOf(piece) % SHARED.length];
    const [cx, cy] = [board.centres[cell][0] + dx, board.centres[cell][1] + dy];
    if (captured) draw("circle", { cx, cy, r: radius * 1.15, class: "captured" });
    const size = 2 * radius;
    draw("image", { href: data.pieces[picture], x: cx - radius, y: cy - radius, width: size, height: size, class: "piece" });
  }
}

function markCurrent(list, number) {
  const buttons = list.querySelectorAll("button");
  buttons.forEach((button, n) => button.setAttribute("aria-current", n === number));
  return buttons[number];
}

function showFrame(number) {
  const last = game().frames.length - 1;
  frameNumber = Math.max(0, Math.min(last, number));
  const frame = game().frames[frameNumber];
  drawFrame(frame);
  byId("status").textContent = frame.row ? `${frame.row}. ${frame.text}` : frame.text;
  byId("first").disabled = byId("back").disabled = frameNumber === 0;
  byId("last").disabled = byId("forward").disabled = frameNumber === last;
  const current = markCurrent(byId("moves"), frameNumber - 1);
  byId("moves").scrollTop = current ? current.offsetTop - byId("moves").clientHeight / 2 : 0;
}

function listMoves() {
  let line = null;
  let row = null;
  game().frames.slice(1).forEach((frame, n) => {
    if (!line || (frame.row && frame.row !== row)) {
      row = frame.row;
      line = add(byId("moves"), "div", "");
      add(line, "b", row ? `${row}.` : "");
    }
    const className = `${isFlagged(frame) ? "flagged" : ""} ${frame.changed ? "changed" : ""}`;
    add(line, "button", frame.text, className).onclick = () => showFrame(n + 1);
  });
}

function showGame(number) {
  gameNumber = Math.max(0, Math.min(data.games.length - 1, number));
  markCurrent(byId("games"), gameNumber);
  for (const id of ["findings", "repairs", "moves"]) byId(id).replaceChildren();
  byId("players").textContent = game().players;
  byId("outcome").textContent = game().outcome;
  for (const finding of game().findings) {
    const at = game().frames.findIndex((frame) => frame.ply && frame.ply === finding.ply);
    add(byId("findings"), "button", finding.message, finding.severity).onclick = () => showFrame(at < 0 ? Infinity : at);
  }
  for (const repair of game().repairs) add(byId("repairs"), "li", repair);
  byId("repairs-title").hidden = game().repairs.length === 0;
  listMoves();
  showFrame(0);
}

function nextFinding() {
  const flagged = game().frames.map((frame, n) => (isFlagged(frame) ? n : -1)).filter((n) => n >= 0);
  if (flagged.length) showFrame(flagged.find((n) => n > frameNumber) ?? flagged[0]);
}

const KEYS = {
  Home: (byId("first").onclick = () => showFrame(0)),
  ArrowLeft: (byId("back").onclick = () => showFrame(frameNumber - 1)),
  ArrowRight: (byId("forward").onclick = () => showFrame(frameNumber + 1)),
  End: (byId("last").onclick = () => showFrame(Infinity)),
  f: nextFinding,
  n: () => showGame(gameNumber + 1),
  p: () => showGame(gameNumber - 1),
};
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
