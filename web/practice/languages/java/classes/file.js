// Reads a class file, as chapter 4 of the Java Virtual Machine Specification describes it.

/** @import { Member } from "../types.js" */

const [TEXT, INT, FLOAT, LONG, DOUBLE, CLASS, STRING, FIELD, METHOD, INTERFACE_METHOD, NAME_AND_TYPE] = [1, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];
const [HANDLE, METHOD_TYPE, SITE] = [15, 16, 18];
/** By tag, the bytes that follow it. */
const CONSTANT_SIZES = [0, 2, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2];

export class Cursor {
  /**
   * @param {DataView} view
   * @param {number} at
   */
  constructor(view, at) {
    this.view = view;
    this.at = at;
  }

  u1() {
    return this.view.getUint8(this.at++);
  }

  s1() {
    return this.view.getInt8(this.at++);
  }

  u2() {
    return this.view.getUint16((this.at += 2) - 2);
  }

  s2() {
    return this.view.getInt16((this.at += 2) - 2);
  }

  s4() {
    return this.view.getInt32((this.at += 4) - 4);
  }

  /**
   * @template T
   * @param {() => T} read
   */
  list(read, count = this.u2()) {
    const items = [];
    while (items.length < count) items.push(read());
    return items;
  }
}

export class ClassFile {
  #bytes;
  #view;
  #offsets;
  /** @type {unknown[]} */
  #constants;

  /** @param {Uint8Array} bytes */
  constructor(bytes) {
    this.#bytes = bytes;
    this.#view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    const cursor = this.cursor(8);
    this.#offsets = new Array(cursor.u2());
    this.#constants = new Array(this.#offsets.length);
    for (let i = 1; i < this.#offsets.length; i++) {
      const at = (this.#offsets[i] = cursor.at);
      const tag = bytes[at];
      cursor.at += 1 + CONSTANT_SIZES[tag] + (tag === TEXT ? (bytes[at + 1] << 8) | bytes[at + 2] : 0);
      if (tag === LONG || tag === DOUBLE) i++;
    }
    this.flags = cursor.u2();
    /** @type {string} */
    this.name = this.constant(cursor.u2()).className;
    /** @type {string | undefined} */
    this.parentName = this.constant(cursor.u2())?.className;
    /** @type {string[]} */
    this.interfaceNames = cursor.list(() => this.constant(cursor.u2()).className);
    this.fields = cursor.list(() => this.#member(cursor));
    this.methods = cursor.list(() => this.#member(cursor));
    this.attributes = this.readAttributes(cursor);
  }

  /** @param {number} at */
  cursor(at) {
    return new Cursor(this.#view, at);
  }

  /**
   * @param {number} index
   * @returns {any} undefined for 0
   */
  constant(index) {
    return index === 0 ? undefined : (this.#constants[index] ??= this.#readConstant(this.#offsets[index]));
  }

  /**
   * The method that links a dynamic call, and then its arguments.
   * @param {number} index
   */
  bootstrap(index) {
    const cursor = this.cursor(this.attributes.BootstrapMethods + 2);
    const read = () => [cursor.u2(), ...cursor.list(() => cursor.u2())];
    return cursor.list(read, index + 1)[index].map((constant) => this.constant(constant));
  }

  /** @param {Cursor} cursor */
  readAttributes(cursor) {
    /** @type {Record<string, number>} */
    const attributes = {};
    for (let count = cursor.u2(); count > 0; count--) {
      const name = this.constant(cursor.u2());
      const length = cursor.s4();
      attributes[name] = cursor.at;
      cursor.at += length;
    }
    return attributes;
  }

  /**
   * @param {Cursor} cursor
   * @returns {Member}
   */
  #member(cursor) {
    return { flags: cursor.u2(), name: this.constant(cursor.u2()), descriptor: this.constant(cursor.u2()), attributes: this.readAttributes(cursor) };
  }

  /** @param {number} offset */
  #readConstant(offset) {
    const [view, at] = [this.#view, offset + 1];
    switch (this.#bytes[offset]) {
      case TEXT:
        return this.#text(at + 2, at + 2 + view.getUint16(at));
      case INT:
        return view.getInt32(at);
      case FLOAT:
        return view.getFloat32(at);
      case LONG:
        return view.getBigInt64(at);
      case DOUBLE:
        return view.getFloat64(at);
      case CLASS:
        return { className: this.#namedAt(at) };
      case STRING:
        return { text: this.#namedAt(at) };
      case METHOD_TYPE:
        return { methodType: this.#namedAt(at) };
      case NAME_AND_TYPE:
        return { name: this.#namedAt(at), descriptor: this.#namedAt(at + 2) };
      case FIELD:
      case METHOD:
      case INTERFACE_METHOD: {
        const { name, descriptor } = this.#namedAt(at + 2);
        return { owner: this.#namedAt(at).className, name, descriptor };
      }
      case HANDLE:
        return { kind: view.getUint8(at), ...this.#namedAt(at + 1) };
      case SITE:
        return { bootstrap: view.getUint16(at), ...this.#namedAt(at + 2) };
    }
  }

  /** @param {number} at */
  #namedAt(at) {
    return this.constant(this.#view.getUint16(at));
  }

  /**
   * This is not quite UTF-8: each half of a surrogate pair is written by itself.
   * @param {number} at
   * @param {number} end
   */
  #text(at, end) {
    const bytes = this.#bytes;
    const units = [];
    while (at < end) {
      const first = bytes[at++];
      if (first < 0x80) units.push(first);
      else if (first < 0xe0) units.push(((first & 31) << 6) | (bytes[at++] & 63));
      else units.push(((first & 15) << 12) | ((bytes[at++] & 63) << 6) | (bytes[at++] & 63));
    }
    return String.fromCharCode.apply(null, units);
  }
}
