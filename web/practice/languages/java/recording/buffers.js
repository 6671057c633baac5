// The output that a program has printed but that still waits in the buffers of its writers.

/** @import { Value } from "../types.js" */

const STANDARD_OUTPUT = 1;

/**
 * A writer, and all that it writes through.
 * @param {Value} writer
 * @returns {Value[]}
 */
function chainOf(writer) {
  return writer ? [writer, ...chainOf(writer.$se ?? writer.$out)] : [];
}

export class Buffers {
  /** @type {Value[]} Those whose constructors may not have run yet. */
  #fresh = [];
  /** @type {Map<Value, { characters: number, bytes: number }>} With how much of each has been measured. */
  #links = new Map();
  #written = 0;

  /** @param {Value} writer */
  add(writer) {
    this.#fresh.push(writer);
  }

  /**
   * The bytes that wait.
   * @param {number} written Those that have left.
   */
  count(written) {
    for (const chain of this.#fresh.splice(0).map(chainOf)) {
      if (chain.at(-1)?.$fd?.$fd === STANDARD_OUTPUT) for (const link of chain) this.#links.set(link, { characters: 0, bytes: 0 });
    }
    let sum = 0;
    for (const [link, measured] of this.#links) {
      const { $cb: characters, $nextChar: end = 0 } = link;
      if (written !== this.#written || end < measured.characters) measured.characters = measured.bytes = 0;
      for (; characters && measured.characters < end; measured.characters++) measured.bytes += bytesInUtf8(characters[measured.characters]);
      sum += measured.bytes + (link.$bb?.$position ?? link.$count ?? 0);
    }
    this.#written = written;
    return sum;
  }
}

/** @param {number} unit Half of a surrogate pair counts as half of its four bytes. */
function bytesInUtf8(unit) {
  return unit < 0x80 ? 1 : unit < 0x800 || (unit >= 0xd800 && unit < 0xe000) ? 2 : 3;
}
