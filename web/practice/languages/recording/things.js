// Keeps a copy of what the program holds, and finds what each step changed by looking again.
// Of a long container it watches the start, the end, and the cells near the latest subscripts.
import { keyOf, LENGTH, UNREAD } from "./text.js";

/** @import { Change, Key, Keyed, Recording, Reference, Seen, Sequence, Value } from "./types.js" */

/** How many cells are watched at the start of a variable's own row, and of a table or one of its rows. */
const [WIDE, NARROW] = [200, 24];
const [BLOCK, MOST_BLOCKS] = [8, 6];
/** A block is watched for this many steps after its last subscript. */
const LOOKS_AT_BLOCK = 100;
const DEEPEST = 5;
/** In the work of looking at one cell. */
const WORK = { thing: 8, entry: 6, change: 40 };

export class Thing {
  /** @type {(Value | undefined)[]} A sequence's first cells. */
  start = [];
  /** @type {Map<Key, Value>} Any other. */
  cells = new Map();
  /** @type {Map<number, number>} Those that subscripts reached, each with the look at which one last did, the latest last. */
  blocks = new Map();
  length = -1;
  width = NARROW;
  /** The sum of its cells' hashes. */
  sum = 0;
  lastLook = -1;

  /** @param {number} id */
  constructor(id) {
    this.id = id;
    /** @type {Reference} */
    this.reference = { thing: id };
  }
}

export class Things {
  /** @type {Recording["kinds"]} */
  kinds = [];
  /** How much looking has been done. */
  work = 0;
  /** Of all that this look has seen, wherever in memory it lies. */
  hash = 0;
  /** @type {Change[]} */
  changes = [];
  /** @type {Map<unknown, Thing>} */
  #known = new Map();
  #look = 0;

  /** @param {Recording["kinds"][number]} kind */
  create(kind) {
    return new Thing(this.kinds.push(kind) - 1);
  }

  /** @param {Sequence | Keyed} seen */
  of({ identity, kind }) {
    let thing = this.#known.get(identity);
    // Memory may have been given to something else.
    if (!thing || this.kinds[thing.id] !== kind) this.#known.set(identity, (thing = this.create(kind)));
    return thing;
  }

