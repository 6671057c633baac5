// The compiler and the linker hold every byte of a global array, which takes minutes for a large one.
// So large arrays of numbers are given addresses of their own, between the stack and the other data.
import { STACK_BYTES } from "./commands.js";

const LARGE = 16 << 20;
const PAGE = 1 << 16;
const ZEROED_ARRAY = /^@(\S+) = .*global ((?:\[\d+ x )+)(i\d+|float|double)?.* zeroinitializer.*/gm;

/**
 * The global arrays that start as zeros, largest first. An element that is no number counts as eight bytes.
 * @param {string} ir
 */
export function globalArrays(ir) {
  const arrays = Array.from(ir.matchAll(ZEROED_ARRAY), ([definition, symbol, lengths, element]) => {
    const elementBytes = element?.startsWith("i") ? Number(element.slice(1)) / 8 : 8;
    const bytes = (lengths.match(/\d+/g) ?? []).reduce((product, length) => product * Number(length), elementBytes);
    return { definition, symbol, name: symbol.replace(/^_ZL\d+/, ""), bytes, holdsNumbers: Boolean(element) };
  });
  return arrays.sort((a, b) => b.bytes - a.bytes);
}

/**
 * @param {string} ir
 * @returns {{ ir: string, dataStart: number }} Where the linker must put the other data.
 */
export function placeLargeArrays(ir) {
  let dataStart = STACK_BYTES;
  for (const { definition, symbol, bytes, holdsNumbers } of globalArrays(ir)) {
    if (bytes < LARGE || !holdsNumbers || !/^\w+$/.test(symbol)) continue;
    ir = ir.replace(definition, "").replace(new RegExp(`@${symbol}(?![\\w.])`, "g"), `inttoptr (i32 ${dataStart} to ptr)`);
    dataStart += Math.ceil(bytes / PAGE) * PAGE;
  }
  return { ir, dataStart };
}
