// Reads a linked WebAssembly module far enough to add functions, globals and exports to it.

export const I32 = 0x7f;
export const I64 = 0x7e;
export const F32 = 0x7d;
export const F64 = 0x7c;

export const OP = {
  if: 0x04,
  else: 0x05,
  end: 0x0b,
  call: 0x10,
  localGet: 0x20,
  localTee: 0x22,
  globalGet: 0x23,
  globalSet: 0x24,
  i32Const: 0x41,
  i32Add: 0x6a,
  i32Sub: 0x6b,
  i32And: 0x71,
  i64FromI32: 0xac,
  f64FromF32: 0xbb,
};

const SECTION = { custom: 0, type: 1, import: 2, function: 3, global: 6, export: 7, code: 10 };
const HEADER_BYTES = 8;
const FUNCTION_NAMES = 1;
const NO_VALUE = 0x40;
/** @type {Record<number, number[]>} */
const ZERO = { [I32]: [0x41, 0], [I64]: [0x42, 0], [F32]: [0x43, 0, 0, 0, 0], [F64]: [0x44, 0, 0, 0, 0, 0, 0, 0, 0] };

/** @typedef {{ params: number[], results: number[] }} Signature */

/**
 * A number from 0 up, in a form that is valid both signed and unsigned.
 * @param {number} value
 * @returns {number[]}
 */
export function leb(value) {
  return value < 64 ? [value] : [(value & 127) | 128, ...leb(value >>> 7)];
}

/** @param {Signature} signature */
export function blockType({ results }) {
  return results[0] ?? NO_VALUE;
}

class Reader {
  /** @param {Uint8Array} bytes */
  constructor(bytes) {
    this.rest = bytes;
  }

  /** @param {number} length */
  take(length) {
    const taken = this.rest.subarray(0, length);
    this.rest = this.rest.subarray(length);
    return taken;
  }

  /** @returns {number} */
  number() {
    const [byte] = this.take(1);
    return byte < 128 ? byte : byte - 128 + 128 * this.number();
  }

  sized() {
    return this.take(this.number());
  }

  text() {
    return new TextDecoder().decode(this.sized());
  }

  /**
   * @template T
   * @param {(reader: Reader) => T} item
   */
  list(item) {
    return Array.from({ length: this.number() }, () => item(this));
  }

  sections() {
    const sections = [];
    while (this.rest.length > 0) sections.push({ id: this.number(), content: this.sized() });
    return sections;
  }
}

export class Binary {
  #header;
  #sections;
  #types;
  #imports;
  /** The type of each function that is not imported. */
  #functions;
  /** @type {ArrayLike<number>[]} */
  #bodies;
  /** @type {Map<number, number[][]>} */
  #added = new Map();

  /** @param {Uint8Array} bytes */
  constructor(bytes) {
    this.#header = bytes.subarray(0, HEADER_BYTES);
    this.#sections = new Reader(bytes.subarray(HEADER_BYTES)).sections();
    this.#types = this.#read(SECTION.type).list((type) => {
      type.number();
      return { params: [...type.sized()], results: [...type.sized()] };
    });
    // A WASI program imports nothing but functions.
    this.#imports = this.#read(SECTION.import).list((entry) => [entry.text(), entry.text(), entry.number(), entry.number()][1]);
    this.#functions = this.#read(SECTION.function).list((entry) => entry.number());
    this.#bodies = this.#read(SECTION.code).list((entry) => entry.sized());
  }

  /** The functions with a body. Names are as the linker demangled them. */
  functions() {
    const custom = this.#sections.filter(({ id }) => id === SECTION.custom).map(({ content }) => new Reader(content));
    const section = custom.find((reader) => reader.text() === "name")?.sections().find(({ id }) => id === FUNCTION_NAMES);
    const names = new Map(section && new Reader(section.content).list((entry) => [entry.number(), entry.text()]));
    return this.#functions.map((type, i) => {
      const index = this.#imports.length + i;
      return { index, name: names.get(index) ?? "", ...this.#types[type] };
    });
  }

  /** @param {string} name */
  imported(name) {
    return this.#imports.indexOf(name);
  }

  /**
   * Puts new code in a function's place, so that every call of it, even its own, goes there.
   * @param {number} index
   * @param {(moved: number) => number[]} code Is given the index of the old code.
   * @param {number[]} [locals]
   */
  wrap(index, code, locals = []) {
    const i = index - this.#imports.length;
    const moved = this.#addFunction(this.#functions[i], this.#bodies[i]);
    this.#bodies[i] = body(code(moved), locals);
  }

  /**
   * Adds a function with no parameters or result.
   * @param {string} name In ASCII.
   * @param {number[]} code
   */
  addExport(name, code) {
    const type = this.#types.findIndex(({ params, results }) => params.length + results.length === 0);
    const index = this.#addFunction(type, body(code, []));
    this.#add(SECTION.export, [...leb(name.length), ...new TextEncoder().encode(name), 0, ...leb(index)]);
  }

  /** @param {number} type */
  addGlobal(type) {
    return this.#add(SECTION.global, [type, 1, ...ZERO[type], OP.end]);
  }

  toBytes() {
    const sections = this.#sections.flatMap(({ id, content }) => {
      const bytes = join(this.#rewritten(id, content));
      return [[id, ...leb(bytes.length)], bytes];
    });
    return join([this.#header, ...sections]);
  }

  /**
   * @param {number} id
   * @param {Uint8Array} content
   * @returns {ArrayLike<number>[]}
   */
  #rewritten(id, content) {
    if (id === SECTION.function) return [leb(this.#functions.length), ...this.#functions.map(leb)];
    if (id === SECTION.code) return [leb(this.#bodies.length), ...this.#bodies.flatMap((code) => [leb(code.length), code])];
    const added = this.#added.get(id);
    if (!added) return [content];
    const reader = new Reader(content);
    return [leb(reader.number() + added.length), reader.rest, ...added];
  }

  /**
   * @param {number} type
   * @param {ArrayLike<number>} code
   */
  #addFunction(type, code) {
    this.#bodies.push(code);
    return this.#imports.length + this.#functions.push(type) - 1;
  }

  /**
   * @param {number} id
   * @param {number[]} entry
   * @returns {number} Its index in the section.
   */
  #add(id, entry) {
    const added = this.#added.get(id) ?? [];
    this.#added.set(id, added);
    return this.#read(id).number() + added.push(entry) - 1;
  }

  /** @param {number} id */
  #read(id) {
    return new Reader(this.#sections.find((section) => section.id === id)?.content ?? Uint8Array.of(0));
  }
}

/**
 * @param {number[]} code
 * @param {number[]} locals
 */
function body(code, locals) {
  return [...leb(locals.length), ...locals.flatMap((type) => [1, type]), ...code, OP.end];
}

/** @param {ArrayLike<number>[]} parts */
function join(parts) {
  const bytes = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
  let offset = 0;
  for (const part of parts) {
    bytes.set(part, offset);
    offset += part.length;
  }
  return bytes;
}
