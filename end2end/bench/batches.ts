// Batches from a shell and in the Studio. It needs GNU time.

import { spawnSync } from "node:child_process";
import { test } from "../support/fixtures.ts";
import { expectStatus, open, press } from "../support/frame.ts";
import { BINARY, unshuffle } from "../support/server.ts";
import { openPack } from "../support/studio.ts";

/** The best of five runs. */
function run(recipe: string, threads: number): { ms: number; kilobytes: number } {
  const runs = Array.from({ length: 5 }, () => {
    const command = ["-f", "%M", BINARY, "generate", ...recipe.split(" "), "--seed", "1", "--json"];
    const [env, start] = [{ ...process.env, RAYON_NUM_THREADS: `${threads}` }, performance.now()];
    const { stderr } = spawnSync("time", command, { env, stdio: ["ignore", "ignore", "pipe"] });
    return { ms: Math.round(performance.now() - start), kilobytes: Number(stderr) };
  });
  return runs.toSorted((a, b) => a.ms - b.ms)[0];
}

test("two cores against one", () => {
  for (const recipe of ["gridlock --stars 4 --count 100", "clear --preset big-lot --count 20000"]) {
    const [one, two] = [run(recipe, 1).ms, run(recipe, 2).ms];
    console.log(`${recipe}: ${one} ms, ${two} ms, ${(one / two).toFixed(2)}×`);
  }
});

test("growth with the count", () => {
  for (const count of [1_000, 10_000]) console.log(count, run(`clear --count ${count}`, 2));
});

test("the worker against native code", async ({ page }) => {
  // One worker, like one thread.
  await page.addInitScript(() =>
    Object.defineProperty(navigator, "hardwareConcurrency", { value: 1 }),
  );
  for (const [game, least] of [
    ["gridlock", 20],
    ["klotski", 90],
  ]) {
    await open(page, `/studio?game=${game}&min_moves=${least}&count=40&seed=1`);
    const start = performance.now();
    await press(page, "Generate");
    await page.getByRole("status").filter({ hasText: "Added" }).waitFor();
    const [worker, native] = [
      performance.now() - start,
      run(`${game} --min-moves ${least} --count 40`, 1).ms,
    ];
    console.log(`${game}: worker ${Math.round(worker)} ms, native ${native} ms`);
  }
});

test("a set of 5,000 in the Studio", async ({ page }) => {
  const recipes = [
    "clear-snakes --count 1500",
    "mahjong --count 500",
    "connect --count 500",
    "gridlock --count 1050",
    "clear-3d --count 1400",
    "clear --grade 10 --count 150",
  ];
  const puzzles = recipes.flatMap((recipe) =>
    unshuffle(`generate ${recipe} --seed 1 --distinct`.split(" ")),
  );
  await open(page, "/studio");
  await openPack(page, "Large", puzzles.slice(-5_000));
  await expectStatus(page, "Added 5000");
  await page.addInitScript(`window.longest = 0; new PerformanceObserver((tasks) =>
    tasks.getEntries().forEach((task) => longest = Math.max(longest, task.duration))).observe({ type: "longtask" })`);
  const report = async (what: string): Promise<void> => {
    await page.waitForTimeout(1_000);
    const longest = await page.evaluate("[longest, longest = 0][0]");
    console.log(`${what}: longest task ${longest ? `${longest} ms` : "under 50 ms"}`);
  };
  await open(page, "/studio");
  await report("loading");
  for (const sorting of ["hardest", "easiest"]) {
    await page.getByLabel("Sort").selectOption(sorting);
    await report(`sorting ${sorting} first`);
    await page.locator("#shelf").hover();
    for (let turn = 0; turn < 120; turn++) {
      await page.mouse.wheel(0, turn < 60 ? 200 : 9_000);
      await page.waitForTimeout(30);
    }
    await report("scrolling");
  }
  await page.locator("#shelf").evaluate((shelf) => shelf.scrollTo(0, 0));
  await press(page, "Undo sort", "Drop board 1", "Undo drop");
  await report("undoing and dropping");

  await page.getByLabel("Game", { exact: true }).selectOption("gridlock");
  await page.getByLabel("Min moves").fill("999");
  await press(page, "Generate");
  await page.getByText(/attempt \d\d\d/).waitFor();
  const cancelled = await page.locator("#batch button").evaluate(async (cancel: HTMLElement) => {
    const start = performance.now();
    cancel.click();
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    return performance.now() - start;
  });
  console.log(`Cancel to paint: ${cancelled.toFixed(1)} ms`);
});
