import { expect, test } from "../support/fixtures.ts";
import {
  expectAccessible,
  expectCount,
  expectStatus,
  followHints,
  open,
  openGenerated,
  piece,
  press,
} from "../support/frame.ts";

test("a challenge is replayed, played and then watched", async ({ page, browser }) => {
  await openGenerated(page, "mahjong --preset first-steps --seed 1");
  await press(page, "Shuffle");
  await expectStatus(page, "Shuffled");
  await followHints(page);
  await press(page, "Share");
  await page.getByLabel("Your name in the challenge").fill("Zoë <b>-/");
  await expect(page.locator("#challenge-text")).toHaveValue(/Zo%C3/);
  const text = await page.locator("#challenge-text").inputValue();
  expect(text).toMatch(
    /^Unshuffle Mahjong: cleared with 1 shuffle \(.*0 bumps, 18 hints\)\. Your turn: http\S+$/,
  );

  const friend = await (await browser.newContext()).newPage();
  await open(friend, text.replace(/.* /, ""));
  await expectStatus(friend, "replayed and verified: cleared with 1 shuffle");
  await expectCount(friend, 0);
  await expect(friend.locator("#occasion")).toContainText(/Self-reported.*18 hints/);
  await followHints(friend);
  await expect(friend.locator("#win")).toContainText(
    /You beat Zoë <b>-\/!.*Zoë <b>-\/: cleared with 1 shuffle \(.*18 hints\)\. You did better, with less help\./,
  );
  await press(friend, "Watch their replay");
  await expect(friend.locator(".steps li")).toHaveCount(19);
  await expectAccessible(friend);
  await friend.context().close();
});

test("a game in progress is sent as a link, with a picture of its board", async ({
  page,
  browser,
  request,
}) => {
  const { solution } = await openGenerated(page, "clear --seed 1");
  await piece(page, solution[0]).click();
  await press(page, "Share");
  const friend = await (await browser.newContext()).newPage();
  await open(friend, await page.locator("#progress-link").inputValue());
  await expectCount(friend, 1);
  const image = await friend.locator("meta[property='og:image']").getAttribute("content");
  const png = await (await request.get(image ?? "")).body();
  expect([png.toString("latin1", 1, 4), png.readUInt32BE(16)]).toEqual(["PNG", 1200]);
  await friend.context().close();
});
