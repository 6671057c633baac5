// Reads a linked WebAssembly module far enough to rewrite its functions and add to it.

export const I32 = 0x7f;
export const I64 = 0x7e;
export const F32 = 0x7d;
export const F64 = 0x7c;

export const OP = {
  block: 0x02,
  loop: 0x03,
  if: 0x04,
  else: 0x05,
  end: 0x0b,
  call: 0x10,
  callIndirect: 0x11,
  localGet: 0x20,
  localSet: 0x21,
  localTee: 0x22,
  globalGet: 0x23,
  globalSet: 0x24,
  tableGet: 0x25,
  i32Const: 0x41,
  i32LessSigned: 0x48,
  i32Less: 0x49,
  i32Greater: 0x4b,
  i32Add: 0x6a,
  i32Sub: 0x6b,
  i32Multiply: 0x6c,
  i32And: 0x71,
  i32ShiftRight: 0x76,
  i64FromI32: 0xac,
  f64FromF32: 0xbb,
  isNull: 0xd1,
};

/** What can be imported and exported. */
export const KIND = { function: 0, table: 1, memory: 2, global: 3, tag: 4 };
export const NO_VALUE = 0x40;

const SECTION = { custom: 0, type: 1, import: 2, function: 3, table: 4, global: 6, export: 7, code: 10 };
const FUNCTION_TYPE = 0x60;
const HEADER_BYTES = 8;
const FUNCTION_NAMES = 1;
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

/** @type {(op: number, operand: number) => number[]} */
export const instruction = (op, operand) => [op, ...leb(operand)];

/** @param {Signature} signature */
export function blockType({ results }) {
  return results[0] ?? NO_VALUE;
}

export class Reader {
  offset = 0;

  /** @param {Uint8Array} bytes */
  constructor(bytes) {
    this.bytes = bytes;
  }

  get rest() {
    return this.bytes.subarray(this.offset);
  }

  /** @param {number} length */
  take(length) {
    return this.bytes.subarray(this.offset, (this.offset += length));
  }

  byte() {
    return this.bytes[this.offset++];
  }

  /** @returns {number} */
  number() {
    const byte = this.byte();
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
  #allImports;
  /** The names of the imported functions. */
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
    this.#allImports = this.#read(SECTION.import).list(readImport);
    this.#imports = this.#importsOf(KIND.function);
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
   * The index of what is exported under a name.
   * @param {string} name
   */
  exported(name) {
    return this.#read(SECTION.export)
      .list((entry) => ({ name: entry.text(), kind: entry.byte(), index: entry.number() }))
      .find((entry) => entry.name === name)?.index;
  }

  /**
   * @param {number} index
   * @param {(body: Uint8Array) => Uint8Array} change A body is its locals and its code.
   */
  rewrite(index, change) {
    const i = index - this.#imports.length;
    this.#bodies[i] = change(Uint8Array.from(this.#bodies[i]));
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
    this.exportAs(name, KIND.function, this.addFunction([], code));
  }

  /**
   * @param {string} name In ASCII.
   * @param {number} kind
   * @param {number} index
   */
  exportAs(name, kind, index) {
    this.#add(SECTION.export, [...leb(name.length), ...new TextEncoder().encode(name), kind, ...leb(index)]);
  }

  /**
   * Adds a function with no result.
   * @param {number[]} params
   * @param {number[]} code
   */
  addFunction(params, code) {
    return this.#addFunction(this.typeOf(params), body(code, []));
  }

  /**
   * The type of a function with no result.
   * @param {number[]} params
   */
  typeOf(params) {
    const known = this.#types.findIndex((type) => type.results.length === 0 && String(type.params) === String(params));
    if (known >= 0) return known;
    this.#types.push({ params, results: [] });
    return this.#add(SECTION.type, [FUNCTION_TYPE, params.length, ...params, 0]);
  }

  /**
   * @param {number} type
   * @param {number[]} [initial] The instruction that gives its first value.
   */
  addGlobal(type, initial = ZERO[type]) {
    return this.#importsOf(KIND.global).length + this.#add(SECTION.global, [type, 1, ...initial, OP.end]);
  }

  /**
   * @param {number} type Of its references.
   * @param {number} size
   */
  addTable(type, size) {
    if (!this.#sections.some(({ id }) => id === SECTION.table)) {
      const place = this.#sections.findIndex(({ id }) => id === SECTION.function) + 1;
      this.#sections.splice(place, 0, { id: SECTION.table, content: Uint8Array.of(0) });
    }
    return this.#importsOf(KIND.table).length + this.#add(SECTION.table, [type, 0, ...leb(size)]);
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

  /** @param {number} kind */
  #importsOf(kind) {
    return this.#allImports.filter((entry) => entry.kind === kind).map(({ name }) => name);
  }

  /** @param {number} id */
  #read(id) {
    return new Reader(this.#sections.find((section) => section.id === id)?.content ?? Uint8Array.of(0));
  }
}

/** @param {Reader} entry */
function readImport(entry) {
  const [, name, kind] = /** @type {const} */ ([entry.text(), entry.text(), entry.byte()]);
  if (kind === KIND.table || kind === KIND.global || kind === KIND.tag) entry.byte();
  const hasMaximum = entry.number() & 1;
  if (kind === KIND.table || kind === KIND.memory) for (let limits = 1 + hasMaximum; limits > 0; limits--) entry.number();
  return { name, kind };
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
