// Reads the containers of libc++ for the recorder. stepping.h names their kinds, and the tests hold their layouts.
import { CHARACTERS, identity, Layouts } from "../recording/layouts.js";
import { createProbes } from "../recording/probes.js";
import { UNREAD } from "../recording/text.js";
import { RENAMED } from "./names.js";

/** @import { Reader, Type } from "../recording/layouts.js" */
/** @import { Seen, SequenceKind } from "../recording/types.js" */

/** What probes.h fills a variable with until it has a value. */
const [UNSET_BYTE, UNSET_WORD, UNSET] = [0xaa, 0xaaaaaaaa, "?"];
const DEEPEST_TREE = 64;

/**
 * @param {import("../worker/process.js").Process} process
 * @param {import("../recording/types.js").Plan} plan
 * @param {import("../recording/probes.js").Sites} sites
 * @returns {WebAssembly.ModuleImports}
 */
export function steppingImports(process, plan, sites) {
  const layouts = new Layouts(process);
  Object.assign(layouts.readers, scalarReaders(layouts), sequenceReaders(layouts), keyedReaders(layouts));
  const { recorder, imports } = createProbes(plan, sites, layouts, () => process.streams.length + process.exports.waitingOutput());
  process.recorder = recorder;
  /** @type {Map<string, number>} */
  const arrayTypes = new Map();
  /** @type {typeof imports} */
  const describing = {
    type: (kind, size, align) => layouts.addType(process.text(kind), size, align),
    part: (owner, name, offset, type) => layouts.addPart(owner, process.text(name).replace(RENAMED, ""), offset, type),
    arrayType(size, cell) {
      let type = arrayTypes.get(`${size} ${cell}`);
      if (type === undefined) layouts.addPart((type = layouts.addType("array", size, 1)), "", 0, cell);
      arrayTypes.set(`${size} ${cell}`, type);
      return type;
    },
    allocated: (address, type) => layouts.noteVariable(address >>> 0, type),
  };
  return { ...imports, ...describing };
}

/**
 * @param {Layouts} layouts
 * @returns {Record<string, Reader>}
 */
function scalarReaders(layouts) {
  const { signed, unsigned, real, bool, array } = layouts.readers;
  /** @type {(read: Reader) => Reader} */
  const ifSet = (read) => (address, type) => (type.size >= 4 && layouts.view.getUint32(address + type.size - 4, true) === UNSET_WORD ? UNSET : read(address, type));
  /** @type {(read: Reader) => Reader} */
  const ifByteSet = (read) => (address, type) => (layouts.view.getUint8(address) === UNSET_BYTE ? UNSET : read(address, type));
  return {
    signed: ifSet(signed),
    unsigned: ifSet(unsigned),
    real: ifSet(real),
    bool: ifByteSet(bool),
    char: ifByteSet((address) => `'${CHARACTERS[layouts.view.getUint8(address)] || "\\0"}'`),
    array(address, type) {
      const seen = array(address, type);
      if (typeof seen !== "object" || seen.kind !== "text") return seen;
      return { ...seen, at: (i) => (layouts.view.getUint8(address + i) === UNSET_BYTE ? "" : seen.at(i)) };
    },
    pointer: ifSet((address, { parts: [{ type }] }) => {
      const target = layouts.word(address);
      if (type.kind === "hidden") return undefined;
      if (!target) return "nullptr";
      const whole = layouts.arrays.get(target);
      if (whole?.parts[0].type === type) return whole.read(target, whole);
      if (type.kind !== "char") return layouts.part(target, { offset: 0, type });
      let length = 0;
      while (layouts.word(target + length) & 255) length++;
      return layouts.text(identity(target, type), target, length);
    }),
  };
}

/**
 * @param {Layouts} layouts
 * @returns {Record<string, Reader>}
 */
