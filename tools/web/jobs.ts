// The work that may take long, and so runs in the worker.
import { same } from "./boards.js";
import type { Board, Solution, Tilebase } from "./tilebase/index.js";

/** The greatest distance, by the number of cells, where a difficulty may exceed it. */
const FARTHEST: Record<number, number> = { 4: 6, 6: 21 };

export const jobs = {
  /** Quick, except on a hard 4x4, which is always solved exactly. */
  solve(tilebase: Tilebase, board: Board, goal: Board): Solution | null {
    return tilebase.solve(board, { goal, effort: board.flat().length > 49 ? 3 : 4 });
  },

  /** At `distance` from the goal, or as far as a small board allows. Without one, at random. */
  shuffle(tilebase: Tilebase, goal: Board, distance?: number): Board {
    const cells = goal.flat().length;
    if (distance === undefined || cells < 10 || cells > 12) {
      const targetDistance = distance && Math.min(distance, FARTHEST[cells] ?? distance);
      const boards = tilebase.scramble({
        goal,
        distance: targetDistance,
        count: targetDistance ? 1 : 2,
      });
      return boards.find((board) => !same(board, goal)) as Board;
    }
    // scramble() would need a table for 10 to 12 cells, so go part of the way from a far board.
    const [far] = tilebase
      .scramble({ goal, count: 12 })
      .map((board) => ({ board, moves: tilebase.path(board, { goal }) as string }))
      .sort((one, other) => other.moves.length - one.moves.length);
    return tilebase.apply(far?.board ?? goal, far?.moves.slice(0, -distance));
  },
};

export type Job = keyof typeof jobs;
export type Arguments<Name extends Job> =
  Parameters<(typeof jobs)[Name]> extends [Tilebase, ...infer Rest] ? Rest : never;
export type Result<Name extends Job> = ReturnType<(typeof jobs)[Name]>;
