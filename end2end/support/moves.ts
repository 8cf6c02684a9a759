import { expect, type Page } from "@playwright/test";
import { open, piece } from "./frame.ts";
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
  const WAYS: Record<string, string> = { U: "Up", D: "Down", L: "Left", R: "Right" };
  const moves = (await solution(page)).slice(from, to);
  for (const part of moves.flat()) {
    if (WAYS[part])
      await page.locator("#board").dispatchEvent("keydown", { key: `Arrow${WAYS[part]}` });
    else await piece(page, part).dispatchEvent("click");
  }
  await expect(page.locator("#count")).toHaveText(String(from + moves.length));
}

export async function win(page: Page): Promise<void> {
  await play(page, Number(await page.locator("#count").textContent()));
}

/** Stores a pack of two small Clear boards, and gives its address. */
export async function sharePack(page: Page): Promise<string> {
  const recipe = "generate clear --width 3 --height 3 --seed kept --count 2";
  const codes = unshuffle(recipe.split(" ")).map((puzzle) => puzzle.code);
  const shared = await page.request.post("/api/v1/share-pack", { data: { name: "Kept", codes } });
  return `/pack/${(await shared.json()).id}`;
}

/** Opens a Mahjong board of dots, given as `[row, column, layer, rank]`. */
export async function openMahjong(page: Page, tiles: number[][]): Promise<void> {
  const board = { tiles: tiles.map((tile) => ({ at: tile.slice(0, 3), face: `dots-${tile[3]}` })) };
  const [{ code }] = unshuffle(["solve", "mahjong"], JSON.stringify(board));
  await open(page, `/play/${code}`);
}

/** A 1 lies on another, so pairing tiles 2 and 3, the loose ones, loses. */
export const TRAP = [
  [0, 0, 1, 1],
  [0, 0, 0, 1],
  [0, 4, 0, 1],
  [0, 8, 0, 1],
  [4, 0, 0, 2],
  [4, 4, 0, 2],
];
