// Numbers and text in the module's memory.
import type { Exports } from "./module.js";
import { TilebaseError } from "./types.js";

/** Small calls take all their memory from here, and so allocate nothing. */
const RESERVED_BYTES = 4096;
const MOST_BYTES = 2 ** 31;

const encoder = new TextEncoder();
const decoder = new TextDecoder();

export class Memory {
  readonly #exports: Exports;
  readonly #reserved: number;
  readonly #allocated: number[] = [];
  #used = 0;
  #ints = new Int32Array(0);

  constructor(exports: Exports) {
    this.#exports = exports;
    this.#reserved = exports.malloc(RESERVED_BYTES);
  }

  /** All of it. Any call into the module may leave an earlier view empty. */
  get ints(): Int32Array {
    if (this.#ints.length === 0) this.#ints = new Int32Array(this.#exports.memory.buffer);
    return this.#ints;
  }

  /** The int that lies `index` ints after `address`. */
  int(address: number, index = 0): number {
    return this.ints[(address >> 2) + index] as number;
  }

  /** The address of a buffer for `count` ints, which lasts until release(). */
  take(count: number): number {
    const bytes = 8 * Math.ceil(count / 2);
    if (this.#used + bytes <= RESERVED_BYTES) {
      this.#used += bytes;
      return this.#reserved + this.#used - bytes;
    }
    const address = bytes < MOST_BYTES ? this.#exports.malloc(bytes) : 0;
    if (address === 0) throw new TilebaseError("outOfMemory", `cannot allocate ${count} integers`);
    this.#allocated.push(address);
    return address;
  }

  release(): void {
    this.#used = 0;
    while (this.#allocated.length > 0) this.#exports.free(this.#allocated.pop() as number);
  }

  putText(text: string): number {
    if (text.includes("\0")) throw new TilebaseError("input", "the text contains a NUL character");
    const size = 3 * text.length + 1;
    const address = this.take(Math.ceil(size / 4));
    const bytes = new Uint8Array(this.ints.buffer, address, size);
    bytes[encoder.encodeInto(text, bytes).written] = 0;
    return address;
  }

  putBigInt(value: bigint): number {
    const address = this.take(2);
    new BigUint64Array(this.ints.buffer, address, 1)[0] = value;
    return address;
  }

  text(address: number): string {
    const bytes = new Uint8Array(this.ints.buffer, address);
    return decoder.decode(bytes.subarray(0, bytes.indexOf(0)));
  }
}
