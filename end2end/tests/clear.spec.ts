import type { Locator, Page } from "@playwright/test";
import { sideOnScreen } from "../support/cubes.ts";
import { expect, test } from "../support/fixtures.ts";
import {
  expectAccessible,
  expectCount,
  expectFits,
  expectStatus,
  followHints,
  openGenerated,
  piece,
  press,
} from "../support/frame.ts";
import { drag, middle, touch } from "../support/gestures.ts";

const cubes = (page: Page): Locator => page.locator("#board canvas");
const picture = (page: Page): Promise<string> =>
  cubes(page).evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());

for (const recipe of ["clear --preset walled-lot", "clear-snakes --preset mixed-with-cars"]) {
  test(`${recipe} bumps, shows the blocker and is cleared by taps`, async ({ page }) => {
    const { solution } = await openGenerated(
      page,
      `${recipe} --seed 1 --unique --pieces 8 --stars 0`,
    );
    await expectFits(page);
    await expectAccessible(page);
    await piece(page, solution[1]).click();
    await expectStatus(page, "is stopped by");
    await expect(piece(page, solution[0])).toHaveClass(/blocker/);
    await expectCount(page, 0);
    for (const index of solution) await piece(page, index).click();
    await expectStatus(page, "Cleared! 1 bump. No hints.");
  });
}

test("a 16×16 board is pinched and panned without a tap, and then tapped", async ({
  page,
  hasTouch,
}) => {
  const { solution } = await openGenerated(page, "clear-snakes --preset full-board --seed 1");
  const [lens, first] = [page.locator("#board .lens"), piece(page, solution[0])];
  const [x, y] = await middle(first);
  const width = async (): Promise<number> => (await lens.boundingBox())?.width ?? 0;
  const whole = await width();
  if (hasTouch) {
    const well = await middle(page.locator("#board .well"));
    const inward = Math.sign(well[0] - x);
    await touch(
      page,
      [20, 30, 40, 50].map((apart) => [
        { x, y },
        { x: x + inward * apart, y },
      ]),
    );
  } else {
    await page.keyboard.down("Control");
    for (let notch = 0; notch < 4; notch++) await page.mouse.wheel(0, -100);
    await page.keyboard.up("Control");
  }
  await expect.poll(width).toBeGreaterThan(2 * whole);
  const before = await lens.getAttribute("style");
  const box = await page.locator("#board .well").boundingBox();
  await drag(page, page.locator("#board .well"), x < (box?.x ?? 0) + whole / 2 ? -20 : 20, 0);
  await expect(lens).not.toHaveAttribute("style", before ?? "");
  await expectCount(page, 0);
  await followHints(page);
  await expectStatus(page, "Cleared! 0 bumps.");
});

test("the cube is cleared by real taps after an orbit", async ({ page }) => {
  const { board } = await openGenerated(page, "clear-3d --width 3 --height 3 --depth 3 --seed 1");
  await expectFits(page);
  await expectAccessible(page);
  const { width = 0, height = 0 } = (await cubes(page).boundingBox()) ?? {};
  const camera: [number, number] = [0.6, 0.55];
  const orbit = async (right: number, down: number): Promise<void> => {
    await drag(page, cubes(page), right, down);
    camera[0] -= (3.6 * right) / width;
    camera[1] += (3.6 * down) / height;
  };
  const start = await picture(page);
  await orbit(60, 10);
  await expect.poll(() => picture(page)).not.toBe(start);
  await expectCount(page, 0);

  // A free cube has an open lane, so from along its arrow nothing hides it.
  type Cube = { cells: number[][]; arrow: number[] };
  const left: Cube[] = [...board.pieces];
  const blocks = (cube: Cube, other: Cube): boolean =>
    [1, 2].some((far) =>
      cube.cells[0].every((at, axis) => at + far * cube.arrow[axis] === other.cells[0][axis]),
    );
  while (left.length) {
    const free = left.findIndex((cube) => !left.some((other) => blocks(cube, other)));
    const [{ cells, arrow }] = left.splice(free, 1);
    const yaw = arrow[2] ? camera[0] : Math.atan2(arrow[1], arrow[0]) + 0.1;
    const [right, down] = [camera[0] - yaw, 0.08 - arrow[2] * 1.45 - camera[1]];
    // In four drags, which stay inside the window.
    const [across, along] = [right * width, down * height].map((it) => Math.round(it / 3.6 / 4));
    for (let part = 0; part < 4 && Math.hypot(across, along) > 9; part++)
      await orbit(across, along);
    const { x, y, facing } = await sideOnScreen(page, 3, camera, cells[0], arrow);
    expect(facing).toBeGreaterThan(0.8);
    // Sooner, it could be the second half of a double tap.
    await page.waitForTimeout(350);
    await page.mouse.click(x, y);
    await expect(page.locator("#left")).toHaveText(String(left.length));
  }
  await expectStatus(page, "Cleared! 0 bumps.");
});

test("keys turn and zoom the cubes, and the layers play the same game", async ({ page }) => {
  const { solution } = await openGenerated(page, "clear-3d --preset box --seed 1");
  await page.locator("#board").focus();
  for (const key of ["ArrowLeft", "+", "Shift+ArrowUp"]) {
    const before = await picture(page);
    await page.keyboard.press(key);
    await expect.poll(() => picture(page)).not.toBe(before);
  }
  await press(page, "Layers", "Close");
  await expectAccessible(page);
  await piece(page, solution[0]).focus();
  await page.keyboard.press("Enter");
  await expectStatus(page, /Cleared [A-F][1-6] L[0-2] /);
  await expect(page.locator("#board [data-piece]:not([inert]):focus")).toBeVisible();
  await press(page, "Verify construction", "Show the steps");
  await expect(page.locator(".steps")).toContainText("up, through the top");
});

test.describe("without scripts", () => {
  test.use({ javaScriptEnabled: false });

  test("the layers take taps", async ({ page }) => {
    await page.goto("/clear-3d?seed=1&pieces=3");
    for (let tap = 0; await page.locator("[data-piece]:not([inert])").count(); tap++) {
      const open = page.locator("[data-piece]:not([inert])");
      await open.nth(tap % (await open.count())).click();
      await page.waitForLoadState();
    }
    await expectStatus(page, "Cleared!");
  });
});
