import { readdirSync, readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { expect, test } from "../support/fixtures.ts";
import {
  button,
  expectAccessible,
  expectStatus,
  hydrated,
  open,
  openMenu,
  press,
} from "../support/frame.ts";
import { SMALL_WINDOW } from "../support/marks.ts";
import { play, win } from "../support/moves.ts";
import { importWins, leave } from "../support/storage.ts";

test.use({ viewport: SMALL_WINDOW });

const range = (from: number, to: number): number[] =>
  Array.from({ length: to + 1 - from }, (_, nth) => from + nth);

/** Runs inside the page. The least contrast of each kind of text, and of pieces with their well. */
async function contrasts(): Promise<Record<string, number>> {
  const main = document.querySelector("main") as HTMLElement;
  const luminance = (channels: ArrayLike<number>): number => {
    const [r, g, b] = [0, 1, 2].map((at) => channels[at] / 255);
    const linear = (it: number): number =>
      it <= 0.04045 ? it / 12.92 : ((it + 0.055) / 1.055) ** 2.4;
    return 0.2126 * linear(r) + 0.7152 * linear(g) + 0.0722 * linear(b);
  };
  const of = (token: string): number => {
    const probe = main.appendChild(document.createElement("i"));
    probe.style.color = `var(--${token})`;
    const colour =
      getComputedStyle(probe)
        .color.match(/[\d.]+/g)
        ?.map(Number) ?? [];
    probe.remove();
    return luminance(colour);
  };
  const ratio = (a: number, b: number): number => (Math.max(a, b) + 0.05) / (Math.min(a, b) + 0.05);
  const found: Record<string, number> = {};
  const pairs = [
    "ink surface",
    "ink-soft table",
    "accent surface",
    "accent table",
    "on-accent accent",
  ];
  const ofPieces = ["wood-ink wood", "wood well", ...[0, 1, 2, 3].map((it) => `paint-${it} well`)];
  for (const pair of [...pairs, "problem surface", ...ofPieces]) {
    const [a, b] = pair.split(" ").map(of);
    found[pair] = ratio(a, b);
  }

  // Every pixel of the backdrop that lies behind the bar or the status line, at any width.
  const backdrop = new Image();
  backdrop.src = getComputedStyle(main).backgroundImage.slice(5, -2);
  await backdrop.decode();
  const height = main.clientHeight;
  const pen = new OffscreenCanvas(1.6 * height, height).getContext("2d", {
    willReadFrequently: true,
  });
  pen?.drawImage(backdrop, 0, 0, 1.6 * height, height);
  for (const part of [".bar", "#status"]) {
    const box = document.querySelector(part)?.getBoundingClientRect() as DOMRect;
    const data = pen?.getImageData(0, box.top, pen.canvas.width, box.height).data ?? [];
    for (const token of ["ink", "ink-soft", "problem"]) {
      const ink = of(token);
      let least = Number.POSITIVE_INFINITY;
      for (let at = 0; at < data.length; at += 4) {
        least = Math.min(least, ratio(ink, luminance([data[at], data[at + 1], data[at + 2]])));
      }
      found[`${token} in ${part}`] = Number.isFinite(least) ? least : 0;
    }
  }
  return found;
}

test("each chapter has a scene of its own, loads no other, and keeps its contrast", async ({
  page,
}) => {
  const loaded = new Set<string>();
  page.on("request", (it) => loaded.add(it.url().match(/scenes\/([a-z]+)/)?.[1] ?? ""));
  const seen = new Set<string>();
  for (const chapter of range(0, 9)) {
    loaded.clear();
    await open(page, `/levels/gridlock/${20 * chapter + 10}`);
    for (const colorScheme of ["light", "dark"] as const) {
      await page.emulateMedia({ colorScheme });
      const weak = Object.entries(await page.evaluate(contrasts)).filter(([, it]) => it < 4.5);
      expect.soft(weak, `chapter ${chapter + 1}, ${colorScheme}`).toEqual([]);
    }
    loaded.delete("");
    expect(loaded.size).toBe(1);
    seen.add([...loaded][0]);
  }
  expect(seen.size).toBe(10);
});

test("a finished chapter has an ending, gives its picture, and its scenery for free play", async ({
  page,
}) => {
  const scenery = (name: string): ReturnType<Page["getByRole"]> =>
    page.getByRole("radio", { name });
  await importWins(page, "clear", range(21, 39));
  await open(page, "/gridlock");
  await openMenu(page);
  await expect(scenery("Meadow")).toBeDisabled();

  await open(page, "/levels/clear");
  await expect(page.getByRole("link", { name: /hides a picture/ })).toHaveCount(46 - 4);
  await expect(page.locator(".chapter [aria-current]")).toHaveAccessibleName(
    "Level 40, hides a picture",
  );
  await page.locator(".chapter [aria-current]").click();
  await hydrated(page);
  await win(page);
  await expect(page.locator("#chapter-end")).toContainText("Meadow is complete!");
  const name = await page.locator("#prize strong").innerText();
  await page.getByRole("link", { name: "Next level: Seaside" }).click();
  await expect(page.locator("main")).toHaveAttribute("data-look", /seaside/);

  await open(page, "/album");
  await expect(page.locator("#album-count")).toHaveText("5 of 104 pictures won");
  await expect(page.getByRole("link", { name, exact: true }).locator("img")).toBeVisible();
  await expectAccessible(page);
  await open(page, "/gridlock");
  await openMenu(page);
  await scenery("Meadow").check();
  await expect(scenery("Seaside")).toBeDisabled();
  await open(page, "/mahjong");
  await expect(page.locator("main")).toHaveAttribute("data-look", /meadow/);
});

test("a picture that is won in free play goes into the album too", async ({ page }) => {
  await open(page, "/clear?shape=owl&height=10&seed=1");
  await win(page);
  await page.locator("#prize", { hasText: "Owl" }).click();
  await expect(page.locator("#album-count")).toHaveText("1 of 104 pictures won");
});

test("every drawing is a picture that the browser can show", async ({ page }) => {
  const files = ["album", "pictures", "scenes"].flatMap((folder) =>
    readdirSync(`../public/${folder}`).map((name) => `../public/${folder}/${name}`),
  );
  await leave(page);
  const decode = async (text: string): Promise<void> => {
    const picture = new Image();
    picture.src = URL.createObjectURL(new Blob([text], { type: "image/svg+xml" }));
    await picture.decode();
  };
  expect(files).toHaveLength(84 + 20 + 30);
  for (const file of files) await page.evaluate(decode, readFileSync(file, "utf8"));
});

test("a level's cells are 20 px on a phone, or it opens zoomed in and says so", async ({
  page,
}) => {
  for (const [address, isZoomed] of [
    ["/levels/clear/199", false],
    ["/levels/clear-snakes/150", false],
    ["/levels/clear-snakes/200", true],
  ] as const) {
    await open(page, address);
    const cell = async (): Promise<number> =>
      page.locator("#board .lens").evaluate((lens) => {
        const columns = Number(getComputedStyle(lens).getPropertyValue("--columns"));
        return lens.getBoundingClientRect().width / columns;
      });
    await expect.poll(cell, address).toBeGreaterThanOrEqual(20);
    await expect(page.locator(".zoomed")).toHaveCount(Number(isZoomed));
  }
  await expectStatus(page, "Drag to move about");
});

test("the classic page shows the name and the eight games, and leads on", async ({ page }) => {
  await open(page, "/");
  for (const part of [".brand span", "#eight-games", ".controls"]) {
    await expect(page.locator(part)).toBeInViewport({ ratio: 0.99 });
  }
  expect((await page.locator(".brand span").boundingBox())?.width).toBeGreaterThan(50);
  await expect(page.locator("#continue-elsewhere")).toHaveCount(0);
  await press(page, "Right");
  await expect(page.locator("#onward")).toBeInViewport();
  await page.locator("#onward").click();
  await expect(page).toHaveURL("/levels/tiles/1");

  await open(page, "/levels/clear/12");
  await play(page, 0, 2);
  await open(page, "/");
  await expect(page.locator("#continue-elsewhere")).toBeInViewport();
  await page.locator("#continue-elsewhere", { hasText: "Clear" }).click();
  await expect(page.locator("#count")).toHaveText("2");
});

test("a level's menu deals no board, its win has one Share, and letters wait for a text", async ({
  page,
}) => {
  const letterSize = (board: string): Promise<string> =>
    page
      .locator(`${board} .face b`)
      .first()
      .evaluate((it) => getComputedStyle(it).fontSize);
  await open(page, "/levels/gridlock/30");
  expect(await letterSize("#board")).toBe("0px");
  await openMenu(page);
  await expect(page.locator("#menu").getByText(/^(New Puzzle|New board|Seed|Width)$/)).toHaveCount(
    0,
  );
  await press(page, "Solution");
  expect(await letterSize(".watched")).not.toBe("0px");

  await open(page, "/levels/clear/2");
  await win(page);
  await expect(page.locator("#win button")).toHaveText(["Restart", "Share"]);
  await button(page, "Share").click();
  await expect(page.getByLabel("Challenge a friend")).toHaveValue(/\/challenge\//);
  await expect(page.getByLabel("Your result")).toHaveValue(/Level 2\n★★★.*\n.*\/levels\/clear\/2$/);
  await press(page, "Share only the puzzle");
  await expect(page.locator("#link")).toHaveValue(/\/p\//);
});
