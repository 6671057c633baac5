// One run of a Go program in this thread, which is of no use afterwards.
import { Files } from "./files.js";

/** @import { Ending, Launch } from "../types.js" */

const MOST_MEMORY = 1.5 * 2 ** 30;
/** 64 MB. Growing in Go's small steps is slow. */
const FIRST_PAGES = 1024;
const KEPT_LAST_WORDS = 50_000;
const LAP_EVERY_MS = 100;
const LAST_WORDS = /^(panic: |fatal error: |runtime: (goroutine stack|out of memory))/;

export class Process {
  #go = /** @type {any} */ (new Go());
  #launch;
  #files;
  #onPrint;
  #onEnd;
  #hasEnded = false;
  /** How many callbacks the program waits for. */
  #awaited = 0;
  #depth = 0;
  #lastLap = -Infinity;
  #decoders = { stdout: new TextDecoder(), stderr: new TextDecoder(), runtime: new TextDecoder() };
  /** What the runtime has written of a line, or all since it began to die. */
  #runtimeText = "";

  /**
   * @param {Launch} launch
   * @param {{ onPrint: (name: "stdout" | "stderr", text: string) => void, onEnd: (ending: Ending) => void }} listeners
   */
  constructor(launch, { onPrint, onEnd }) {
    this.#launch = launch;
    this.#onPrint = onPrint;
    this.#onEnd = onEnd;
    this.#files = new Files(launch.files, launch.folder, (name, bytes) => {
      if (!this.#hasEnded) onPrint(name, this.#decoders[name].decode(bytes, { stream: true }));
    });
  }

  /** @param {object} kernel what the program finds as algonoteKernel */
  async start(kernel) {
    const go = this.#go;
    const { module, args, env } = this.#launch;
    const { calls, process, path } = this.#files.forGo();
    const writeSync = (/** @type {number} */ _, /** @type {Uint8Array} */ bytes) => this.#hearRuntime(bytes);
    Object.assign(globalThis, { fs: { ...calls, writeSync }, process, path, algonoteKernel: kernel });
    Object.assign(go, { argv: ["cell", ...args], env, exit: (/** @type {number} */ status) => this.end({ status }) });

    const resume = go._resume.bind(go);
    go._resume = () => this.#enter(resume);
    const { gojs } = go.importObject;
    const onGrown = gojs["runtime.resetMemoryDataView"];
    gojs["runtime.resetMemoryDataView"] = (/** @type {number} */ stack) => {
      onGrown(stack);
      if (go.mem.byteLength > MOST_MEMORY) this.#abort("memory");
    };
    try {
      const instance = await WebAssembly.instantiate(module, go.importObject);
      /** @type {WebAssembly.Memory} */ (instance.exports.mem).grow(FIRST_PAGES);
      this.#enter(() => go.run(instance).catch((/** @type {unknown} */ error) => this.#crash(error)));
    } catch (error) {
      this.#crash(error);
    }
  }

  /**
   * Notes that the program waits for a callback of its own, and so is in no deadlock.
   * @template {unknown[]} Values
   * @param {(...values: Values) => void} callback
   * @returns {(...values: Values) => void}
   */
  awaited(callback) {
    this.#awaited++;
    return (...values) => {
      this.#awaited--;
      callback(...values);
    };
  }

  /** Whether a lap is worth a message. A grading may have thousands a second. */
  isNewLap() {
    const now = performance.now();
    if (now - this.#lastLap < LAP_EVERY_MS) return false;
    this.#lastLap = now;
    return true;
  }

  /** @param {Ending} ending */
  end(ending) {
    if (this.#hasEnded) return;
    const isDying = LAST_WORDS.test(this.#runtimeText);
    if (this.#runtimeText && !isDying) this.#onPrint("stderr", this.#runtimeText);
    this.#hasEnded = true;
    for (const timer of this.#go._scheduledTimeouts.values()) clearTimeout(timer);
    this.#go._scheduledTimeouts.clear();
    this.#onEnd({ ...ending, lastWords: isDying ? this.#runtimeText : undefined, changes: this.#files.changes() });
  }

  /** @param {() => void} run goes on until every goroutine waits */
  #enter(run) {
    if (this.#hasEnded) return;
    this.#depth++;
    try {
      run();
    } catch (error) {
      this.#crash(error);
    }
    if (--this.#depth === 0) setTimeout(() => this.#checkDeadlock());
  }

  #checkDeadlock() {
    if (this.#hasEnded || this.#awaited > 0 || this.#go._scheduledTimeouts.size > 0) return;
    // Go takes the event 0 to mean that no other will come.
    this.#go._pendingEvent = { id: 0 };
    this.#go._resume();
  }

  /**
   * The runtime writes a line word by word, for println and as it dies.
   * @param {Uint8Array} bytes
   */
  #hearRuntime(bytes) {
    if (this.#runtimeText.length < KEPT_LAST_WORDS) this.#runtimeText += this.#decoders.runtime.decode(bytes, { stream: true });
    if (!LAST_WORDS.test(this.#runtimeText)) {
      if (!this.#runtimeText.endsWith("\n") && !this.#runtimeText.endsWith("\0") && this.#runtimeText.length < KEPT_LAST_WORDS) return;
      this.#onPrint("stderr", this.#runtimeText);
      this.#runtimeText = "";
    } else if (this.#runtimeText.startsWith("runtime: ")) {
      // It would go on to walk through millions of calls.
      this.#abort(this.#runtimeText.includes("stack") ? "stack" : "memory");
    }
  }

  /** @param {"stack" | "memory"} cause */
  #abort(cause) {
    this.end({ cause });
    throw new Error(cause);
  }

  /** @param {unknown} error */
  #crash(error) {
    const text = String(error);
    this.end({ cause: /call stack|too much recursion/i.test(text) ? "stack" : /memory/i.test(text) && error instanceof RangeError ? "memory" : text });
  }
}
