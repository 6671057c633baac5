// The files that stand beside algonote.js, in the kernel's folder or on a site.

export const script = /** @type {HTMLScriptElement} */ (document.currentScript);

/**
 * @param {string} name
 * @returns {string}
 */
export function assetAddress(name) {
  return new URL(name, script.src || document.baseURI).href;
}

/**
 * Jupyter lets a browser keep these files, and vouches for an old copy for as long as it runs.
 * So from there, each is fetched past the cache.
 */
export const isFromJupyter = /\/kernelspecs\/algonote\/algonote\.js(\?|$)/.test(script.src);

/**
 * A script cannot refuse the cache, so it takes an address that no cache has seen.
 * @param {string} name
 * @returns {string}
 */
export function scriptAddress(name) {
  return assetAddress(isFromJupyter ? `${name}?fresh=${Date.now()}` : name);
}

/** @type {string | undefined} */
let workerAddress;

/**
 * Starts worker.js on a gzipped Go program.
 * @param {import("./view.js").Launch} launch
 * @returns {Worker}
 */
export function startWorker(launch) {
  // A blob, because a page opened from disk may start no other kind of worker.
  workerAddress ??= URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));
  const worker = new Worker(workerAddress);
  worker.postMessage(launch);
  return worker;
}
