// A double tap has the outcome of one tap, or of the same control twice.

import type { Locator, Page } from "@playwright/test";
import { expect, test } from "../support/fixtures.ts";
import {
  expectCount,
  expectStatus,
  followHints,
  open,
  openMenu,
  piece,
  press,
} from "../support/frame.ts";
import { doubleTap, type Point } from "../support/gestures.ts";
import { openMahjong, play, solution, TRAP } from "../support/moves.ts";
import { IS_FULL } from "../support/server.ts";
import { forgetAll, sample, store } from "../support/storage.ts";
import { generate } from "../support/studio.ts";

const CONTROLS = "a[href], button, summary, label.switch";
/** A full test takes every control, and a light one every third. */
const STRIDE = IS_FULL ? 1 : 3;
/** Longer than any double tap. */
const PAUSE_MS = 450;

/** Numbers from 0 to 1, the same in every run. */
function seeded(seed: number): () => number {
  let state = seed;
  return () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
}

async function tapTwice(page: Page, target: Locator, random: () => number): Promise<void> {
  await target.evaluate((it) => it.scrollIntoView({ block: "nearest", behavior: "instant" }));
  await expect.poll(() => target.evaluate((it) => it.getAnimations().length)).toBe(0);
  const { x = 0, y = 0, width = 0, height = 0 } = (await target.boundingBox()) ?? {};
  const near = (): Point => ({
    x: x + width / 2 + (random() - 0.5) * Math.min(8, width / 2),
    y: y + height / 2 + (random() - 0.5) * Math.min(8, height / 2),
  });
  await doubleTap(page, [near(), near()], 100 + 150 * random());
}

/** Gives the list of what each click that reaches the page lands on, across pages. */
async function listenToClicks(page: Page): Promise<string[]> {
  const heard: string[] = [];
  await page.exposeFunction("hear", (name: string) => heard.push(name));
  await page.addInitScript((selector) => {
    const listener = ({ target, isTrusted }: Event): void => {
      const it = isTrusted && (target as Element).closest(`${selector}, select, canvas`);
      const name = it && (it.getAttribute("data-piece") ?? it.ariaLabel ?? it.textContent);
      if (it) Reflect.get(window, "hear")(`${it.tagName} ${name}`);
    };
    document.addEventListener("click", listener, true);
  }, CONTROLS);
  return heard;
}

async function loseMahjong(page: Page): Promise<void> {
  await openMahjong(page, TRAP);
  for (const index of [2, 3]) await piece(page, index).dispatchEvent("click");
}

const SCREENS: Record<string, (page: Page) => Promise<unknown>> = {
  "the classic page": (page) => open(page, "/"),
  "a game under way": async (page) => {
    await open(page, "/levels/clear/30");
    await play(page, 0, 2);
  },
  "the menu": async (page) => {
    await open(page, "/gridlock");
    await openMenu(page);
  },
  "a position that is lost unseen": loseMahjong,
  "a dead end": async (page) => {
    await loseMahjong(page);
    await press(page, "Hint");
    await expectStatus(page, "proved lost");
  },
  "a win": async (page) => {
    await open(page, "/levels/gridlock/2");
    await followHints(page);
  },
  "a solution": async (page) => {
    await open(page, "/levels/tiles/9");
    await press(page, "Solution");
    await expect(page.locator("#replay")).toBeVisible();
  },
  "the front door": (page) => open(page, "/games"),
  "a map": (page) => open(page, "/levels/klotski"),
  "a solver": (page) => open(page, "/solve/tiles?board=123456870"),
  "a lesson": (page) => open(page, "/learn/gridlock/lane"),
  "the dailies": (page) => open(page, "/daily"),
  ...Object.fromEntries(
    ["/layouts/mahjong", "/speed", "/stats"].map((address) => [
      address,
      async (page: Page) => {
        const { local, database } = sample("solves-and-layouts-1");
        await store(page, local, database);
        await open(page, address);
      },
    ]),
  ),
  "the Studio": async (page) => {
    await generate(page, "game=clear&grade=1&count=2&seed=1");
    await press(page, /^1\. /);
  },
};

/** Runs in the page. Of a list's items, which are all alike, it leaves out all but the first. */
function worthTapping(controls: Element[]): number[] {
  const isShown = (it: Element): boolean =>
    it.checkVisibility({ visibilityProperty: true }) &&
    it.clientWidth > 1 &&
    !it.matches(":disabled");
  const isLeftOut = (it: Element): boolean =>
    it.closest(
      "#board, .skip, :is(li, tr, .chapter):not(:first-child), .month a[href] ~ a, [target]",
    ) !== null;
  return controls.flatMap((it, index) => (isShown(it) && !isLeftOut(it) ? [index] : []));
}

