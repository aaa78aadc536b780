import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { Worker } from "node:worker_threads";
import { load, TilebaseError } from "tilebase";

const tilebase = await load();

function lookup(words, input = "") {
  const out = execFileSync(`${process.env.BUILD_DIRECTORY}/bin/lookup`, words.split(" "), {
    input,
  });
  return out.toString().trimEnd().split("\n");
}

const textOf = (board) => board.map((row) => row.join(" ")).join("/");

test("a search above 16 cells builds pattern databases, and Infinity lifts its limit", () => {
  const [board] = lookup("scramble --size 3x6 -d 60 --seed 1");
  assert.equal(tilebase.path(board, { nodeLimit: 20_000_000 }), lookup("path", board)[0]);
  assert.equal(tilebase.distance(board, { nodeLimit: Infinity }), 60);
});

test("a board may be text, an array, rows or a typed array", () => {
  const flat = [8, 6, 7, 2, 5, 4, 3, 0, 1];
  const rows = [flat.slice(0, 3), Int16Array.of(2, 5, 4), [3, null, 1]];
  for (const board of [
    "867254301",
    "8 6 7\n2 5 4\n3 _ 1",
    flat,
    Uint8Array.from(flat),
    Float64Array.from(flat),
    rows,
  ]) {
    assert.equal(tilebase.distance(board), 31);
    assert.equal(tilebase.distance(board, { goal: "first" }), 27);
    assert.equal(tilebase.distance("last", { goal: board }), 31);
  }
  assert.equal(tilebase.distance([4, 1, 2, 5, 0, 3], { size: "2x3" }), 5);
  assert.equal(tilebase.distance([4, 1, 2, 5, 0, 3], { size: [2, 3] }), 5);
});

test("an unreachable goal is null, and a solved board has no moves", () => {
  for (const name of ["distance", "path", "hint", "solve"])
    assert.equal(tilebase[name]("213456780"), null);
  assert.equal(tilebase.solvable("213456780"), false);
  assert.deepEqual([tilebase.path("last"), tilebase.hint("last")], ["", []]);
});

test("options hold for one call", () => {
  assert.equal(tilebase.path("413726058", { notation: "number" }), "7 4 1 2 5 8");
  assert.deepEqual(tilebase.hint("867254301", { order: "URLD" }), ["U", "R", "L"]);
  assert.deepEqual(tilebase.hint("867254301"), ["L", "R", "U"]);
});

test("a grade has every field", () => {
  const { detail, ...grade } = tilebase.check("413726058", ["U", "U", "U"]);
  assert.match(detail, /^at move 3/);
  assert.deepEqual(grade, {
    verdict: "illegal",
    reason: "U, with the blank in the top row",
    distance: 6,
    length: 3,
    excess: null,
    firstWasted: null,
    firstIllegal: 3,
    otherConvention: false,
    remaining: 4,
    reached: tilebase.apply("013426758"),
  });
  assert.equal(tilebase.check("213456780", null).verdict, "optimal");
  assert.equal(
    "distance" in tilebase.check(tilebase.scramble({ size: "8x8", seed: 1 })[0], ""),
    false,
  );
});

test("seeds, paths and solutions are those of lookup", () => {
  for (const [size, distance] of [
    ["3x3", 20],
    ["3x4"],
    ["4x4", 30],
    ["4x4"],
    ["2x7"],
    ["7x6"],
    ["20x20"],
  ]) {
    const boards = tilebase.scramble({ size, distance, count: 3, seed: 2n ** 63n, goal: "snail" });
    const expected = lookup(
      `scramble --size ${size} -n 3 --seed ${2n ** 63n} --goal snail${distance ? ` -d ${distance}` : ""}`,
    );
    assert.deepEqual(boards.map(textOf), expected);
    const solutions = boards.map(
      (board) => tilebase.solve(board, { goal: "snail", effort: 1 }).moves,
    );
    assert.deepEqual(solutions, lookup("solve --goal snail --effort 1", expected.join("\n")));
  }
  assert.notDeepEqual(tilebase.scramble({ size: "5x5" }), tilebase.scramble({ size: "5x5" }));
  assert.equal(
    tilebase.draw("413726058", "UU", { svg: true }),
    `${lookup("draw 413726058 UU --svg")}\n`,
  );
});

