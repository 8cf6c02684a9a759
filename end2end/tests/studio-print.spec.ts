// A printed key is followed by the labels of the PDF, and the moves that come out must win.

import type { Page } from "@playwright/test";
import { expect, test } from "../support/fixtures.ts";
import { button, open, press } from "../support/frame.ts";
import {
  cellOf,
  type Grid,
  grids,
  headingsOf,
  type Label,
  markAt,
  prose,
  readPages,
} from "../support/paper.ts";
import { type Json, unshuffle } from "../support/server.ts";
import { heading, openPack } from "../support/studio.ts";

const WAYS: Record<string, number[]> = { up: [-1, 0], down: [1, 0], left: [0, -1], right: [0, 1] };
const SOLID_WAYS: Record<string, number[]> = {
  north: [-1, 0, 0],
  south: [1, 0, 0],
  west: [0, -1, 0],
  east: [0, 1, 0],
  up: [0, 0, -1],
  down: [0, 0, 1],
};
const CELL = /[A-Z]\d+/g;

/** Gives the moves that a key's steps stand for. */
type Reader = (steps: string[], printed: Grid[], board: Json) => Json[];

const tiles: Reader = (steps, [grid]) => {
  const cells = new Map<string, string | undefined>();
  for (const row of grid.rows)
    for (const column of grid.columns)
      cells.set(
        String(cellOf(grid, column.text + row.text)),
        markAt(grid, column.text + row.text)?.text,
      );
  const moves = steps.map((step) => {
    const [tile, , name, way] = step.split(" ");
    const from = cellOf(grid, name);
    const to = from.map((at, axis) => at + WAYS[way][axis]);
    expect([cells.get(String(from)), cells.get(String(to))]).toEqual([tile, undefined]);
    cells.set(String(to), tile).set(String(from), undefined);
    return { up: "D", down: "U", left: "R", right: "L" }[way];
  });
  expect([...cells.values()].slice(0, -1)).toEqual(
    [...Array(cells.size - 1).keys()].map((it) => `${it + 1}`),
  );
  return moves;
};

const blocks: Reader = (steps, [grid], board) => {
  const places = board.pieces.map((piece: Json) => String(piece.at));
  const moved = new Set<number>();
  return steps.map((step) => {
    const [letter, , from, , to] = step.replace(":", "").split(" ");
    const piece = places.indexOf(String(cellOf(grid, from)));
    const toItsMiddle = board.pieces[piece].size.map((side: number) => (side - 1) / 2);
    if (!moved.has(piece)) expect(markAt(grid, from, toItsMiddle)?.text).toBe(letter);
    moved.add(piece);
    places[piece] = String(cellOf(grid, to));
    return { piece, to: cellOf(grid, to) };
  });
};

const arrows: Reader = (steps, printed, board) =>
  steps.map((step) => {
    const [, name, layer, way] = step.match(/^(\w+) (?:(L\d+) )?(\w+)/) ?? [];
    const index = printed.findIndex((grid) => grid.layer === layer);
    const head = String([...cellOf(printed[index], name), index]);
    const piece = board.pieces.findIndex((it: Json) => String(it.cells[0]) === head);
    expect(board.pieces[piece].arrow).toEqual(layer ? SOLID_WAYS[way] : [...WAYS[way], 0]);
    return piece;
  });

const mahjong: Reader = (steps, printed, board) => {
  expect(printed.flatMap((grid) => grid.marks)).toHaveLength(board.tiles.length);
  const tile = (name: string, layer: string): number => {
    const index = printed.findIndex((grid) => grid.layer === layer);
    const { marks } = printed[index];
    const mark = marks.find((it) => it.text === name) as Label;
    const [row, column] = headingsOf(printed[index], name);
    expect(Math.abs(mark.x - column.x)).toBeLessThan(1);
    expect(Math.abs(mark.y - row.y)).toBeLessThan(20);
    const before = marks.filter(
      (it) => it.y < mark.y - 1 || (it.y < mark.y + 1 && it.x < mark.x),
    ).length;
    const inLayer = board.tiles.filter((it: Json) => it.at[2] === index);
    return board.tiles.indexOf(
      inLayer.sort((a: Json, b: Json) => a.at[0] - b.at[0] || a.at[1] - b.at[1])[before],
    );
  };
  return steps.map((step) => [...step.matchAll(/(\w+\d) (L\d)/g)].map((it) => tile(it[1], it[2])));
};

