// A player who knows only what the lessons of the 15 puzzle say. It shares nothing with the engine.

import type { Page } from "@playwright/test";
import { cells } from "./tiles.ts";

const SIDE = 4;
const KEYS: Record<number, string> = {
  [-SIDE]: "ArrowUp",
  [SIDE]: "ArrowDown",
  [-1]: "ArrowLeft",
  1: "ArrowRight",
};

function neighbours(cell: number): number[] {
  const beside = [cell - 1, cell + 1].filter(
    (it) => Math.floor(it / SIDE) === Math.floor(cell / SIDE),
  );
  return [...beside, cell - SIDE, cell + SIDE].filter((it) => it >= 0 && it < SIDE * SIDE);
}

/** The cells after `from` on a shortest way to `to`. */
function way(from: number, to: number, avoided: number[]): number[] | undefined {
  const ways = new Map<number, number[]>([[from, []]]);
  for (const [cell, steps] of ways) {
    const open = neighbours(cell).filter((it) => !ways.has(it) && !avoided.includes(it));
    for (const next of open) ways.set(next, [...steps, next]);
  }
  return ways.get(to);
}

class Beginner {
  keys: string[] = [];
  #home: number[] = [];
  #board: number[];

  constructor(board: number[]) {
    this.#board = board;
  }

  solve(): string[] {
    for (const row of [0, SIDE]) {
      for (const cell of [row, row + 1]) {
        this.#carry(cell + 1, cell, []);
        this.#home.push(cell);
      }
      this.#pair(row + 2, row + 3, SIDE);
    }
    for (const cell of [8, 9]) this.#pair(cell, cell + SIDE, 1);
    const round: Record<number, number> = { 10: 11, 11: 15, 15: 14, 14: 10 };
    while (this.#at(11) !== 10 || this.#at(0) !== 15) this.#walk(round[this.#at(0)], []);
    return this.keys;
  }

  #at(tile: number): number {
    return this.#board.indexOf(tile);
  }

  #walk(to: number, avoided: number[]): void {
    const steps = way(this.#at(0), to, [...this.#home, ...avoided]);
    if (!steps) throw new Error(`the lessons give no way on from ${this.#board}`);
    for (const next of steps) {
      const gap = this.#at(0);
      [this.#board[gap], this.#board[next]] = [this.#board[next], 0];
      this.keys.push(KEYS[next - gap]);
    }
  }

  /** “Walk the gap round to the side where it should go, without touching it. Slide it one step.” */
  #carry(tile: number, to: number, avoided: number[]): void {
    for (const next of way(this.#at(tile), to, [...this.#home, ...avoided]) ?? []) {
      const from = this.#at(tile);
      this.#walk(next, [from, ...avoided]);
      this.#walk(from, []);
    }
  }

  /** `inward` is the step from their homes toward the rest of the board. */
  #pair(a: number, b: number, inward: number): void {
    const [first, second] = [a + 1, b + 1];
    if (this.#at(first) !== a || this.#at(second) !== b) {
      this.#carry(first, b, []);
      if (this.#at(second) === a || (this.#at(second) === a + inward && this.#at(0) === a)) {
        this.#carry(second, a + 2 * inward, []);
        this.#carry(first, b, [this.#at(second)]);
      }
      this.#carry(second, b + inward, [b]);
      this.#walk(a, [b, b + inward]);
      this.#walk(b, []);
      this.#walk(b + inward, []);
    }
    this.#home.push(a, b);
  }
}

/** Plays the 4×4 on the page by the lessons, until the page says that it is done. */
export async function playAsABeginner(page: Page): Promise<void> {
  await page.evaluate(async (keys) => {
    for (const key of keys) {
      if (document.querySelector(".won")) return;
      document
        .querySelector("#board")
        ?.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
      await new Promise((resolve) => setTimeout(resolve));
    }
  }, new Beginner(await cells(page)).solve());
}
