// A reader's compiled program. The builds that few runs need are made when one does.

/** @import { Build, Explanation, Job, Recipe, Result, Run } from "./types.js" */
/** @import { Plan } from "./recording/types.js" */
/**
 * @typedef {object} Workers
 * @property {(recipe: Recipe, signal?: AbortSignal) => Promise<Build>} build
 * @property {(job: Job, watch: Watch) => Promise<Result>} run
 * @property {boolean} hasChecks Whether the language has a checked build.
 * @property {boolean} makesModules Whether each build is a new WebAssembly module.
 */
/** @typedef {{ signal?: AbortSignal, onTime?: (time: number) => void }} Watch */
/** @typedef {Partial<import("./types.js").Limits> & Watch} Limits */

const TIME_LIMIT = 5000;
const OUTPUT_LIMIT = 64 << 20;
/**
 * A browser optimises a function that has run for long, but only later calls get that code, and `main` is called once.
 * So a module's first run that lasts this many milliseconds is started again.
 */
const RESTART_AFTER = 300;

/**
 * How long to wait for a run by the clock, on a device several times slower than a usual one.
 * @param {number} timeLimit
 */
export function patienceFor(timeLimit) {
  return 30_000 + 20 * timeLimit;
}

export class Program {
  #source;
  #workers;
  /** @type {Map<Recipe["mode"], { built: Build, recipe: Recipe }>} */
  #builds = new Map();
  /** @type {WeakSet<Build>} */
  #restarted = new WeakSet();

  /**
   * @param {string} source
   * @param {Build} built
   * @param {Workers} workers
   */
  constructor(source, built, workers) {
    this.#source = source;
    this.#workers = workers;
    this.#builds.set("plain", { built, recipe: { source, mode: "plain" } });
  }

  /**
   * Runs the program from a clean state.
   * @param {string | Uint8Array} input
   * @param {Limits} [limits]
   * @returns {Promise<Run>}
   */
  async run(input, limits = {}) {
    return this.#run("plain", input, limits);
  }

  /**
   * Looks for the cause of a rejected run, which may be that this is no real judge.
   * @param {string | Uint8Array} input
   * @param {Limits} [limits]
   * @returns {Promise<Explanation | null>}
   */
  async explain(input, limits = {}) {
    if (!this.#workers.hasChecks) return null;
    return (await this.#run("checked", input, { ...limits, memoryLimit: Infinity })).explanation ?? null;
  }

  /**
   * Runs the program with a recorder of its steps. The result has no recording if it cannot be stepped.
   * @param {string | Uint8Array} input
   * @param {Plan} plan
   * @param {Limits} [limits]
   */
  async record(input, plan, limits = {}) {
    return this.#run("traced", input, limits, plan);
  }

  /**
   * @param {Recipe["mode"]} mode
   * @param {string | Uint8Array} input
   * @param {Limits} limits
   * @param {Plan} [recording]
   * @returns {Promise<Result>}
   */
  async #run(mode, input, limits, recording) {
    const { timeLimit = TIME_LIMIT, memoryLimit = Infinity, outputLimit = OUTPUT_LIMIT, patience = patienceFor(timeLimit), signal } = limits;
    const { built, recipe } = this.#builds.get(mode) ?? (await this.#build({ source: this.#source, mode }, signal));
    if (built.status !== "compiled") {
      const cause = built.status === "unjudged" ? built.reason : "한 줄씩 따라갈 수 없는 문법이 들어 있습니다.";
      return { status: "unjudged", cause, output: new Uint8Array(), stderr: "", time: 0 };
    }
    const bytes = typeof input === "string" ? new TextEncoder().encode(input) : input;
    const kind = { recording, isJudged: mode === "plain", isDeep: recipe.deep };
    const job = { artifact: built.artifact, input: bytes, timeLimit, memoryLimit, outputLimit, patience, ...kind };
    const mayRestart = this.#workers.makesModules && !recording && !this.#restarted.has(built);
    let result = await this.#workers.run(mayRestart ? { ...job, patience: Math.min(patience, RESTART_AFTER) } : job, limits);
    if (mayRestart && result.isLate) {
      this.#restarted.add(built);
      result = await this.#workers.run(job, limits);
    }
    if (!result.needs || recipe[result.needs]) return result;
    const better = await this.#build({ ...recipe, [result.needs]: true }, signal);
    return better.built.status === "compiled" ? this.#run(mode, bytes, limits, recording) : result;
  }

  /**
   * @param {Recipe} recipe
   * @param {AbortSignal} [signal]
   */
  async #build(recipe, signal) {
    const build = { built: await this.#workers.build(recipe, signal), recipe };
    if (build.built.status === "compiled") this.#builds.set(recipe.mode, build);
    return build;
  }
}
