// An array of primitives is a typed array, and one of references is a plain array with its class in `type`.
// A typed array is large and slow to make, so the reader's `new int[] {row, column}` is a plain array with no `type`.
import { aligned } from "../classes/class.js";
import { bytesOf } from "../classes/descriptors.js";
import { COSTS } from "../translator/costs.js";
import { ALLOCATORS, ARRAYS, copierFor, copyReferences } from "./cells.js";

/** @import { JavaClass, Value } from "../types.js" */
/** @import { Machine } from "./machine.js" */
/** @import { Copier } from "./cells.js" */
/** @typedef {{ type: JavaClass, cellBytes: number, allocate: (length: number) => Value, copy: Copier }} Kind */

/** The longest array of ints that may be a plain one. */
export const SMALL_ARRAY = 8;
const HEADER_BYTES = 16;
const copyBytes = copierFor(Int8Array, "InBounds");

/**
 * Its bytes in HotSpot.
 * @param {number} length
 * @param {number} cellBytes
 */
export function sizeOfArray(length, cellBytes) {
  return aligned(HEADER_BYTES + length * cellBytes);
}

export class Arrays {
  #machine;
  /** @type {Map<Function, Kind>} By constructor. */
  #kinds = new Map();

  /** @param {Machine} machine */
  constructor(machine) {
    this.#machine = machine;
    for (const [cell, kind] of /** @type {[string, Function][]} */ ([...Object.entries(ARRAYS), ["I", Array]])) {
      this.#kinds.set(kind, { type: machine.classes.load(`[${cell}`), cellBytes: bytesOf(cell), allocate: ALLOCATORS[cell], copy: copierFor(kind) });
    }
  }

  /** @param {Value} array Of primitives. */
  kindOf(array) {
    return /** @type {Kind} */ (this.#kinds.get(array.constructor));
  }

  /**
   * Charges for an array, and returns its length.
   * @type {(length: number, cellBytes: number) => number}
   */
  reserve = (length, cellBytes) => {
    if (length < 0) this.#machine.exceptions.raise("java/lang/NegativeArraySizeException", String(length));
    this.#machine.gauge.allocate(sizeOfArray(length, cellBytes));
    return length;
  };

  /** @type {(type: JavaClass, length: number) => Value} */
  create = (type, length) => {
    if (type.name.length === 2) return ALLOCATORS[type.name[1]](this.reserve(length, bytesOf(type.name[1])));
    /** @type {Value} */
    const array = new Array(this.reserve(length, 4));
    for (let i = 0; i < length; i++) array[i] = null;
    array.type = type;
    return array;
  };

  /** @type {(type: JavaClass, lengths: number[]) => Value} */
  createNested = (type, lengths) => {
    const negative = lengths.find((length) => length < 0);
    if (negative) this.reserve(negative, 0);
    this.#machine.gauge.checkRoom(lengths.reduce((cells, length) => cells * length) * bytesOf(type.name.slice(lengths.length)));
    return this.#fill(type, lengths, 0);
  };

  /**
   * @param {string} name Of the array's class.
   * @param {Value[]} items
   */
  of(name, items) {
    return Object.assign(this.create(this.#machine.classes.load(name), items.length), items);
  }

  /** @param {Value} array */
  clone(array) {
    this.reserve(array.length, array.BYTES_PER_ELEMENT ?? 4);
    /** @type {Value} */
    const copy = Array.isArray(array) ? array.slice() : this.kindOf(array).allocate(array.length);
    if (array.type) copy.type = array.type;
    else if (!Array.isArray(array)) copy.set(array);
    return copy;
  }

  /** @type {(array: Value, index: number) => never} */
  failIndex = (array, index) => this.#failRange(`Index ${index} out of bounds for length ${array.length}`);

  /** @type {(array: Value, value: Value) => void} */
  checkStore = (array, value) => {
    const type = this.#machine.typeOf(value);
    if (type !== array.type.element && !type.isAssignableTo(array.type.element)) this.#failStore(type.javaName);
  };

  /** @type {Copier} System.arraycopy. */
  copy = (from, start, to, place, count) => {
    const { typeOf, gauge } = this.#machine;
    // Every new string comes this way.
    if (from instanceof Int8Array && to instanceof Int8Array && (start | place | count) >= 0 && start + count <= from.length && place + count <= to.length) {
      gauge.spendMuch(COSTS.copy + COSTS.copiedByte * count);
      return copyBytes(from, start, to, place, count);
    }
    const source = typeOf(from);
    const target = typeOf(to);
    if (!source.element || !target.element || (source !== target && !(from.type && to.type))) this.#failStore("arraycopy: type mismatch");
    if ((start | place | count) < 0 || start + count > from.length || place + count > to.length) this.#failCopy(from, start, to, place, count);
    if (from.type) {
      gauge.spendMuch(COSTS.copy + COSTS.copiedByte * 4 * count);
      if (source === target || source.isAssignableTo(target)) return copyReferences(from, start, to, place, count);
      for (let i = 0; i < count; i++) {
        if (from[start + i] !== null) this.checkStore(to, from[start + i]);
        to[place + i] = from[start + i];
      }
      return;
    }
    const { cellBytes, copy } = this.kindOf(from);
    gauge.spendMuch(COSTS.copy + COSTS.copiedByte * cellBytes * count);
    copy(from, start, to, place, count);
  };

  /**
   * @param {JavaClass} type
   * @param {number[]} lengths
   * @param {number} level
   */
  #fill(type, lengths, level) {
    const array = this.create(type, lengths[level]);
    if (level + 1 === lengths.length) return array;
    for (let i = 0; i < array.length; i++) array[i] = this.#fill(/** @type {JavaClass} */ (type.element), lengths, level + 1);
    return array;
  }

  /** @type {Copier} In HotSpot's words. */
  #failCopy(from, start, to, place, count) {
    const within = `out of bounds for ${from.type ? "object array" : this.kindOf(from).type.element?.name}`;
    if (start < 0) this.#failRange(`arraycopy: source index ${start} ${within}[${from.length}]`);
    if (place < 0) this.#failRange(`arraycopy: destination index ${place} ${within}[${to.length}]`);
    if (count < 0) this.#failRange(`arraycopy: length ${count} is negative`);
    if (start + count > from.length) this.#failRange(`arraycopy: last source index ${start + count} ${within}[${from.length}]`);
    this.#failRange(`arraycopy: last destination index ${place + count} ${within}[${to.length}]`);
  }

  /** @param {string} message */
  #failRange(message) {
    return this.#machine.exceptions.raise("java/lang/ArrayIndexOutOfBoundsException", message);
  }

  /** @param {string} message */
  #failStore(message) {
    return this.#machine.exceptions.raise("java/lang/ArrayStoreException", message);
  }
}
