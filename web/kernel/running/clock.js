// Times a run from outside its thread, which is the only place from which a loop can be stopped.

/** @import { Ending, Launch, Output, Report } from "../types.js" */

/** How long the trial loop takes on the computer that the limits are meant for. */
const [TRIAL_ROUNDS, TRIAL_MS] = [20_000_000, 35];
const SLOWEST = 8;

/** How many times slower than that computer this one is just now, from 1 up. */
function slowness() {
  const start = performance.now();
  let state = 1;
  for (let round = 0; round < TRIAL_ROUNDS; round++) state = (Math.imul(state, 1664525) + (state >>> 7) + 1) | 0;
  // The state is used, or the loop could be left out.
  return Math.min(SLOWEST, Math.max(1, (performance.now() - start + (state & 1)) / TRIAL_MS));
}

/** A time limit that is longer on a slow or busy device. */
export class Deadline {
  #onPassed;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;

  /** @param {() => void} onPassed */
  constructor(onPassed) {
    this.#onPassed = onPassed;
  }

  /** @param {number} milliseconds */
  start(milliseconds) {
    this.stop();
    const extend = () => (this.#timer = setTimeout(this.#onPassed, milliseconds * (slowness() - 1)));
    this.#timer = setTimeout(extend, Math.min(milliseconds, 2 ** 27));
  }

  stop() {
    clearTimeout(this.#timer);
  }
}

/**
 * Runs a cell's program in a new thread, and ends that and its twins.
 * @param {() => Promise<Worker>} takeThread
 * @param {Launch} launch
 * @param {{ signal: AbortSignal, seconds: number, onOutput: (output: Output) => void }} watch
 * @returns {Promise<Ending>}
 */
export async function runCell(takeThread, launch, { signal, seconds, onOutput }) {
  const thread = await takeThread();
  /** @type {Map<number, Promise<Worker>>} Started here, as a thread that starts another sometimes hangs in Firefox. */
  const twins = new Map();
  /** @type {(id: number, variable: string, port: MessagePort) => void} */
  function startTwin(id, variable, port) {
    const starting = takeThread();
    twins.set(id, starting);
    void starting.then((twin) => twin.postMessage({ job: "twin", launch: { ...launch, env: { ...launch.env, [variable]: "1" } }, port }, [port]));
  }
  /** @param {number} id */
  function endTwin(id) {
    void twins.get(id)?.then((twin) => twin.terminate());
    twins.delete(id);
  }

  return new Promise((resolve) => {
    const deadline = new Deadline(() => end({ cause: "time" }));
    const interrupt = () => end({ cause: "interrupt" });
    /** @param {Ending} ending */
    function end(ending) {
      thread.onmessage = null;
      thread.terminate();
      for (const id of twins.keys()) endTwin(id);
      deadline.stop();
      signal.removeEventListener("abort", interrupt);
      resolve(ending);
    }
    if (signal.aborted) return interrupt();
    signal.addEventListener("abort", interrupt);
    thread.onerror = ({ message }) => end({ cause: message ?? "Worker" });
    thread.onmessage = (/** @type {MessageEvent<Report>} */ { data }) => {
      if ("ending" in data) end(data.ending);
      else if ("output" in data) onOutput(data.output);
      else if ("startTwin" in data) startTwin(data.startTwin, data.variable, data.port);
      else if ("endTwin" in data) endTwin(data.endTwin);
      else if (data.clock === "pause") deadline.stop();
      else deadline.start(1000 * seconds);
    };
    deadline.start(1000 * seconds);
    thread.postMessage({ job: "cell", launch });
  });
}