test("an error is an exception with its kind, and the solver goes on", () => {
  const errors = [
    [() => tilebase.distance("123455780"), "input", /tile 5 appears twice/],
    [() => tilebase.distance([1, 2, 3, 4, 5, 6, 7, 8, 0.5]), "input", /an integer/],
    [() => tilebase.distance([1, 2, 3, 4, 5, 6, 7, 8, 2 ** 32]), "input", /an integer/],
    [() => tilebase.distance([[1, 2], [3]]), "input", /differ in length/],
    [() => tilebase.distance([]), "input", /0 tiles/],
    [() => tilebase.distance(867254301), "input", /a board must be/],
    [() => tilebase.distance("867254301\0 junk"), "input", /NUL/],
    [() => tilebase.distance("867254301", "first"), "input", /options must be an object/],
    [() => tilebase.distance("867254301", { goal: "12/30" }), "input", /2x2/],
    [() => tilebase.apply("413726058", "UUU"), "input", /move 3 cannot be made/],
    [() => tilebase.solve("413726058", { effort: 10 }), "input", /0 to 9/],
    [() => tilebase.scramble({ size: "1001x1001" }), "input", /too large/],
    [() => tilebase.scramble({ seed: -1 }), "input", /seed/],
    [() => tilebase.scramble({ size: "99x99", count: 1e9 }), "outOfMemory", /cannot allocate/],
    [() => tilebase.scramble({ size: "3x4", distance: 9 }), "missingDatabase", /tablebase/],
    [() => tilebase.scramble({ skip: 1 }), "input", /no option "skip"/],
    [() => tilebase.scramble({ distance: [3] }), "input", /min, max/],
    [() => tilebase.distance("867254301", null), "input", /options must be an object/],
    [() => tilebase.distance("867254301", { nodeLimit: 0n }), "input", /at least 1/],
    [() => tilebase.solve("867254301", { nodeLimit: 9 }), "input", /no nodeLimit/],
    [() => tilebase.check("413726058", ["U", null]), "input", /not a move/],
  ];
  for (const [work, kind, message] of errors)
    assert.throws(work, { name: "TilebaseError", kind, message });
  assert.throws(
    () => tilebase.path("0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1", { nodeLimit: 100 }),
    (error) => error instanceof TilebaseError && error.lowerBound <= 80 && error.upperBound >= 80,
  );
  assert.equal(tilebase.distance("867254301"), 31);
});

test("memory does not grow over 100,000 calls, errors included", async (context) => {
  const instantiate = context.mock.method(WebAssembly, "instantiate");
  const own = await load();
  const { memory } = (await instantiate.mock.calls[0].result).exports;
  const large = own.apply("last", "UL", { size: "40x40" });
  const calls = [
    () => own.distance("867254301"),
    () => own.solve("413726058", { notation: "number" }),
    () => own.check("413726058", "UUDURDDR"),
    () => assert.throws(() => own.path("123455780")),
    () => own.scramble({ size: "5x5" }),
  ];
  const work = (count) => {
    for (let i = 0; i < count; i++) i % 100 === 0 ? own.path(large) : calls[i % calls.length]();
  };
  work(1000);
  const before = memory.buffer.byteLength;
  work(100_000);
  assert.equal(memory.buffer.byteLength, before);
});

test("it runs in a worker", async () => {
  const code = `import { load } from "tilebase"; import { parentPort } from "node:worker_threads";
    parentPort.postMessage((await load()).distance("867254301"));`;
  writeFileSync("worker.js", code);
  assert.deepEqual(await once(new Worker("./worker.js"), "message"), [31]);
});

test("the examples of the manual give what their comments show", () => {
  let checked = 0;
  for (const page of ["README.md", "docs/javascript.md"]) {
    const text = readFileSync(`${process.env.SOURCE_DIRECTORY}/${page}`, "utf8");
    for (const [, call, shown] of text.matchAll(/^(tilebase\..*); +\/\/ (.*)$/gm)) {
      const [got, expected] = new Function("tilebase", `return [${call}, ${shown}]`)(tilebase);
      assert.deepEqual(got, expected);
      checked++;
    }
  }
  assert.ok(checked >= 5);
});

test("the multi-tile metric holds only for the call that names it", () => {
  const options = { metric: "mtm" };
  assert.equal(tilebase.distance("413726058", options), 4);
  assert.equal(tilebase.distance("413726058"), 6);
  assert.equal(tilebase.path("413726058", options), "U2RD2R");
  assert.deepEqual(tilebase.hint("413726058", options), ["U2"]);
  assert.equal(tilebase.check("413726058", [4, 1, 5, 8], options).verdict, "optimal");
  assert.throws(() => tilebase.distance("413726058", { metric: "qtm" }), /stm or mtm/);
  for (const size of ["4x4", "6x6"]) {
    const [board] = tilebase.scramble({ size, seed: 2 });
    const { moves } = tilebase.solve(board, options);
    assert.deepEqual([moves], lookup("solve --metric mtm", textOf(board)));
  }
});
