// Reads a compiled program's values from its memory. The program describes each type as it first meets it.
import { realNumber, UNREAD, wholeNumber } from "./text.js";

/** @import { Process } from "../worker/process.js" */
/** @import { Seen, Sequence } from "./types.js" */
/** @typedef {{ name: string, offset: number, type: Type }} Part A field, or what a container holds. */
/** @typedef {{ id: number, kind: string, size: number, align: number, parts: Part[], read: Reader }} Type */
/** @typedef {(address: number, type: Type) => Seen | undefined} Reader Undefined for what is not shown. */

/** With an address, a type's number makes one safe integer. */
const MOST_TYPES = 2 ** 20;

export class Layouts {
  #process;
  /** @type {Type[]} */
  types = [];
  /** @type {Map<number, Type>} The array variables by address, for pointers to them. */
  arrays = new Map();
  /** @type {Record<string, Reader>} By kind. A language adds its own. */
  readers = {
    signed: (address, { size }) => this.#integer(address, size, true),
    unsigned: (address, { size }) => this.#integer(address, size, false),
    bool: (address) => (this.view.getUint8(address) ? "true" : "false"),
    real: (address, { size }) => (size > 8 ? UNREAD : realNumber(size === 4 ? Number(this.view.getFloat32(address, true).toPrecision(7)) : this.view.getFloat64(address, true))),
    array: (address, type) => this.row(identity(address, type), address, type.size / (type.parts[0].type.size || 1), type.parts[0].type),
    tuple: (address, type) => ({ kind: "tuple", identity: identity(address, type), length: type.parts.length, at: (i) => this.part(address, type.parts[i]) }),
    record: (address, type) => ({ kind: "record", identity: identity(address, type), length: 0, entries: () => type.parts.map((part) => [part.name, this.part(address, part)]) }),
  };

  /** @param {Process} process */
  constructor(process) {
    this.#process = process;
  }

  get view() {
    return this.#process.view;
  }

  /**
   * @param {string} kind
   * @param {number} size
   * @param {number} align
   */
  addType(kind, size, align) {
    return this.types.push({ id: this.types.length, kind, size, align, parts: [], read: this.readers[kind] ?? (() => undefined) }) - 1;
  }

  /**
   * @param {number} owner
   * @param {string} name
   * @param {number} offset
   * @param {number} type
   */
  addPart(owner, name, offset, type) {
    this.types[owner].parts.push({ name, offset, type: this.types[type] });
  }

  /**
   * @param {number} address
   * @param {number} type
   */
  noteVariable(address, type) {
    if (this.types[type].kind === "array") this.arrays.set(address, this.types[type]);
  }

  /**
   * @param {number} address
   * @param {number} type
   */
  see(address, type) {
    return this.types[type].read(address, this.types[type]);
  }

  /**
   * A subscript's number, whatever its type is shown as. One that wrapped round below zero is negative again.
   * @param {number} address
   * @param {number} type
   */
  index(address, type) {
    const { size } = this.types[type];
    return Number(this.#integer(address, size, size > 2 || this.types[type].kind !== "unsigned" && this.types[type].kind !== "byte"));
  }

  /**
   * @param {number} address
   * @param {Pick<Part, "offset" | "type">} part
   * @returns {Seen}
   */
  part(address, { offset, type }) {
    return this.holds(address + offset, type.size) ? (type.read(address + offset, type) ?? UNREAD) : UNREAD;
  }

  /**
   * Cells that lie side by side.
   * @param {unknown} identity
   * @param {number} start
   * @param {number} length
   * @param {Type} cell
   * @returns {Sequence | string}
   */
  row(identity, start, length, cell) {
    if (cell.kind === "char" || cell.kind === "byte") return this.text(identity, start, length);
    if (!this.holds(start, length * cell.size)) return UNREAD;
    const { read, size } = cell;
    return { kind: "list", identity, length, at: (i) => read(start + i * size, cell) ?? UNREAD };
  }

  /**
   * @param {unknown} identity
   * @param {number} start
   * @param {number} length
   * @returns {Sequence | string}
   */
  text(identity, start, length) {
    return this.holds(start, length) ? { kind: "text", identity, length, at: (i) => CHARACTERS[this.view.getUint8(start + i)] } : UNREAD;
  }

  /**
   * A broken program's pointer may lead anywhere.
   * @param {number} address
   * @param {number} bytes
   */
  holds(address, bytes) {
    return bytes >= 0 && address + bytes <= this.view.byteLength;
  }

  /** @param {number} address */
  word(address) {
    return this.holds(address, 4) ? this.view.getUint32(address, true) : 0;
  }

  /**
   * @param {number} address
   * @param {number} size
   * @param {boolean} isSigned
   */
  #integer(address, size, isSigned) {
    const { view } = this;
    if (size === 4) return isSigned ? view.getInt32(address, true) : view.getUint32(address, true);
    if (size === 1) return isSigned ? view.getInt8(address) : view.getUint8(address);
    if (size === 2) return isSigned ? view.getInt16(address, true) : view.getUint16(address, true);
    const low = view.getInt32(address, true);
    if (size === 8 && view.getInt32(address + 4, true) === low >> 31 && (isSigned || low >= 0)) return low;
    const bits = view.getBigUint64(address, true) + (size > 8 ? view.getBigUint64(address + 8, true) << 64n : 0n);
    return wholeNumber(isSigned ? BigInt.asIntN(8 * size, bits) : bits);
  }
}

/** By byte. A zero ends a C string, and shows as nothing. */
export const CHARACTERS = Array.from({ length: 256 }, (_, byte) => {
  if (byte === 0) return "";
  return byte === 10 || (byte >= 32 && byte < 127) ? String.fromCharCode(byte) : `\\x${byte.toString(16).padStart(2, "0")}`;
});

/**
 * @param {number} address
 * @param {Type} type
 */
export function identity(address, type) {
  return address * MOST_TYPES + type.id;
}
