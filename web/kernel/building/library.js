// Unpacks a part of the library, which packing/library.js wrote.
//
// A part is a line of JSON and then streams of bytes, all compressed as one. The JSON gives each
// archive as pieces, and each piece is the next bytes of one stream. A stream of fixed records is
// stored by columns, which halves its compressed size.
import { decompress } from "fzstd";

/** @typedef {{ width: number, rising?: number }} Layout A record's bytes, and where in it a 32-bit number is stored as its increase. */
/** @typedef {{ streams: (Layout & { length: number })[], archives: Record<string, [stream: number, length: number][]> }} Contents */

const NEWLINE = 10;

/**
 * @param {Uint8Array} packed
 * @returns {Record<string, Uint8Array>} the archives, by their packages' paths
 */
export function unpackLibrary(packed) {
  const bytes = decompress(packed);
  let end = bytes.indexOf(NEWLINE) + 1;
  /** @type {Contents} */
  const { streams, archives } = JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)));
  const next = streams.map(({ length }) => (end += length) - length);
  return Object.fromEntries(
    Object.entries(archives).map(([path, pieces]) => {
      const archive = new Uint8Array(pieces.reduce((sum, [, length]) => sum + length, 0));
      let at = 0;
      for (const [stream, length] of pieces) {
        toRows(bytes.subarray(next[stream], (next[stream] += length)), archive.subarray(at, (at += length)), streams[stream]);
      }
      return [path, archive];
    }),
  );
}

/**
 * @param {Uint8Array} columns
 * @param {Uint8Array} rows is filled
 * @param {Layout} layout
 */
function toRows(columns, rows, { width, rising }) {
  if (width === 1) return rows.set(columns);
  const { length } = rows;
  for (let column = 0, from = 0; column < width; column++) {
    for (let to = column; to < length; to += width) rows[to] = columns[from++];
  }
  if (rising === undefined) return;
  const view = new DataView(rows.buffer, rows.byteOffset, length);
  for (let at = rising, sum = 0; at < length; at += width) view.setInt32(at, (sum = (sum + view.getInt32(at, true)) | 0), true);
}
