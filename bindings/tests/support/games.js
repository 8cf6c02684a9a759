import { readFileSync } from "node:fs";
import { join } from "node:path";
import { BINDINGS } from "./packages.js";

/** From the engine's schema, so that a new game is tested at once. */
export const GAMES = JSON.parse(readFileSync(join(BINDINGS, "../engine/schema.json"))).$defs.game
  .enum;

export const KLOTSKI = "BAAC/BAAC/DFFE/DGHE/I..J";

/** Each game by default and by grade, then dials of every type. */
export const RECIPES = [
  ...GAMES.flatMap((game) => [
    { game, seed: "42" },
    { game, seed: 'größe 猫 "🧩"', grade: 5 },
  ]),
  { game: "tiles", seed: "1", width: 3, height: 3, shuffle: "uniform", picture: "reef" },
  { game: "gridlock", seed: "1", stars: 2, unique: true, obstacles: 1 },
  { game: "klotski", seed: "1", stars: 1, plates: 1, metric: "step" },
  { game: "clear", seed: "1", shape: "heart" },
  { game: "clear-snakes", seed: "1", fill: 0.7, bendiness: 0.3, obstacles: 2 },
  { game: "mahjong", seed: "1", layout: "random", win_rate: 0.4 },
  { game: "connect", seed: "1", slide: "in-vertical", difficulty: "hard" },
];
