// Fetches the kernel's files, each once, and tells how far that has come.
import { Store } from "../../practice/languages/store.js";

/** @import { Manifest } from "../types.js" */

const UNREACHABLE = "Go 커널을 받지 못했습니다. 연결을 확인하고 다시 실행해 보세요. 그래도 안 되면 페이지를 새로 고치세요.";

export class Downloads {
  #base;
  #onProgress;
  /** @type {Promise<Manifest> | undefined} */
  #manifest;
  /** @type {Map<string, { done: number, total: number }>} */
  #progress = new Map();
  #pending = 0;

  /**
   * @param {URL} base the kernel's folder
   * @param {(progress?: { done: number, total: number }) => void} onProgress is given nothing when all has come
   */
  constructor(base, onProgress) {
    this.#base = base;
    this.#onProgress = onProgress;
  }

  /** @param {string} name */
  async read(name) {
    const asset = (await this.#open()).assets[name];
    const address = new URL(asset.path, this.#base);
    const file = { ...asset, path: address.href };
    // The compiler may be the judge's file, which is kept in that folder's store.
    const store = new Store(new URL(".", address), []);
    const isKept = await store.has(file);
    /** @param {number} done */
    const onBytes = (done) => {
      if (isKept) return;
      const all = [...this.#progress.set(name, { done, total: asset.bytes }).values()];
      this.#onProgress(all.reduce((sum, each) => ({ done: sum.done + each.done, total: sum.total + each.total })));
    };
    this.#pending++;
    onBytes(0);
    try {
      return await store.read(file, onBytes, new AbortController().signal);
    } catch (cause) {
      throw new Error(UNREACHABLE, { cause });
    } finally {
      if (--this.#pending === 0 && this.#progress.size > 0) {
        this.#progress.clear();
        this.#onProgress();
      }
    }
  }

  #open() {
    return (this.#manifest ??= this.#fetchManifest().catch((cause) => {
      this.#manifest = undefined;
      throw new Error(UNREACHABLE, { cause });
    }));
  }

  /** @returns {Promise<Manifest>} */
  async #fetchManifest() {
    const manifest = await (await fetch(new URL("manifest.json", this.#base), { cache: "no-cache" })).json();
    await new Store(this.#base, Object.values(manifest.assets)).dropOutdated();
    return manifest;
  }
}
