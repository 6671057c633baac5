// Gives Node.js as much of a browser's workers as the kernel uses.
import { resolveObjectURL } from "node:buffer";
import { isMainThread, parentPort, Worker as Thread, workerData } from "node:worker_threads";

globalThis.Worker = class {
  #thread;

  constructor(address) {
    this.#thread = resolveObjectURL(address).text().then((script) => {
      // A browser's stack is about as small.
      const thread = new Thread(new URL(import.meta.url), { workerData: script, resourceLimits: { stackSizeMb: 1 } });
      return thread.on("message", (data) => this.onmessage?.({ data })).on("error", (error) => this.onerror?.({ message: error.stack }));
    });
  }

  postMessage(message, transfer) {
    void this.#thread.then((thread) => thread.postMessage(message, transfer));
  }

  terminate() {
    void this.#thread.then((thread) => thread.terminate());
  }
};

if (!isMainThread) {
  // Go's program replaces the global.
  const thread = process;
  Object.assign(globalThis, {
    self: globalThis,
    postMessage: (message, options) => parentPort.postMessage(message, options?.transfer),
    addEventListener: (_, onError) => thread.on("uncaughtException", (error) => onError({ message: error.stack, preventDefault() {} })),
  });
  (0, eval)(workerData);
  parentPort.on("message", (data) => globalThis.onmessage({ data }));
}
