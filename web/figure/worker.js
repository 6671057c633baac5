// The worker that runs cmd/engine. Its first message is the gzipped engine.

/** @param {MessageEvent<Blob>} event */
self.onmessage = async ({ data }) => {
  try {
    const go = new Go();
    const bytes = await new Response(data.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
    const { instance } = await WebAssembly.instantiate(bytes, go.importObject);
    const running = go.run(instance);
    self.onmessage = (event) => algonoteEngine(event.data);
    self.postMessage({ ready: true });
    await running;
  } finally {
    self.postMessage({ ended: true });
  }
};
