// What a running program writes.
import { Stop } from "./endings.js";

/** @import { Outcome, Result } from "../types.js" */

/** How much is kept of each end of standard error. */
const ERROR_BYTES = 8192;
/** Up to this many bytes, a loop copies faster than a new view. */
const SHORT_WRITE = 32;

export class Streams {
  #limit;
  #output = new Uint8Array(1 << 16);
  #length = 0;
  #errorHead = "";
  #errorTail = "";
  #decoder = new TextDecoder();

  /** @param {number} outputLimit */
  constructor(outputLimit) {
    this.#limit = outputLimit;
  }

  /** @param {Uint8Array} bytes */
  write(bytes, start = 0, length = bytes.length) {
    const room = this.#limit - this.#length;
    if (length > room) {
      this.write(bytes, start, room);
      throw new Stop({ status: "flooded" });
    }
    const end = this.#length + length;
    if (end > this.#output.length) {
      const larger = new Uint8Array(Math.min(2 * end, this.#limit));
      larger.set(this.#output);
      this.#output = larger;
    }
    if (length > SHORT_WRITE) this.#output.set(bytes.subarray(start, start + length), this.#length);
    else for (let i = 0; i < length; i++) this.#output[this.#length + i] = bytes[start + i];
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

  /** How many bytes have been written to standard output. */
  get length() {
    return this.#length;
  }

  get stderr() {
    return this.#errorHead + this.#errorTail;
  }

  /**
   * @param {Outcome} outcome
   * @returns {Result}
   */
  result(outcome) {
    return { time: 0, ...outcome, output: this.#output.slice(0, this.#length), stderr: this.stderr };
  }
}
