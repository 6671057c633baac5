// Notices that a run goes round the same states.

/** A state that comes back may still differ in what is not watched, so it must go on for this many steps. */
const LEAST_STEPS = 1000;

export class Repeats {
  #advancingLines;
  /** @type {{ hash: number, line: number, depth: number }[]} */
  #steps = [];
  /** @type {Map<number, number>} By hash. */
  #lastSeen = new Map();
  #period = 0;
  #streak = 0;

  /** @param {number[]} advancingLines */
  constructor(advancingLines) {
    this.#advancingLines = advancingLines;
  }

  /**
   * @param {number} hash Of the next step's line, depth and values.
   * @param {number} line
   * @param {number} depth
   * @returns {import("./types.js").Recording["repeat"]}
   */
  add(hash, line, depth) {
    const steps = this.#steps;
    const step = steps.push({ hash, line, depth }) - 1;
    if (this.#period && steps[step - this.#period].hash === hash) this.#streak++;
    else [this.#period, this.#streak] = [step - (this.#lastSeen.get(hash) ?? step), 1];
    this.#lastSeen.set(hash, step);
    const period = this.#period;
    if (this.#streak !== Math.max(LEAST_STEPS, 2 * period)) return undefined;
    const [heading] = steps.slice(-period).sort((a, b) => a.depth - b.depth || a.line - b.line);
    if (this.#advancingLines.includes(heading.line)) return undefined;
    let from = step - period;
    while (from > 0 && steps[from - 1].hash === steps[from - 1 + period].hash) from--;
    return { from, period };
  }
}
