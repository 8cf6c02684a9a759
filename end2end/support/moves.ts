import { expect, type Page } from "@playwright/test";
import { type Json, unshuffle } from "./server.ts";

export const MONDAY = "2026-12-21";

/** The solution that the puzzle on the page carries. */
export async function solution(page: Page): Promise<Json[]> {
  const code = await page.locator("[name=code]").inputValue();
  const { id } = await (await page.request.post("/api/v1/share", { data: { code } })).json();
  return (await (await page.request.get(`/api/v1/puzzle?id=${id}`)).json()).solution;
}

/** Makes moves `from` to `to` of that solution, with no help. It plays tiles, arrows and Mahjong. */
export async function play(page: Page, from: number, to?: number): Promise<void> {
  const WAYS: Record<string, string> = { U: "up", D: "down", L: "left", R: "right" };
  const moves = (await solution(page)).slice(from, to);
  for (const part of moves.flat()) {
    const value = WAYS[part] ?? `piece-${part}`;
    await page.locator(`[name=do][value="${value}"]`).dispatchEvent("click");
  }
  await expect(page.locator("#count")).toHaveText(String(from + moves.length));
}

export async function win(page: Page): Promise<void> {
  await play(page, Number(await page.locator("#count").innerText()));
}

/** Stores a pack of two small Clear boards, and gives its address. */
export async function sharePack(page: Page): Promise<string> {
  const recipe = "generate clear --width 3 --height 3 --seed kept --count 2";
  const codes = unshuffle(recipe.split(" ")).map((puzzle) => puzzle.code);
  const shared = await page.request.post("/api/v1/share-pack", { data: { name: "Kept", codes } });
  return `/pack/${(await shared.json()).id}`;
}
