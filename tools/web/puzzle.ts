// A start and its goal, from pasted text and to and from the page's address.
import { same } from "./boards.js";
import type { Board, Tilebase } from "./tilebase/index.js";

const GOAL_NAMES = ["last", "first", "snail"];
export const LONGEST_SIDE = 10;

export interface Puzzle {
  board: Board;
  goal: Board;
}

export function sizeOf(board: Board): [number, number] {
  return [board.length, board[0]?.length ?? 0];
}

export function textOf(board: Board, between = " "): string {
  return board.map((row) => row.join(between)).join("/");
}

/** A flat list that is no square has the size `likely`. */
export function readBoard(tilebase: Tilebase, text: string, likely?: [number, number]): Board {
  let board: Board;
  try {
    board = tilebase.apply(text);
  } catch (error) {
    try {
      board = tilebase.apply(text, "", { size: likely });
    } catch {
      throw error;
    }
  }
  if (Math.max(...sizeOf(board)) <= LONGEST_SIDE) return board;
  throw new Error(`this page plays boards up to ${LONGEST_SIDE}x${LONGEST_SIDE}`);
}

export function nameOf(tilebase: Tilebase, goal: Board): string | undefined {
  const size = sizeOf(goal);
  return GOAL_NAMES.find((name) => same(tilebase.apply(name, "", { size }), goal));
}

export function toAddress(tilebase: Tilebase, { board, goal }: Puzzle): string {
  return `#board=${textOf(board, "+")}&goal=${nameOf(tilebase, goal) ?? textOf(goal, "+")}`;
}

export function fromAddress(tilebase: Tilebase, hash: string): Puzzle | undefined {
  const values = new URLSearchParams(hash.slice(1));
  const text = values.get("board");
  if (text === null) return undefined;
  const board = readBoard(tilebase, text);
  return { board, goal: tilebase.apply(values.get("goal") ?? "last", "", { size: sizeOf(board) }) };
}
