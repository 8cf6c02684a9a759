// Campaigns and sets: their order, their files, and how they play when shared.

import type { Page } from "@playwright/test";
import { expect, test } from "../support/fixtures.ts";
import {
  button,
  download,
  expectAccessible,
  expectStatus,
  followHints,
  hydrated,
  open,
  press,
  unfold,
} from "../support/frame.ts";
import { middle, touch } from "../support/gestures.ts";
import { play, sharePack, win } from "../support/moves.ts";
import { type Json, unshuffle } from "../support/server.ts";
import { sample, store } from "../support/storage.ts";
import { chooseFile, codes, field, generate, heading, openPack, saved } from "../support/studio.ts";

const made = (command: string): Json[] => unshuffle(command.split(" "));

/** By its grip, with a finger where there is one. */
async function dragCard(page: Page, from: number, to: number, hasTouch: boolean): Promise<void> {
  await page.locator("#shelf").evaluate((shelf) => shelf.scrollIntoView({ block: "center" }));
  const [toX, toY] = await middle(button(page, new RegExp(`^${to}\\. `)));
  const { x = 0, y = 0 } = (await button(page, `Move board ${from}`).boundingBox()) ?? {};
  const path = [0, 0.3, 0.6, 1].map((part) => ({
    x: x + 20 + (toX - x - 20) * part,
    y: y + 20 + (toY - y - 20) * part,
  }));
  if (hasTouch)
    return touch(
      page,
      path.map((point) => [point]),
    );
  for (const [index, point] of path.entries()) {
    await page.mouse.move(point.x, point.y);
    if (index === 0) await page.mouse.down();
  }
  await page.mouse.up();
}

test("a campaign is made, reordered, saved, and opened in a second browser", async ({
  page,
  browser,
  baseURL,
  hasTouch,
}) => {
  await open(page, "/studio");
  await press(page, "Campaign");
  await field(page, "From grade").selectOption("2");
  await field(page, "To grade").selectOption("5");
  await field(page, "Seed").fill("spring");
  await field(page, "Boards").fill("8");
  await press(page, "Generate");
  await expectStatus(page, "Added 8 boards.");
  await unfold(page, "Copy this recipe");
  const levels = made("campaign gridlock --seed=spring --count=8 --from=2 --to=5");
  await expect(page.locator("#command")).toHaveValue(
    "unshuffle campaign gridlock --seed=spring --count=8 --from=2 --to=5",
  );
  expect(await saved(page)).toEqual(levels);
  await expect(page.locator("#curve")).toContainText("Grades 2 to 5, rising all the way");

  await dragCard(page, 1, 3, hasTouch);
  await expectStatus(page, "Moved to place 3");
  await expect(page.locator("#curve")).toContainText("1 dip");
  await button(page, "Move board 3").press("ArrowRight");
  await expect(button(page, "Move board 4")).toBeFocused();
  await press(page, /^2\. /, "Replace");
  await expectStatus(page, "Replaced board 2");
  await field(page, "Place").fill("8");
  await field(page, "Place").press("Enter");
  await expectStatus(page, "Moved to place 8");
  await expectAccessible(page);
  await field(page, "Name").fill("Spring");
  const file = await download(page, "Save the set");
  const { puzzles } = JSON.parse(file);
  expect(codes(puzzles).slice(0, 7)).toEqual([1, 3, 0, 4, 5, 6, 7].map((at) => levels[at].code));
  expect(codes(levels)).not.toContain(puzzles[7].code);
  expect(puzzles[7].report.grade).toBe(levels[2].report.grade);

  const other = await (await browser.newContext({ baseURL })).newPage();
  await open(other, "/studio");
  await chooseFile(other, "Open a pack", file);
  await expectStatus(other, "Added 8 boards");
  await other.reload();
  await expect(field(other, "Name")).toHaveValue("Spring");
  expect(codes(await saved(other))).toEqual(codes(puzzles));
  await press(other, /^1\. /);
  await expect(other.getByRole("link", { name: "Play" })).toHaveAttribute(
    "href",
    `/play/${levels[1].code}`,
  );
  await other.context().close();
});

test("a card that is held at the shelf's edge scrolls it, and Escape puts it back", async ({
  page,
}) => {
  await generate(page, "game=clear&count=60&seed=1");
  for (const ending of ["Escape", "drop"]) {
    await page.locator("#shelf").evaluate((shelf) => {
      shelf.scrollTo(0, 0);
      shelf.scrollIntoView({ block: "center" });
    });
    await middle(button(page, /^1\. /));
    const {
      x = 0,
      y = 0,
      width = 0,
      height = 0,
    } = (await page.locator("#shelf").boundingBox()) ?? {};
    await page.mouse.down();
    await page.mouse.move(x + width - 30, y + height + 30, { steps: 4 });
    await expect(page.locator(".held")).toContainText("60. ");
    if (ending === "Escape") await page.keyboard.press("Escape");
    await page.mouse.up();
    await expect(button(page, "Undo move")).toHaveCount(ending === "drop" ? 1 : 0);
  }
  expect((await saved(page)).at(-1).recipe.seed).toBe("1");
});

