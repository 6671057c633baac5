// How much memory a Python program has used, and how much more it takes with 64-bit pointers.

/** How many words are looked at, for the share of pointers among them. */
const SAMPLES = 1000;
/** A heap of fewer bytes is far from any limit. */
const WORTH_SAMPLING = 8 << 20;
/** A prime, so that the samples do not fall in step with objects of one size. */
const STRIDE = 2_147_483_647;

/**
 * @param {any} module Emscripten's.
 * @param {number} start Where the heap ends as the program starts. It never shrinks.
 * @returns {() => import("../types.js").Usage}
 */
export function heapUsage(module, start) {
  return () => {
    const bytes = (module._sbrk(0) >>> 0) - start;
    // Each time, since a large list is allocated before it is filled.
    return { bytes, growth: bytes > WORTH_SAMPLING ? 1 + pointerShare(module, start / 4, bytes / 4) : 1 };
  };
}

/**
 * The share of words that point to an object, which is known by its type's type being `type`.
 * @param {any} module
 * @param {number} first
 * @param {number} count
 */
function pointerShare({ HEAPU32: words, _PyType_Type: type }, first, count) {
  /** @param {number} address */
  const typeOf = (address) => words[address / 4 + 1];
  let pointers = 0;
  for (let i = 0; i < SAMPLES; i++) pointers += Number(typeOf(typeOf(words[first + ((i * STRIDE) % count)])) === type);
  return pointers / SAMPLES;
}
