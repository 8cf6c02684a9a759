// Stops every press that the player did not mean, on every page, before any handler hears of it.
//
// - A browser moves a touch to a control nearby. On a board, that is another piece than was meant.
// - The second half of a double tap lands on whatever has just appeared or moved under the finger.
//
// It is no module, since that would run only after the page has been shown and can be pressed.

"use strict";

/** A press this soon after another, and this near it, is aimed at the same thing. */
const DOUBLE_TAP_MS = 400;
const DOUBLE_TAP_PIXELS = 24;
/** Pieces are pressed in quick succession, and may be smaller than that. */
const DOUBLE_TAP_PIXELS_ON_A_BOARD = 12;
const CONTROLS = "a, button, input, label, select, summary, textarea, canvas";
/** The last press outlasts its page, since it may have been on a link. */
const LAST_PRESS = "unshuffle.last-press";

/**
 * @typedef {object} Press
 * @property {number} time
 * @property {number} x
 * @property {number} y
 * @property {Element | null} [control] what was under the finger
 * @property {string} [name] what that was called then
 * @property {DOMRect} [box] where it was then
 */

/** @type {Press | undefined} The last one that counted. */
let last;
/** @type {Press | undefined} The one under way. */
let current;
/** When the last press of the page before was. Nobody can aim at a new page so soon after. */
let leftAt = 0;
let isTouch = false;
let isASlip = false;

/** In another site's page, nothing is stored or read. */
const isEmbedded = document.documentElement.classList.contains("embedded");

try {
  if (!isEmbedded) leftAt = Number(sessionStorage.getItem(LAST_PRESS));
} catch {
  // Without storage, a page knows only of its own presses.
}

/**
 * When the finger did it, which on a busy page is well before the page hears of it.
 * @param {Event} event
 */
function timeOf(event) {
  return performance.timeOrigin + event.timeStamp;
}

/** @param {Element | null | undefined} control */
function nameOf(control) {
  // A piece's name changes as it is chosen or moved, and it is still the same piece.
  return control?.dataset.piece ?? control?.getAttribute("aria-label") ?? control?.textContent;
}

/**
 * @param {Press} press
 * @returns {boolean}
 */
function isTheSecondHalf({ time, x, y, control, name }) {
  if (Math.abs(time - (last?.time ?? leftAt)) > DOUBLE_TAP_MS) return false;
  if (!last) return true;
  if ((control === last.control && name === last.name) || control?.matches(".hinted")) return false;
  const { box } = last;
  const isOnItsPlace = !box || (x >= box.left && x <= box.right && y >= box.top && y <= box.bottom);
  const reach = last.control?.matches(".piece") ? DOUBLE_TAP_PIXELS_ON_A_BOARD : DOUBLE_TAP_PIXELS;
  return isOnItsPlace && Math.hypot(x - last.x, y - last.y) <= reach;
}

/**
 * Whether the page has changed under a second tap, while the finger was down.
 * @param {MouseEvent} event
 * @param {Press} press
 */
function hasLostItsControl({ target }, { time, control }) {
  const isRepeated = last && control === last.control && time - last.time <= DOUBLE_TAP_MS;
  return Boolean(isRepeated) && target.closest(CONTROLS) !== control;
}

/** @param {Event} event */
function stop(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** @param {PointerEvent} event */
function onPointerDown(event) {
  // Its target may have been moved, but not its place.
  const { clientX: x, clientY: y } = event;
  const control = document.elementFromPoint(x, y)?.closest(CONTROLS);
  const box = control?.getBoundingClientRect();
  current = { time: timeOf(event), x, y, control, name: nameOf(control), box };
  isTouch = event.pointerType !== "mouse";
  isASlip = isTouch && event.isPrimary && isTheSecondHalf(current);
  if (isASlip) stop(event);
}

/** @param {MouseEvent} event */
function onMouseDown(event) {
  // The system tells a mouse's double click, by the player's own setting.
  isASlip ||= !isTouch && event.detail > 1 && current !== undefined && isTheSecondHalf(current);
  isASlip ||= isTouch && current !== undefined && hasLostItsControl(event, current);
  if (isASlip) stop(event);
}

/** @param {MouseEvent} event */
function onClick(event) {
  const press = current;
  current = undefined;
  // A key's click has no `detail`, and always counts.
  if (!press || event.detail === 0) return;
  const clicked = event.target.closest(CONTROLS);
  const wasMoved = isTouch && clicked?.matches(".piece") && clicked !== press.control;
  if (isASlip || wasMoved || (isTouch && hasLostItsControl(event, press))) return stop(event);
  if (clicked) last = { ...press, time: timeOf(event) };
}

addEventListener("pointerdown", onPointerDown, true);
addEventListener("mousedown", onMouseDown, true);
addEventListener("click", onClick, true);
addEventListener("pagehide", () => {
  if (!last || isEmbedded) return;
  try {
    sessionStorage.setItem(LAST_PRESS, String(last.time));
  } catch {
    // As above.
  }
});
