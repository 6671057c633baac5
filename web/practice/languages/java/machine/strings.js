// Strings are OpenJDK's own: bytes in `value`, one to a character, or two where `coder` is 1.
import { STRING } from "../classes/descriptors.js";
import { COSTS } from "../translator/costs.js";
import { ALLOCATORS } from "./cells.js";

/** @import { Value } from "../types.js" */
/** @import { Machine } from "./machine.js" */

const WIDE = /[\u0100-\uffff]/;
const SPACE = 32;

/**
 * @param {Value} string Or a StringBuilder.
 * @param {number} index
 */
export function unitAt({ $value: bytes, $coder: isWide }, index) {
  return isWide ? (bytes[2 * index] & 255) | ((bytes[2 * index + 1] & 255) << 8) : bytes[index] & 255;
}

/** @param {Value} string */
export function textOf(string) {
  let text = "";
  for (let i = 0, length = string.$value.length >> string.$coder; i < length; i++) text += String.fromCharCode(unitAt(string, i));
  return text;
}

export class Strings {
  #machine;
  #blank;
  /** @type {Map<string, Value>} Those that translated code holds, which outlive a run. */
  #constants = new Map();
  /** @type {Map<string, Value>} */
  #interned = new Map();

  /** @param {Machine} machine */
  constructor(machine) {
    this.#machine = machine;
    this.#blank = machine.blankOf(machine.classes.load("java/lang/String"));
  }

  reset() {
    this.#interned.clear();
    for (const string of this.#constants.values()) string.$hash = string.$hashIsZero = 0;
  }

  /** @param {string} text */
  from(text) {
    const string = this.#create(text);
    this.#machine.gauge.allocate(string.$value.length + 16);
    return string;
  }

  /** @param {string} text */
  constant(text) {
    let string = this.#constants.get(text);
    if (!string) this.#constants.set(text, (string = this.#interned.get(text) ?? this.#create(text)));
    return string;
  }

  /** @param {Value} string */
  intern(string) {
    const text = textOf(string);
    const known = this.#constants.get(text) ?? this.#interned.get(text);
    if (!known) this.#interned.set(text, string);
    return known ?? string;
  }

  /**
   * A value as concatenation shows it.
   * @param {Value} value
   * @param {string} type
   * @returns {string | Value} JavaScript's string or Java's
   */
  show(value, type) {
    if (type === "C") return String.fromCharCode(value);
    if (type === "Z") return String(value !== 0);
    if (type === "D" || type === "F") return this.#machine.call("java/lang/String", `valueOf(${type})${STRING}`, value);
    if (type.length === 1 || value === null) return String(value);
    return type === STRING ? value : (this.#machine.send(value, `toString()${STRING}`) ?? "null");
  }

  /** @param {(string | Value)[]} pieces */
  join(pieces) {
    let length = 0;
    for (const piece of pieces) {
      const isText = typeof piece === "string";
      if (isText ? WIDE.test(piece) : piece.$coder) return this.from(pieces.map((each) => (typeof each === "string" ? each : textOf(each))).join(""));
      length += isText ? piece.length : piece.$value.length;
    }
    const bytes = ALLOCATORS.B(this.#machine.arrays.reserve(length, 1));
    let at = 0;
    for (const piece of pieces) {
      if (typeof piece === "string") for (let i = 0; i < piece.length; i++) bytes[at++] = piece.charCodeAt(i);
      else bytes.set(piece.$value, (at += piece.$value.length) - piece.$value.length);
    }
    const string = new this.#blank();
    string.$value = bytes;
    return string;
  }

  /**
   * String.split. Lines are mostly split at spaces, for which the library's own way is several times slower here.
   * @type {(string: Value, pattern: Value) => Value}
   */
  split = (string, pattern) => {
    const { arrays, classes, gauge } = this.#machine;
    const bytes = string.$value;
    const isAtSpaces = !string.$coder && pattern.$value[0] === SPACE && pattern.$value[1] === undefined;
    if (!isAtSpaces) return this.#machine.send(string, `split(${STRING}I)[${STRING}`, pattern, 0);
    const length = bytes.length;
    const words = [];
    let count = 0;
    for (let start = 0, end = 0; end <= length; end++) {
      if (end < length && bytes[end] !== SPACE) continue;
      const isWhole = end - start === length;
      words.push(isWhole ? string : end === start ? this.constant("") : this.#part(bytes, start, end));
      // Empty words at the end are dropped.
      if (isWhole || end > start) count = words.length;
      start = end + 1;
    }
    gauge.spendMuch(COSTS.word * words.length + COSTS.cell * length);
    const array = arrays.create(classes.arrayOf(string.type), count);
    for (let i = 0; i < count; i++) array[i] = words[i];
    return array;
  };

  /**
   * @param {Int8Array} bytes
   * @param {number} start
   * @param {number} end
   */
  #part(bytes, start, end) {
    const string = new this.#blank();
    const part = (string.$value = ALLOCATORS.B(this.#machine.arrays.reserve(end - start, 1)));
    for (let i = start; i < end; i++) part[i - start] = bytes[i];
    return string;
  }

  /** @param {string} text */
  #create(text) {
    const string = new this.#blank();
    const coder = (string.$coder = Number(WIDE.test(text)));
    const bytes = (string.$value = new Int8Array(text.length << coder));
    for (let i = 0; i < text.length; i++) {
      bytes[i << coder] = text.charCodeAt(i);
      if (coder) bytes[2 * i + 1] = text.charCodeAt(i) >> 8;
    }
    return string;
  }
}
