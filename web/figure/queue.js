// Orders a figure's requests: one at a time, each from the view before it.

/**
 * @typedef {object} Change
 * @property {string} event
 * @property {string} [value]
 * @property {import("./player.js").Move} [move] gives the value, from the view that the change meets
 * @property {import("./view.js").Params} [params] of a link, in place of the view's
 * @property {Record<string, string>} [folds] of that link's trees
 * @property {boolean} [replaceable] a later value of the same control makes it pointless
 */

/**
 * @typedef {object} Owner
 * @property {(change: Change, report: import("./view.js").Report, signal: AbortSignal) => Promise<boolean>} apply is false if it failed
 * @property {import("./view.js").Report} showWork
 * @property {() => void} settle is called when nothing is left to do
 */

// Work that is over sooner shows no sign, and is not worth abandoning.
const LONG_MS = 150;

export class ChangeQueue {
  #owner;
  /** @type {Change[]} */
  #changes = [];
  /** @type {{change: Change, controller: AbortController, isLong: boolean} | undefined} */
  #running;
  #drained = Promise.resolve(true);

  /** @param {Owner} owner */
  constructor(owner) {
    this.#owner = owner;
  }

  /** @returns {boolean} */
  get isBusy() {
    return this.#running !== undefined;
  }

  /** @returns {Promise<boolean>} once nothing is left to do: whether the last change waited for was made */
  async finished() {
    return this.isBusy ? this.#drained : true;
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
    const last = this.#changes.at(-1);
    const [first, second] = [last?.move, change.move];
    if (last?.event === change.event && first && second) last.move = (step, end) => second(first(step, end), end);
    else if (last?.event === change.event && change.replaceable) this.#changes.splice(-1, 1, change);
    else this.#changes.push(change);
    if (this.#running) this.#giveWay();
    else this.#drained = this.#drain();
  }

  cancel() {
    this.#changes = [];
    this.#running?.controller.abort();
  }

  #giveWay() {
    const running = this.#running;
    if (running?.isLong && this.#changes.some((next) => next.replaceable && next.event === running.change.event)) running.controller.abort();
  }

  /** @returns {Promise<boolean>} */
  async #drain() {
    let isMade = true;
    for (let change; (change = this.#changes.shift()); ) {
      isMade = await this.#apply(change);
      // A button pressed after typing a value was meant for that value.
      if (!isMade && change.replaceable) this.#changes = this.#changes.filter((next) => next.replaceable || next.params);
    }
    this.#running = undefined;
    this.#owner.settle();
    return isMade;
  }

  /**
   * @param {Change} change
   * @returns {Promise<boolean>}
   */
  async #apply(change) {
    const running = { change, controller: new AbortController(), isLong: false };
    this.#running = running;
    /** @type {import("./view.js").Work | undefined} */
    let work;
    const show = () => {
      running.isLong = true;
      this.#owner.showWork(work ?? { phase: "working" });
      this.#giveWay();
    };
    const timer = setTimeout(show, LONG_MS);
    /** @type {import("./view.js").Report} */
    const report = (latest) => {
      work = latest;
      if (running.isLong || work?.done !== undefined) show();
    };
    const isMade = await this.#owner.apply(change, report, running.controller.signal);
    clearTimeout(timer);
    this.#owner.showWork(undefined);
    return isMade;
  }
}
