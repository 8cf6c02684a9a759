import { tooNew } from "../support/compatibility.ts";
import { expect, test } from "../support/fixtures.ts";

/** A browser that lacks these skips them, and the page still works. */
const DISPENSABLE = [
  "-webkit-tap-highlight-color",
  "@page",
  "@property",
  "break-after: avoid",
  "contain-intrinsic-size",
  "content-visibility",
  "cursor: crosshair",
  "cursor: default",
  "cursor: grab",
  "cursor: pointer",
  "font-family: ui-monospace",
  "forced-color-adjust",
  "resize",
  "scrollbar-gutter",
];

test("the styles need nothing that the oldest supported browsers lack", async ({ request }) => {
  const html = await (await request.get("/")).text();
  const folder = html.match(/\/assets\/\w+/)?.[0];
  const sheet = await (await request.get(`${folder}/style.css`)).text();
  expect(tooNew(sheet)).toEqual(DISPENSABLE);
});

test("newer styles are noticed, unless @supports guards them", () => {
  const samples = {
    "a nested rule": "a { & b { top: 0 } }",
    "a range in a media query": "@media (width > 1px) { a { top: 0 } }",
    "(scripting)": "@media (scripting: none) { a { top: 0 } }",
    ":popover-open": "a:not(:popover-open) { top: 0 }",
    "color-mix()": "a { --edge: color-mix(in srgb, var(--paint), red) }",
    "content with alt text": 'a::before { content: "★" / "" }',
    "field-sizing": "a { field-sizing: inherit }",
    "grid-template-rows: subgrid": "a { grid-template-rows: subgrid }",
    lh: "a { top: 1lh }",
  };
  for (const [name, sheet] of Object.entries(samples)) {
    expect(tooNew(sheet)).toEqual([name]);
    expect(tooNew(`@supports (top: 0) { ${sheet} }`)).toEqual([]);
  }
});

test("styles inside a page name files that are there", async ({ request }) => {
  const headers = { "Sec-Fetch-Site": "cross-site" };
  const html = await (await request.get("/", { headers })).text();
  const inside = html.match(/<style>(.*?)<\/style>/s)?.[1] ?? "";
  const paths = new Set(Array.from(inside.matchAll(/url\((.*?)\)/g), ([, path]) => path));
  expect(paths.size).toBeGreaterThan(0);
  for (const path of paths) expect((await request.get(path)).status(), path).toBe(200);
});

for (const javaScriptEnabled of [true, false]) {
  test.describe(javaScriptEnabled ? "with scripts" : "without scripts", () => {
    test.use({ javaScriptEnabled });

    test("the styles tell whether scripts run", async ({ page }) => {
      await page.goto("/studio");
      await expect(page.locator(".unscripted")).toBeVisible({ visible: !javaScriptEnabled });
      await page.goto("/");
      const scripted = page.locator(".scripted").filter({ visible: true });
      await expect(scripted.first()).toBeVisible({ visible: javaScriptEnabled });
    });
  });
}
