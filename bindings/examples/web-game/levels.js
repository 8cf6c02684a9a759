// A Web Worker, so that the page stays live while a level is made.

import { generate } from "unshuffle-engine";

const TOP_GRADE = 10;

/** @param {MessageEvent<number>} event */
self.onmessage = ({ data: level }) => {
  const grade = Math.min(level + 1, TOP_GRADE);
  generate({ game: "clear-snakes", grade, seed: `untangle-${level}`, obstacles: 0 })
    .then((puzzle) => self.postMessage(puzzle.board))
    .catch(reportError);
};