function sequenceReaders(layouts) {
  /** @type {(address: number, place: number) => number} */
  const word = (address, place) => layouts.word(address + 4 * place);
  /** @type {(identity: number, start: number, length: number) => Seen} */
  const bits = (identity, start, length) => ({ kind: "list", identity, length, at: (i) => ((word(start, i >>> 5) >>> i) & 1 ? "true" : "false") });
  /** @type {(kind: SequenceKind) => Reader} */
  const adaptor = (kind) => (address, type) => {
    const inner = layouts.part(address, type.parts[0]);
    if (typeof inner !== "object" || !("at" in inner)) return inner;
    return { ...inner, kind, at: inner.kind === "text" ? (i) => `'${inner.at(i)}'` : inner.at };
  };
  return {
    string(address, type) {
      // A short one lies in the object itself, with its length in the last byte.
      const last = layouts.view.getInt8(address + 11);
      return last < 0 ? layouts.text(identity(address, type), word(address, 0), word(address, 1)) : layouts.text(identity(address, type), address, last);
    },
    vector: (address, type) => layouts.row(identity(address, type), word(address, 0), (word(address, 1) - word(address, 0)) / type.parts[0].type.size, type.parts[0].type),
    bits: (address, type) => bits(identity(address, type), word(address, 0), word(address, 1)),
    bitset: (address, type) => bits(identity(address, type), address, type.parts[0].offset),
    deque(address, type) {
      const cell = type.parts[0].type;
      const perBlock = cell.size < 256 ? Math.floor(4096 / cell.size) : 16;
      const [blocks, first, length] = [word(address, 1), word(address, 4), word(address, 5)];
      const at = (/** @type {number} */ i) => layouts.part(word(blocks, Math.floor((first + i) / perBlock)), { offset: ((first + i) % perBlock) * cell.size, type: cell });
      return { kind: "deque", identity: identity(address, type), length, at };
    },
    list(address, type) {
      const [nodes, length] = [[word(address, 1)], word(address, 2)];
      if (!layouts.holds(0, 12 * length)) return UNREAD;
      const at = (/** @type {number} */ i) => {
        while (i < length - 1 && nodes.length <= i) nodes.push(word(nodes[nodes.length - 1], 1));
        return layouts.part(i < length - 1 ? nodes[i] : word(address, 0), valueAfter(8, type));
      };
      return { kind: "list", identity: identity(address, type), length, at };
    },
    queue: adaptor("queue"),
    stack: adaptor("stack"),
    heap: adaptor("heap"),
  };
}

/**
 * @param {Layouts} layouts
 * @returns {Record<string, Reader>}
 */
function keyedReaders(layouts) {
  /** @typedef {{ lengthAt: number, header: number, nodes: (address: number, most: number) => number[] }} Structure */
  /** @type {Structure} */
  const tree = {
    lengthAt: 8,
    header: 13,
    nodes(address, most) {
      const found = /** @type {number[]} */ ([]);
      /** @type {(node: number, depth: number) => void} */
      const visit = (node, depth) => {
        if (!node || depth > DEEPEST_TREE || found.length >= most) return;
        visit(layouts.word(node), depth + 1);
        if (found.length < most) found.push(node);
        visit(layouts.word(node + 4), depth + 1);
      };
      visit(layouts.word(address + 4), 0);
      return found;
    },
  };
  /** @type {Structure} */
  const hash = {
    lengthAt: 12,
    header: 8,
    nodes(address, most) {
      const found = [];
      for (let node = layouts.word(address + 8); node && found.length < most; node = layouts.word(node)) found.push(node);
      return found;
    },
  };
  /** @type {(kind: "set" | "map", structure: Structure) => Reader} */
  const keyed = (kind, { lengthAt, header, nodes }) => (address, type) => {
    const held = valueAfter(header, type);
    /** @type {(node: number) => [Seen, Seen]} */
    const entry = (node) => (kind === "set" ? [layouts.part(node, held), ""] : [layouts.part(node + held.offset, held.type.parts[0]), layouts.part(node + held.offset, held.type.parts[1])]);
    return { kind, identity: identity(address, type), length: layouts.word(address + lengthAt), entries: (most) => nodes(address, most).map(entry) };
  };
  return { treeSet: keyed("set", tree), treeMap: keyed("map", tree), hashSet: keyed("set", hash), hashMap: keyed("map", hash) };
}

/**
 * Where a node of a container has its value.
 * @param {number} header The bytes before it.
 * @param {Type} container
 */
function valueAfter(header, { parts: [{ type }] }) {
  return { offset: Math.ceil(header / type.align) * type.align, type };
}
