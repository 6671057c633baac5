// The worker that runs a Go program: cmd/engine, or a cell's own.
import { serveCell } from "./worker-cell.js";

/** @param {MessageEvent<import("./view.js").Launch>} event */
self.onmessage = async ({ data: { packed, cell } }) => {
  try {
    // No Blob on the way: WebKit cannot read one in the worker of a page opened from disk.
    const bytes = await new Response(new Response(packed).body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
    const module = await WebAssembly.compile(bytes);
    if (cell) return serveCell(module, cell);
    const go = new Go();
    const running = go.run(await WebAssembly.instantiate(module, go.importObject));
    self.onmessage = (event) => algonoteEngine(event.data);
    self.postMessage({ ready: true });
    await running;
  } catch (error) {
    console.error(error);
  }
  self.postMessage({ ended: true });
};
