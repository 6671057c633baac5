// Java's arithmetic as JavaScript. Engines keep a bigint in a register while each result is cut to 64 bits.
import { COSTS } from "./costs.js";

/** @import { Formula } from "../types.js" */
/** @typedef {Formula["write"]} Write */

const LONG = new BigInt64Array(1);
const HALVES = new Int32Array(LONG.buffer);
const POWERS = BigInt64Array.from({ length: 64 }, (_, i) => 1n << BigInt(i));
const COUNTS = BigInt64Array.from({ length: 64 }, (_, i) => BigInt(i));

/** Thrown for machine/exceptions.js to turn into Java's own. */
export const DIVISION_BY_ZERO = new Error("/ by zero");

/** @param {number} divisor */
function intDivisor(divisor) {
  if (divisor === 0) throw DIVISION_BY_ZERO;
  return divisor;
}

/** @param {bigint} divisor */
function longDivisor(divisor) {
  if (divisor === 0n) throw DIVISION_BY_ZERO;
  return divisor;
}

/** @param {number} value */
function intToLong(value) {
  HALVES[0] = value;
  HALVES[1] = value >> 31;
  return LONG[0];
}

/** @param {bigint} value */
function longToInt(value) {
  LONG[0] = value;
  return HALVES[0];
}

/** @param {bigint} value */
function longToFloat(value) {
  // Rounding twice could land on a tie, so the bits that a double loses leave a trace.
  const isInexact = !Number.isSafeInteger(Number(value)) && (value & 0x7ffn) !== 0n;
  return Math.fround(Number(isInexact ? (value & ~0x7ffn) | 0x800n : value));
}

/** @param {number} value */
function realToInt(value) {
  return value >= 0x7fffffff ? 0x7fffffff : value <= -0x80000000 ? -0x80000000 : value | 0;
}

/** @param {number} value */
function realToLong(value) {
  if (Math.abs(value) < 2 ** 63) return BigInt(Math.trunc(value));
  return value > 0 ? 2n ** 63n - 1n : value < 0 ? -(2n ** 63n) : 0n;
}

/** @type {(operands: number, width: number, write: Write, cost?: number) => Formula} */
const formula = (operands, width, write, cost = COSTS.arithmetic) => ({ operands, width, write, cost });
/** @type {(code: string) => string} */
const long = (code) => `BigInt.asIntN(64,${code})`;
/** @type {(width: number, convert: Function) => Formula} */
const through = (width, convert) => formula(1, width, ([a], use) => `${use(convert)}(${a})`);
/** @type {(code: string) => boolean} */
export const isPositiveLiteral = (code) => /^[1-9]\d*n?$/.test(code);

/**
 * An operator for int, long, float and double.
 * @param {string} operator
 */
function forEachType(operator) {
  const isDivision = operator === "/" || operator === "%";
  const cost = isDivision ? COSTS.division : COSTS.arithmetic;
  /** @type {(b: string, use: (value: unknown) => string, check: Function) => string} */
  const right = (b, use, check) => (isDivision && !isPositiveLiteral(b) ? `${use(check)}(${b})` : b);
  /** @type {Write} */
  const ints = ([a, b], use) => (operator === "*" ? `Math.imul(${a},${b})` : `(${a}${operator}${right(b, use, intDivisor)}|0)`);
  return [
    { ...formula(2, 1, ints, cost), mayThrow: isDivision },
    { ...formula(2, 2, ([a, b], use) => long(`${a}${operator}${right(b, use, longDivisor)}`), cost), mayThrow: isDivision },
    formula(2, 1, ([a, b]) => `Math.fround(${a}${operator}${b})`, cost),
    formula(2, 2, ([a, b]) => `(${a}${operator}${b})`, cost),
  ];
}

/** @type {(count: string, use: (value: unknown) => string) => string} */
const longCount = (count, use) => (isPositiveLiteral(count) ? `${Number(count) & 63}n` : `${use(COUNTS)}[${count}&63]`);

/** By the two primitive types. */
export const CONVERSIONS = {
  IJ: formula(1, 2, ([a], use) => (isPositiveLiteral(a) ? `${a}n` : `${use(intToLong)}(${a})`)),
  IF: formula(1, 1, ([a]) => `Math.fround(${a})`),
  ID: formula(1, 2, ([a]) => `(${a})`),
  JI: through(1, longToInt),
  JF: through(1, longToFloat),
  JD: formula(1, 2, ([a]) => `Number(${a})`),
  FI: through(1, realToInt),
  FJ: through(2, realToLong),
  FD: formula(1, 2, ([a]) => `(${a})`),
  DI: through(1, realToInt),
  DJ: through(2, realToLong),
  DF: formula(1, 1, ([a]) => `Math.fround(${a})`),
  IB: formula(1, 1, ([a]) => `(${a}<<24>>24)`),
  IC: formula(1, 1, ([a]) => `(${a}&65535)`),
  IS: formula(1, 1, ([a]) => `(${a}<<16>>16)`),
};

/** In the order of the opcodes from iadd to i2s. */
export const FORMULAS = [
  ...["+", "-", "*", "/", "%"].flatMap(forEachType),
  formula(1, 1, ([a]) => `(0-${a}|0)`),
  formula(1, 2, ([a]) => long(`-${a}`)),
  formula(1, 1, ([a]) => `(-${a})`),
  formula(1, 2, ([a]) => `(-${a})`),
  formula(2, 1, ([a, b]) => `(${a}<<${b})`),
  formula(2, 2, ([a, b], use) => long(`${a}*${use(POWERS)}[${b}&63]`)),
  formula(2, 1, ([a, b]) => `(${a}>>${b})`),
  formula(2, 2, ([a, b], use) => long(`${a}>>${longCount(b, use)}`)),
  formula(2, 1, ([a, b]) => `(${a}>>>${b}|0)`),
  formula(2, 2, ([a, b], use) => long(`BigInt.asUintN(64,${a})>>${longCount(b, use)}`)),
  ...["&", "|", "^"].flatMap((operator) => [formula(2, 1, ([a, b]) => `(${a}${operator}${b})`), formula(2, 2, ([a, b]) => long(`${a}${operator}${b}`))]),
  // The opcode here is iinc, which is no formula.
  formula(0, 0, () => ""),
  ...Object.values(CONVERSIONS),
];

/** @type {Record<string, Formula | undefined>} Methods of Math that JavaScript has too, by signature. */
export const MATH = {
  "max(II)I": formula(2, 1, (both) => `Math.max(${both})`),
  "min(II)I": formula(2, 1, (both) => `Math.min(${both})`),
  "max(DD)D": formula(2, 2, (both) => `Math.max(${both})`),
  "min(DD)D": formula(2, 2, (both) => `Math.min(${both})`),
  "abs(I)I": formula(1, 1, ([a]) => `(Math.abs(${a})|0)`),
  "abs(D)D": formula(1, 2, ([a]) => `Math.abs(${a})`),
  "sqrt(D)D": formula(1, 2, ([a]) => `Math.sqrt(${a})`, COSTS.division),
};

/**
 * A number as code. The brackets keep a sign apart from an operator.
 * @param {number | bigint | null} value
 */
export function literalOf(value) {
  const code = typeof value === "bigint" ? `${value}n` : Object.is(value, -0) ? "-0" : String(value);
  return code[0] === "-" ? `(${code})` : code;
}
