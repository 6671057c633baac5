// Holds one run to a judge's limits. Its time is the work that counting.js counts, so neither
// the device nor its load changes a verdict. The clock only bounds the wait.
import { countWork, HOOKS } from "./counting.js";
import { Stop, tooLate, unjudged } from "./endings.js";

/** @import { Binary } from "./binary.js" */
/** @import { Rates } from "./rates.js" */
/** @import { Job, Outcome, Usage } from "../types.js" */
/** @typedef {Partial<Record<(typeof HOOKS)[number], (address: number, length: number) => void>>} Hooks */

/** The work between two looks at the limits: under a millisecond's. */
const TANK = 1 << 23;
/** How many more tanks a program gets, once it has been asked to stop. */
const TANKS_TO_STOP = 10;
const REPORT_EVERY_MS = 200;
/** A deep build works more than a native one, and endless recursion must have the time to overflow. */
const [DEEP_FACTOR, DEEP_LEAST_MS] = [1.5, 2000];
/** A module that exports the function that it imports, since a table takes no JavaScript function. */
const BRIDGE = new WebAssembly.Module(
  Uint8Array.of(...[0, 0x61, 0x73, 0x6d, 1, 0, 0, 0], ...[1, 6, 1, 0x60, 2, 0x7f, 0x7f, 0], ...[2, 5, 1, 0, 0, 0, 0], ...[7, 4, 1, 0, 0, 0]),
);

/**
 * @param {Binary} binary
 * @param {import("./counting.js").Counting} options
 */
export function compileMetered(binary, options) {
  return WebAssembly.compile(countWork(binary, options));
}

export class Meter {
  #job;
  #rates;
  #onTime;
  #measure;
  /** @type {{ value: number }} */
  #fuel;
  #interrupt;
  /** @type {Outcome | undefined} Why the program is being stopped. */
  #stopping;
  #tanksToStop = TANKS_TO_STOP;
  #nanoseconds = 0;
  #isClosed = false;
  #start = performance.now();
  #lastReport = this.#start;

  /**
   * Starts counting.
   * @param {Job} job
   * @param {Rates} rates
   * @param {(time: number) => void} onTime Told the time used, now and then.
   * @param {object} instance
   * @param {any} [instance.exports] A counted module's. Without one, all work comes through `spend`.
   * @param {() => Usage} instance.measure The most memory used so far.
   * @param {Hooks} [instance.hooks]
   * @param {() => void} [instance.interrupt] Asks the program to write out what it has printed, and end.
   */
  constructor(job, rates, onTime, { exports, measure, hooks, interrupt }) {
    this.#job = job;
    this.#rates = rates;
    this.#onTime = onTime;
    this.#measure = measure;
    this.#fuel = exports?.fuel ?? {};
    this.#interrupt = interrupt;
    /** @type {Hooks} */
    const all = { ...hooks, refuel: () => this.#refuel() };
    for (const [place, name] of HOOKS.entries()) {
      exports?.hooks.set(place, new WebAssembly.Instance(BRIDGE, { "": { "": all[name] ?? (() => {}) } }).exports[""]);
    }
    this.#fuel.value = TANK;
    onTime(0);
  }

  /** The estimate of native processor time, in milliseconds. */
  get time() {
    return (this.#nanoseconds + (TANK - this.#fuel.value) * this.#rates.work) / 1e6;
  }

  /**
   * Charges for what JavaScript does on the program's behalf.
   * @param {number} nanoseconds
   */
  spend(nanoseconds) {
    const before = this.#nanoseconds;
    this.#nanoseconds += nanoseconds;
    if (Math.floor(before / 1e6) < Math.floor(this.#nanoseconds / 1e6)) this.#refuel();
  }

  /**
   * Stops counting, and gives the outcome that the limits leave.
   * @param {Outcome} outcome How the program itself ended.
   * @returns {Outcome & { time: number }}
   */
  close(outcome) {
    const { time } = this;
    this.#isClosed = true;
    if (this.#stopping) return { ...this.#stopping, time };
    const isOwnEnding = this.#job.isJudged && (outcome.status === "finished" || outcome.status === "crashed");
    // A judge's stack overflows within its limits.
    const changed = isOwnEnding && !outcome.sign?.includes("stack overflow") && (this.#excess(time) ?? this.#doubt(time));
    return { ...outcome, ...changed, time };
  }

  #refuel() {
    this.#nanoseconds = this.time * 1e6;
    this.#fuel.value = TANK;
    // An interpreter runs on after its program.
    if (this.#isClosed) return;
    const { time } = this;
    const now = performance.now();
    const { patience } = this.#job;
    this.#stopping ??= this.#excess(time) ?? (now - this.#start > patience ? tooLate(patience) : undefined);
    if (this.#stopping) {
      if (!this.#interrupt || this.#tanksToStop-- <= 0) throw new Stop(this.#stopping);
      this.#interrupt();
    }
    if (now - this.#lastReport < REPORT_EVERY_MS) return;
    this.#lastReport = now;
    this.#onTime(time);
  }

  /**
   * The limit that a native run would have passed by now.
   * @param {number} time
   * @returns {Outcome | undefined}
   */
  #excess(time) {
    const { timeLimit, memoryLimit } = this.#job;
    const { bytes, isBound, growth = 1, stack = 0 } = this.#measure();
    // The terminal gives half of the memory to the stack.
    if (stack > memoryLimit / 2) return { status: "crashed", sign: "stack overflow" };
    if (isBound && this.#mayPassMemory(bytes)) return { ...unjudged("메모리를 얼마나 쓰는지 잴 수 없어서"), needs: "watched" };
    if (bytes * growth * this.#rates.memory[0] > memoryLimit) return { status: "memory", spent: true };
    const allowed = this.#job.isDeep ? Math.max(DEEP_FACTOR * timeLimit, DEEP_LEAST_MS) : timeLimit;
    return time * this.#rates.time[0] > allowed ? { status: "timeout" } : undefined;
  }

  /**
   * Says so if a native run might have passed a limit.
   * @param {number} time
   * @returns {Outcome | undefined}
   */
  #doubt(time) {
    const { timeLimit, memoryLimit } = this.#job;
    const { bytes } = this.#measure();
    if (this.#mayPassMemory(bytes)) {
      const sizes = `브라우저에서 쓴 메모리가 약 ${Math.round(bytes / 2 ** 20)} MB로 제한(${memoryLimit / 2 ** 20} MB)에 가깝습니다.`;
      return { ...unjudged(`${sizes} 실제 채점 환경에서는 제한을 넘을 수도 있어서`), near: "memory" };
    }
    if (time * this.#rates.time[1] <= timeLimit) return undefined;
    const times = `예상 실행 시간이 약 ${(time / 1000).toFixed(1)}초로 제한(${timeLimit / 1000}초)에 가깝습니다.`;
    return { ...unjudged(`${times} 실제 채점 환경에서는 시간 초과가 날 수도 있어서`), near: "time" };
  }

  /** @param {number} bytes */
  #mayPassMemory(bytes) {
    return this.#rates.idleMemory + bytes * this.#rates.memory[1] > this.#job.memoryLimit;
  }
}
