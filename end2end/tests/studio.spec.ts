import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "../support/fixtures.ts";
import {
  download,
  expectAccessible,
  expectStatus,
  followHints,
  hydrated,
  open,
  openMenu,
  press,
  unfold,
} from "../support/frame.ts";
import { BINARY, unshuffle } from "../support/server.ts";
import { chooseFile, codes, field, generate, heading } from "../support/studio.ts";

test("a designer makes a pack, and a friend plays it", async ({ page, browser, baseURL }) => {
  await open(page, "/studio");
  await press(page, "Easy lot");
  await expect(field(page, "Min moves")).toHaveValue("5");
  await field(page, "Seed").fill("tonight");
  await field(page, "Boards").fill("14");
  await press(page, "Generate");
  await expectStatus(page, "Added 14 boards.");

  await field(page, "Min moves").fill("999");
  await field(page, "Max moves").fill("");
  await press(page, "Generate");
  await expect(page.locator("#batch")).toContainText(/Board 1\/14 · attempt \d\d/);
  await press(page, "Cancel");
  await expectStatus(page, "Cancelled. Added 0 boards.");

  const recipe =
    "generate gridlock --preset easy-lot --min-moves 5 --max-moves 8 --seed tonight --count 14";
  const made = unshuffle(recipe.split(" "));
  const unique = made.filter((puzzle) => puzzle.report.unique);
  await field(page, "Only unique").check();
  await expect(heading(page)).toHaveText(`${unique.length} of 14 boards`);
  await field(page, "Only unique").uncheck();
  await press(page, "Drop board 1", "Undo drop", "Drop board 2");
  await field(page, "Name").fill("<b>Ann’s</b> lots");
  await page.reload();
  await hydrated(page);
  await expect(heading(page)).toHaveText("13 boards");
  await expect(field(page, "Min moves")).toHaveValue("999");

  await press(page, /^1\. Gridlock/, "Verify");
  await expectStatus(page, "Browser and server agree");
  await press(page, "Solution");
  await expect(page.locator(".steps li")).toHaveCount(made[0].solution.length);
  await expectAccessible(page);
  const pack = JSON.parse(await download(page, "Save the set"));
  expect(pack.puzzles).toEqual(made.toSpliced(1, 1));

  await press(page, "Drop all");
  pack.puzzles[2].solution.pop();
  await chooseFile(page, "Open a pack", `\ufeff${JSON.stringify(pack)}`);
  await expect(heading(page)).toHaveText("12 boards");
  await expect(page.locator("#failures")).toContainText("Puzzle 3: the steps are legal, but");

  await press(page, "Share the pack");
  const friend = await (await browser.newContext({ baseURL })).newPage();
  await open(friend, await page.locator("#pack-link").inputValue());
  await openMenu(friend);
  await expect(
    friend.getByRole("heading", { name: "<b>Ann’s</b> lots: level 1 of 12" }),
  ).toBeVisible();
  await followHints(friend);
  await friend.getByRole("link", { name: "Next level" }).click();
  await expect(friend.locator("#pack-progress")).toHaveText("1 of 12 solved");
  await expect(friend).toHaveURL(/\/2$/);
  await expectAccessible(friend);
  await friend.context().close();
});

test("the copied command gives the same boards, whatever the seed holds", async ({ page }) => {
  const seed = encodeURIComponent("it's $(echo) `a` \\ -x");
  await generate(page, `game=clear&width=3&height=3&pieces=1&count=60&seed=${seed}`);
  await expectStatus(page, /\d+ duplicates left out/);
  await unfold(page, "Copy this recipe");
  const command = (await page.locator("#command").inputValue()).replace("unshuffle", '"$0"');
  const printed = execFileSync("sh", ["-c", `${command} --pack`, BINARY], { stdio: "pipe" });
  const saved = JSON.parse(await download(page, "Save the set"));
  expect(codes(saved.puzzles)).toEqual(codes(JSON.parse(String(printed)).puzzles));
});

test("a request that cannot work is explained, and a new game has no leftovers", async ({
  page,
}) => {
  await open(page, "/studio?game=connect&width=5&height=5");
  await expect(page.locator("#trouble")).toContainText("even number of cells");
  await field(page, "Game").selectOption("klotski");
  await expect(field(page, "Width")).toHaveValue("");
  await expect(page.getByRole("slider")).toBeHidden();
  await page.getByText("Advanced").click();
  await page.getByRole("slider").fill("3");
  await expect(field(page, "Min moves")).toHaveValue("26");
  await expect(field(page, "Max moves")).toHaveValue("45");
});

test("a set of 1,000 scrolls, and is sorted, kept and printed", async ({ page }) => {
  await generate(page, "game=clear&count=1000&seed=1");
  await expect(heading(page)).toHaveText("1000 boards");
  await field(page, "Sort").selectOption("hardest");
  await expectStatus(page, "Sorted");
  const grades = unshuffle("generate clear --seed 1 --count 1000".split(" ")).map(
    (it) => it.report.grade,
  );
  await page.reload();
  await expect(page.locator(".thumbnail").first()).toContainText(`Grade ${Math.max(...grades)}`);
  await page.locator("#shelf").evaluate((shelf) => shelf.scrollTo(0, shelf.scrollHeight));
  await expect(page.locator(".thumbnail").last()).toContainText(
    `1000. Clear Grade ${Math.min(...grades)}`,
  );
  expect(await page.locator(".thumbnail").count()).toBeLessThan(40);
  await press(page, "Print view");
  await expect(page.locator(".key h2").last()).toHaveText("Key to 1000: Clear", {
    timeout: 60_000,
  });
  await expect(page.locator(".boards").first().locator("figure")).toHaveCount(6);
});

test("a dropped pack opens", async ({ page }) => {
  await open(page, "/studio");
  const text = readFileSync("../engine/tests/samples/pack-1.json", "utf8");
  const dataTransfer = await page.evaluateHandle((text) => {
    const data = new DataTransfer();
    data.items.add(new File([text], "pack.json"));
    return data;
  }, text);
  await page.locator("main").dispatchEvent("drop", { dataTransfer });
  await expect(heading(page)).toHaveText("2 boards");
});
