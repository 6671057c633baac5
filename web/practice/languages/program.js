// A reader's compiled program. The builds that few runs need are made when one does.

/** @import { Build, Explanation, Job, Recipe, Recording, Result, Run, Trace } from "./types.js" */
/**
 * @typedef {object} Workers
 * @property {(recipe: Recipe, signal?: AbortSignal) => Promise<Build>} build
 * @property {(job: Job, timeLimit: number, signal?: AbortSignal) => Promise<Result>} run
 * @property {boolean} hasChecks Whether the language has a checked build.
 */
/** @typedef {{ timeLimit?: number, outputLimit?: number, signal?: AbortSignal }} Limits */

const TIME_LIMIT = 10_000;
const OUTPUT_LIMIT = 64 << 20;
const NO_CALLS = { calls: 0, depth: 0, capped: false, functions: [], events: [] };

export class Program {
  #source;
  #workers;
  /** @type {Map<Recipe["mode"], { built: Build, deep: boolean }>} */
  #builds = new Map();

  /**
   * @param {string} source
   * @param {Build} built
   * @param {Workers} workers
   */
  constructor(source, built, workers) {
    this.#source = source;
    this.#workers = workers;
    this.#builds.set("plain", { built, deep: false });
  }

  /**
   * Runs the program from a clean state.
   * @param {string | Uint8Array} input
   * @param {Limits} [limits]
   * @returns {Promise<Run>}
   */
  async run(input, limits = {}) {
    const { status, cause, line, output, stderr, time } = await this.#run("plain", input, limits);
    return { status, cause, line, output, stderr, time };
  }

  /**
   * Looks for the cause of a rejected run, which may be that this is no real judge.
   * @param {string | Uint8Array} input
   * @param {Limits} [limits]
   * @returns {Promise<Explanation | null>}
   */
  async explain(input, limits = {}) {
    if (!this.#workers.hasChecks) return null;
    return (await this.#run("checked", input, limits)).explanation ?? null;
  }

  /**
   * Records the calls of the reader's own functions, and stops the program after maxCalls.
   * @param {string | Uint8Array} input
   * @param {Limits & Partial<Recording>} [options]
   * @returns {Promise<Trace>}
   */
  async trace(input, { maxCalls = 1000, events = true, ...limits } = {}) {
    const { status, cause, line, recorded } = await this.#run("traced", input, limits, { maxCalls, events });
    return { status, cause, line, ...(recorded ?? structuredClone(NO_CALLS)) };
  }

  /**
   * @param {Recipe["mode"]} mode
   * @param {string | Uint8Array} input
   * @param {Limits} limits
   * @param {Recording} [recording]
   * @returns {Promise<Result>}
   */
  async #run(mode, input, limits, recording) {
    const { timeLimit = TIME_LIMIT, outputLimit = OUTPUT_LIMIT, signal } = limits;
    const { built, deep } = this.#builds.get(mode) ?? (await this.#build(mode, false, signal));
    if (built.status !== "compiled") {
      const cause = built.status === "unjudged" ? built.reason : "브라우저에서 이 프로그램의 호출을 따라갈 수 없습니다.";
      return { status: "unjudged", cause, output: new Uint8Array(), stderr: "", time: 0 };
    }
    const bytes = typeof input === "string" ? new TextEncoder().encode(input) : input;
    const job = { artifact: built.artifact, input: bytes, outputLimit, recording };
    // A deep build is slower through no fault of the reader's.
    const result = await this.#workers.run(job, deep ? 2 * timeLimit : timeLimit, signal);
    if (!result.tooDeep || deep) return result;
    const deeper = await this.#build(mode, true, signal);
    return deeper.built.status === "compiled" ? this.#run(mode, bytes, limits, recording) : result;
  }

  /**
   * @param {Recipe["mode"]} mode
   * @param {boolean} deep
   * @param {AbortSignal} [signal]
   */
  async #build(mode, deep, signal) {
    const build = { built: await this.#workers.build({ source: this.#source, mode, deep }, signal), deep };
    if (build.built.status === "compiled") this.#builds.set(mode, build);
    return build;
  }
}
