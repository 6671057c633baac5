// The page's side of the builder. All the kernels of a page share one.
import { Downloads } from "./downloads.js";

/** @import { Built } from "./builder.js" */
/** @import { Index, Outline, Program, Status } from "../types.js" */

/** What every program needs. */
const CORE = ["compile.wasm", "link.wasm", "support.go", "base"];
const WARM_UP = 'package main\nimport "fmt"\nfunc main() { for i := range 3 { fmt.Println(i) } }';
const MOST_OUTLINES = 500;

export class Toolchain {
  #downloads;
  /** @type {Set<(status: Status) => void>} */
  #watchers = new Set();
  /** @type {Map<string, Promise<any>>} what is made once, by name */
  #made = new Map();
  /** @type {Map<number, { resolve: (answer: any) => void, reject: (error: Error) => void }>} */
  #calls = new Map();
  #nextCall = 0;
  /** @type {Map<string, Outline>} */
  #outlines = new Map();
  /** @type {Promise<Worker> | undefined} */
  #spare;

  /** @param {URL} base the folder that packing/build.js wrote */
  constructor(base) {
    this.#downloads = new Downloads(base, (progress) => {
      for (const watcher of this.#watchers) watcher(progress ? { phase: "loading", ...progress } : { phase: "building" });
    });
  }

  /**
   * @param {(status: Status) => void} onStatus is told of downloads
   * @returns {() => void} ends that
   */
  watch(onStatus) {
    this.#watchers.add(onStatus);
    return () => void this.#watchers.delete(onStatus);
  }

  /** Gets ready while the reader types: a browser runs a tool slowly the first time. A failure shows when a cell is run. */
  prepare() {
    this.#once("warm-up", () => this.build({ unwinding: WARM_UP, imports: [], standIns: {}, runs: true })).catch(() => {});
  }

  /** @returns {Promise<Index>} */
  index() {
    return this.#once("index", async () => JSON.parse(await (await this.#downloads.read("index")).text()));
  }

  /**
   * @param {string[]} sources
   * @returns {Promise<Outline[]>}
   */
  async outline(sources) {
    const loaded = this.#load(["outline.wasm"]);
    // A build follows, and reports a failure.
    this.#load(CORE).catch(() => {});
    await loaded;
    if (this.#outlines.size > MOST_OUTLINES) this.#outlines = new Map();
    const known = this.#outlines;
    const fresh = sources.filter((source) => !known.has(source));
    /** @type {Outline[]} */
    const outlines = fresh.length > 0 ? await this.#call("outline", fresh) : [];
    outlines.forEach((outline, i) => known.set(fresh[i], outline));
    return sources.map((source) => /** @type {Outline} */ (known.get(source)));
  }

  /**
   * @param {Pick<Program, "unwinding" | "imports" | "standIns" | "runs">} program
   * @returns {Promise<Built>}
   */
  async build({ unwinding, imports, standIns, runs }) {
    this.#made.set("warm-up", Promise.resolve());
    this.readyThread();
    const { packages } = await this.index();
    await this.#load([...CORE, ...imports.flatMap((path) => packages[path].parts)]);
    return this.#call("build", { unwinding, standIns, runs });
  }

  /** Starts the thread for the next run. */
  readyThread() {
    this.#spare ??= this.#startThread();
    this.#spare.catch(() => (this.#spare = undefined));
  }

  /** A thread with no job yet, which the caller ends. */
  takeThread() {
    const thread = this.#spare ?? this.#startThread();
    this.#spare = undefined;
    return thread;
  }

  async #startThread() {
    const script = await this.#once("worker", async () => URL.createObjectURL(new Blob([await this.#downloads.read("worker.js")], { type: "text/javascript" })));
    return new Worker(script);
  }

  /** @param {string[]} names */
  #load(names) {
    return Promise.all(names.map((name) => this.#once(`built ${name}`, async () => this.#call("add", name, await this.#downloads.read(name)))));
  }

  /**
   * @param {"add" | "outline" | "build"} method
   * @param {unknown[]} args
   * @returns {Promise<any>}
   */
  async #call(method, ...args) {
    const builder = await this.#once("built thread", () => this.#startBuilder());
    return new Promise((resolve, reject) => {
      this.#calls.set(this.#nextCall, { resolve, reject });
      builder.postMessage({ id: this.#nextCall++, method, args });
    });
  }

  async #startBuilder() {
    const builder = await this.#startThread();
    /** @param {string} detail */
    const giveUp = (detail) => {
      // The next cell starts another builder.
      builder.terminate();
      for (const name of this.#made.keys()) if (name.startsWith("built ")) this.#made.delete(name);
      const error = new Error(`이 브라우저에서 Go 컴파일러가 멈췄습니다. 메모리가 모자라거나 오래된 브라우저일 수 있습니다. (${detail})`);
      for (const call of this.#calls.values()) call.reject(error);
      this.#calls.clear();
    };
    builder.onerror = ({ message }) => giveUp(message);
    builder.onmessage = ({ data: { id, answer, failure } }) => {
      if (failure) return giveUp(failure);
      this.#calls.get(id)?.resolve(answer);
      this.#calls.delete(id);
    };
    builder.postMessage({ job: "build" });
    return builder;
  }

  /**
   * After a failure the next call tries again.
   * @template T
   * @param {string} name
   * @param {() => Promise<T>} make
   * @returns {Promise<T>}
   */
  #once(name, make) {
    if (!this.#made.has(name)) {
      const making = make();
      this.#made.set(name, making);
      making.catch(() => this.#made.get(name) === making && this.#made.delete(name));
    }
    return /** @type {Promise<T>} */ (this.#made.get(name));
  }
}
