// Gives Node.js as much of a browser's workers as the kernel uses.
import { resolveObjectURL } from "node:buffer";
import { isMainThread, parentPort, Worker as Thread, workerData } from "node:worker_threads";

globalThis.Worker = class {
  #thread;

  constructor(address) {
    this.#thread = Promise.resolve(workerData ?? resolveObjectURL(address).text()).then((script) => {
      // A browser's stack is about as small.
      const thread = new Thread(new URL(import.meta.url), { workerData: script, resourceLimits: { stackSizeMb: 1 } });
      return thread.on("message", (data) => this.onmessage?.({ data })).on("error", (error) => this.onerror?.({ message: error.stack, preventDefault() {} }));
    });
  }

  postMessage(message) {
    void this.#thread.then((thread) => thread.postMessage(message));
  }

  terminate() {
    void this.#thread.then((thread) => thread.terminate());
  }
};

if (!isMainThread) {
  Object.assign(globalThis, { self: globalThis, location: { href: "" }, postMessage: (message) => parentPort.postMessage(message) });
  (0, eval)(workerData);
  parentPort.on("message", (data) => globalThis.onmessage({ data }));
}
