// Logarithms rounded from twice a double's precision, as HotSpot's nearly always are. An engine's own may be off in
// the last bit, which is enough to change `(int) (Math.log(243) / Math.log(3))`.

/** @typedef {[high: number, low: number]} Wide A number as the sum of two doubles. */

/** @type {Wide} */
const LN_2 = [Math.LN2, 2.3190468138462996e-17];
/** @type {Wide} */
const LOG10_E = [Math.LOG10E, 1.098319650216765e-17];
/** Splits a double into halves whose products are exact. */
const SPLITTER = 2 ** 27 + 1;
const LAST_POWER = 29;

/** @type {(a: Wide, b: Wide) => Wide} */
function add([a, aLow], [b, bLow]) {
  const sum = a + b;
  const fromB = sum - a;
  const low = a - (sum - fromB) + (b - fromB) + aLow + bLow;
  return [sum + low, low - (sum + low - sum)];
}

/** @type {(a: Wide, b: Wide) => Wide} */
function multiply([a, aLow], [b, bLow]) {
  const [aHalf, bHalf] = [a * SPLITTER - (a * SPLITTER - a), b * SPLITTER - (b * SPLITTER - b)];
  const error = aHalf * bHalf - a * b + aHalf * (b - bHalf) + (a - aHalf) * bHalf + (a - aHalf) * (b - bHalf);
  return add([a * b, 0], [error + a * bLow + aLow * b, 0]);
}

/** @type {(a: Wide, b: Wide) => Wide} */
function divide(a, b) {
  const quotient = a[0] / b[0];
  return add([quotient, 0], [add(a, multiply([-quotient, 0], b))[0] / b[0], 0]);
}

/**
 * With x = m × 2ᵏ and s = (m − 1) / (m + 1), log x = k log 2 + 2 (s + s³/3 + s⁵/5 + …).
 * @param {number} x
 */
function wideLog(x) {
  const k = Math.round(Math.log2(x));
  const m = x / 2 ** k;
  const s = divide([m - 1, 0], add([m, 0], [1, 0]));
  const square = multiply(s, s);
  const cube = multiply(square, s);
  let tail = 0;
  for (let power = LAST_POWER; power >= 5; power -= 2) tail = (tail + 1 / power) * square[0];
  const series = add(add(s, divide(cube, [3, 0])), [cube[0] * tail, 0]);
  return add(multiply([k, 0], LN_2), add(series, series));
}

/** @param {number} x */
const isOrdinary = (x) => x > 1e-300 && x < 1e300;

/** @param {number} x */
export function log(x) {
  return isOrdinary(x) ? wideLog(x)[0] : Math.log(x);
}

/** @param {number} x */
export function log10(x) {
  return isOrdinary(x) ? multiply(wideLog(x), LOG10_E)[0] : Math.log10(x);
}
