// Keeps the programs of cells that drew figures of their own, where web/figure/program-file.js looks first.

const MOST_KEPT = 40;

/**
 * @param {string} id
 * @param {Uint8Array<ArrayBuffer>} binary
 */
export function keepProgram(id, binary) {
  const programs = (globalThis.algonotePrograms ??= new Map());
  // A browser may move a blob out of memory.
  const blob = new Blob([binary]);
  programs.delete(id);
  programs.set(id, async () => new Uint8Array(await new Response(blob.stream().pipeThrough(new CompressionStream("gzip"))).arrayBuffer()));
  for (const old of [...programs.keys()].slice(0, -MOST_KEPT)) programs.delete(old);
}