test("sorting goes by grade, also for a pack from before grades, and can be undone", async ({
  page,
}) => {
  const puzzles = [
    ...[9, 1, 6, 2].map((level) => `connect --preset level-${level}`),
    "tiles --width 5 --height 5 --shuffle uniform",
    "gridlock --stars 1",
    "mahjong --layout glasses",
  ].flatMap((recipe) => made(`generate ${recipe} --seed 1`));
  const ungraded = puzzles.map((it) => ({ ...it, report: { ...it.report, grade: null } }));
  await open(page, "/studio");
  await openPack(page, "Mixed", ungraded);
  await field(page, "Sort").selectOption("easiest");
  await expectStatus(page, "Sorted");
  const sorted = await saved(page);
  expect(sorted.map((it) => it.report.grade)).toEqual(puzzles.map((it) => it.report.grade).sort());
  await expect(page.locator(".thumbnail").first()).toContainText("Gridlock Grade 1");
  await expect(page.locator("#shelf")).toContainText("6×6, slides down");
  await expect(page.locator("#shelf")).toContainText("Glasses");
  await page.reload();
  await press(page, "Undo sort");
  expect(codes(await saved(page))).toEqual(codes(puzzles));
});

test("a pack replaces the set, is added to it, or becomes another", async ({ page }) => {
  const boards = made("generate clear --seed 1 --count 4");
  await generate(page, "game=clear&count=3&seed=1");
  await field(page, "Name").fill("Mine");
  await openPack(page, "Theirs", boards.toReversed());
  await expectAccessible(page);
  await press(page, "Replace the set");
  expect(codes(await saved(page))).toEqual(codes(boards).reverse());
  await press(page, "Undo replace");
  await expect(field(page, "Name")).toHaveValue("Mine");
  await openPack(page, "Theirs", boards.toReversed());
  await press(page, "Add to the end");
  await expectStatus(page, "Added 1 board. 3 duplicates left out.");
  await openPack(page, "Theirs", boards.slice(2));
  await press(page, "Open as a new set");
  await expectStatus(page, "Added 2 boards");
  await page.reload();
  await expect(field(page, "Set").locator("option")).toHaveText([
    "Mine (4 boards)",
    "Theirs (2 boards)",
  ]);
  await expect(heading(page)).toHaveText("2 boards");
  await press(page, "Delete the set");
  await field(page, "Set").selectOption("Mine (4 boards)");
  expect(codes(await saved(page))).toEqual(codes(boards));
  await field(page, "Set").selectOption("Theirs (deleted)");
  await press(page, "Undo delete");
  await expect(heading(page)).toHaveText("2 boards");
});

test("a batch stays with its set while another is open, and a campaign gets its own", async ({
  page,
}) => {
  await open(page, "/studio?game=gridlock&stars=5&count=40&seed=1");
  await press(page, "Generate", "New set");
  await expect(page.getByRole("status")).toHaveText("Added 40 boards.", { timeout: 90_000 });
  await expect(heading(page)).toHaveText("0 boards");
  await field(page, "Set").selectOption("My pack (40 boards)");
  await generate(page, "game=clear&from=1&to=2&count=4");
  await expect(field(page, "Set").locator("option")).toHaveText([
    "My pack (40 boards)",
    "Clear campaign (4 boards)",
  ]);
});

test("a shared pack has a map, stars and an ending, and goes on where it was left", async ({
  page,
}) => {
  const pack = await sharePack(page);
  await open(page, pack);
  await win(page);
  await open(page, "/games");
  await expect(page.locator("#continue")).toContainText(/Kept\s*Level 2 of 2/);
  await expect(page.locator("#packs")).toContainText(/1 \/ 2\s*★ 3/);
  await expectAccessible(page);
  await page.goto(pack);
  await expect(page).toHaveURL(`${pack}/2`);
  await hydrated(page);
  await page.getByRole("link", { name: "Back to the levels" }).click();
  await expect(page.getByRole("link", { name: "Level 1, 3 stars" })).toBeVisible();
  await expect(page.locator("#ending")).toHaveCount(0);
  await page.getByRole("link", { name: "Play level 2" }).click();
  await hydrated(page);
  await play(page, 0, 1);
  await followHints(page);
  await page.getByRole("link", { name: "Finish the pack" }).click();
  await expect(page.locator("#ending")).toContainText(/earned [45] of 6 stars/);
  await expect(page.locator(".intro img")).toHaveJSProperty("complete", true);
  await expect(page.locator(".intro img")).toBeVisible();
  await expectAccessible(page);
  await page.goto(pack);
  await expect(page).toHaveURL(`${pack}/map`);
});

test("a pack's last level leads back to one that is still open", async ({ page }) => {
  await open(page, `${await sharePack(page)}/2`);
  await win(page);
  await expect(page.getByRole("link", { name: "Back to level 1" })).toBeVisible();
});

test("stored sets, steps, sketches and stars of packs open", async ({ page }) => {
  const { local, database } = sample("sets-2");
  await store(page, local, database);
  await open(page, "/studio");
  await expect(field(page, "Set").locator("option")).toHaveText([
    "First (1 board)",
    "Clear campaign (2 boards)",
  ]);
  await expect(page.locator("#verdict")).toContainText("It can be won");
  await press(page, "Undo move");
  expect((await saved(page)).map((it) => it.recipe.seed)).toEqual(["kept-1", "kept-2"]);
  await open(page, `${await sharePack(page)}/map`);
  await expect(page.locator("#standing")).toHaveText("1 of 2 solved · ★ 3");
});

test("a file of bare boards opens as boards of the form's game", async ({ page }) => {
  await open(page, "/studio?game=gridlock");
  const text = "AA.O/XX.O/..../....\n..B./AAB./..../....\nAAx/.../...\n";
  const file = { name: "cards.txt", mimeType: "text/plain", buffer: Buffer.from(text) };
  await page.getByLabel("Open a pack").setInputFiles(file);
  await expectStatus(page, "Added 2");
  await expect(page.locator("#failures")).toContainText("Puzzle 3: this board cannot be solved");
  await expect(page.locator("#guesses")).toContainText("Puzzle 1: X was taken as the hero");
});
