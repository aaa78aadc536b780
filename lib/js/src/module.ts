// Starts the WebAssembly module, whose exports are the functions of tilebase.h.

export type Call = (...numbers: number[]) => number;

type Name =
  | "create"
  | "message"
  | "version"
  | "solvable"
  | "explain"
  | "distance"
  | "path"
  | "hint"
  | "solve"
  | "check"
  | "bounds"
  | "parse"
  | "size_of_list"
  | "goal"
  | "apply"
  | "draw"
  | "scramble"
  | "set_metric"
  | "set_notation"
  | "set_order";

export type Exports = Record<`tilebase_${Name}` | "malloc" | "free" | "_initialize", Call> & {
  tilebase_set_node_limit(solver: number, nodes: bigint): number;
  memory: WebAssembly.Memory;
};

/** Where the module lies, or its bytes, or the module itself. */
export type Source = URL | string | BufferSource | WebAssembly.Module;

async function read(url: URL | string): Promise<BufferSource> {
  if (url instanceof URL && url.protocol === "file:") {
    const files = "node:fs/promises"; // A variable, so that a bundler leaves it alone.
    return (await import(/* @vite-ignore */ /* webpackIgnore: true */ files)).readFile(url);
  }
  const response = await fetch(url);
  if (!response.ok) throw new Error(`cannot load ${url}: status ${response.status}`);
  return response.arrayBuffer();
}

export async function instantiate(source: Source): Promise<Exports> {
  const code = source instanceof URL || typeof source === "string" ? await read(source) : source;
  const module =
    code instanceof WebAssembly.Module ? code : await WebAssembly.compile(code as BufferSource);
  const bytes = (at: number, size: number) => new Uint8Array(exports.memory.buffer, at, size);
  // All that the library needs of its system is an empty environment, a clock and random seeds.
  const instance = await WebAssembly.instantiate(module, {
    env: { emscripten_notify_memory_growth() {} },
    wasi_snapshot_preview1: {
      environ_get: () => 0,
      environ_sizes_get(count: number, size: number) {
        bytes(count, 4).fill(0);
        bytes(size, 4).fill(0);
        return 0;
      },
      clock_time_get(_clock: number, _precision: bigint, at: number) {
        const nanoseconds = BigInt(Math.round(performance.now() * 1e6));
        new DataView(exports.memory.buffer).setBigUint64(at, nanoseconds, true);
        return 0;
      },
      random_get(at: number, size: number) {
        crypto.getRandomValues(bytes(at, size));
        return 0;
      },
    },
  });
  const exports = instance.exports as unknown as Exports;
  exports._initialize();
  return exports;
}
