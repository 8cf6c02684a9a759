import type { Locator, Page } from "@playwright/test";
import { stallWorker } from "../support/delays.ts";
import { expect, test } from "../support/fixtures.ts";
import {
  button,
  closeSheet,
  download,
  expectCount,
  expectFits,
  expectStatus,
  followHints,
  GAMES,
  hintTheMove,
  hydrated,
  open,
  openBoard,
  openMenu,
  piece,
  press,
} from "../support/frame.ts";
import { drag, middle } from "../support/gestures.ts";
import { winByKeyboard } from "../support/keyboard.ts";
import { MONDAY, openMahjong, play, solution, TRAP, win } from "../support/moves.ts";
import { forgetAll } from "../support/storage.ts";

const stop = (page: Page, name: string): Locator => page.getByRole("link", { name, exact: true });

/** Does what a lesson's hand shows, with a real tap or drag. */
async function followTheHand(page: Page, game: string): Promise<void> {
  const before = await page.locator("#count").textContent();
  const hinted = page.locator("#board .hinted:not(.selected, [inert])");
  if (game === "clear-3d") {
    const hand = await page
      .locator(".hand")
      .evaluate((it: HTMLElement) => [it.style.left, it.style.top]);
    const { width = 0, height = 0 } = (await page.locator("canvas").boundingBox()) ?? {};
    const [x, y] = [width, height].map((side, at) => (Number.parseFloat(hand[at]) * side) / 100);
    await page.locator("canvas").click({ position: { x, y } });
  } else if (await page.locator(".destination").count()) {
    // The block may lie over the middle of its destination, which then cannot be hovered.
    await middle(hinted);
    const from = await hinted.boundingBox();
    const to = await page.locator(".destination").boundingBox();
    await drag(page, hinted, (to?.x ?? 0) - (from?.x ?? 0), (to?.y ?? 0) - (from?.y ?? 0));
  } else {
    for (let left = await hinted.count(); left > 0; left--) await hinted.first().click();
  }
  await expect(page.locator("#count")).not.toHaveText(before ?? "");
}

for (const game of GAMES) {
  test(`the hand leads through level 1 of ${game} to three stars, and Next leads on`, async ({
    page,
  }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    await open(page, `/levels/${game}/1`);
    const lesson = await page.locator("#status").innerText();
    while (!(await page.locator(".won").count())) {
      await expect(page.locator("#status")).toContainText(lesson);
      await page.evaluate(() => new Promise(requestAnimationFrame));
      await followTheHand(page, game);
    }
    await expect(page.getByRole("list", { name: "3 of 3 stars" })).toBeVisible();
    await expect(page.locator("#next")).toBeFocused();

    const navigations: string[] = [];
    page.on(
      "request",
      (request) => request.isNavigationRequest() && navigations.push(request.url()),
    );
    await page.locator("#next").click();
    await expect(page).toHaveURL(`/levels/${game}/2`);
    await expectCount(page, 0);
    expect(navigations).toEqual([]);
    const { puzzles } = await (await page.request.get(`/api/v1/levels?game=${game}`)).json();
    await expect(page.locator("[name=code]")).toHaveValue(puzzles[1].code);
  });
}

test("the map and the front door show what was earned, and where to go on", async ({ page }) => {
  await open(page, "/games");
  await expect(page.locator("#continue")).toContainText("Start here");
  await open(page, "/levels/clear");
  await stop(page, "Level 30").click();
  await hydrated(page);
  await press(page, "Hint");
  await win(page);
  await expect(page.locator("#win")).toContainText("The hint cost a star.");

  await open(page, "/levels/clear");
  await expect(stop(page, "Level 30, 2 stars")).toBeVisible();
  await expect(page.locator(".chapter a")).toHaveCount(200);
  await expect(page.locator("#standing")).toHaveText("1 of 200 solved · ★ 2");
  await open(page, "/games");
  await expect(page.locator(".games a[href$=clear]")).toContainText("1 / 200★ 2");
  await page.locator("#continue", { hasText: "Level 31" }).click();
  await hydrated(page);

  await open(page, "/mahjong");
  await play(page, 0, 2);
  await open(page, "/games");
  await expect(page.locator("#continue .preview svg")).toBeVisible();
  await page.locator("#continue", { hasText: "Mahjong" }).click();
  await expectCount(page, 2);
});

