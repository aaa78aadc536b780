import { Bridge, type Placed, refuse, toInt, toUint64 } from "./bridge.js";
import { type Call, instantiate, type Source } from "./module.js";
import type {
  Board,
  DrawOptions,
  GoalLike,
  GoalOptions,
  Grade,
  MoveOptions,
  MovesLike,
  QueryOptions,
  ScrambleOptions,
  Solution,
  SolveOptions,
} from "./types.js";

export * from "./types.js";
export type { Source };

const NO_OPTIONS = Object.freeze({});
const INT_MAX = 2 ** 31 - 1;
const NOT_PROVED = -2;
/** Ints that hold the largest result, a tilebase_grade. */
const RESULT_SIZE = 10;

/**
 * Every method returns when it is done, so ask from a worker what may take long. Each takes the name
 * of a goal in place of a board, and throws TilebaseError.
 */
class Tilebase {
  readonly #bridge: Bridge;

  /** @internal */
  constructor(bridge: Bridge) {
    this.#bridge = bridge;
  }

  get version(): string {
    return this.#bridge.memory.text(this.#bridge.c.tilebase_version());
  }

  /** Whether moves can reach the goal. It needs no search. */
  solvable(board: GoalLike, options: GoalOptions = NO_OPTIONS): boolean {
    const bridge = this.#bridge;
    const start = this.#begin(board, options);
    const goal = bridge.goalFor(start, options.goal);
    return bridge.reached(
      bridge.c.tilebase_solvable(bridge.solver, start.rows, start.cols, start.tiles, goal),
    );
  }

  /** The reason for what solvable() says. */
  explain(board: GoalLike, options: GoalOptions = NO_OPTIONS): string {
    return this.#askText(this.#bridge.c.tilebase_explain, board, options) as string;
  }

  /** The fewest moves, or null if the goal is unreachable. */
  distance(board: GoalLike, options: QueryOptions = NO_OPTIONS): number | null {
    return this.#ask(this.#bridge.c.tilebase_distance, board, options);
  }

  /** A shortest solution, such as "UURDDR", or null. */
  path(board: GoalLike, options: QueryOptions = NO_OPTIONS): string | null {
    return this.#askText(this.#bridge.c.tilebase_path, board, options);
  }

  /** Every move that starts a shortest solution, or null. */
  hint(board: GoalLike, options: QueryOptions = NO_OPTIONS): string[] | null {
    const moves = this.#askText(this.#bridge.c.tilebase_hint, board, options);
    return moves?.split(",").filter(Boolean) ?? null;
  }

  /** A short solution for any size up to 100x100, or null. */
  solve(board: GoalLike, options: SolveOptions = NO_OPTIONS): Solution | null {
    const bridge = this.#bridge;
    const { c, solver, memory } = bridge;
    const start = this.#begin(board, options);
    const goal = bridge.goalFor(start, options.goal);
    if ("nodeLimit" in options) refuse("solve takes an effort, and no nodeLimit");
    const effort = toInt(options.effort ?? 5, "effort");
    const out = memory.take(RESULT_SIZE);
    const status = c.tilebase_solve(solver, start.rows, start.cols, start.tiles, goal, effort, out);
    if (!bridge.reached(status)) return null;
    return {
      moves: memory.text(memory.int(out)),
      length: memory.int(out, 1),
      lowerBound: memory.int(out, 2),
      optimal: memory.int(out, 3) !== 0,
    };
  }

