import type { Page } from "@playwright/test";
import { expect, test } from "../support/fixtures.ts";
import { expectCount, hydrated, open, openMenu, piece } from "../support/frame.ts";
import { installed } from "../support/offline.ts";

async function expectLanguage(page: Page, tag: string, undo?: string): Promise<void> {
  await expect(page.locator("html")).toHaveAttribute("lang", tag);
  if (undo) await expect(page.locator("#controls [value=undo]")).toHaveText(new RegExp(undo, "u"));
}

const JAPANESE = "[\\p{Script=Hiragana}\\p{Script=Han}]";
const RUSSIAN = "\\p{Script=Cyrillic}";

test.describe("in a Japanese browser", () => {
  test.use({ locale: "ja-JP" });

  test("a page plays in Japanese, fetches no other language, and shares a plain link", async ({
    page,
    baseURL,
  }) => {
    const words: string[] = [];
    page.on("request", (it) => words.push(...(it.url().match(/words\/.*/) ?? [])));
    await open(page, "/ja/levels/clear/1");
    await page.locator("[value=hint]").click();
    await expect(page.locator("#status")).toHaveText(new RegExp(JAPANESE, "u"));
    await expect(page.locator("#status")).not.toHaveText(/[a-z]{3}/);
    await openMenu(page);
    await page.locator("#menu [value=share]").click();
    await expect(page.locator("#link")).toHaveValue(new RegExp(`^${baseURL}/p/`));
    expect(words).toEqual(["words/ja/page.txt"]);
  });

  test("the menu's switch outranks the browser, and the game goes on", async ({ page }) => {
    await open(page, "/levels/tiles/30");
    await expectLanguage(page, "ja", JAPANESE);
    await page.locator("#board").press("ArrowUp");
    await page.locator("#board").press("ArrowDown");
    const count = Number(await page.locator("#count").textContent());
    await openMenu(page);
    await page.locator(".languages summary").click();
    await page.getByRole("button", { name: "Русский" }).click();
    await expectLanguage(page, "ru", RUSSIAN);
    await hydrated(page);
    await expectCount(page, count);
    await open(page, "/games");
    await expectLanguage(page, "ru");
  });

  test("a name and a board can be typed through an input method", async ({ page, context }) => {
    const devtools = await context.newCDPSession(page);
    for (const [address, field] of [
      ["/rooms", "#own-name"],
      ["/studio", "#pack-name"],
    ]) {
      await open(page, address);
      await page.locator(field).fill("");
      for (const text of ["さ", "さく", "さくら"]) {
        const caret = { selectionStart: text.length, selectionEnd: text.length };
        await devtools.send("Input.imeSetComposition", { text, ...caret });
      }
      await devtools.send("Input.insertText", { text: "桜" });
      await expect(page.locator(field)).toHaveValue("桜");
    }
    await open(page, "/en/solve/gridlock");
    await page.getByText("Or type or paste a board").click();
    await page.locator("textarea").fill("。。Ｂ。\nＡＡＢ。\n。。。。\n。。。。");
    await page.getByRole("button", { name: "Read this board" }).click();
    await expect(page.locator("#status")).toContainText("can be solved in 2 moves");
  });
});

test.describe("without scripts", () => {
  test.use({ javaScriptEnabled: false });

  test("links and moves stay in the address's language, and the switch works", async ({ page }) => {
    await page.goto("/ru/games");
    await page.locator("#continue").click();
    await piece(page, 0).click();
    await expect(page).toHaveURL(/\/ru\/.*do=piece/);
    await expectLanguage(page, "ru", RUSSIAN);

    await page.goto("/games");
    await expectLanguage(page, "en");
    await page.locator(".languages summary").click();
    await page.getByRole("button", { name: "日本語" }).click();
    await expectLanguage(page, "ja");
  });
});

test("Arabic runs from the right, but its board and its keys are as in English", async ({
  page,
}) => {
  const lefts = async (address: string): Promise<number[]> => {
    await open(page, address);
    const all = await page.locator("#board [data-piece], .arrows button").all();
    const boxes = await Promise.all(all.map((it) => it.boundingBox()));
    return boxes.map((box, nth) =>
      Math.sign(Math.round((box?.x ?? 0) - (boxes.at(nth - 1)?.x ?? 0))),
    );
  };
  for (const path of ["/levels/gridlock/9", "/levels/mahjong/9", "/levels/clear/9", "/"])
    expect(await lefts(`/ar${path}`), path).toEqual(await lefts(`/en${path}`));
  await open(page, "/ar/solve/tiles");
  await expect(page.locator(".square-of").first()).not.toHaveCSS("background-image", "none");
  await open(page, "/ar");
  await expect(page.locator("html")).toHaveAttribute("dir", "rtl");
  await page.locator("#board").press("ArrowLeft");
  await expect(page.locator("#board .blank")).toHaveCSS("--column", "1");
});

test("a size that cannot be is refused in the page's language", async ({ page }) => {
  const refusal = "gerade Zahl von Feldern bis 180, und 5×5 hat 25.";
  await open(page, "/de/studio?game=connect&width=5&height=5");
  await expect(page.locator("#trouble")).toContainText(refusal);
  await open(page, "/de/connect");
  await openMenu(page);
  for (const side of ["#width", "#height"]) await page.locator(side).selectOption("5");
  await page.locator("#seed-field").press("Enter");
  await expect(page.locator("#status")).toContainText(refusal);
});

test("a share can be typed with a decimal comma", async ({ page }) => {
  await open(page, "/de/studio?game=clear&fill=0.9");
  await page.locator("#fill").fill("0,5");
  await expect(page.locator("#fill")).toHaveValue("0.5");
});

test("the calendar begins on the language's first day", async ({ page }) => {
  await page.clock.setFixedTime(new Date("2026-12-21T12:00:00"));
  // That month began on a Tuesday.
  for (const [tag, column] of [
    ["de", 2],
    ["ja", 3],
    ["ar", 4],
  ]) {
    await open(page, `/${tag}/stats`);
    await expect(page.locator(".month [style]").first()).toHaveCSS(
      "grid-column-start",
      `${column}`,
    );
  }
});

test.describe("offline", () => {
  test.use({ serviceWorkers: "allow", locale: "ru" });

  test("the player's language works, and so does one that an address names", async ({
    page,
    ownServer,
    failedRequests,
  }) => {
    failedRequests.expected = true;
    const isKept = (name: string) =>
      page.evaluate(async (name) => {
        const cache = await caches.open((await caches.keys())[0]);
        return (await cache.keys()).some(({ url }) => url.endsWith(name));
      }, name);
    for (const [path, tag] of [
      ["/levels/clear/1", "ru"],
      ["/ja/levels/clear/1", "ja"],
    ]) {
      await open(page, ownServer.url + path);
      await installed(page);
      for (const file of ["shell.html", "page.txt"])
        await expect.poll(() => isKept(`/${tag}/${file}`)).toBe(true);
    }
    await ownServer.stop("SIGKILL");
    for (const [path, tag, script] of [
      ["/gridlock", "ru", RUSSIAN],
      ["/levels/clear/1", "ru", RUSSIAN],
      ["/ja/klotski", "ja", JAPANESE],
    ]) {
      await open(page, ownServer.url + path);
      await expectLanguage(page, tag, script);
    }
    expect(await isKept("/de/page.txt")).toBe(false);
  });
});