  /**
   * @param {Thing} thing
   * @param {number} index
   */
  watch({ blocks }, index) {
    const block = Math.floor(index / BLOCK);
    if (index < NARROW) return;
    blocks.delete(block);
    if (blocks.set(block, this.#look).size > MOST_BLOCKS) blocks.delete(Number(blocks.keys().next().value));
  }

  beginLook() {
    this.#look++;
    this.hash = 0;
    this.changes = [];
  }

  /**
   * @param {Thing} thing
   * @param {[Seen, Seen][]} variables
   */
  lookAtVariables(thing, variables) {
    this.#lookAtEntries(thing, variables, 0);
    this.hash = mix(this.hash, thing.sum);
  }

  /**
   * @param {Seen} seen
   * @param {number} depth 0 for a variable's own value
   * @returns {Value}
   */
  #valueOf(seen, depth) {
    if (typeof seen !== "object") return seen;
    if (depth === DEEPEST) return UNREAD;
    const thing = this.of(seen);
    if (thing.lastLook === this.#look) return thing.reference;
    thing.lastLook = this.#look;
    this.work += WORK.thing + ("work" in seen ? Number(seen.work) : 0);
    if (thing.length !== seen.length) this.#change(thing, LENGTH, thing.length < 0 ? undefined : thing.length, (thing.length = seen.length));
    if (depth === 0 && thing.width < WIDE && !isTable(seen)) thing.width = WIDE;
    if ("at" in seen) this.#lookAtCells(thing, seen, depth + 1);
    else this.#lookAtEntries(thing, seen.entries(thing.width), depth + 1);
    this.hash = mix(this.hash, thing.sum);
    return thing.reference;
  }

  /**
   * @param {Thing} thing
   * @param {Sequence} seen
   * @param {number} depth
   */
  #lookAtCells(thing, seen, depth) {
    const { start, cells, blocks } = thing;
    const count = Math.min(seen.length, thing.width);
    this.work += count;
    for (const [block, look] of blocks) if (look < this.#look - LOOKS_AT_BLOCK) blocks.delete(block);
    // First, as a cell may move from these to the start.
    for (const [key, old] of cells) {
      const index = Number(key);
      if (index >= count && index < seen.length && (index >= seen.length - 1 || blocks.has(Math.floor(index / BLOCK)))) continue;
      cells.delete(key);
      this.#change(thing, key, old, undefined);
    }
    while (start.length > count) this.#change(thing, start.length - 1, start.pop(), undefined);
    for (let i = 0; i < count; i++) {
      const item = seen.at(i);
      const value = typeof item === "object" ? this.#valueOf(item, depth) : item;
      if (start[i] !== value) this.#change(thing, i, start[i], (start[i] = value));
    }
    if (count === seen.length) return;
    for (const block of blocks.keys()) {
      const end = Math.min(seen.length, (block + 1) * BLOCK);
      for (let i = Math.max(count, block * BLOCK); i < end; i++) this.#set(thing, i, this.#valueOf(seen.at(i), depth));
    }
    this.#set(thing, seen.length - 1, this.#valueOf(seen.at(seen.length - 1), depth));
  }

  /**
   * @param {Thing} thing
   * @param {[Seen, Seen][]} entries
   * @param {number} depth
   */
  #lookAtEntries(thing, entries, depth) {
    const isSet = this.kinds[thing.id] === "set";
    /** @type {Set<Key>} */
    const keys = new Set();
    for (const [seenKey, value] of entries) {
      let key = keyOf(seenKey);
      // A multiset has equal keys, and two long ones may be cut to the same text.
      while (keys.has(key)) key += " ";
      keys.add(key);
      this.#set(thing, key, isSet ? "" : this.#valueOf(value, depth));
    }
    if (thing.cells.size === keys.size) return;
    for (const [key, old] of thing.cells) {
      if (!keys.has(key) && thing.cells.delete(key)) this.#change(thing, key, old, undefined);
    }
  }

  /**
   * @param {Thing} thing
   * @param {Key} key
   * @param {Value} value
   */
  #set(thing, key, value) {
    this.work += WORK.entry;
    const old = thing.cells.get(key);
    if (old === value) return;
    thing.cells.set(key, value);
    this.#change(thing, key, old, value);
  }

  /**
   * @param {Thing} thing
   * @param {Key} key
   * @param {Value | undefined} old
   * @param {Value | undefined} value
   */
  #change(thing, key, old, value) {
    this.work += WORK.change;
    thing.sum = (thing.sum - hashOfCell(key, old) + hashOfCell(key, value)) | 0;
    this.changes.push([thing.id, key, value]);
  }
}

/** @param {Sequence | Keyed} seen */
function isTable(seen) {
  const first = "at" in seen && seen.length > 0 ? seen.at(0) : 0;
  return typeof first === "object" && first.kind === "list";
}

/**
 * @param {number} hash
 * @param {number} number
 */
export function mix(hash, number) {
  const product = Math.imul(hash ^ number, 0x9e3779b1) + 1;
  return product ^ (product >>> 15);
}

/**
 * @param {Key} key
 * @param {Value | undefined} value
 */
function hashOfCell(key, value) {
  return value === undefined ? 0 : mixScalar(mixScalar(0, key), typeof value === "object" ? "" : value);
}

/**
 * @param {number} hash
 * @param {number | string} scalar
 */
function mixScalar(hash, scalar) {
  if (typeof scalar === "number") return mix(mix(hash, scalar), scalar / 2 ** 32);
  for (let i = 0; i < scalar.length; i++) hash = mix(hash, scalar.charCodeAt(i));
  return mix(hash, -1);
}
