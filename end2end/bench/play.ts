// The figures of play in docs/performance.md. It prints them, and judges none.

import type { Page } from "@playwright/test";
import { test } from "../support/fixtures.ts";
import {
  chooseShortestHints,
  dealSeed,
  expectCount,
  followHints,
  GAMES,
  open,
  openGenerated,
  openMenu,
} from "../support/frame.ts";
import { unshuffle } from "../support/server.ts";
import { spread } from "./spread.ts";

/** Milliseconds from pressing Hint until it shows. */
function timeHint(page: Page): Promise<number> {
  return page.evaluate(async () => {
    const start = performance.now();
    const shown = new Promise((resolve) =>
      new MutationObserver(
        () => document.querySelector(".hinted, .has-idea, .dead-end") && resolve(0),
      ).observe(document.body, { subtree: true, attributes: true }),
    );
    document.querySelector<HTMLElement>("button[value=hint]")?.click();
    await shown;
    return performance.now() - start;
  });
}

test("hints on uniform 4×4 boards", async ({ page }) => {
  await chooseShortestHints(page);
  const first: number[] = [];
  for (let seed = 1; seed <= 10; seed++) {
    await openGenerated(page, `tiles --shuffle uniform --seed first-${seed}`);
    first.push(await timeHint(page));
  }
  console.log(`first hint, tables included: ${spread(first)}`);

  const longTasks: number[] = [];
  await page.exposeFunction("longTask", (duration: number) => longTasks.push(duration));
  await page.evaluate(`new PerformanceObserver((tasks) =>
    tasks.getEntries().forEach((task) => longTask(task.duration))).observe({ type: "longtask" })`);

  await openMenu(page);
  await page.getByLabel("Shuffle").selectOption("uniform");
  const later: number[] = [];
  for (let seed = 1; seed <= 100; seed++) {
    await dealSeed(page, String(seed));
    later.push(await timeHint(page));
  }
  console.log(`later hints, each on a new board: ${spread(later)}`);
  console.log(`main-thread tasks over 50 ms: ${JSON.stringify(longTasks)}`);
});

test("the first hint on uniform 5×5 boards", async ({ page }) => {
  await chooseShortestHints(page);
  const times: number[] = [];
  let [hinted, best] = [0, 0];
  for (let seed = 1; seed <= 10; seed++) {
    const puzzle = await openGenerated(
      page,
      `tiles --width 5 --height 5 --shuffle uniform --seed ${seed}`,
    );
    times.push(await timeHint(page));
    hinted += Number((await page.locator("#status").textContent())?.match(/(\d+) moves/)?.[1]);
    const [patient] = unshuffle(["solve", "tiles", puzzle.code, "--budget", "20000000"]);
    best += patient.solution.length;
  }
  console.log(`${spread(times)}; ${hinted} moves, against ${best} by fifty times the budget`);
});

test("hints on the last levels, once a solution is known", async ({ page }) => {
  for (const game of GAMES) {
    await open(page, `/levels/${game}/200`);
    await page.evaluate(() =>
      document.querySelector<HTMLElement>("[aria-pressed=false]:not(.piece)")?.click(),
    );
    const times: number[] = [];
    for (let move = 0; move <= 20; move++) {
      times.push(await timeHint(page));
      await page.evaluate(async () => {
        document.querySelector<HTMLElement>(".has-idea button[value=hint]")?.click();
        await new Promise((resolve) => setTimeout(resolve));
        const marks = document.querySelector(".destination") ? ".destination" : ".hinted";
        for (const piece of document.querySelectorAll<HTMLElement>(marks)) piece.click();
      });
      await expectCount(page, move + 1);
    }
    console.log(`${game}: ${spread(times.slice(1))}`);
  }
});

for (const recipe of ["mahjong", "connect --width 18 --height 10 --slide left"]) {
  test(`hints in ${recipe}`, async ({ page }) => {
    const times: number[] = [];
    for (let seed = 1; seed <= 10; seed++) {
      await openGenerated(page, `${recipe} --seed ${seed}`);
      for (let round = 0; round < 10 && (await strayFromThePlan(page, seed + round)); round++) {
        times.push(await timeHint(page));
      }
    }
    console.log(`hints that need a search: ${spread(times)}`);
  });
}

/** Makes three moves with no regard for a solution, and tells whether it could. */
function strayFromThePlan(page: Page, offset: number): Promise<boolean> {
  return page.evaluate(async (offset) => {
    const count = (): number => Number(document.querySelector("#count")?.textContent);
    const [goal, face] = [count() + 3, (tile: Element) => tile.ariaLabel?.split(",")[0]];
    for (let at = offset * 7; count() < goal && !document.querySelector(".dead-end"); at++) {
      const free = [...document.querySelectorAll<HTMLElement>("[data-piece]:not([inert], .shut)")];
      const first = free[at % free.length];
      const second = free.findLast((tile) => tile !== first && face(tile) === face(first));
      for (const tile of second ? [first, second] : []) tile.click();
      await new Promise((resolve) => setTimeout(resolve));
    }
    await new Promise(requestAnimationFrame);
    return !document.querySelector(".dead-end");
  }, offset);
}

test("from Next until the next level is painted", async ({ page }) => {
  for (const game of GAMES) {
    const times: number[] = [];
    for (const level of [1, 50, 100, 150, 199]) {
      await open(page, `/levels/${game}/${level}`);
      await followHints(page);
      // Winning by hints has turned Clear 3D into layers.
      await page.evaluate(() =>
        document.querySelector<HTMLElement>("[aria-pressed=true]:not(.piece)")?.click(),
      );
      await page.locator("#win h2").click();
      await page.waitForTimeout(500);
      const time = await page.evaluate(async () => {
        const start = performance.now();
        document.querySelector<HTMLElement>("#next")?.click();
        do await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
        while (document.querySelector(".won"));
        return performance.now() - start;
      });
      times.push(time);
    }
    console.log(
      `${game}, to levels 2, 51, 101, 151 and 200: ${times.map(Math.round).join(", ")} ms`,
    );
  }
});
