// The page's one WebAssembly engine, shared by all its figures.

const FAILED = "그림 엔진을 불러오지 못해 그림을 바꿀 수 없습니다. 다시 조작하거나 페이지를 새로 고쳐 보세요.";

let address = "";
let nextId = 0;

/** @type {Promise<Worker> | undefined} */
let engine;

/**
 * @typedef {object} Waiter
 * @property {(reply: import("./view.js").Reply) => void} resolve
 * @property {(error: Error) => void} reject
 * @property {(done: number) => void} onProgress
 */

/** @type {Map<number, Waiter>} */
const waiting = new Map();

/** @param {string} url */
export function setEngineAddress(url) {
  address = url;
}

/**
 * Starts the engine unless it runs. After a failure the next call tries again.
 * @returns {Promise<Worker>}
 */
export function loadEngine() {
  engine ??= launch().catch((cause) => {
    engine = undefined;
    throw new Error(FAILED, { cause });
  });
  return engine;
}

/** @returns {Promise<Worker>} */
async function launch() {
  const response = await fetch(address);
  if (!response.ok) throw new Error(response.statusText);
  const packed = await response.blob();
  // A blob, because a page opened from disk may start no other kind of worker.
  const source = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));
  const worker = new Worker(source);
  return new Promise((resolve, reject) => {
    const end = () => {
      worker.terminate();
      engine = undefined;
      for (const waiter of [{ reject }, ...waiting.values()]) waiter.reject(new Error(FAILED));
      waiting.clear();
    };
    worker.onerror = end;
    worker.onmessage = ({ data }) => {
      if (data.ready) {
        URL.revokeObjectURL(source);
        resolve(worker);
      } else if (data.ended) {
        end();
      } else if (data.reply) {
        waiting.get(data.id)?.resolve(JSON.parse(data.reply));
        waiting.delete(data.id);
      } else {
        waiting.get(data.id)?.onProgress(data.progress);
      }
    };
    worker.postMessage(packed);
  });
}

/** @type {import("./view.js").Ask} */
export async function askEngine(request, onProgress, signal) {
  const worker = await loadEngine();
  const id = nextId++;
  signal.addEventListener("abort", () => worker.postMessage({ id }));
  return new Promise((resolve, reject) => {
    waiting.set(id, { resolve, reject, onProgress });
    worker.postMessage({ id, request: JSON.stringify(request) });
  });
}
