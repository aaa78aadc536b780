// JavaScript's values as the arguments of the C functions, and their results and errors back.
import { Memory } from "./memory.js";
import type { Exports } from "./module.js";
import {
  type Board,
  type BoardLike,
  type ErrorKind,
  type GoalLike,
  type MovesLike,
  type QueryOptions,
  type SizeOptions,
  TilebaseError,
} from "./types.js";

/** By tilebase_status, from TILEBASE_BAD_INPUT on. */
const KINDS: readonly ErrorKind[] = [
  "input",
  "limit",
  "missingDatabase",
  "damagedDatabase",
  "io",
  "outOfMemory",
  "cancelled",
];

const OPTIONS = new Set(
  "goal size metric notation order nodeLimit effort count distance seed svg".split(" "),
);

export interface Size {
  rows: number;
  cols: number;
}

/** A board in the module's memory. */
export interface Placed extends Size {
  tiles: number;
}

export function refuse(message: string): never {
  throw new TilebaseError("input", message);
}

/** WebAssembly would silently cut anything else down to 32 bits. */
export function toInt(value: unknown, name: string): number {
  if (typeof value === "number" && (value | 0) === value) return value;
  return refuse(`${name} must be an integer, not ${JSON.stringify(String(value))}`);
}

export function toUint64(value: unknown, name: string): bigint {
  const whole = Number.isSafeInteger(value) ? BigInt(value as number) : value;
  if (typeof whole === "bigint" && BigInt.asUintN(64, whole) === whole) return whole;
  return refuse(`${name} must be an integer from 0 to 2^64 - 1`);
}

function isList(value: unknown): value is ArrayLike<unknown> {
  return Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value);
}

function toSize(size: SizeOptions["size"]): Size | undefined {
  if (size === undefined) return undefined;
  const sides = typeof size === "string" ? /^(\d+)x(\d+)$/i.exec(size)?.slice(1).map(Number) : size;
  if (!isList(sides) || sides.length !== 2 || sides[0] === 0)
    refuse('a size is such as "3x4" or [3, 4]');
  return { rows: toInt(sides[0], "a side"), cols: toInt(sides[1], "a side") };
}

export class Bridge {
  readonly c: Exports;
  readonly memory: Memory;
  readonly solver: number;
  #hasSettings = false;

  constructor(exports: Exports) {
    this.c = exports;
    this.memory = new Memory(exports);
    this.solver = exports.tilebase_create(0);
  }

