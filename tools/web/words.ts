// What the page says of a position.
import { type Move, OPPOSITE, tileFor } from "./boards.js";
import type { Game } from "./game.js";

const TILE_DIRECTIONS = { U: "down", D: "up", L: "right", R: "left" } as const;

function moves(count: number): string {
  return `${count} ${count === 1 ? "move" : "moves"}`;
}

export function movesLeft(game: Game, searching: boolean): string {
  const { plan, lowerBound } = game.now;
  if (!game.solvable) return "No solution";
  if (plan === "") return game.made > 0 ? `Solved in ${moves(game.made)}` : "Solved";
  if (plan === undefined) return searching ? "Searching…" : "Moves left: not known";
  if (plan.length === lowerBound) return `${moves(lowerBound)} left`;
  return `${lowerBound} to ${moves(plan.length)} left`;
}

export function lastMove(game: Game): string {
  const { board, move } = game.now;
  if (move === undefined) return "";
  const text = `Move ${game.made}: tile ${tileFor(board, OPPOSITE[move])} went ${TILE_DIRECTIONS[move]}.`;
  return game.wasted ? `${text} That move was wasted: it leads away from the goal.` : text;
}

export function hint(game: Game, move: Move): string {
  const { board, plan, lowerBound } = game.now;
  const text = `Slide tile ${tileFor(board, move)} ${TILE_DIRECTIONS[move]}.`;
  return plan?.length === lowerBound ? text : `${text} That starts the best solution found.`;
}
