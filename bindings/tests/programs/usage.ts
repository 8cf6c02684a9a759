// What the types must allow and refuse.

import { apply, campaign, generate, type Puzzle, solve, verify } from "unshuffle-engine";

const tiles = await generate({ game: "tiles", seed: 42 });
tiles.board.cells satisfies number[];
(await apply("tiles", tiles.board, "U")).board.cells satisfies number[];
(await campaign({ game: "mahjong" }, { count: 3 })).puzzles[0].solution satisfies number[][];

const solved = await solve("tiles", tiles, { onProgress: ({ depth }) => depth.toFixed() });
if (solved.status === "solved") await verify(solved);

const any = tiles as Puzzle;
await solve(any.game, any.board);
await apply(any.game, any.board, any.solution[0]);
await verify(any);
if (any.game === "klotski") any.solution[0].to satisfies [number, number];

// @ts-expect-error: no such game
await generate({ game: "chess" });
// @ts-expect-error: no such dial
await generate({ game: "tiles", widht: 3 });
// @ts-expect-error: a move of another game
await apply("tiles", tiles.board, 3);
// @ts-expect-error: a board of another game
await solve("klotski", tiles.board);
// @ts-expect-error: there may be no solution
solved.solution.length;