  /** Frees what the last call took, and applies the settings for the next. */
  begin(options: QueryOptions): void {
    this.memory.release();
    if (typeof options !== "object" || options === null || isList(options))
      refuse("options must be an object, as in { goal }");
    for (const name in options)
      if (!OPTIONS.has(name)) refuse(`there is no option ${JSON.stringify(name)}`);
    const { metric, notation, order, nodeLimit } = options;
    const hasSettings =
      metric !== undefined ||
      notation !== undefined ||
      order !== undefined ||
      nodeLimit !== undefined;
    if (!hasSettings && !this.#hasSettings) return;
    this.#hasSettings = true;
    if (Number(nodeLimit) === 0) refuse("nodeLimit must be at least 1");
    const text = (value?: string) => (value === undefined ? 0 : this.memory.putText(String(value)));
    this.reached(this.c.tilebase_set_metric(this.solver, text(metric)));
    this.reached(this.c.tilebase_set_notation(this.solver, text(notation)));
    this.reached(this.c.tilebase_set_order(this.solver, text(order)));
    const maxNodes = nodeLimit === Infinity ? 2n ** 64n - 1n : (nodeLimit ?? 0);
    this.reached(this.c.tilebase_set_node_limit(this.solver, toUint64(maxNodes, "nodeLimit")));
    this.#hasSettings = hasSettings;
  }

  /** Takes a status. Returns false for a goal that cannot be reached, and throws for an error. */
  reached(status: number): boolean {
    if (status < 2) return status === 0;
    const message = this.memory.text(this.c.tilebase_message(this.solver));
    const kind = KINDS[status - 2] ?? "internal";
    const noFile = "this needs a tablebase, and only those up to 9 cells are built in";
    const error = new TilebaseError(kind, kind === "missingDatabase" ? noFile : message);
    if (error.kind === "limit") {
      const bounds = this.memory.take(2);
      this.c.tilebase_bounds(this.solver, bounds, bounds + 4);
      error.lowerBound = this.memory.int(bounds);
      if (this.memory.int(bounds, 1) >= 0) error.upperBound = this.memory.int(bounds, 1);
    }
    throw error;
  }

  /** A board or the name of a goal, with the size of the options. */
  start(board: GoalLike, options: SizeOptions): Placed {
    return this.#goal(board, toSize(options.size));
  }

  /** The address of the goal for `start`, or 0 for the default. */
  goalFor(start: Size, goal: GoalLike | undefined): number {
    return goal === undefined ? 0 : this.#goal(goal, start).tiles;
  }

  moves(moves: MovesLike): number {
    if (typeof moves === "string") return this.memory.putText(moves);
    if (!isList(moves)) refuse("moves must be a string or an array");
    return this.memory.putText(Array.from(moves, String).join(" "));
  }

  rowsAt({ rows, cols }: Size, address: number): Board {
    const ints = this.memory.ints;
    const board: Board = [];
    for (let at = address >> 2; board.length < rows;) {
      const row: number[] = [];
      while (row.length < cols) row.push(ints[at++] as number);
      board.push(row);
    }
    return board;
  }

  #goal(goal: GoalLike, size: Size | undefined): Placed {
    if (typeof goal !== "string" || /\d/.test(goal)) return this.#board(goal, size);
    const { rows, cols } = size ?? { rows: 3, cols: 3 };
    const name = this.memory.putText(goal);
    this.reached(this.c.tilebase_goal(this.solver, rows, cols, name, 0));
    const tiles = this.memory.take(rows * cols);
    this.reached(this.c.tilebase_goal(this.solver, rows, cols, name, tiles));
    return { rows, cols, tiles };
  }

  #board(board: BoardLike, size: Size | undefined): Placed {
    if (typeof board !== "string" && !isList(board))
      refuse("a board must be a string, an array or a typed array");
    if (typeof board !== "string" && isList(board[0]))
      return this.#rows(board, board[0].length, size);
    const sides = this.memory.take(2);
    const tiles = this.memory.take(board.length + 1);
    const ints = this.memory.ints;
    ints[sides >> 2] = size?.rows ?? 0;
    ints[(sides >> 2) + 1] = size?.cols ?? 0;
    if (typeof board === "string") {
      const text = this.memory.putText(board);
      this.reached(
        this.c.tilebase_parse(this.solver, text, sides, sides + 4, tiles, board.length + 1),
      );
    } else {
      this.reached(this.c.tilebase_size_of_list(this.solver, board.length, sides, sides + 4));
      this.#putTiles(board, tiles);
    }
    return { rows: this.memory.int(sides), cols: this.memory.int(sides, 1), tiles };
  }

  #rows(board: ArrayLike<unknown>, cols: number, size: Size | undefined): Placed {
    const rows = board.length;
    if (size !== undefined && (size.rows !== rows || size.cols !== cols)) {
      refuse(`this board is ${rows}x${cols} where ${size.rows}x${size.cols} is expected`);
    }
    const tiles = this.memory.take(rows * cols);
    for (let i = 0; i < rows; i++) {
      const row = board[i];
      if (!isList(row) || row.length !== cols) refuse("the rows of this board differ in length");
      this.#putTiles(row, tiles + 4 * i * cols);
    }
    return { rows, cols, tiles };
  }

  #putTiles(tiles: ArrayLike<unknown>, address: number): void {
    const ints = this.memory.ints;
    for (let i = 0; i < tiles.length; i++) {
      const tile = tiles[i];
      ints[(address >> 2) + i] = tile === null ? 0 : toInt(tile, "a tile");
    }
  }
}
