/**
 * Sixteen hexadecimal digits of a text, by FNV-1a. The browser's own digests need HTTPS, which a classroom's server may lack.
 * Readers' notebooks hold these, so the function must not change.
 * @param {string} text
 */
export function digest(text) {
  let hash = 0xcbf29ce484222325n;
  for (const byte of new TextEncoder().encode(text)) hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  return hash.toString(16).padStart(16, "0");
}
