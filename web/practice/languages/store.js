// Fetches the languages' files, and keeps them where the browser lets us.

/** @import { Asset } from "./types.js" */

export class Store {
  #base;
  #current;

  /**
   * @param {URL} base
   * @param {Asset[]} assets All that the site has now. Any other kept file is outdated.
   */
  constructor(base, assets) {
    this.#base = base;
    this.#current = new Set(assets.map((asset) => this.#address(asset)));
  }

  /** @param {Asset} asset */
  async has(asset) {
    return Boolean(await this.#withCache((cache) => cache.match(this.#address(asset))));
  }

  /**
   * The asset's content, unpacked.
   * @param {Asset} asset
   * @param {(bytes: number) => void} onBytes Told how much of the asset has come.
   * @param {AbortSignal} signal
   * @returns {Promise<Blob>}
   */
  async read(asset, onBytes, signal) {
    const address = this.#address(asset);
    const kept = await this.#withCache(async (cache) => {
      const response = await cache.match(address);
      return response && unpack(await response.blob());
    });
    if (kept) {
      onBytes(asset.bytes);
      return kept;
    }
    const packed = await download(address, onBytes, signal);
    // Gzip's checksum refuses a cut or foreign file before it is kept.
    const content = await unpack(packed);
    await this.#withCache((cache) => cache.put(address, new Response(packed)));
    return content;
  }

  async dropOutdated() {
    await this.#withCache(async (cache) => {
      for (const request of await cache.keys()) {
        if (!this.#current.has(request.url)) await cache.delete(request);
      }
    });
  }

  /** @param {Asset} asset */
  #address(asset) {
    return new URL(asset.path, this.#base).href;
  }

  /**
   * Gives nothing where storage is missing, blocked, full or damaged: it only saves a download.
   * @template T
   * @param {(cache: Cache) => Promise<T>} use
   */
  async #withCache(use) {
    try {
      // Several books may share an origin.
      return await use(await caches.open(`algonote-languages ${this.#base.pathname}`));
    } catch {
      return undefined;
    }
  }
}

/**
 * @param {string} address
 * @param {(bytes: number) => void} onBytes
 * @param {AbortSignal} signal
 */
async function download(address, onBytes, signal) {
  const response = await fetch(address, { signal });
  if (!response.ok || !response.body) throw new Error(`HTTP ${response.status}`);
  let bytes = 0;
  const counter = new TransformStream({
    transform(chunk, output) {
      onBytes((bytes += chunk.length));
      output.enqueue(chunk);
    },
  });
  return new Response(response.body.pipeThrough(counter)).blob();
}

/** @param {Blob} packed */
function unpack(packed) {
  return new Response(packed.stream().pipeThrough(new DecompressionStream("gzip"))).blob();
}
