// A board as SVG, in which a cell is one unit.

/** @import { ClearBoard, ClearPiece } from "unshuffle-engine" */

const COLOURS = ["#ff7a6b", "#ffc24b", "#5fd6a2", "#58b9ff", "#b79bff", "#ff92c8", "#b6dc5c"];

/**
 * @param {Element} svg
 * @param {ClearBoard} board
 */
export function draw(svg, { width, height, pieces }) {
  const dots = `<pattern id="dots" width="1" height="1" patternUnits="userSpaceOnUse">
      <circle cx="0.5" cy="0.5" r="0.05"/>
    </pattern>
    <rect width="${width}" height="${height}" fill="url(#dots)"/>`;
  const ropes = pieces.map((piece, index) => piece && rope(piece, index, Math.max(width, height)));
  svg.setAttribute("viewBox", `-0.3 -0.3 ${width + 0.6} ${height + 0.6}`);
  svg.innerHTML = dots + ropes.join("");
}

/**
 * A rope is one dash on a track that runs on past the edge. To leave, the dash slides along it.
 * @param {ClearPiece} piece
 * @param {number} index
 * @param {number} side
 */
function rope({ cells, arrow: [down, right] }, index, side) {
  const points = cells.map(([row, column]) => `${column + 0.5} ${row + 0.5}`);
  const body = `M ${points.toReversed().join(" L ")} l 0 0`;
  const far = side + cells.length;
  const angle = (Math.atan2(down, right) * 180) / Math.PI;
  const style = `color: ${COLOURS[index % COLOURS.length]}; --length: ${cells.length - 1}px;
    --far: ${far}px; --down: ${down}; --right: ${right}`;
  return `<g class="rope" data-piece="${index}" style="${style}"
      role="button" tabindex="0" aria-label="Rope ${index + 1}">
    <path class="track" d="${body} l ${right * far} ${down * far}"/>
    <g class="head">
      <g transform="translate(${points[0]}) rotate(${angle})">
        <circle r="0.37"/>
        <path d="M -0.07 -0.17 L 0.12 0 L -0.07 0.17"/>
      </g>
    </g>
    <path class="target" d="${body}"/>
  </g>`;
}
