// How soon the board answers a finger.

import { setTimeout as pause } from "node:timers/promises";
import type { Page } from "@playwright/test";
import { test } from "../support/fixtures.ts";
import { GAMES, open } from "../support/frame.ts";
import { hintedPoints, type Point, zoomIn } from "../support/marks.ts";
import { slowDown } from "./slow.ts";
import { spread } from "./spread.ts";

const A_GLANCE_MS = 200;
const FRAMES = 120;
const LARGEST = [
  "/clear?width=40&height=40&fill=1&max_length=1&seed=1",
  "/clear-snakes?width=40&height=40&fill=1&seed=1",
  "/clear-3d?width=12&height=12&depth=12&fill=1&max_length=1&seed=1",
];

async function timeTaps(page: Page, address: string): Promise<void> {
  await open(page, address);
  await page.evaluate(() => {
    const times: number[] = [];
    Object.assign(window, { times });
    // A task that is queued during a frame runs once that frame is painted.
    const time = ({ timeStamp }: Event): void => {
      requestAnimationFrame(() => setTimeout(() => times.push(performance.now() - timeStamp)));
    };
    document.querySelector("#board")?.addEventListener("click", time, true);
  });
  for (let move = 0; move < 12 && !(await page.locator(".won").count()); move++) {
    // By bare touches, since a locator's own checks would be timed with them.
    for await (const { x, y } of hintedPoints(page)) {
      await pause(A_GLANCE_MS);
      await page.touchscreen.tap(x, y);
    }
    await pause(A_GLANCE_MS);
  }
  console.log(`${address}: ${spread(await page.evaluate<number[]>("times"))}`);
}

test("from tap to paint", async ({ page }) => {
  for (const game of GAMES) await timeTaps(page, `/${game}`);
});

test("from tap to paint, on the largest boards", async ({ page }) => {
  for (const address of LARGEST) await timeTaps(page, address);
});

test("from tap to paint, at a quarter of the speed", async ({ page }) => {
  await slowDown(page);
  for (const game of GAMES) await timeTaps(page, `/${game}`);
});

/** The main thread's time for each frame of a gesture, which puts the fingers at `fingers(frame)`. */
async function timeFrames(page: Page, fingers: (frame: number) => Point[]): Promise<string> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable");
  const spent = async (): Promise<number> => {
    const { metrics } = await devtools.send("Performance.getMetrics");
    return 1000 * (metrics.find(({ name }) => name === "TaskDuration")?.value ?? 0);
  };
  const frames: number[] = [];
  await devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: fingers(0) });
  for (let frame = 1; frame <= FRAMES; frame++) {
    const before = await spent();
    await devtools.send("Input.dispatchTouchEvent", {
      type: "touchMove",
      touchPoints: fingers(frame),
    });
    await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
    frames.push((await spent()) - before);
  }
  await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  return spread(frames);
}

test("a frame of a pinch and of a drag, on the largest boards", async ({ page }) => {
  for (const address of LARGEST) {
    await open(page, address);
    const pinch = (frame: number): Point[] =>
      [-1, 1].map((side) => ({ x: 180 + side * (80 - 50 * Math.cos(frame / 9)), y: 290 }));
    console.log(`${address}\n  zoom: ${await timeFrames(page, pinch)}`);
    await page.locator("#board").press("0");
    const orbits = address.includes("3d");
    if (!orbits) await zoomIn(page, 3);
    await pause(1_000);
    const drag = (frame: number): Point[] => [
      { x: 180 + 120 * Math.sin(frame / 9), y: 290 + 90 * Math.sin(frame / 14) },
    ];
    console.log(`  ${orbits ? "orbit" : "pan"}: ${await timeFrames(page, drag)}`);
  }
});
