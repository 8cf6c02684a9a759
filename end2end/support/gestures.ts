import type { Locator, Page } from "@playwright/test";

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
export async function touch(page: Page, path: { x: number; y: number }[][]): Promise<void> {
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
