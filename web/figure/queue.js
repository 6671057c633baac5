// Orders a figure's requests: one at a time, each from the view before it.

/**
 * @typedef {object} Change
 * @property {string} event
 * @property {string} value
 * @property {boolean} replaceable a later value of the same control makes it pointless
 */

/**
 * @typedef {object} Owner
 * @property {(change: Change, onProgress: (done: number) => void, signal: AbortSignal) => Promise<void>} apply
 * @property {(done: number | undefined) => void} showProgress
 * @property {() => void} settle is called when nothing is left to do
 */

export class ChangeQueue {
  #owner;
  /** @type {Change[]} */
  #changes = [];
  /** @type {AbortController | undefined} */
  #running;
  #isLong = false;

  /** @param {Owner} owner */
  constructor(owner) {
    this.#owner = owner;
  }

  /** @returns {boolean} */
  get isBusy() {
    return this.#running !== undefined;
  }

  /**
   * @param {string} event
   * @returns {boolean}
   */
  holds(event) {
    return this.#changes.some((change) => change.event === event);
  }

  /** @param {Change} change */
  push(change) {
    if (change.replaceable && this.#changes.at(-1)?.event === change.event) this.#changes.pop();
    this.#changes.push(change);
    if (!this.#running) void this.#drain();
    else if (this.#isLong && change.replaceable) this.#running.abort();
  }

  cancel() {
    this.#changes = [];
    this.#running?.abort();
  }

  async #drain() {
    for (let change; (change = this.#changes.shift()); ) {
      const running = (this.#running = new AbortController());
      /** @param {number} done */
      const onProgress = (done) => {
        this.#isLong = true;
        this.#owner.showProgress(done);
        if (this.#changes.some((next) => next.replaceable)) running.abort();
      };
      await this.#owner.apply(change, onProgress, running.signal);
      this.#isLong = false;
      this.#owner.showProgress(undefined);
    }
    this.#running = undefined;
    this.#owner.settle();
  }
}
