// How much of a compiled program's memory would be resident natively: only the pages that it has written.
import { PAGE_BITS } from "./counting.js";

/** The C library takes a block of this size from the system already clear, and gives it back when it is freed. */
const LARGE_BLOCK = 128 << 10;
const PAGE = 2 ** PAGE_BITS;

export class Pages {
  #exports;
  #stackTop;
  #written = 0;
  #most = 0;
  /** The size of the large block that calloc is about to clear. */
  #clearing = 0;

  /** @param {any} exports Of a module that counting.js has rewritten, before it runs. */
  constructor(exports) {
    this.#exports = exports;
    // Where it is exported, the stack comes first in memory.
    this.#stackTop = exports.__stack_pointer?.value ?? 0;
  }

  /**
   * Unless the module is watched, all that it could have written.
   * @returns {import("../types.js").Usage}
   */
  measure() {
    const { memory, pages, lowestStack } = this.#exports;
    const stack = Math.max(0, this.#stackTop - lowestStack.value);
    if (pages.length > 0) return { bytes: this.#most * PAGE, stack };
    return { bytes: memory.buffer.byteLength - this.#stackTop + stack, stack, isBound: true };
  }

  /** @type {import("./meter.js").Hooks} */
  hooks = {
    written: (address, length) => {
      if (length === this.#clearing) this.#clearing = 0;
      else this.#mark(address >>> 0, length >>> 0, true);
    },
    calloc: (count, size) => void (this.#clearing = count * size >= LARGE_BLOCK ? count * size : 0),
    free: (address) => {
      // The allocator keeps a block's size just before it.
      const size = address && new DataView(this.#exports.memory.buffer).getUint32((address >>> 0) - 4, true);
      if (size >= LARGE_BLOCK) this.#mark((address >>> 0) + PAGE, size - 2 * PAGE, null);
    },
  };

  /**
   * @param {number} address
   * @param {number} length
   * @param {true | null} mark
   */
  #mark(address, length, mark) {
    const { pages } = this.#exports;
    for (let page = Math.floor(address / PAGE); page * PAGE < address + length && page < pages.length; page++) {
      if (pages.get(page) === mark) continue;
      pages.set(page, mark);
      this.#written += mark ? 1 : -1;
    }
    this.#most = Math.max(this.#most, this.#written);
  }
}