const connect: Reader = (steps, [grid], board) => {
  const crossedOut = new Set<string>();
  const moves = steps.map((step) => {
    const names = step.match(CELL) ?? [];
    const [a, b] = names
      .map((name) => cellOf(grid, name))
      .map(([row, column]) => board.cells[row * board.width + column]);
    expect(a).toBe(b);
    for (const name of names.slice(0, 2)) crossedOut.add(name);
    return names.slice(-2).map((name) => cellOf(grid, name));
  });
  expect(crossedOut.size).toBe(board.cells.length);
  return moves;
};

async function print(page: Page, puzzles: Json[], format = "A4"): Promise<Label[][]> {
  await open(page, "/studio");
  await openPack(page, "On paper", puzzles);
  await press(page, "Print view");
  await expect(button(page, "Print")).toBeVisible();
  return readPages(await page.pdf({ format }));
}

const CASES: [string, Reader, RegExp][] = [
  ["tiles --width 4 --height 3 --stars 2", tiles, /Fewest moves: \d+/],
  [
    "gridlock --stars 3 --plates 1 --obstacles 1",
    blocks,
    /the exit.*a wall.*a plate.*straight slide of any length/,
  ],
  ["klotski --stars 2", blocks, /the target.*whole way is one move/],
  ["clear --grade 4", arrows, /leaves to the right/],
  ["clear-snakes --grade 6", arrows, /a snake’s head/],
  ["clear-3d --max-length 2", arrows, /L0 is the top.*through the bottom/],
  ["mahjong --layout turtle", mahjong, /any flower.*shaded/],
  ["connect --slide in-horizontal", connect, /toward the middle of their row.*after column D/],
];

for (const [recipe, read, rules] of CASES) {
  test(`the printed key of ${recipe} wins`, async ({ page }) => {
    const [puzzle] = unshuffle(`generate ${recipe} --seed 3`.split(" "));
    const [sheet, ...keys] = await print(page, [puzzle]);
    expect(keys).toHaveLength(1);
    expect(prose(sheet)).toMatch(/Goal\..+A move\..+The key\./);
    expect(prose(sheet)).toMatch(rules);
    const stages = keys[0].filter(({ text }) => /^Stage \d+ of \d+: /.test(text));
    expect(stages.length > 0).toBe([tiles, blocks].includes(read));
    const steps = prose(keys[0].filter((label) => !stages.includes(label)))
      .split(/ \d+\. /)
      .slice(1);
    const solution = read(steps, grids(sheet), puzzle.board);
    const claim = { format: 1, game: puzzle.game, board: puzzle.board, solution };
    expect(unshuffle(["verify"], JSON.stringify(claim))).toMatchObject([{ valid: true }]);
  });
}

test("six boards share a sheet, no page is blank, and Back returns to the Studio", async ({
  page,
}) => {
  const pages = await print(
    page,
    unshuffle("generate gridlock --plates 1 --obstacles 1 --seed 1 --count 12".split(" ")),
    "Letter",
  );
  expect(pages.map((it) => prose(it).match(/Board \d/g)?.length).slice(0, 3)).toEqual([
    6,
    6,
    undefined,
  ]);
  expect(prose(pages.at(-1) ?? [])).toContain("Key to 12");
  await page.goBack();
  await expect(heading(page)).toBeFocused();
  await press(page, "Print view", "Back to the Studio");
  await expect(heading(page)).toBeVisible();
  await expect(page).toHaveURL("/studio");
});