for (const [nth, [name, reach]] of Object.entries(SCREENS).entries()) {
  test(`on ${name}, no double tap presses two things`, async ({ page }) => {
    test.setTimeout(400_000);
    const random = seeded(1_000_003 * (nth + 1));
    const heard = await listenToClicks(page);
    const controls = page.locator(CONTROLS);
    await reach(page);
    const all = await controls.evaluateAll(worthTapping);
    expect(all.length).toBeGreaterThan(2);
    for (let turn = nth % STRIDE; turn < all.length; turn += STRIDE) {
      await page.waitForTimeout(PAUSE_MS);
      const control = controls.nth((await controls.evaluateAll(worthTapping))[turn]);
      const what = await control.evaluate((it) => it.ariaLabel ?? it.textContent);
      heard.length = 0;
      await tapTwice(page, control, random);
      await expect.poll(() => heard.length, `${what} takes a tap`).toBeGreaterThan(0);
      await page.waitForTimeout(100);
      expect.soft([...new Set(heard)], String(what)).toHaveLength(1);
      await page.waitForLoadState();
      await forgetAll(page);
      await reach(page);
    }
  });
}

/** Runs in the page, and gives the pieces that a finger can reach. */
function inView(pieces: HTMLElement[]): number[] {
  const isOnTop = (it: HTMLElement): boolean => {
    const { x, y, width, height } = it.getBoundingClientRect();
    const shifts = [-4, 4].flatMap((right) => [-4, 4].map((down) => [right, down]));
    return shifts.every(([right, down]) =>
      it.contains(
        document.elementFromPoint(
          x + width / 2 + right * Math.min(1, width / 16),
          y + height / 2 + down * Math.min(1, height / 16),
        ),
      ),
    );
  };
  return pieces.filter(isOnTop).map((it) => Number(it.dataset.piece));
}

for (const game of ["clear", "clear-snakes", "mahjong", "connect"]) {
  for (const zoom of [0, 3]) {
    test(`a double tap on the densest ${game}, zoomed ${zoom} times, is one move or one bump`, async ({
      page,
    }) => {
      const random = seeded(7_654_321 + zoom);
      const heard = await listenToClicks(page);
      await page.addInitScript(() => localStorage.setItem("unshuffle.setting.2.lives", "true"));
      await open(page, `/levels/${game}/200`);
      const order = (await solution(page)).flat();
      for (let step = 0; step < zoom; step++) await page.locator("#board").press("+");
      // The solution takes free pieces first, and blocked ones last.
      for (const [turn, end] of [0, 0, -1, 0, -1].entries()) {
        await page.waitForTimeout(2 * PAUSE_MS);
        const reachable = await page.locator("#board .piece:not([inert])").evaluateAll(inView);
        reachable.sort((a, b) => order.indexOf(a) - order.indexOf(b));
        const index = reachable.at(end) ?? 0;
        heard.length = 0;
        await tapTwice(page, piece(page, index), random);
        await page.waitForTimeout(100);
        expect([...new Set(heard)]).toEqual([`BUTTON ${index}`]);
        if (!game.startsWith("clear")) continue;
        const lost = (await page.locator("#lives").textContent())?.match(/♡/g)?.length ?? 0;
        await expectCount(page, turn + 1 - lost);
        if (lost === 3) break;
      }
    });
  }
}

test("a tap on an emptied cell presses no neighbour", async ({ page }) => {
  const heard = await listenToClicks(page);
  await open(page, "/levels/clear/200");
  const [first] = await solution(page);
  const { x = 0, y = 0, width = 0, height = 0 } = (await piece(page, first).boundingBox()) ?? {};
  await play(page, 0, 1);
  const emptied = { x: x + width / 2, y: y + height / 2 };
  await doubleTap(page, [emptied, emptied], 2 * PAUSE_MS);
  await page.waitForTimeout(100);
  expect(heard).toEqual([]);
  await expectCount(page, 1);
});

test("quick taps on different pieces all count", async ({ page }) => {
  await open(page, "/levels/clear/100");
  const taps: Point[] = [];
  for (const index of (await solution(page)).slice(0, 2)) {
    const { x = 0, y = 0, width = 0, height = 0 } = (await piece(page, index).boundingBox()) ?? {};
    taps.push({ x: x + width / 2, y: y + height / 2 });
  }
  await doubleTap(page, [taps[0], taps[1]], 30);
  await expectCount(page, 2);
});
