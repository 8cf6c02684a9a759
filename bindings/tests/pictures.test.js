// Saved pictures, drawn by the library with which Godot imports SVG.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";
import { chromium } from "playwright-core";
import { GAMES } from "./support/games.js";
import { BINDINGS, run } from "./support/packages.js";
import { BINARY } from "./support/product.js";

const skip = spawnSync("python3", ["-c", "import thorvg_python"]).status !== 0 && "needs ThorVG";

/** Runs in the page, and gives the green of each pixel. */
async function drawn(svg) {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const { width, height } = image;
  const canvas = new OffscreenCanvas(width, height).getContext("2d");
  canvas.drawImage(image, 0, 0);
  const { data } = canvas.getImageData(0, 0, width, height);
  return { width, height, green: data.filter((_, at) => at % 4 === 1) };
}

test("ThorVG draws every game as Chromium does", { skip }, async (t) => {
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
  t.after(() => browser.close());
  const page = await browser.newPage();
  for (const game of GAMES) {
    const input = run(BINDINGS, BINARY, ["generate", game, "--seed=1", "--grade=3", "--svg"]);
    const { width, height, green } = await page.evaluate(drawn, input);
    const words = [join(BINDINGS, "tests/programs/draw.py"), String(width), String(height)];
    const pixels = run(BINDINGS, "python3", words, {
      input: Buffer.from(input),
      encoding: "buffer",
    });
    const unlike = green.filter((value, at) => Math.abs(value - pixels[4 * at + 1]) > 100).length;
    assert.equal(pixels.length, 4 * green.length);
    assert.ok(unlike < green.length / 1000, `${game}: ${unlike} of ${green.length} pixels differ`);
  }
});
