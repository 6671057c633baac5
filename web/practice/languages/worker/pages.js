// How much of a compiled program's memory would be resident natively: only the pages that it has written.
import { PAGE_BITS } from "./counting.js";

/** The C library gives a block of this size back to the system when it is freed. */
const RETURNED_BLOCK = 128 << 10;
const PAGE = 2 ** PAGE_BITS;

export class Pages {
  #exports;
  #stackTop;
  #written = 0;
  #most = 0;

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
    if (pages.length > 0) return { bytes: this.#most * PAGE };
    return { bytes: memory.buffer.byteLength - Math.min(this.#stackTop, lowestStack.value), isBound: true };
  }

  /** @type {import("./meter.js").Hooks} */
  hooks = {
    written: (address, length) => this.#mark(address >>> 0, length >>> 0, true),
    freed: (address) => {
      // The allocator keeps a block's size just before it.
      const size = address && new DataView(this.#exports.memory.buffer).getUint32((address >>> 0) - 4, true);
      if (size >= RETURNED_BLOCK) this.#mark((address >>> 0) + PAGE, size - 2 * PAGE, null);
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
