import { setTimeout as pause } from "node:timers/promises";
import type { Locator, Page } from "@playwright/test";

export type Point = { x: number; y: number };

const TAP_MS = 40;
/** The browser looks this far for something to press. */
const FINGERTIP = { radiusX: 12, radiusY: 12 };

/** Drags with the mouse from the middle of an element. */
export async function drag(page: Page, from: Locator, right: number, down: number): Promise<void> {
  const [x, y] = await middle(from);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + right, y + down, { steps: 5 });
  await page.mouse.up();
}

/** The same with a finger. */
export async function swipe(page: Page, from: Locator, right: number, down: number): Promise<void> {
  const [x, y] = await middle(from);
  const path = [0, 0.25, 0.5, 0.75, 1].map((part) => [{ x: x + right * part, y: y + down * part }]);
  await touch(page, path);
}

/** Puts fingers on the first points, moves them through the rest, and lifts them. */
export async function touch(page: Page, path: Point[][]): Promise<void> {
  const devtools = await page.context().newCDPSession(page);
  for (const [index, touchPoints] of path.entries()) {
    const type = index === 0 ? "touchStart" : "touchMove";
    await devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  }
  await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

export async function middle(element: Locator): Promise<[number, number]> {
  // This waits until it has stopped sliding.
  await element.hover();
  const box = await element.boundingBox();
  if (!box) throw new Error("the element is not shown");
  return [box.x + box.width / 2, box.y + box.height / 2];
}

/** Two taps of a finger, `gap` milliseconds apart by the device's clock however slow the test is. */
export async function doubleTap(page: Page, taps: [Point, Point], gap: number): Promise<void> {
  const devtools = await page.context().newCDPSession(page);
  const start = Date.now();
  for (const [index, point] of taps.entries()) {
    const down = start + index * (TAP_MS + gap);
    await pause(Math.max(0, down + TAP_MS - Date.now()));
    const send = (type: "touchStart" | "touchEnd", touchPoints: Point[], at: number) =>
      devtools.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: at / 1000 });
    await send("touchStart", [{ ...point, ...FINGERTIP }], down);
    await send("touchEnd", [], down + TAP_MS);
  }
  await devtools.detach();
}
