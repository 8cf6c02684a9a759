import { crc32 } from "node:zlib";
import { expect, type Locator, type Page } from "@playwright/test";

export const OPENING = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 0, 15];
export const SEED_42 = [5, 14, 1, 2, 13, 6, 3, 4, 9, 7, 0, 12, 11, 10, 8, 15];

export function tile(page: Page, number: number): Locator {
  return page.getByRole("button", { name: new RegExp(`^Tile ${number},`) });
}

/** The board by rows, as a screen reader is told it. */
export async function cells(page: Page): Promise<number[]> {
  const names = await page
    .locator("#board button")
    .evaluateAll((tiles) => tiles.map((tile) => tile.ariaLabel ?? ""));
  const places = names.map((name) => {
    const [, number, column, row] = /^Tile (\d+), ([A-J])(\d+)$/.exec(name) ?? [];
    if (number) return [Number(number), Number(row) - 1, column.charCodeAt(0) - 65];
    return name.match(/\d+/g)?.map(Number) ?? [];
  });
  const width = Math.max(0, ...places.map(([, , column]) => column)) + 1;
  const board = Array(places.length + 1).fill(0);
  for (const [number, row, column] of places) board[row * width + column] = number;
  return board;
}

export async function expectCells(page: Page, expected: number[]): Promise<void> {
  await expect.poll(() => cells(page).catch(() => [])).toEqual(expected);
}

/** A 4×4 code written from docs/formats.md alone, with no check of the steps. */
export function writeCode(board: number[], steps: string): string {
  const bits = (value: number, width: number): string => value.toString(2).padStart(width, "0");
  const fields = [bits(1, 6), bits(0, 4), bits(4, 4), bits(4, 4)];
  fields.push(...board.map((tile) => bits(tile, 4)), bits(steps.length, 8));
  fields.push(...[...steps].map((step) => bits("UDLR".indexOf(step), 2)), bits(0, 4));
  const bytes = fields.join("").match(/.{1,8}/g) ?? [];
  const body = Buffer.from(bytes.map((byte) => Number.parseInt(byte.padEnd(8, "0"), 2)));
  const checksum = Buffer.alloc(4);
  checksum.writeUInt32BE(crc32(body));
  return Buffer.concat([body, checksum]).toString("base64url");
}