test("the front door shows the boards of the player's own day", async ({ page }) => {
  await page.clock.setFixedTime(`${MONDAY}T12:00:00`);
  await open(page, "/games");
  const pictures = page.locator(".dailies img");
  await expect
    .poll(() =>
      pictures.evaluateAll((all: HTMLImageElement[]) =>
        all.map((it) => it.naturalWidth > 0 && new URL(it.src).pathname),
      ),
    )
    .toEqual(GAMES.map((game) => `/pictures/daily/${MONDAY}/${game}.svg`));
});

test("free play deals the grade that is picked, and the next puzzle keeps it", async ({ page }) => {
  await open(page, "/gridlock");
  await page.getByLabel("Grade").selectOption("2");
  await press(page, "New Puzzle");
  await expect(page.locator("#par")).toHaveText(/^[567]$/);
  await followHints(page);
  await press(page, "Next puzzle");
  await expectCount(page, 0);
  await expect(page.locator("h1")).toContainText("Grade 2");
  await followHints(page);
  await open(page, "/gridlock");
  await expect(page.getByLabel("Grade")).toHaveValue("2");
});

test("a faster win is a new best, and the record has both, in a file too", async ({ page }) => {
  await page.clock.install();
  await open(page, "/levels/tiles/25");
  await page.clock.pauseAt(Date.now() + 60_000);
  for (const seconds of [50, 20]) {
    await play(page, 0, 1);
    await page.clock.runFor(seconds * 1_000 + 300);
    await win(page);
    await expect(page.locator("#win")).toContainText(seconds === 50 ? "Best0:50" : "New best!0:20");
    await press(page, "Restart");
  }
  await play(page, 0, 2);
  await page.clock.resume();

  const record = page.getByRole("region", { name: "Sliding Tiles" });
  await open(page, "/stats");
  const buffer = Buffer.from(await download(page, "Export results"));
  await forgetAll(page);
  await open(page, "/stats");
  await expect(record).toContainText("Not played yet");
  await page
    .getByLabel("Import results")
    .setInputFiles({ name: "a.json", mimeType: "text/plain", buffer });
  await expectStatus(page, "Imported 2 results and 1 game under way.");
  await expect(record).toContainText("Played3Won2Stars3");
  await expect(record.locator("tbody tr > *")).toHaveText(["2", "2", "0:20", "0:35"]);
  await expect(record.locator("circle")).toHaveCount(2);
  await open(page, "/levels/tiles/25");
  await expectCount(page, 2);
});

test("a daily is copied as lines that give nothing away, and marks the calendar", async ({
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.clock.setFixedTime(`${MONDAY}T12:00:00`);
  await open(page, `/daily/${MONDAY}/tiles`);
  await win(page);
  await press(page, "Share");
  await page.locator("#result-text + button").click();
  await expectStatus(page, "Copied");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /^Unshuffle Sliding Tiles · 2026-12-21\n★★★ (\d+) moves, par \1( · 0:\d\d)? · no help\nhttp:\S+\/daily\/2026-12-21\/tiles$/,
  );
  await expect(page.locator("#next")).toHaveText("Next: Gridlock");
  await open(page, "/stats");
  await expect(stop(page, "Monday, 21 December 2026, 3 stars")).toBeVisible();
  await page
    .getByLabel("Dailies", { exact: true })
    .and(page.locator("select"))
    .selectOption("clear");
  await expect(page.locator("#streak")).toContainText("Streak: 0 days");
});

test("a review marks the wasted moves, and its better move counts as a hint", async ({ page }) => {
  await openBoard(page, "tiles", "1 2 3/4 5 6/0 7 8");
  await press(page, "Right", "Up", "Down", "Right", "Review");
  await expectStatus(page, "1 of 4 moves did not shorten the way.");
  await expect(page.locator(".timeline i")).toHaveCount(1);
  await expect(page.locator(".watched .hinted")).toHaveCount(0);
  await press(page, "Show the first slip");
  await expect(page.locator("#review-note")).toContainText("Move 2 cost you 2 moves.");
  await expect(page.locator(".watched .hinted")).toHaveText("8");
  await closeSheet(page);
  await press(page, "Restart", "Right", "Right");
  await expectStatus(page, "1 hint used.");
});

