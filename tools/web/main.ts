// Ties the controls to the game.
import { BoardView } from "./board-view.js";
import { type Move, OPPOSITE, same, tileFor } from "./boards.js";
import { Game } from "./game.js";
import {
  fromAddress,
  LONGEST_SIDE,
  nameOf,
  type Puzzle,
  readBoard,
  sizeOf,
  textOf,
  toAddress,
} from "./puzzle.js";
import { Searcher } from "./searcher.js";
import { type Board, load } from "./tilebase/index.js";
import * as words from "./words.js";

const PLAY_PAUSE_MS = 300;

const element = <Type extends HTMLElement>(id: string) => document.getElementById(id) as Type;
const select = element<HTMLSelectElement>;

const tilebase = await load().catch((error) => {
  element("distance").textContent = `The solver did not load: ${error.message}`;
  throw error;
});
const searcher = new Searcher();
const view = new BoardView(element("board"), (moves) => act(() => make(moves)));

let game = new Game(tilebase, tilebase.apply("last"), tilebase.apply("last"));
/** What the player has asked for, which may have to wait for a search. */
let wish: "hint" | "step" | "play" | undefined;
let search: Promise<unknown> | undefined;
let timer = 0;

function nextMove(): Move | undefined {
  return game.now.plan?.[0] as Move | undefined;
}

function remark(hint: Move | undefined): string {
  if (!game.solvable) return tilebase.explain(game.now.board, { goal: game.goal });
  return hint ? words.hint(game, hint) : words.lastMove(game);
}

/** A screen reader would say a text again that is only written again. */
function say(id: string, text: string): void {
  if (element(id).textContent !== text) element(id).textContent = text;
}

function render(): void {
  const { board, move, plan, settled } = game.now;
  const hint = wish === "hint" && settled ? nextMove() : undefined;
  view.show(board, game.goal, {
    hinted: hint && tileFor(board, hint),
    wasted: move && game.wasted ? tileFor(board, OPPOSITE[move]) : undefined,
  });
  say("distance", words.movesLeft(game, search !== undefined));
  say("remark", remark(hint));
  say("play", wish === "play" ? "Pause" : "Play");
  element("remark").classList.toggle("wasted", game.wasted && !hint);
  // Not `disabled`, which would drop the keyboard's focus.
  for (const id of ["hint", "step", "play"])
    element(id).ariaDisabled = String(!game.solvable || plan === "");
  element("undo").ariaDisabled = String(game.made === 0);
  element("stop").hidden = search === undefined;
}

/** Hands the result on, unless something else has happened meanwhile. */
function whenFound<Result>(job: Promise<Result | undefined>, use: (result: Result) => void): void {
  search = job;
  const end = (work: () => void) => {
    if (search !== job) return;
    search = undefined;
    work();
  };
  job.then(
    (result) => end(() => result !== undefined && use(result)),
    (error) =>
      end(() => {
        say("error", `The search failed: ${error.message}`);
        render();
      }),
  );
}

/** Does what the position and the wish call for. A solution that is being played needs no search. */
function proceed(): void {
  const move = nextMove();
  const mayGo = game.now.settled || (wish === "play" && timer !== 0);
  if (move === undefined && game.now.settled) wish = undefined;
  if (move !== undefined && mayGo && (wish === "step" || wish === "play")) {
    if (wish === "step") wish = undefined;
    make([move]);
    if (wish === "play" && nextMove() !== undefined) {
      timer = setTimeout(proceed, PLAY_PAUSE_MS);
      render();
      return;
    }
    wish = undefined;
  }
  timer = 0;
  if (!game.now.settled && search === undefined) {
    whenFound(searcher.run("solve", game.now.board, game.goal), (solution) => {
      if (solution) game.learn(solution);
      proceed();
    });
  }
  render();
}

function forgetSearch(): void {
  search = undefined;
  searcher.forget();
}

function share(): void {
  history.replaceState(null, "", toAddress(tilebase, { board: game.now.board, goal: game.goal }));
}

function make(moves: Move[]): void {
  if (moves.length > 0) forgetSearch();
  for (const move of moves) game.make(move);
  share();
}

function pause(): void {
  clearTimeout(timer);
  timer = 0;
  wish = undefined;
}

/** Whatever the player does also ends the playing of a solution. */
function act(work: () => void): void {
  pause();
  say("error", "");
  try {
    work();
  } catch (error) {
    say("error", `That did not work: ${(error as Error).message}`);
  }
  proceed();
}

function begin({ board, goal }: Puzzle): void {
  forgetSearch();
  game = new Game(tilebase, board, goal);
  [select("rows").value, select("cols").value] = sizeOf(board).map(String) as [string, string];
  select("goal").value = nameOf(tilebase, goal) ?? "own";
  const picture = element<HTMLImageElement>("goal-picture");
  picture.src = `data:image/svg+xml,${encodeURIComponent(tilebase.draw(goal, "", { svg: true }))}`;
  picture.alt = textOf(goal);
  share();
}

/** A pasted goal holds for as long as the size does. */
function chosenGoal(size: [number, number]): Board {
  const name = select("goal").value;
  if (name === "own" && same(size, sizeOf(game.goal))) return game.goal;
  return tilebase.apply(name === "own" ? "last" : name, "", { size });
}

function chosenSize(): [number, number] {
  return [Number(select("rows").value), Number(select("cols").value)];
}

function shuffle(): void {
  const goal = chosenGoal(chosenSize());
  const distance = Number(select("difficulty").value) || undefined;
  whenFound(searcher.run("shuffle", goal, distance), (board) => act(() => begin({ board, goal })));
}

function pasted(): Board {
  return readBoard(tilebase, element<HTMLTextAreaElement>("text").value, chosenSize());
}

function openAddress(): void {
  const puzzle = fromAddress(tilebase, location.hash);
  puzzle === undefined ? shuffle() : begin(puzzle);
}

const clicks: Record<string, (wasPlaying: boolean) => void> = {
  hint() {
    wish = "hint";
  },
  step() {
    wish = "step";
  },
  play(wasPlaying) {
    wish = wasPlaying ? undefined : "play";
  },
  undo() {
    forgetSearch();
    game.undo();
    share();
  },
  shuffle,
  "use-board"() {
    const board = pasted();
    begin({ board, goal: chosenGoal(sizeOf(board)) });
  },
  "use-goal"() {
    const goal = pasted();
    begin({
      board: same(sizeOf(goal), sizeOf(game.goal)) ? game.now.board : goal,
      goal,
    });
  },
};

for (const [id, work] of Object.entries(clicks)) {
  element(id).addEventListener("click", () => {
    const wasPlaying = wish === "play";
    act(() => work(wasPlaying));
  });
}
element("stop").addEventListener("click", () => {
  pause();
  search = undefined;
  searcher.cancel();
  element("board").focus();
  render();
});
for (const id of ["rows", "cols"]) {
  for (let side = 2; side <= LONGEST_SIDE; side++) select(id).add(new Option(String(side)));
  select(id).addEventListener("change", () => act(shuffle));
}
select("goal").addEventListener("change", () =>
  act(() => {
    const { board } = game.now;
    const goal = chosenGoal(sizeOf(board));
    tilebase.solvable(board, { goal }) ? begin({ board, goal }) : shuffle();
  }),
);
addEventListener("hashchange", () => act(openAddress));

const address = location.hash;
begin({ board: game.goal, goal: game.goal });
history.replaceState(null, "", address || "#");
act(openAddress);
