// Every function runs on the thread that calls it, and rejects bad input with an `Error` that has
// the engine's message.

/** Makes the puzzle that a recipe describes. */
export function generate<G extends Game>(recipe: Recipe<G>, options?: Options): Promise<Puzzle<G>>;

/** Makes levels that rise through the grades. The recipe's dials hold for them all. */
export function campaign<G extends Game>(
  recipe: Recipe<G>,
  options?: CampaignOptions,
): Promise<Pack<G>>;

/** Searches a board, which may be text such as `"8 6 7/2 5 4/3 0 1"`, or a puzzle. */
export function solve<G extends Game>(
  game: G,
  board: BoardInput<G>,
  options?: SolveOptions,
): Promise<Solved<G>>;

/** Replays the solution in a code, a link or a puzzle. One that does not win is no error. */
export function verify(codeOrPuzzle: string | URL | Claim): Promise<Verdict>;

/** Gives the board after a move. If the rules refuse it, the error says what is in its way. */
export function apply<G extends Game>(
  game: G,
  board: BoardInput<G>,
  move: Move<G>,
): Promise<Applied<G>>;

interface Rules {
  tiles: { board: TilesBoard; move: Direction };
  gridlock: { board: BlocksBoard; move: BlockMove };
  klotski: { board: BlocksBoard; move: BlockMove };
  clear: { board: ClearBoard; move: number };
  "clear-3d": { board: ClearBoard; move: number };
  "clear-snakes": { board: ClearBoard; move: number };
  mahjong: { board: MahjongBoard; move: [number, number] };
  connect: { board: ConnectBoard; move: [Cell, Cell] };
}

export type Game = keyof Rules;
export type Board<G extends Game = Game> = Rules[G]["board"];
export type Move<G extends Game = Game> = Rules[G]["move"];
export type BoardInput<G extends Game = Game> = Board<G> | string | { board: Board<G> };

/** From zero at the top left. */
export type Cell = [row: number, column: number];
export type Spot = [row: number, column: number, layer: number];
/** Where the blank goes. */
export type Direction = "U" | "D" | "L" | "R";
export type Metric = "path" | "slide" | "step";
export type Slide =
  "none" | "up" | "down" | "left" | "right" | `${"in" | "out"}-${"horizontal" | "vertical"}`;
export type Face =
  | `${"dots" | "bamboo" | "characters"}-${1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9}`
  | `${"wind" | "flower" | "season"}-${1 | 2 | 3 | 4}`
  | `dragon-${1 | 2 | 3}`;

export interface TilesBoard {
  width: number;
  height: number;
  /** By rows, with 0 for the blank. */
  cells: number[];
}

export interface BlocksBoard {
  width: number;
  height: number;
  /** The hero is first. */
  pieces: { at: Cell; size: [rows: number, columns: number] }[];
  metric?: Metric;
  walls?: Cell[];
  plates?: Cell[];
  /** Where the hero's top-left cell must go. */
  target?: Cell;
  /** A character for each piece. */
  names?: string;
}

export interface BlockMove {
  piece: number;
  to: Cell;
}

export interface ClearBoard {
  width: number;
  height: number;
  depth?: number;
  /** A piece that has left is null. A move is a piece's index. */
  pieces: (ClearPiece | null)[];
  walls?: Spot[];
}

export interface ClearPiece {
  /** Head first. */
  cells: Spot[];
  /** One step of the way that it leaves. */
  arrow: [rows: number, columns: number, layers: number];
}

export interface MahjongBoard {
  /** In half tiles; layer 0 is the table. A tile that has left is null. A move is two indices. */
  tiles: ({ at: Spot; face: Face } | null)[];
}

export interface ConnectBoard {
  width: number;
  height: number;
  slide?: Slide;
  /** By rows. */
  cells: (Face | null)[];
}

/** Everything that decides a puzzle. `docs/generating.md` says which dials each game has. */
export interface Recipe<G extends Game = Game> {
  game: G;
  /** A whole number or any word. Without one, one is drawn. */
  seed?: string | number | bigint;
  /** The number of the game's generator. Another than this release's is refused. */
  generator?: number;
  /** Difficulty from 1 to 10, on the scale that all games share. */
  grade?: number;
  /** Difficulty from 1 to 5. */
  stars?: number;
  width?: number;
  height?: number;
  depth?: number;
  min_moves?: number;
  max_moves?: number;
  max_attempts?: number;
  unique?: boolean;
  shuffle?: "walk" | "uniform";
  steps?: number;
  picture?:
    | "photo"
    | "balloons"
    | "harbour"
    | "reef"
    | "orbit"
    | "aurora"
    | "barn"
    | "camels"
    | "campfire"
    | "carousel"
    | "city"
    | "koi"
    | "macaw"
    | "pagoda"
    | "peacock"
    | "picnic"
    | "railway"
    | "savanna"
    | "sunflowers"
    | "village"
    | "volcano";
  metric?: Metric;
  pieces?: number;
  obstacles?: number;
  plates?: number;
  hero?: number;
  hero_width?: number;
  hero_height?: number;
  minimal?: boolean;
  spread?: boolean;
  shape?: string;
  fill?: number;
  max_length?: number;
  snake_ratio?: number;
  snake_length?: number;
  bendiness?: number;
  layout?: string;
  win_rate?: number;
  slide?: Slide;
  difficulty?: "easy" | "normal" | "hard";
}

