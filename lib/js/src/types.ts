/** A board as rows of tiles, with 0 as the blank. */
export type Board = number[][];

/** Text such as "867/254/301", a flat array or typed array of tiles, or an array of such rows. */
export type BoardLike = string | ArrayLike<number | null> | ArrayLike<ArrayLike<number | null>>;

/** A board, or the name of a goal. */
export type GoalLike = "last" | "first" | "snail" | BoardLike;

/** Letters, words, arrows or the numbers of tiles, as text or one in each item. */
export type MovesLike = string | ArrayLike<string | number>;

export interface SizeOptions {
  /** Rows by columns, as "3x4" or [3, 4]. A flat board is otherwise a square. */
  size?: string | readonly [number, number];
}

export interface GoalOptions extends SizeOptions {
  /** By default "last": the tiles in order, and then the blank. */
  goal?: GoalLike;
}

export interface MetricOptions extends SizeOptions {
  /** A move slides one tile ("stm", the default), or any number of tiles in a line ("mtm"). */
  metric?: "stm" | "mtm";
}

export interface MoveOptions extends MetricOptions {
  /** Moves name the direction of the blank (the default), the direction of the tile, or the tile. */
  notation?: "blank" | "tile" | "number" | "boards";
}

export interface QueryOptions extends GoalOptions, MoveOptions {
  /** Which of equally short solutions wins. By default "DLRU". */
  order?: string;
  /** Gives up after this many nodes, or never for Infinity. By default never up to 12 cells and on 4x4. */
  nodeLimit?: number;
}

export interface SolveOptions extends Omit<QueryOptions, "nodeLimit"> {
  /** From 0 to 9, and 5 by default. Each step allows three times the work. */
  effort?: number;
}

export interface ScrambleOptions extends GoalOptions, MetricOptions {
  count?: number;
  /** One distance, or the least and the most. */
  distance?: number | readonly [number, number];
  /** The same seed gives the same boards, here and in lookup. */
  seed?: number | bigint;
  nodeLimit?: number;
}

export interface DrawOptions extends MoveOptions {
  svg?: boolean;
}

export interface Solution {
  moves: string;
  length: number;
  /** No solution is shorter. */
  lowerBound: number;
  /** True only where it is proved. */
  optimal: boolean;
}

/** Moves count from 1. A distance is null if the goal is unreachable, and left out where not proved. */
export interface Grade {
  verdict: "optimal" | "longer" | "solved" | "unsolved" | "illegal";
  /** The rest of a sentence that begins with the verdict. */
  detail: string;
  distance?: number | null;
  length: number | null;
  excess: number | null;
  firstWasted: number | null;
  firstIllegal: number | null;
  /** Why that move cannot be made. */
  reason: string | null;
  /** The moves solve it with the directions of blank and tile exchanged. */
  otherConvention: boolean;
  /** The board after the last legal move. */
  reached: Board;
  remaining?: number | null;
}

export type ErrorKind =
  | "input"
  | "limit"
  | "missingDatabase"
  | "damagedDatabase"
  | "io"
  | "outOfMemory"
  | "cancelled"
  | "internal";

export class TilebaseError extends Error {
  override readonly name = "TilebaseError";
  readonly kind: ErrorKind;
  /** What is known of the distance, where the kind is "limit". */
  lowerBound?: number;
  upperBound?: number;

  constructor(kind: ErrorKind, message: string) {
    super(message);
    this.kind = kind;
  }
}
