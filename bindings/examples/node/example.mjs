// npm install path/to/unshuffle-engine-VERSION.tgz && node example.mjs

import { apply, campaign, generate, solve, verify } from "unshuffle-engine";

const puzzle = await generate({ game: "gridlock", grade: 4, seed: 42 });
console.log(`${puzzle.board.pieces.length} cars, par ${puzzle.report.par}: ${puzzle.code}`);
console.log("Valid:", (await verify(puzzle.code)).valid);

let board = puzzle.board;
for (const move of puzzle.solution) {
  const applied = await apply("gridlock", board, move);
  board = applied.board;
  console.log(`Car ${move.piece} to ${move.to}${applied.won ? ": won" : ""}`);
}

const klotski = await solve("klotski", "BAAC/BAAC/DFFE/DGHE/I..J");
console.log(`Klotski takes ${klotski.report.par} moves`);

const pack = await campaign({ game: "clear", seed: "spring" }, { count: 5, to: 5 });
console.log("Grades:", pack.puzzles.map((level) => level.report.grade).join(" "));

await generate({ game: "tiles", width: 99 }).catch((error) => {
  console.log(`Refused: ${error.message}`);
});
