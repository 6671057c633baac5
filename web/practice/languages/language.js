// One language: its files, and the workers that build and run its programs.
import { Program } from "./program.js";
import { Thread } from "./thread.js";
import { tooLate } from "./worker/endings.js";

/** @import { Store } from "./store.js" */
/** @import { Build, Files, Job, LanguageName, ManifestEntry, Recipe, Refusal, Result } from "./types.js" */
/** @typedef {(doneBytes: number, totalBytes: number) => void} OnProgress */

const BUILD_PATIENCE = 180_000;
/** A run stops itself when its patience is out, and so keeps its output, unless it is blocked. */
const GRACE = 3000;

export class Language {
  #assets;
  #store;
  /** @type {{ builder: Thread, runner: Thread } | undefined} */
  #threads;
  /** @type {Promise<unknown>} */
  #lastTask = Promise.resolve();
  /** @type {Set<{ onProgress?: OnProgress }>} */
  #watchers = new Set();
  /** @type {{ source: string, program: Program } | undefined} The last, with its builds: stepping mostly follows a verdict. */
  #compiled;

  /**
   * @param {LanguageName} name
   * @param {ManifestEntry} entry
   * @param {Store} store
   */
  constructor(name, { label, version, bytes, assets }, store) {
    this.name = name;
    this.label = label;
    this.version = version;
    this.bytes = bytes;
    this.#assets = assets;
    this.#store = store;
  }

  /** Whether using the language needs no download. */
  async isKept() {
    if (this.#threads) return true;
    return (await Promise.all(Object.values(this.#assets).map((asset) => this.#store.has(asset)))).every(Boolean);
  }

  /**
   * Fetches the language, if it is not kept.
   * @param {{ signal?: AbortSignal, onProgress?: OnProgress }} [options]
   */
  async load({ signal, onProgress } = {}) {
    // An earlier call may be the one that downloads.
    const watcher = { onProgress };
    this.#watchers.add(watcher);
    try {
      await this.#inTurn(signal, () => this.#open(signal));
    } finally {
      this.#watchers.delete(watcher);
    }
  }

  /** Makes the first build quick, for a caller that has no source yet. */
  warmUp() {
    return this.#inTurn(undefined, async () => {
      const { builder } = await this.#open();
      if (!builder.isStarted) await builder.call("warmUp", null, {});
    });
  }

  /**
   * @param {string} text
   * @param {{ signal?: AbortSignal }} [options]
   * @returns {Promise<{ status: "compiled", program: Program } | Refusal>}
   */
  async compile(text, { signal } = {}) {
    const source = text.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
    if (this.#compiled?.source === source) return { status: "compiled", program: this.#compiled.program };
    const built = await this.#build({ source, mode: "plain" }, signal);
    if (built.status !== "compiled") return built;
    const program = new Program(source, built, {
      build: this.#build.bind(this),
      run: this.#run.bind(this),
      hasChecks: this.name === "cpp",
      makesModules: this.name === "cpp" || this.name === "go",
    });
    this.#compiled = { source, program };
    return { status: "compiled", program };
  }

  /**
   * @param {Recipe} recipe
   * @param {AbortSignal} [signal]
   * @returns {Promise<Build>}
   */
  #build(recipe, signal) {
    return this.#inTurn(signal, async () => {
      const { builder } = await this.#open(signal);
      try {
        const built = await builder.call("build", recipe, { signal, patience: BUILD_PATIENCE });
        return built ?? { status: "unjudged", reason: "이 기기에서는 컴파일이 너무 오래 걸립니다." };
      } catch (error) {
        signal?.throwIfAborted();
        return { status: "unjudged", reason: this.#failure(error) };
      }
    });
  }

  /**
   * @param {Job} job
   * @param {import("./program.js").Watch} watch
   * @returns {Promise<Result>}
   */
  #run(job, { signal, onTime }) {
    return this.#inTurn(signal, async () => {
      const { runner } = await this.#open(signal);
      const silence = { output: new Uint8Array(), stderr: "", time: 0 };
      try {
        const result = await runner.call("run", job, { signal, onTime, patience: job.patience + GRACE });
        if (result?.spent) runner.stop();
        return result ?? { ...silence, ...tooLate(job.patience) };
      } catch (error) {
        signal?.throwIfAborted();
        return { ...silence, status: "unjudged", cause: this.#failure(error) };
      }
    });
  }

  /**
   * Runs task after the earlier ones. Cancelling does not wait for them.
   * @template T
   * @param {AbortSignal | undefined} signal
   * @param {() => Promise<T>} task
   * @returns {Promise<T>}
   */
  #inTurn(signal, task) {
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const cancel = () => reject(signal?.reason);
      signal?.addEventListener("abort", cancel);
      this.#lastTask = this.#lastTask
        .then(task)
        .then(resolve, reject)
        .finally(() => signal?.removeEventListener("abort", cancel));
    });
  }

  /** @param {AbortSignal} [signal] */
  async #open(signal = new AbortController().signal) {
    if (this.#threads) return this.#threads;
    const { "worker.js": code, ...files } = await this.#readFiles(signal);
    const script = URL.createObjectURL(new Blob([/** @type {Blob} */ (code)], { type: "text/javascript" }));
    const builder = new Thread(script, files);
    // A compiler outlives the programs that are killed; an interpreter is where they run.
    const runner = this.name === "python" ? builder : new Thread(script, this.name === "java" ? files : {});
    return (this.#threads = { builder, runner });
  }

  /**
   * @param {AbortSignal} signal
   * @returns {Promise<Files>}
   */
  async #readFiles(signal) {
    await this.#store.dropOutdated();
    const assets = Object.entries(this.#assets);
    const progress = assets.map(() => 0);
    const reads = assets.map(async ([name, asset], i) => {
      /** @param {number} bytes */
      const onBytes = (bytes) => {
        progress[i] = bytes;
        const done = progress.reduce((sum, part) => sum + part);
        for (const { onProgress } of this.#watchers) onProgress?.(done, this.bytes);
      };
      const content = await this.#store.read(asset, onBytes, signal).catch((cause) => {
        throw new Error(`${this.label} 실행 파일을 받지 못했습니다. 연결을 확인하고 페이지를 새로 고쳐 주세요.`, { cause });
      });
      if (!name.endsWith(".wasm")) return [name, content];
      // Held by the page, a module keeps its optimised code when a worker is replaced.
      const module = await WebAssembly.compile(await content.arrayBuffer()).catch((error) => {
        throw new Error(this.#failure(error));
      });
      return [name, module];
    });
    return Object.fromEntries(await Promise.all(reads));
  }

  /** @param {unknown} error */
  #failure(error) {
    const detail = error instanceof Error ? error.message : error;
    return `이 브라우저에서 ${this.label} 실행 환경이 멈췄습니다. 메모리가 모자라거나 오래된 브라우저일 수 있습니다. (${detail})`;
  }
}
