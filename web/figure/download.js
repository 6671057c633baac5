// Fetches the engine and the cells' programs.

const SILENCE_LIMIT_MS = 30_000;
const POLL_MS = 300;
const BUILD_LIMIT_MS = 300_000;

/**
 * A slow download may take as long as it needs; one that has stalled fails, so it can be tried again.
 * @param {string} address
 * @param {RequestCache} [cache]
 * @returns {Promise<Uint8Array<ArrayBuffer> | undefined>} undefined if there is no such file
 */
export async function download(address, cache) {
  const stalled = new AbortController();
  let timer = setTimeout(() => stalled.abort(), SILENCE_LIMIT_MS);
  const watch = new TransformStream({
    transform(chunk, stream) {
      clearTimeout(timer);
      timer = setTimeout(() => stalled.abort(), SILENCE_LIMIT_MS);
      stream.enqueue(chunk);
    },
  });
  try {
    const response = await fetch(address, { cache, signal: stalled.signal });
    if (response.status === 404) return undefined;
    if (!response.ok) throw new Error(response.statusText);
    return new Uint8Array(await new Response(response.body?.pipeThrough(watch)).arrayBuffer());
  } finally {
    clearTimeout(timer);
  }
}

/**
 * Fetches a file until it is built. It is empty before that, and is returned so if the build takes too long.
 * @param {() => ReturnType<typeof download>} fetchOnce
 * @param {() => void} onBuilding
 * @returns {ReturnType<typeof download>}
 */
export async function whenBuilt(fetchOnce, onBuilding) {
  for (let waited = 0; ; waited += POLL_MS) {
    const bytes = await fetchOnce();
    if (bytes?.length !== 0 || waited >= BUILD_LIMIT_MS) return bytes;
    onBuilding();
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  }
}

/**
 * Stops waiting when the signal aborts. The work goes on, as others may wait for it.
 * @template T
 * @param {Promise<T>} work
 * @param {AbortSignal} signal
 * @returns {Promise<T>}
 */
export function untilAborted(work, signal) {
  return new Promise((resolve, reject) => {
    if (signal.aborted) reject(signal.reason);
    signal.addEventListener("abort", () => reject(signal.reason));
    work.then(resolve, reject);
  });
}