test("a review of Mahjong marks the pair that lost", async ({ page }) => {
  await openMahjong(page, TRAP);
  for (const index of [4, 5, 2, 3]) await piece(page, index).click();
  await press(page, "Review", "Show the first slip");
  await expect(page.locator("#review-note")).toContainText("Step 2, the crossed pair, lost");
  await expect(page.locator(".watched .hinted")).toHaveCount(2);
});

test("a review can be cancelled, and asked for again", async ({ page }) => {
  await open(page, "/levels/tiles/30");
  await win(page);
  await stallWorker(page);
  await press(page, "Review", "Cancel");
  await expectStatus(page, "Cancelled");
  await press(page, "Review");
  await expectStatus(page, "Every move shortened the way.");
});

test("moves sound and vibrate until one switch silences them", async ({ page }) => {
  await page.addInitScript(() => {
    const note = (name: string): boolean => document.body.toggleAttribute(name, true);
    navigator.vibrate = () => note("data-vibrated");
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (when) {
      note("data-sounded");
      start.call(this, when);
    };
  });
  await open(page, "/levels/clear/1");
  await page.locator(".hinted").click();
  await expect(page.locator("[data-sounded][data-vibrated]")).toBeAttached();
  await openMenu(page);
  await page.getByLabel("Sound and vibration").uncheck();
  await open(page, "/levels/clear/1");
  await page.locator(".hinted").click();
  await win(page);
  await expect(page.locator("#win")).toBeVisible();
  await expect(page.locator("[data-sounded], [data-vibrated]")).toHaveCount(0);
});

test("a keyboard goes from level to level, and in and out of the menu", async ({ page }) => {
  await open(page, "/levels/mahjong/4");
  await button(page, "Menu").press("Enter");
  await expect(page.locator("#menu")).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(page.locator("#board")).toBeFocused();
  await winByKeyboard(page);
  await expect(page.locator("#next")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(page.locator("h1")).toContainText("Level 5");
  await expect(page.locator("#board")).toBeFocused();
});

test("the eye gets a player's words, and a screen reader the places", async ({ page }) => {
  await open(page, "/levels/mahjong/30");
  await hintTheMove(page);
  await expect(page.locator("#status .brief")).toHaveText("Match the glowing pair.");
  await expect(page.locator("#status .spoken")).toContainText(/at [A-Za-z]\d+ L\d/);
  expect((await page.locator("#status .spoken").boundingBox())?.width).toBe(1);
});

test.describe("without scripts", () => {
  test.use({ javaScriptEnabled: false });

  test("a level is found, won and followed by the next, and free play has its menu", async ({
    page,
  }) => {
    await page.goto("/games");
    await page.locator(".games a[href$=clear]").click();
    await stop(page, "Level 1").click();
    for (const count of [1, 2, 3]) {
      await page.locator(".hinted").click();
      await expectCount(page, count);
    }
    await page.locator("#next").click();
    await expect(page).toHaveURL("/levels/clear/2");

    await page.goto("/klotski");
    await page.getByLabel("Grade").selectOption("1");
    await press(page, "New Puzzle");
    await expect(page.locator("h1")).toContainText("Grade 1");
    await press(page, "Verify construction");
    await expect(page.locator("#server-verdict")).toContainText("Solvable");
    await closeSheet(page);
    await expect(button(page, "Undo")).toBeVisible();
  });
});

test("a level that is resumed fetches the levels after it", async ({ page }) => {
  await open(page, "/levels/clear/1");
  await followTheHand(page, "clear");
  const fetched = page.waitForResponse("**/levels/clear.txt");
  await open(page, "/levels/clear/1");
  await expectCount(page, 1);
  await page.route("**/levels/clear/2", (route) => route.abort());
  await fetched;
  await followHints(page);
  await page.locator("#next").click();
  await expect(page.locator("h1")).toContainText("Level 2");
});

test("a large tile level shows the best known moves, and its hints take no more", async ({
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await open(page, "/levels/tiles/141");
  const best = Number(await page.locator("#best-known").textContent());
  expect(best).toBeLessThan((await solution(page)).length / 2);
  await expectFits(page);
  await press(page, "Hint", "Shortest");
  await expectStatus(page, `${best} moves to go`);
  await followHints(page);
  await expectStatus(page, `Solved in ${best} moves! The best known is ${best}.`);
  await expect(page.locator(".tally")).toContainText(`Moves / best known${best} / ${best}`);
  await expect(page.locator("main")).not.toContainText(/\bpar\b/i, { useInnerText: true });
});
