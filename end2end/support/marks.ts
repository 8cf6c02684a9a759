// Finding what the board marks as a player does: by where it shows on the screen.

import { expect, type Page } from "@playwright/test";
import { hintTheMove } from "./frame.ts";

export type Point = { x: number; y: number };

/** The size of the phone that the promises about sizes are for. */
export const SMALL_WINDOW = { width: 390, height: 664 };

/** Runs inside the page. The middle of the first such element that is at rest, in view and on top. */
async function findElement(selector: string): Promise<Point | undefined> {
  const middles = (): Point[] =>
    [...document.querySelectorAll(selector)].map((mark) => {
      const { x, y, width, height } = mark.getBoundingClientRect();
      return { x: x + width / 2, y: y + height / 2 };
    });
  const frame = (): Promise<number> => new Promise(requestAnimationFrame);
  await frame();
  // Tiles may wait a moment before they slide.
  const slides = document.getAnimations().filter((it) => it instanceof CSSTransition);
  await Promise.allSettled(slides.map((slide) => slide.finished));
  await frame();
  const before = middles();
  await frame();
  await frame();
  const marks = document.querySelectorAll(selector);
  return middles().find(({ x, y }, index) => {
    const isAtRest = x === before[index]?.x && y === before[index]?.y;
    return isAtRest && marks[index].contains(document.elementFromPoint(x, y));
  });
}

/** Runs inside the page. The point that lies deepest in the hint's paint on the canvas. */
async function findCube(): Promise<Point | undefined> {
  const canvas = document.querySelector<HTMLCanvasElement>("#board canvas");
  if (!canvas || !document.querySelector(".hand:not([hidden])")) return undefined;
  await new Promise(requestAnimationFrame);
  const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
  if (!copy) return undefined;
  copy.drawImage(canvas, 0, 0);
  const { data, width } = copy.getImageData(0, 0, canvas.width, canvas.height);
  const isPaint = (at: number): boolean => data.slice(4 * at, 4 * at + 3).join() === "0,112,96";
  const around = [0, 1, -1, width, -width];
  const painted: number[] = [];
  for (let at = 0; at < data.length / 4; at++) {
    if (data[4 * at + 1] === 112 && around.every((step) => isPaint(at + step))) painted.push(at);
  }
  // On the smallest cubes no pixel has paint all round it.
  for (let at = 0, isBare = !painted.length; isBare && at < data.length / 4; at++) {
    if (data[4 * at + 1] === 112 && isPaint(at)) painted.push(at);
  }
  const at = painted[painted.length >> 1];
  const box = canvas.getBoundingClientRect();
  const scale = box.width / width;
  if (at === undefined) return undefined;
  return { x: box.x + (at % width) * scale, y: box.y + Math.floor(at / width) * scale };
}

/** Where the board shows something, with no scrolling but its own. */
export async function onScreen(page: Page, selector: string): Promise<Point> {
  const hasCubes = (await page.locator("#board canvas").count()) > 0;
  let found: Point | undefined;
  const find = async (): Promise<Point | undefined> => {
    found = await (hasCubes ? page.evaluate(findCube) : page.evaluate(findElement, selector));
    return found;
  };
  await expect.poll(find, { intervals: [10], message: `${selector} is in view` }).toBeDefined();
  return found as Point;
}

/** Asks for a hint, and gives the taps that follow it as they come into view. */
export async function* hintedPoints(page: Page): AsyncGenerator<Point> {
  await hintTheMove(page, () => page.locator("button[value=hint]").dispatchEvent("click"));
  const taps = (await page.locator("#board .pairs").count()) ? 2 : 1;
  for (let tap = 0; tap < taps; tap++) {
    yield await onScreen(page, "#board .hinted:not(.pairs .selected, [inert])");
  }
}

/** Follows a hint by touch, and checks that it made one move. */
export async function tapTheHint(page: Page): Promise<void> {
  const count = Number(await page.locator("#count").textContent());
  for await (const { x, y } of hintedPoints(page)) await page.touchscreen.tap(x, y);
  await expect(page.locator("#count")).toHaveText(String(count + 1));
}

export async function zoomIn(page: Page, steps: number): Promise<void> {
  for (let step = 0; step < steps; step++) await page.locator("#board").press("+");
}
