// A cell's side of the second run in which a function is graded. internal/judge/run/twin_js.go calls it.
import { Deadline } from "./clock.js";

/** @import { Process } from "./process.js" */
/** @import { Ending, Report } from "../types.js" */
/** @typedef {(status: number, text: Uint8Array, printed: Uint8Array) => void} OnReply */

const [DIED, LATE] = [-1, -2];
/** Go takes about this many times as long in a browser as it does natively. */
const WEB_FACTOR = 2.5;
/** For coming to the call. The cell has come there once already. */
const START_MS = 60_000;
/** @type {Record<string, string>} in the words of a native run */
const LAST_WORDS = { stack: "fatal error: stack overflow\n", memory: "fatal error: out of memory\n" };

let nextId = 0;

export class Twin {
  #id = nextId++;
  #port;
  #deadline = new Deadline(() => this.#answer(LATE));
  #process;
  #tell;
  #printed = "";
  #limit = 0;
  #isDead = false;
  /** @type {OnReply | undefined} */
  #onReply;

  /**
   * @param {string} variable of the environment, which tells a run that it is a twin
   * @param {Process} process the cell's
   * @param {(report: Report) => void} tell
   */
  constructor(variable, process, tell) {
    const { port1, port2 } = new MessageChannel();
    this.#process = process;
    this.#tell = tell;
    this.#port = port1;
    this.#port.onmessage = ({ data }) => {
      if ("printed" in data) this.#printed += data.printed;
      else if ("ending" in data) this.#die(data.ending);
      else if ("status" in data) this.#answer(data.status, data.text);
      else if (this.#onReply) this.#deadline.start(this.#limit);
    };
    tell({ startTwin: this.#id, variable, port: port2 });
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
    this.#tell({ clock: "pause" });
    this.#deadline.start(this.#limit);
    if (this.#isDead) setTimeout(() => this.#answer(DIED));
    else this.#port.postMessage({ number, text });
  }

  kill() {
    this.#port.onmessage = null;
    this.#port.close();
    this.#tell({ endTwin: this.#id });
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
    this.#tell({ clock: "restart" });
    onReply(status, text, new TextEncoder().encode(printed));
  }
}
