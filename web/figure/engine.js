// The page's one WebAssembly engine, shared by all the book's figures.
import { assetAddress, isFromJupyter, script, startWorker } from "./assets.js";
import { download, untilAborted, whenBuilt } from "./download.js";

export const ENGINE_FAILED = "그림 엔진을 불러오지 못해 그림을 바꿀 수 없습니다. 다시 조작하거나 페이지를 새로 고쳐 보세요.";

/**
 * @typedef {object} Waiter
 * @property {(reply: import("./view.js").Reply) => void} resolve
 * @property {(error: Error) => void} reject
 * @property {import("./view.js").Report} report
 */

/** @typedef {import("./view.js").Responder} Responder */

/** It fires "building" while a first `make lab` is at it, and "load" whenever it has started. */
class Engine extends EventTarget {
  /** @type {Promise<Worker> | undefined} */
  #worker;
  /** @type {Worker | undefined} */
  #started;
  /** @type {Map<number, Waiter>} */
  #waiting = new Map();
  #nextId = 0;

  async prepare() {
    await this.#load();
  }

  /** @type {Responder["ask"]} */
  async ask(request, report, signal) {
    // With no wait, the worker starts on it before the page draws.
    const worker = this.#started ?? (await this.#waitForStart(report, signal));
    const id = this.#nextId++;
    signal.addEventListener("abort", () => worker.postMessage({ id }));
    return new Promise((resolve, reject) => {
      this.#waiting.set(id, { resolve, reject, report });
      worker.postMessage({ id, request: JSON.stringify(request) });
    });
  }

  /**
   * @param {import("./view.js").Report} report
   * @param {AbortSignal} signal
   * @returns {Promise<Worker>}
   */
  async #waitForStart(report, signal) {
    report({ phase: "loading" });
    const onBuilding = () => report({ phase: "installing" });
    this.addEventListener("building", onBuilding);
    const worker = await untilAborted(this.#load(), signal).finally(() => this.removeEventListener("building", onBuilding));
    report(undefined);
    return worker;
  }

  /** @returns {Promise<Worker>} */
  #load() {
    this.#worker ??= this.#launch().catch((cause) => {
      this.#worker = undefined;
      throw new Error(ENGINE_FAILED, { cause });
    });
    return this.#worker;
  }

  /** @returns {Promise<Worker>} */
  async #launch() {
    const fetchEngine = () => download(script.dataset.engine ?? assetAddress("engine.bin"), isFromJupyter ? "no-store" : undefined);
    const packed = await whenBuilt(fetchEngine, () => this.dispatchEvent(new Event("building")));
    if (!packed?.length) throw new Error("no engine");
    const worker = startWorker({ packed });
    return new Promise((resolve, reject) => {
      const end = () => {
        worker.terminate();
        this.#worker = this.#started = undefined;
        for (const waiter of [{ reject }, ...this.#waiting.values()]) waiter.reject(new Error(ENGINE_FAILED));
        this.#waiting.clear();
      };
      worker.onerror = end;
      worker.onmessage = ({ data }) => {
        if (data.ready) {
          resolve((this.#started = worker));
          this.dispatchEvent(new Event("load"));
        } else if (data.ended) {
          end();
        } else if (data.reply) {
          this.#waiting.get(data.id)?.resolve(JSON.parse(data.reply));
          this.#waiting.delete(data.id);
        } else {
          this.#waiting.get(data.id)?.report({ phase: "working", done: data.progress });
        }
      };
    });
  }
}

export const engine = new Engine();
