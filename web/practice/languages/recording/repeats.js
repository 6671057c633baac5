// Notices that a run goes round the same states.

/** A state that comes back may still differ in what is not watched, so it must go on for this many steps. */
const LEAST_STEPS = 1000;

export class Repeats {
  /** @type {number[]} */
  #hashes = [];
  /** @type {Map<number, number>} */
  #lastSeen = new Map();
  #period = 0;
  #streak = 0;

  /**
   * @param {number} hash Of the next step's line and values.
   * @returns {import("./types.js").Recording["repeat"]}
   */
  add(hash) {
    const step = this.#hashes.push(hash) - 1;
    if (this.#period && this.#hashes[step - this.#period] === hash) this.#streak++;
    else [this.#period, this.#streak] = [step - (this.#lastSeen.get(hash) ?? step), 1];
    this.#lastSeen.set(hash, step);
    const period = this.#period;
    if (this.#streak < Math.max(LEAST_STEPS, 2 * period)) return undefined;
    let from = step - period;
    while (from > 0 && this.#hashes[from - 1] === this.#hashes[from - 1 + period]) from--;
    return { from, period };
  }
}
