// Packs Go's archives in the form that building/library.js describes.
import { promisify } from "node:util";
import { constants, zstdCompress } from "node:zlib";

/** @import { Contents, Layout } from "../building/library.js" */

const PLAIN = { width: 1 };
const SYMBOLS = { width: 21, rising: 4 };
const OFFSETS = { width: 4, rising: 0 };
/**
 * An object file's header and strings, and then each block that Go's cmd/internal/goobj lists.
 * If a later Go changes these, the library only grows.
 * @type {Layout[]}
 */
const STREAMS = [
  ...[PLAIN, PLAIN, PLAIN, PLAIN],
  ...[SYMBOLS, SYMBOLS, SYMBOLS, SYMBOLS, SYMBOLS],
  ...[PLAIN, PLAIN, PLAIN, OFFSETS, OFFSETS, OFFSETS],
  ...[{ width: 23, rising: 0 }, { width: 9, rising: 5 }, PLAIN],
  // What is left: the types that an importer reads, mostly.
  PLAIN,
];
const REST = STREAMS.length - 1;
const [OBJECT_MARK, FIRST_OFFSET] = ["\0go120ld", 20];
const [ARCHIVE_MARK_BYTES, MEMBER_HEADER_BYTES] = [8, 60];
const COMPRESSION = { [constants.ZSTD_c_compressionLevel]: 12, [constants.ZSTD_c_windowLog]: 25 };

/**
 * @param {{ path: string, archive: Buffer, isImported: boolean }[]} packages
 * @returns {Promise<Buffer>}
 */
export function packLibrary(packages) {
  /** @type {Buffer[][]} */
  const streams = STREAMS.map(() => []);
  /** @type {Contents["archives"]} */
  const archives = {};
  for (const { path, archive, isImported } of packages) {
    // Only the compiler reads the types, and only of what a cell imports.
    const members = membersOf(archive).filter((member) => isImported || !member.toString("latin1", 0, 16).startsWith("__.PKGDEF"));
    archives[path] = [[REST, archive.subarray(0, ARCHIVE_MARK_BYTES)], ...members.flatMap(piecesOf)].map(([kind, piece]) => {
      const bytes = /** @type {Buffer} */ (piece);
      const stream = bytes.length % STREAMS[Number(kind)].width === 0 ? Number(kind) : REST;
      streams[stream].push(toColumns(bytes, STREAMS[stream]));
      return [stream, bytes.length];
    });
  }
  const joined = streams.map((pieces) => Buffer.concat(pieces));
  /** @type {Contents} */
  const contents = { streams: STREAMS.map((layout, i) => ({ ...layout, length: joined[i].length })), archives };
  const whole = Buffer.concat([Buffer.from(`${JSON.stringify(contents)}\n`), ...joined]);
  // Told the size, the decoder need not slide its window.
  return promisify(zstdCompress)(whole, /** @type {object} */ ({ params: COMPRESSION, pledgedSrcSize: whole.length }));
}

/**
 * Each with its header and padding.
 * @param {Buffer} archive
 */
function membersOf(archive) {
  const members = [];
  for (let at = ARCHIVE_MARK_BYTES; at < archive.length; ) {
    const size = Number(archive.toString("latin1", at + 48, at + 58));
    members.push(archive.subarray(at, (at += MEMBER_HEADER_BYTES + size + (size % 2))));
  }
  return members;
}

/**
 * @param {Buffer} member
 * @returns {[stream: number, bytes: Buffer][]}
 */
function piecesOf(member) {
  const start = member.subarray(0, 4096).indexOf(OBJECT_MARK);
  if (start < 0) return [[REST, member]];
  const ends = [0, ...Array.from({ length: REST }, (_, block) => start + member.readUInt32LE(start + FIRST_OFFSET + 4 * block)), member.length];
  return STREAMS.map((_, stream) => [stream, member.subarray(ends[stream], ends[stream + 1])]);
}

/**
 * @param {Buffer} original
 * @param {Layout} layout
 */
function toColumns(original, { width, rising }) {
  if (width === 1) return original;
  const [rows, columns] = [Buffer.from(original), Buffer.alloc(original.length)];
  for (let at = (rising ?? Infinity) + width; at < rows.length; at += width) {
    rows.writeInt32LE((original.readInt32LE(at) - original.readInt32LE(at - width)) | 0, at);
  }
  for (let column = 0, to = 0; column < width; column++) {
    for (let from = column; from < rows.length; from += width) columns[to++] = rows[from];
  }
  return columns;
}
