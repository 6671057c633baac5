// A cell's side of the second run in which a function is graded. internal/judge/run/twin_js.go calls it.
import { Deadline } from "./clock.js";

/** @import { Process } from "./process.js" */
/** @import { Ending, Launch } from "../types.js" */
/** @typedef {(status: number, text: Uint8Array, printed: Uint8Array) => void} OnReply */

const [DIED, LATE] = [-1, -2];
/** Go takes about this many times as long in a browser as it does natively. */
const WEB_FACTOR = 2.5;
/** For coming to the call. The cell has come there once already. */
const START_MS = 60_000;
/** @type {Record<string, string>} in the words of a native run */
const LAST_WORDS = { stack: "fatal error: stack overflow\n", memory: "fatal error: out of memory\n" };

export class Twin {
  #thread = new Worker(self.location.href);
  #deadline = new Deadline(() => this.#answer(LATE));
  #process;
  #onBusy;
  #printed = "";
  #limit = 0;
  #isDead = false;
  /** @type {OnReply | undefined} */
  #onReply;

  /**
   * @param {Launch} launch
   * @param {Process} process the cell's
   * @param {(isBusy: boolean) => void} onBusy
   */
  constructor(launch, process, onBusy) {
    this.#process = process;
    this.#onBusy = onBusy;
    this.#thread.onerror = (event) => {
      event.preventDefault();
      this.#die({ cause: event.message });
    };
    this.#thread.onmessage = ({ data }) => {
      if ("printed" in data) this.#printed += data.printed;
      else if ("ending" in data) this.#die(data.ending);
      else if ("status" in data) this.#answer(data.status, data.text);
      else if (this.#onReply) this.#deadline.start(this.#limit);
    };
    this.#thread.postMessage({ job: "twin", launch });
  }

  /**
   * @param {number} number
   * @param {Uint8Array} text
   * @param {number} milliseconds what a native call may take
   * @param {OnReply} onReply
   */
  exchange(number, text, milliseconds, onReply) {
    this.#onReply = this.#process.awaited(onReply);
    this.#limit = this.#limit === 0 ? START_MS : WEB_FACTOR * milliseconds;
    this.#onBusy(true);
    this.#deadline.start(this.#limit);
    if (this.#isDead) setTimeout(() => this.#answer(DIED));
    else this.#thread.postMessage({ number, text });
  }

  kill() {
    this.#thread.onmessage = null;
    this.#thread.terminate();
  }

  /** @param {Ending} ending */
  #die({ cause, lastWords = "" }) {
    this.#isDead = true;
    this.#printed += cause ? (LAST_WORDS[cause] ?? `fatal error: ${cause}\n`) : lastWords;
    this.#answer(DIED);
  }

  /**
   * @param {number} status
   * @param {Uint8Array} text
   */
  #answer(status, text = new Uint8Array()) {
    const [onReply, printed] = [this.#onReply, this.#printed];
    if (!onReply) return;
    [this.#onReply, this.#printed] = [undefined, ""];
    this.#deadline.stop();
    this.#onBusy(false);
    onReply(status, text, new TextEncoder().encode(printed));
  }
}
