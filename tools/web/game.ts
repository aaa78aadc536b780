// The moves so far, and what is known of each position.
import { type Move, OPPOSITE, same } from "./boards.js";
import type { Board, Solution, Tilebase } from "./tilebase/index.js";

export interface Position {
  board: Board;
  /** The one that led here. */
  move?: Move;
  /** The shortest solution that is known. */
  plan?: string;
  lowerBound: number;
  /** A search would add nothing. */
  settled: boolean;
}

export class Game {
  readonly #tilebase: Tilebase;
  readonly #positions: Position[];
  readonly goal: Board;
  readonly solvable: boolean;

  constructor(tilebase: Tilebase, start: Board, goal: Board) {
    this.#tilebase = tilebase;
    this.goal = goal;
    this.solvable = tilebase.solvable(start, { goal });
    this.#positions = [{ board: start, lowerBound: 0, settled: !this.solvable }];
    this.#noteGoal();
  }

  get now(): Position {
    return this.#positions.at(-1) as Position;
  }

  get made(): number {
    return this.#positions.length - 1;
  }

  /** Only where it is proved that the last move led away from the goal. */
  get wasted(): boolean {
    const before = this.#positions.at(-2)?.plan;
    return before !== undefined && this.now.lowerBound >= before.length;
  }

  /** What was known carries over, so that following the hints always ends. */
  make(move: Move): void {
    const { board, plan, lowerBound, settled } = this.now;
    const follows = plan?.[0] === move;
    this.#positions.push({
      board: this.#tilebase.apply(board, move),
      move,
      plan: plan === undefined ? undefined : follows ? plan.slice(1) : OPPOSITE[move] + plan,
      lowerBound: Math.max(lowerBound - 1, 0),
      settled: !this.solvable || (follows && settled && plan.length === lowerBound),
    });
    this.#noteGoal();
  }

  undo(): void {
    if (this.made > 0) this.#positions.pop();
  }

  /** Takes a solution for the present position. */
  learn(solution: Solution): void {
    const now = this.now;
    if (now.plan === undefined || solution.length < now.plan.length) now.plan = solution.moves;
    now.lowerBound = Math.max(now.lowerBound, solution.lowerBound);
    now.settled = true;
  }

  #noteGoal(): void {
    if (same(this.now.board, this.goal)) {
      this.learn({ moves: "", length: 0, lowerBound: 0, optimal: true });
    }
  }
}