  /** Grades moves. null claims that there is no solution. */
  check(board: GoalLike, moves: MovesLike | null, options: QueryOptions = NO_OPTIONS): Grade {
    const bridge = this.#bridge;
    const { c, solver, memory } = bridge;
    const start = this.#begin(board, options);
    const goal = bridge.goalFor(start, options.goal);
    const text = bridge.moves(moves === null ? "-1" : moves);
    const out = memory.take(RESULT_SIZE);
    const { rows, cols, tiles } = start;
    bridge.reached(c.tilebase_check(solver, rows, cols, tiles, goal, text, out, tiles));
    const number = (field: number) => (memory.int(out, field) < 0 ? null : memory.int(out, field));
    const isProved = (field: number) => memory.int(out, field) !== NOT_PROVED;
    return {
      verdict: memory.text(memory.int(out)) as Grade["verdict"],
      detail: memory.text(memory.int(out, 1)),
      reason: memory.text(memory.int(out, 2)) || null,
      ...(isProved(3) && { distance: number(3) }),
      length: number(4),
      excess: number(5),
      firstWasted: number(6),
      firstIllegal: number(7),
      otherConvention: memory.int(out, 8) !== 0,
      ...(isProved(9) && { remaining: number(9) }),
      reached: bridge.rowsAt(start, tiles),
    };
  }

  /** The board after the moves. With none, this reads a board or makes a goal. */
  apply(board: GoalLike, moves: MovesLike = "", options: MoveOptions = NO_OPTIONS): Board {
    const bridge = this.#bridge;
    const start = this.#begin(board, options);
    const { rows, cols, tiles } = start;
    bridge.reached(
      bridge.c.tilebase_apply(bridge.solver, rows, cols, tiles, bridge.moves(moves), tiles),
    );
    return bridge.rowsAt(start, tiles);
  }

  /** The board, or each step of the moves, as text or as SVG. */
  draw(board: GoalLike, moves: MovesLike = "", options: DrawOptions = NO_OPTIONS): string {
    const bridge = this.#bridge;
    const { c, solver, memory } = bridge;
    const { rows, cols, tiles } = this.#begin(board, options);
    const out = memory.take(1);
    bridge.reached(
      c.tilebase_draw(solver, rows, cols, tiles, bridge.moves(moves), options.svg ? 1 : 0, out),
    );
    return memory.text(memory.int(out));
  }

  /** Different boards that can reach the goal: drawn uniformly, or at a distance. */
  scramble(options: ScrambleOptions = NO_OPTIONS): Board[] {
    const bridge = this.#bridge;
    const { c, solver, memory } = bridge;
    const goal = this.#begin(options.goal ?? "last", options);
    const { distance = [0, INT_MAX] } = options;
    const range = Array.isArray(distance) ? distance : [distance, distance];
    if (range.length !== 2) refuse("distance must be a number or [min, max]");
    const least = toInt(range[0], "distance");
    const most = toInt(range[1], "distance");
    const count = toInt(options.count ?? 1, "count");
    if (count < 0) refuse("count must not be negative");
    const seed = options.seed === undefined ? 0 : memory.putBigInt(toUint64(options.seed, "seed"));
    const { rows, cols, tiles } = goal;
    const out = memory.take(count * rows * cols);
    bridge.reached(c.tilebase_scramble(solver, rows, cols, tiles, least, most, seed, count, out));
    return Array.from({ length: count }, (_, i) => bridge.rowsAt(goal, out + 4 * i * rows * cols));
  }

  #begin(board: GoalLike, options: QueryOptions): Placed {
    this.#bridge.begin(options);
    return this.#bridge.start(board, options);
  }

  /** For the C functions whose result is one int or pointer. */
  #ask(question: Call, board: GoalLike, options: QueryOptions): number | null {
    const bridge = this.#bridge;
    const start = this.#begin(board, options);
    const goal = bridge.goalFor(start, options.goal);
    const out = bridge.memory.take(1);
    const status = question(bridge.solver, start.rows, start.cols, start.tiles, goal, out);
    return bridge.reached(status) ? bridge.memory.int(out) : null;
  }

  #askText(question: Call, board: GoalLike, options: QueryOptions): string | null {
    const text = this.#ask(question, board, options);
    return text === null ? null : this.#bridge.memory.text(text);
  }
}

export type { Tilebase };

/**
 * Starts a solver, which keeps the tables that it builds. By default its WebAssembly comes from
 * beside this file.
 */
export async function load(
  source: Source = new URL("./tilebase.wasm", import.meta.url),
): Promise<Tilebase> {
  return new Tilebase(new Bridge(await instantiate(source)));
}
