// node js_bench.mjs BUILD_DIRECTORY times the npm package, in a table like those that bench prints.
import { execFileSync } from "node:child_process";
import { statSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";

const build = resolve(process.argv[2]);
const dist = `${build}/js/package/dist`;

function run(program, words, input = "") {
  return execFileSync(`${build}/bin/${program}`, words.split(" "), { input }).toString();
}

function seconds(work) {
  const began = performance.now();
  work();
  return (performance.now() - began) / 1000;
}

function print(work, value, unit, goal) {
  const missed = value > goal ? " MISSED" : "";
  console.log(`| ${work} | ${value.toPrecision(3)} ${unit} | ${goal} ${unit}${missed} |`);
}

const { load } = await import(pathToFileURL(`${dist}/index.js`));
const began = performance.now();
const tilebase = await load();
tilebase.distance("867254301");
const first = (performance.now() - began) / 1000;

const lookup = Number(run("bench", "baseline"));
const solver = Number(run("bench", "solver-baseline"));
console.log("| Work | In Node | Goal |\n|---|--:|--:|");
print("The WebAssembly", statSync(`${dist}/tilebase.wasm`).size / 1000, "KB", 500);
print("From `load()` to a 3x3 answer", first / solver, "T", 5);

const each = (boards, work) => seconds(() => boards.forEach(work)) / boards.length;
const small = tilebase.scramble({ count: 180_000, seed: 1 });
for (const [form, boards] of [
  ["a flat array", small.map((board) => board.flat())],
  ["rows", small],
]) {
  const times = [1, 2, 3].map(() => each(boards, (board) => tilebase.distance(board)));
  print(`A 3x3 distance, from ${form}`, times.sort((a, b) => a - b)[1] / lookup, "lookups", 20);
}

const fifteen = tilebase.scramble({ size: "4x4", count: 1000, seed: 1 });
print(
  "A random 4x4, tables included",
  each(fifteen, (board) => tilebase.distance(board)) / solver,
  "T",
  1.5,
);

for (const size of ["5x5", "7x7", "10x10"]) {
  const boards = tilebase.scramble({ size, count: 10, seed: 1 });
  const text = boards.map((board) => JSON.stringify(board)).join("\n");
  const native = seconds(() => run("lookup", "solve --threads 1", text)) / boards.length;
  print(
    `\`solve\` on ${size}, beside \`lookup\``,
    each(boards, (board) => tilebase.solve(board)) / native,
    "x",
    2.5,
  );
}

// The rows for the table of `bench interfaces`, on the same boards.
const samples = [
  ["3x3", 20, 2000],
  ["4x4", 30, 200],
  ["10x10", 20, 200],
  ["100x100", 20, 10],
].map(([size, distance, count]) => {
  const boards = tilebase.scramble({ size, distance, count, seed: 1 });
  return { size, count, cases: boards.map((board) => [board, tilebase.path(board)]) };
});
console.log();
for (const work of "solvable distance path hint solve check apply draw scramble".split(" ")) {
  const all = ({ size, count, cases }) => {
    if (work === "scramble") return tilebase.scramble({ size, count });
    const takesMoves = work === "check" || work === "apply";
    for (const [board, moves] of cases) tilebase[work](board, takesMoves ? moves : undefined);
  };
  const times = samples.map((sample) => {
    const runs = Array.from({ length: 9 }, () => seconds(() => all(sample)));
    return `${Number(((1e6 * runs.sort((a, b) => a - b)[4]) / sample.count).toPrecision(3))} us`;
  });
  console.log(`| \`${work}\` | JavaScript | ${times.join(" | ")} |`);
}
