// The engine makes the levels, knows the rules and gives the hints. This file only shows them.

import { apply, solve } from "unshuffle-engine";
import { draw } from "./draw.js";

/** @import { ClearBoard } from "unshuffle-engine" */

const levels = new Worker(new URL("./levels.js", import.meta.url), { type: "module" });
let level = 0;
/** @type {ClearBoard} */
let board;
/** Taps wait their turn, so that each meets the board that the last one left. */
let turn = Promise.resolve();

/** @param {string} selector */
function find(selector) {
  return /** @type {HTMLElement} */ (document.querySelector(selector));
}

/** @param {string} text */
function say(text) {
  find("#status").textContent = text;
}

function nextLevel() {
  find("#next").hidden = true;
  level += 1;
  levels.postMessage(level);
}

/** @param {number} piece */
async function pull(piece) {
  if (!board.pieces[piece]) return;
  const rope = find(`[data-piece="${piece}"]`);
  try {
    const applied = await apply("clear-snakes", board, piece);
    board = applied.board;
    rope.classList.add("gone");
    say(applied.won ? "All clear!" : `${board.pieces.filter(Boolean).length} to go`);
    find("#hint").hidden = applied.won;
    find("#next").hidden = !applied.won;
  } catch {
    // The engine's own message names cells, such as C8, which this board does not label.
    rope.animate({ translate: ["0", "0.1px", "-0.1px", "0"] }, 200);
    say("Another rope is in its way.");
  }
}

async function hint() {
  const { solution } = await solve("clear-snakes", board);
  if (solution) find(`[data-piece="${solution[0]}"]`).classList.add("hinted");
}

/** @param {Event} event */
function press({ target }) {
  const rope = target instanceof Element && target.closest(".rope");
  if (rope) turn = turn.then(() => pull(Number(rope.getAttribute("data-piece"))));
}

levels.onmessage = ({ data }) => {
  board = data;
  draw(find("#board"), board);
  find("#level").textContent = `Level ${level}`;
  find("#hint").hidden = false;
  say("Tap a rope that has a clear way out.");
};
levels.onerror = () => say("The level could not be made.");
find("#board").onclick = press;
find("#board").onkeydown = (event) => {
  if (event.key === "Enter" || event.key === " ") press(event);
};
find("#hint").onclick = hint;
find("#next").onclick = nextLevel;
nextLevel();
