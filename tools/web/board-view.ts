// The tiles on the screen, and the moves that a click or a key means.
import { type Move, placeOf, tileFor } from "./boards.js";
import type { Board } from "./tilebase/index.js";

/** An arrow slides a tile, so the blank goes the other way. */
const KEYS: Record<string, Move> = {
  ArrowUp: "D",
  ArrowDown: "U",
  ArrowLeft: "R",
  ArrowRight: "L",
};

export interface Marks {
  hinted?: number;
  wasted?: number;
}

export class BoardView {
  readonly #element: HTMLElement;
  #board: Board = [];

  constructor(element: HTMLElement, onMoves: (moves: Move[]) => void) {
    this.#element = element;
    element.tabIndex = 0;
    element.addEventListener("click", ({ target }) => {
      const cell = [...element.children].indexOf(target as Element);
      if (cell >= 0) onMoves(this.#movesTo(this.#board.flat()[cell] as number));
    });
    addEventListener("keydown", (event) => {
      const move = KEYS[event.key];
      const inField = (event.target as Element).closest?.("select, textarea");
      if (move === undefined || inField || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      if (tileFor(this.#board, move) !== undefined) onMoves([move]);
    });
  }

  show(board: Board, goal: Board, marks: Marks): void {
    const tiles = board.flat();
    const cols = tiles.length / board.length;
    const isSameSize = board.length === this.#board.length && cols === this.#board[0]?.length;
    if (!isSameSize) this.#makeCells(board.length, cols);
    const goalTiles = goal.flat();
    for (const [cell, tile] of tiles.entries()) {
      const button = this.#element.children[cell] as HTMLElement;
      const [row, col] = [Math.floor(cell / cols), cell % cols];
      const states = {
        blank: tile === 0,
        placed: tile !== 0 && tile === goalTiles[cell],
        hinted: tile === marks.hinted,
        wasted: tile === marks.wasted,
      };
      for (const [name, holds] of Object.entries(states)) button.classList.toggle(name, holds);
      button.textContent = tile === 0 ? "" : String(tile);
      const name = tile === 0 ? "Blank" : `Tile ${tile}`;
      button.ariaLabel = `${name}, row ${row + 1}, column ${col + 1}${states.placed ? ", in place" : ""}`;
      if (isSameSize && tile !== 0) this.#slideIn(button, placeOf(this.#board, tile), [row, col]);
    }
    this.#board = board;
  }

  #makeCells(rows: number, cols: number): void {
    this.#element.style.setProperty("--rows", String(rows));
    this.#element.style.setProperty("--cols", String(cols));
    const cell = () =>
      Object.assign(document.createElement("button"), {
        type: "button",
        className: "tile",
        tabIndex: -1,
      });
    this.#element.replaceChildren(...Array.from({ length: rows * cols }, cell));
  }

  #slideIn(button: HTMLElement, from: [number, number], to: [number, number]): void {
    const [rows, cols] = [from[0] - to[0], from[1] - to[1]];
    if ((rows === 0 && cols === 0) || matchMedia("(prefers-reduced-motion)").matches) return;
    button.animate(
      { translate: [`${100 * cols}% ${100 * rows}%`, "0 0"] },
      { duration: 110, easing: "ease-out" },
    );
  }

  /** None unless the tile is in line with the blank. */
  #movesTo(tile: number): Move[] {
    const [row, col] = placeOf(this.#board, tile);
    const [blankRow, blankCol] = placeOf(this.#board, 0);
    if (row === blankRow) return Array(Math.abs(col - blankCol)).fill(col < blankCol ? "L" : "R");
    return col === blankCol ? Array(Math.abs(row - blankRow)).fill(row < blankRow ? "U" : "D") : [];
  }
}
