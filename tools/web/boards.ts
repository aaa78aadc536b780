// Where things are on a board.
import type { Board } from "./tilebase/index.js";

/** The direction of the blank. */
export type Move = "U" | "D" | "L" | "R";

export const OPPOSITE = { U: "D", D: "U", L: "R", R: "L" } as const;

/** In rows and columns. */
const STEPS = { U: [-1, 0], D: [1, 0], L: [0, -1], R: [0, 1] } as const;

/** For two boards, or two sizes. */
export function same<Numbers extends Board | number[]>(one: Numbers, other: Numbers): boolean {
  return String(one) === String(other);
}

export function placeOf(board: Board, tile: number): [number, number] {
  const row = board.findIndex((tiles) => tiles.includes(tile));
  return [row, board[row]?.indexOf(tile) ?? -1];
}

/** The tile that `move` would slide. */
export function tileFor(board: Board, move: Move): number | undefined {
  const [row, col] = placeOf(board, 0);
  return board[row + STEPS[move][0]]?.[col + STEPS[move][1]];
}
