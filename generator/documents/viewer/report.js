// The report's lists of games, findings and moves. Its data comes from reports/web_page.py.

import { byId, Viewer } from "./viewer.js";

/**
 * @typedef {import("./viewer.js").Frame &
 *   { text: string, row?: number | null, ply?: number | null, changed?: boolean }} Frame
 * @typedef {{ severity: string, ply: number | null, message: string }} Finding
 * @typedef {{ text: string, picture: string | null }} Note
 * @typedef {{ name: string, players: string, verdict: string, label: string, outcome: string,
 *   frames: Frame[], findings: Finding[], repairs: string[], doubts: Note[], names: Note[] }} Game
 */

/** @type {{ games: Game[], album: import("./viewer.js").Album, handWritten: string }} */
const data = JSON.parse(byId("data").textContent);
const viewer = new Viewer(data.album, describe, {
  f: nextFinding,
  n: () => showGame(gameNumber + 1),
  p: () => showGame(gameNumber - 1),
});
let gameNumber = 0;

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
 * @param {HTMLElement} list
 * @param {number} number
 */
function markCurrent(list, number) {
  const buttons = list.querySelectorAll("button");
  for (const [n, button] of buttons.entries()) button.ariaCurrent = `${n === number}`;
  return buttons[number];
}

/**
 * @param {Frame} frame
 * @param {number} at
 */
function describe(frame, at) {
  byId("status").textContent = frame.row ? `${frame.row}. ${frame.text}` : frame.text;
  const current = markCurrent(byId("moves"), at - 1);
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
      add(line, "button", frame.text, className).onclick = () => viewer.show(n + 1);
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
      viewer.show(at < 0 ? Infinity : at);
  }
  for (const repair of game().repairs) add(byId("repairs"), "li", repair);
  byId("repairs-title").hidden = game().repairs.length === 0;
  listNotes("doubts");
  listNotes("names");
  document.getElementById("doubts-title")?.toggleAttribute("hidden", !game().doubts.length);
  listMoves();
  viewer.frames = game().frames;
  viewer.show(game().frames.findIndex(isFaulty));
}

function nextFinding() {
  const flagged = game()
    .frames.map((frame, n) => (isFlagged(frame) ? n : -1))
    .filter((n) => n >= 0);
  if (flagged.length) viewer.show(flagged.find((n) => n > viewer.at) ?? flagged[0]);
}

data.games.forEach((each, n) => {
  const button = add(byId("games"), "button", each.name, each.verdict);
  add(button, "small", each.label);
  button.onclick = () => showGame(n);
});
showGame(0);
