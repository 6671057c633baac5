// Runs a cell's program in the worker: a fresh instance for each set of inputs, so no global outlives a run.

/** @typedef {import("./view.js").Outcome} Outcome */

const KEPT_STDERR = 20_000;
const STEP_EVENTS = ["step", "reveal", "guess"];

/**
 * @param {Outcome} outcome
 * @returns {boolean}
 */
function isPlayer({ reply = "{}" }) {
  return JSON.parse(reply).view?.lastStep > 0;
}

/** One run of the program, from the top of main to its reply. A player's then answers for its other steps. */
class Run {
  #go = new Go();
  #stderr = "";
  #decoder = new TextDecoder();
  #random;
  /** @type {string | undefined} the first file that it asked for */
  file;
  /** @type {(answer: (request: string) => void) => void} */
  serve = () => {};
  /** @type {Promise<(request: string) => void>} */
  #served = new Promise((resolve) => (this.serve = resolve));
  /** @type {(outcome: Outcome) => void} */
  finish = () => {};
  /** @type {Promise<Outcome>} */
  #outcome = new Promise((resolve) => (this.finish = resolve));

  /**
   * @param {WebAssembly.Module} module
   * @param {import("./view.js").CellRun} cell
   */
  constructor(module, { figure, seed }) {
    this.#random = seed;
    this.#go.env = { ALGONOTE_FIGURE: figure };
    WebAssembly.instantiate(module, this.#go.importObject)
      .then((instance) => this.#go.run(instance))
      .then(() => this.finish({}), this.crash);
  }

  /** @param {unknown} error */
  crash = (error) => this.finish({ thrown: String(error) });

  /**
   * @param {string} request
   * @returns {Promise<Outcome>}
   */
  async answer(request) {
    this.#served.then((answer) => answer(request)).catch(this.crash);
    const outcome = await this.#outcome;
    // A sleeping goroutine would wake during a later run, and keep this one's memory.
    for (const timer of this.#go._scheduledTimeouts.values()) clearTimeout(timer);
    return { ...outcome, stderr: this.#stderr, file: this.file };
  }

  /**
   * Asks again, once it has answered.
   * @param {string} request
   * @returns {Promise<Outcome>}
   */
  recall(request) {
    this.#outcome = new Promise((resolve) => (this.finish = resolve));
    return this.answer(request);
  }

  /** @param {Uint8Array} bytes */
  complain(bytes) {
    this.#stderr = (this.#stderr + this.#decoder.decode(bytes, { stream: true })).slice(-KEPT_STDERR);
  }

  /** @returns {number} the next byte of a linear congruential generator */
  randomByte() {
    this.#random = (Math.imul(this.#random, 1664525) + 1013904223) | 0;
    return this.#random >>> 24;
  }
}

/**
 * Answers each message, a request, with an Outcome.
 * @param {WebAssembly.Module} module
 * @param {import("./view.js").CellRun} cell
 */
export function serveCell(module, cell) {
  const post = self.postMessage.bind(self);
  /** @type {Run | undefined} */
  let run;
  /** @type {Run | undefined} the last that drew a player */
  let played;
  /** @type {Run | undefined} the one that a reply or an error comes from */
  let asked;

  // All that Go's runtime knows of the world comes through these.
  Date.prototype.getTime = () => cell.clock;
  Object.assign(crypto, { getRandomValues: (/** @type {Uint8Array} */ bytes) => bytes.forEach((_, i) => (bytes[i] = run?.randomByte() ?? 0)) });
  fs.writeSync = (descriptor, bytes) => {
    if (descriptor === 2) run?.complain(bytes);
    return bytes.length;
  };
  for (const name of /** @type {const} */ (["open", "stat", "read"])) {
    const refuse = fs[name];
    fs[name] = (file, ...rest) => {
      if (run) run.file ??= file === 0 ? "표준 입력" : String(file);
      refuse(file, ...rest);
    };
  }
  Object.assign(self, {
    algonoteServe: (/** @type {(request: string) => void} */ answer) => run?.serve(answer),
    postMessage: (/** @type {Outcome} */ { reply }) => void (reply && asked?.finish({ reply })),
  });
  self.addEventListener("error", (event) => {
    event.preventDefault();
    for (const suspect of [asked, run]) suspect?.crash(event.message);
  });

  self.onmessage = async ({ data }) => {
    if (played && STEP_EVENTS.includes(JSON.parse(data).event)) {
      asked = played;
      const outcome = await played.recall(data);
      if (isPlayer(outcome)) return post(outcome);
      if (!outcome.reply) played = undefined;
    }
    asked = run ??= new Run(module, cell);
    const outcome = await run.answer(data);
    post(outcome);
    if (isPlayer(outcome)) played = run;
    // The next one runs up to its figure while the reader looks at this picture.
    run = outcome.reply ? new Run(module, cell) : undefined;
  };
  post({ ready: true });
}
