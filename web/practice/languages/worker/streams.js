// What a running program writes, and how long it takes.
import { Stop } from "./endings.js";

/** @import { Outcome, Result } from "../types.js" */

/** How much is kept of each end of standard error. */
const ERROR_BYTES = 8192;

export class Streams {
  #limit;
  #output = new Uint8Array(1 << 16);
  #length = 0;
  #errorHead = "";
  #errorTail = "";
  #decoder = new TextDecoder();
  #start = performance.now();

  /** @param {number} outputLimit */
  constructor(outputLimit) {
    this.#limit = outputLimit;
  }

  /** @param {Uint8Array} bytes */
  write(bytes) {
    const room = this.#limit - this.#length;
    if (bytes.length > room) {
      this.write(bytes.subarray(0, room));
      throw new Stop({ status: "flooded" });
    }
    const end = this.#length + bytes.length;
    if (end > this.#output.length) {
      const larger = new Uint8Array(Math.min(2 * end, this.#limit));
      larger.set(this.#output);
      this.#output = larger;
    }
    this.#output.set(bytes, this.#length);
    this.#length = end;
  }

  /** @param {Uint8Array} bytes */
  writeError(bytes) {
    const text = this.#decoder.decode(bytes, { stream: true });
    const room = ERROR_BYTES - this.#errorHead.length;
    this.#errorHead += text.slice(0, room);
    this.#errorTail += text.slice(room);
    if (this.#errorTail.length > 2 * ERROR_BYTES) this.#errorTail = `\n…\n${this.#errorTail.slice(-ERROR_BYTES)}`;
  }

  get stderr() {
    return this.#errorHead + this.#errorTail;
  }

  /**
   * @param {Outcome} outcome
   * @returns {Result}
   */
  result(outcome) {
    const time = performance.now() - this.#start;
    return { ...outcome, output: this.#output.slice(0, this.#length), stderr: this.stderr, time };
  }
}