/** What was measured. Null means not known, or not applicable to the game. */
export interface Report {
  /** The fewest moves that win. */
  par: number | null;
  par_proven: boolean;
  /** Where no par is proven: no solution has fewer moves than this. */
  lower_bound?: number;
  grade: number | null;
  stars: number | null;
  /** Whether the request was missed, and this is the closest board. */
  fallback: boolean;
  fallback_reason: string | null;
  /** What a fallback lacks of its request. */
  misses?: ("grade" | "difficulty" | "amount" | "uniqueness" | "quality" | "shuffle")[];
  budget_spent: boolean;
  /** In decimal, since it can be too large for a number. */
  shortest_solutions: string | null;
  shortest_solutions_complete: boolean | null;
  unique: boolean | null;
  chain_depth: number | null;
  mean_choices: number | null;
  mean_on_offer: number | null;
  win_rate: number | null;
}

/** A puzzle of any of these games. Checking `game` narrows the board and the moves. */
export type Puzzle<G extends Game = Game> = {
  [One in G]: {
    format: number;
    game: One;
    recipe: Recipe<One> & { seed: string };
    board: Board<One>;
    solution: Move<One>[];
    report: Report;
    /** The whole puzzle as short URL-safe text. */
    code: string;
  };
}[G];

export interface Pack<G extends Game = Game> {
  format: number;
  name: string;
  puzzles: Puzzle<G>[];
}

/** Checking `status` tells whether there is a solution. */
export type Solved<G extends Game = Game> = {
  format: number;
  game: G;
  /** As it was read. */
  board: Board<G>;
  /** In Gridlock and Klotski, the name of the board's first piece. */
  hero?: string;
  /** In sliding tiles, the position that was sought. */
  goal?: Board<"tiles">;
  /** If they were asked for, and there is a solution. They part it in order. */
  stages?: Stage<G>[];
  /** What was guessed in reading the board. */
  notes: string[];
  report: Report;
} & (
  | { status: "solved"; solution: Move<G>[]; code: string | null; reason: string | null }
  | { status: "unsolvable" | "gave-up"; solution: null; code: null; reason: string }
);

/** Moves that follow each other in a solution, and what they achieve. */
export type Stage<G extends Game = Game> = G extends "tiles" ? TilesStage : BlocksStage;

export interface TilesStage {
  moves: number;
  /** Afterwards these are home, as are those of all earlier stages. */
  tiles: number[];
}

export interface BlocksStage {
  moves: number;
  /** Afterwards this piece is at `to`. */
  piece: number;
  to: Cell;
  /** The pieces that stand in its way at the start. */
  blockers: number[];
}

/** What verifying needs of a puzzle. A code beside the rest must agree with it. */
export interface Claim {
  format: number;
  game: Game;
  board: Board;
  solution: Move[];
  code?: string | null;
}

export interface Verdict {
  valid: boolean;
  /** How many steps were replayed without a refusal. */
  steps: number;
  reason: string | null;
}

export interface Applied<G extends Game = Game> {
  board: Board<G>;
  won: boolean;
  /** In Mahjong and Connect, whether tiles are left and no move is. */
  stuck: boolean;
}

/** A number that does not apply is 0. */
export interface Progress {
  stage: "attempt" | "tables" | "searching" | "improving";
  /** How many levels of a campaign are done. */
  level: number;
  attempt: number;
  depth: number;
  states: number;
}

/** To cancel, throw: the call rejects with what was thrown. */
export type OnProgress = (progress: Progress) => void;

export interface Options {
  onProgress?: OnProgress;
}

export interface CampaignOptions extends Options {
  /** 50 unless told. */
  count?: number;
  /** The grade of the first level; 1 unless told. */
  from?: number;
  /** The grade of the last level; 10 unless told. */
  to?: number;
  /** The pack's name; its seed unless told. */
  name?: string;
}

export interface SolveOptions extends Options {
  /** How many positions the search may visit, in place of the game's default. */
  budget?: number;
  /** What counts as one move in Gridlock and Klotski. */
  metric?: Metric;
  /** In those games, the name of the piece that must get out. */
  hero?: string;
  /** Where that piece's top-left cell must go. */
  target?: [row: number, column: number];
  /** For sliding tiles: "blank-last", "blank-first", "snail", or any board. */
  goal?: string | Board<"tiles">;
  /** Whether to part the solution into stages, in sliding tiles, Gridlock and Klotski. */
  stages?: boolean;
  /** Whether to solve sliding tiles as people do, a row at a time. */
  method?: boolean;
}
