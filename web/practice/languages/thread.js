// A worker that is started on demand, and killed when it overruns or is cancelled.

/** @import { Files } from "./types.js" */

export class Thread {
  #script;
  #files;
  /** @type {Worker | undefined} */
  #worker;

  /**
   * @param {string} script The address of the worker's code.
   * @param {Files} files
   */
  constructor(script, files) {
    this.#script = script;
    this.#files = files;
  }

  get isStarted() {
    return this.#worker !== undefined;
  }

  /**
   * Calls a method of the worker's toolchain, one call at a time.
   * Gives null if patience ran out, in milliseconds from when the worker first told its time.
   * @param {"warmUp" | "build" | "run"} method
   * @param {unknown} argument
   * @param {{ signal?: AbortSignal, patience?: number, onTime?: (time: number) => void }} options
   * @returns {Promise<any>}
   */
  async call(method, argument, { signal, patience, onTime }) {
    signal?.throwIfAborted();
    const worker = (this.#worker ??= this.#start());
    const settled = new AbortController();
    /** @type {ReturnType<typeof setTimeout> | undefined} */
    let timer;
    let answered = false;
    try {
      return await new Promise((resolve, reject) => {
        signal?.addEventListener("abort", () => reject(signal.reason), { signal: settled.signal });
        worker.onerror = (event) => {
          event.preventDefault();
          reject(new Error(event.message ?? "Worker"));
        };
        worker.onmessage = ({ data }) => {
          if ("time" in data) {
            timer ??= setTimeout(resolve, patience, null);
            onTime?.(data.time);
          } else if ("failure" in data) reject(new Error(data.failure));
          else {
            answered = true;
            resolve(data.answer);
          }
        };
        worker.postMessage({ method, argument });
      });
    } finally {
      clearTimeout(timer);
      settled.abort();
      if (!answered) this.stop();
    }
  }

  stop() {
    this.#worker?.terminate();
    this.#worker = undefined;
  }

  #start() {
    const worker = new Worker(this.#script, { type: "module" });
    worker.postMessage({ files: this.#files });
    return worker;
  }
}
