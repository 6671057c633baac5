// Real numbers, and how they are written.
import { STRING } from "../classes/descriptors.js";
import { lacking } from "../machine/refusals.js";
import { textOf } from "../machine/strings.js";
import { COSTS } from "../translator/costs.js";
import { log, log10 } from "./logarithm.js";
import { table } from "./table.js";

/** @import { Machine } from "../machine/machine.js" */
/** @import { Value } from "../types.js" */

const FUNCTIONS = /** @type {const} */ (["sin", "cos", "tan", "asin", "acos", "atan", "atan2", "sinh", "cosh", "tanh", "expm1", "log1p"]);
const BITS = new DataView(new ArrayBuffer(8));

/** The locales that write numbers with the symbols below. The data of all the others is left out. */
const PLAIN_LOCALE = /^(?:|en|en_US|ko|ko_KR)$/;
const CHARACTERS = {
  decimalSeparator: ".", monetarySeparator: ".", groupingSeparator: ",", monetaryGroupingSeparator: ",", patternSeparator: ";",
  percent: "%", perMill: "‰", zeroDigit: "0", digit: "#", minusSign: "-", exponential: "E",
};
const TEXTS = { percentText: "%", perMillText: "‰", minusSignText: "-", exponentialSeparator: "E", infinity: "∞", NaN: "NaN" };
/** By NumberFormat's number for each style. */
const PATTERNS = new Map([[0, "#,##0.###"], [2, "#,##0%"]]);

/**
 * @param {number} value
 * @param {number} offset
 * @param {number} half
 */
function withHalf(value, offset, half) {
  BITS.setFloat64(0, value);
  BITS.setInt32(offset, half);
  return BITS.getFloat64(0);
}

/** @param {number} value */
function bitsOf(value) {
  BITS.setFloat64(0, value);
  return BITS;
}

/** @param {Machine} machine */
export function numberNatives(machine) {
  const { gauge, strings } = machine;
  /** @type {(compute: (a: number, b: number) => number) => (a: number, b: number) => number} */
  const charged = (compute) => (a, b) => {
    gauge.spend(COSTS.function);
    return compute(a, b);
  };
  /** @param {Value} locale */
  const checkLocale = (locale) => {
    const name = textOf(machine.send(locale, `toString()${STRING}`));
    if (!PLAIN_LOCALE.test(name)) throw lacking(`Locale ${name}`);
  };
  /** @param {Value} locale */
  const symbolsFor = (locale) => machine.construct("java/text/DecimalFormatSymbols", "(Ljava/util/Locale;)V", locale);

  return table({
    "java/lang/StrictMath": {
      ...Object.fromEntries(FUNCTIONS.map((name) => [name, charged(Math[name])])),
      log: charged(log), log10: charged(log10), sqrt: Math.sqrt, floor: Math.floor, ceil: Math.ceil,
    },
    // Its own way to the halves of a double is through a long, which is slow here.
    "java/lang/FdLibm": {
      "__HI(D)I": (value) => bitsOf(value).getInt32(0),
      "__LO(D)I": (value) => bitsOf(value).getInt32(4),
      "__HI(DI)D": (value, half) => withHalf(value, 0, half),
      "__LO(DI)D": (value, half) => withHalf(value, 4, half),
    },
    "java/lang/Double": {
      doubleToRawLongBits: (value) => bitsOf(value).getBigInt64(0),
      longBitsToDouble: (bits) => (BITS.setBigInt64(0, bits), BITS.getFloat64(0)),
    },
    "java/lang/Float": {
      floatToRawIntBits: (value) => (BITS.setFloat32(0, value), BITS.getInt32(0)),
      intBitsToFloat: (bits) => (BITS.setInt32(0, bits), BITS.getFloat32(0)),
    },
    "java/text/DecimalFormatSymbols": {
      "getInstance(Ljava/util/Locale;)Ljava/text/DecimalFormatSymbols;": symbolsFor,
      initialize(symbols, locale) {
        checkLocale(locale);
        symbols.$locale = locale;
        for (const [field, character] of Object.entries(CHARACTERS)) symbols[`$${field}`] = character.charCodeAt(0);
        for (const [field, text] of Object.entries(TEXTS)) symbols[`$${field}`] = strings.constant(text);
      },
    },
    "java/text/NumberFormat": {
      "getInstance(Ljava/util/Locale;Ljava/text/NumberFormat$Style;I)Ljava/text/NumberFormat;"(locale, _, style) {
        const pattern = PATTERNS.get(style);
        if (!pattern) throw lacking("java/text/NumberFormat");
        return machine.construct("java/text/DecimalFormat", `(${STRING}Ljava/text/DecimalFormatSymbols;)V`, strings.constant(pattern), symbolsFor(locale));
      },
    },
  });
}
