// Makes and copies the cells of arrays. Each kind of array gets functions of its own, since one that has seen them all is slow.

/** @import { Value } from "../types.js" */
/** @typedef {(from: Value, start: number, to: Value, place: number, count: number) => void} Copier */

export const ARRAYS = { I: Int32Array, J: BigInt64Array, D: Float64Array, F: Float32Array, Z: Uint8Array, B: Int8Array, C: Uint16Array, S: Int16Array };
/** An engine is ten times slower to make a typed array once it needs a buffer of its own, so those of middling bytes share one. */
const [INLINE_BYTES, SHARED_BYTES, BUFFER_BYTES] = [64, 2048, 16384];
/** Up to this many cells, a loop copies faster than a new view. */
const SHORT_COPY = 128;

/** @type {Record<string, (length: number) => Value>} By the type of the cells. */
export const ALLOCATORS = Object.fromEntries(Object.entries(ARRAYS).map(([cell, kind]) => [cell, allocatorFor(kind)]));

/** @param {(typeof ARRAYS)[keyof typeof ARRAYS]} kind */
function allocatorFor({ name, BYTES_PER_ELEMENT }) {
  return new Function(`
    let buffer, used = ${BUFFER_BYTES};
    return function allocate${name}(length) {
      const bytes = length * ${BYTES_PER_ELEMENT};
      if (bytes <= ${INLINE_BYTES} || bytes > ${SHARED_BYTES}) return new ${name}(length);
      if (used + bytes > ${BUFFER_BYTES}) [buffer, used] = [new ArrayBuffer(${BUFFER_BYTES}), 0];
      return new ${name}(buffer, (used += bytes) - bytes, length);
    };`)();
}

/**
 * @param {Function} kind
 * @returns {Copier}
 */
export function copierFor({ name }, suffix = "") {
  return new Function(`
    return function copy${name}${suffix}(from, start, to, place, count) {
      if (${name !== "Array"} && count > ${SHORT_COPY}) to.set(from.subarray(start, start + count), place);
      else if (from === to && place > start) while (count--) to[place + count] = from[start + count];
      else for (let i = 0; i < count; i++) to[place + i] = from[start + i];
    };`)();
}

const copyOneByOne = copierFor(Array, "OfReferences");

/** @type {Copier} */
export function copyReferences(from, start, to, place, count) {
  if (from !== to || Math.abs(start - place) !== 1 || count <= SHORT_COPY || 4 * count < to.length) return copyOneByOne(from, start, to, place, count);
  // A list that gains or loses an item shifts the rest, which only splice does quickly.
  const [lost, doubled] = place < start ? [place, place + count] : [start + count, start];
  const item = to[doubled];
  to.splice(lost, 1);
  to.splice(doubled, 0, item);
}
