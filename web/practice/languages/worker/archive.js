// Many files as one: a line of JSON with their paths and sizes, and then their bytes.

/** @typedef {Record<string, Uint8Array>} Tree Contents by path. */

const NEWLINE = 10;

/** @param {Tree} tree */
export async function joinFiles(tree) {
  const index = JSON.stringify(Object.entries(tree).map(([path, content]) => [path, content.length]));
  const parts = /** @type {BlobPart[]} */ ([index, "\n", ...Object.values(tree)]);
  return new Uint8Array(await new Blob(parts).arrayBuffer());
}

/**
 * @param {Uint8Array} archive
 * @returns {Tree}
 */
export function splitFiles(archive) {
  let offset = archive.indexOf(NEWLINE) + 1;
  /** @type {[string, number][]} */
  const index = JSON.parse(new TextDecoder().decode(archive.subarray(0, offset)));
  return Object.fromEntries(index.map(([path, size]) => [path, archive.subarray(offset, (offset += size))]));
}
