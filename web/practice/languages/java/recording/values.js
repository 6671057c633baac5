// Java's values as the recorder sees them. Only fields are read, so no Java code runs.
import { realNumber, wholeNumber } from "../../recording/text.js";
import { BOXES, OBJECT, SYNTHETIC } from "../classes/descriptors.js";
import { textOf, unitAt } from "../machine/strings.js";

/** @import { Keyed, KeyedKind, Seen, Sequence, SequenceKind } from "../../recording/types.js" */
/** @import { JavaClass, Value } from "../types.js" */

/** What reads or writes says nothing about an algorithm. */
const PLUMBING = /^Ljava\/(?:io\/|util\/(?:Scanner|StringTokenizer);)/;
/** @type {Record<string, string>} */
const ESCAPES = { "\0": "\\0", "\n": "\\n", "\t": "\\t", "\r": "\\r" };
/** @type {Map<Function, string>} */
const CELLS = new Map(/** @type {[Function, string][]} */ ([[Uint16Array, "C"], [Uint8Array, "Z"], [Float64Array, "D"], [Float32Array, "F"], [BigInt64Array, "J"]]));

/** @param {{ descriptor: string }} variable */
export function isShown({ descriptor }) {
  return !PLUMBING.test(descriptor);
}

/**
 * @param {Value} value
 * @param {string} type
 * @returns {Seen}
 */
export function see(value, type = OBJECT) {
  switch (type) {
    case "I":
    case "S":
    case "B":
      return value;
    case "J":
      return wholeNumber(value);
    case "Z":
      return String(value !== 0);
    case "C":
      return `'${ESCAPES[String.fromCharCode(value)] ?? String.fromCharCode(value)}'`;
    case "D":
      return Number.isFinite(value) ? realNumber(value) : String(value);
    case "F":
      return see([6, 7, 8, 9].map((digits) => Number(value.toPrecision(digits))).find((short) => Math.fround(short) === value) ?? value, "D");
    default:
      return value === null ? "null" : seeObject(value);
  }
}

/** @param {Value} value */
function seeObject(value) {
  if (value.length !== undefined) {
    const cell = value.type ? OBJECT : (CELLS.get(value.constructor) ?? "I");
    return sequence("list", value, value.length, (i) => see(value[i], cell));
  }
  /** @type {JavaClass} */
  const type = value.type;
  for (let known = /** @type {JavaClass | undefined} */ (type); known; known = known.parent) {
    if (VIEWS[known.name]) return VIEWS[known.name](value);
  }
  return type.isOwn && !(type.flags & SYNTHETIC) ? record(value) : `<${type.flags & SYNTHETIC ? "람다" : type.simpleName}>`;
}

/** @type {(kind: SequenceKind, identity: Value, length: number, at: (index: number) => Seen) => Sequence} */
function sequence(kind, identity, length, at) {
  return { kind, identity, length, at };
}

/** @type {(kind: KeyedKind, identity: Value, length: number, nodes: () => Iterable<{ $key: Value, $value: Value }>) => Keyed} */
function keyed(kind, identity, length, nodes) {
  /** @param {number} most */
  function entries(most) {
    /** @type {[Seen, Seen][]} */
    const found = [];
    for (const { $key, $value } of nodes()) if (found.push([see($key), kind === "set" ? "" : see($value)]) >= most) break;
    return found;
  }
  return { kind, identity, length, entries };
}

/**
 * @param {Value} value
 * @returns {Keyed}
 */
function record(value) {
  const fields = /** @type {JavaClass} */ (value.type).layout.filter((field) => !(field.flags & SYNTHETIC) && isShown(field));
  return { kind: "record", identity: value, length: fields.length, entries: (most) => fields.slice(0, most).map(({ name, key, descriptor }) => [name, see(value[key], descriptor)]) };
}

/** @type {(string: Value, length: number) => Sequence} */
function text(string, length) {
  return sequence("text", string, length, (i) => String.fromCharCode(unitAt(string, i)));
}

/** @param {Value} list */
function linkedList(list) {
  let [node, place] = [list.$first, 0];
  return sequence("deque", list, list.$size, (index) => {
    if (index < place) [node, place] = [list.$first, 0];
    if (index === list.$size - 1) return see(list.$last?.$item ?? null);
    for (; place < index; place++) node = node?.$next;
    return see(node?.$item ?? null);
  });
}

/**
 * In the order of a loop over it.
 * @param {Value} map A HashMap, a LinkedHashMap or a TreeMap.
 * @returns {Generator<Value>}
 */
function* nodesOf(map) {
  if (map.$root !== undefined) return yield* inOrder(map.$root);
  if (map.$head !== undefined) for (let node = map.$head; node; node = node.$after) yield node;
  else for (const first of map.$table ?? []) for (let node = first; node; node = node.$next) yield node;
}

/**
 * @param {Value} node
 * @returns {Generator<Value>}
 */
function* inOrder(node) {
  if (!node) return;
  yield* inOrder(node.$left);
  yield node;
  yield* inOrder(node.$right);
}

/** @param {Value} number */
function bigInteger({ $signum, $mag }) {
  if ($mag.length > 64) return "<BigInteger>";
  return wholeNumber(BigInt($signum) * [...$mag].reduce((sum, word) => (sum << 32n) + BigInt(word >>> 0), 0n));
}

/** @type {(kind: SequenceKind, cells: string, count?: string) => (list: Value) => Seen} */
const backed = (kind, cells, count) => (list) => sequence(kind, list, count ? list[count] : (list[cells]?.length ?? 0), (i) => see(list[cells][i]));
/** @type {(kind: KeyedKind, field?: string) => (holder: Value) => Seen} */
const mapped = (kind, field) => (holder) => {
  const map = field ? holder[field] : holder;
  return map?.$size === undefined || (map.$table === undefined && map.$root === undefined) ? `<${holder.type.simpleName}>` : keyed(kind, holder, map.$size, () => nodesOf(map));
};
/** @param {Value} entry */
const pair = (entry) => sequence("tuple", entry, 2, (i) => see(i ? entry.$value : entry.$key));

/** @type {Record<string, (value: Value) => Seen>} By the nearest class of the library that is here. */
const VIEWS = {
  ...Object.fromEntries(Object.entries(BOXES).map(([type, name]) => [name, (/** @type {Value} */ box) => see(box.$value, type)])),
  "java/lang/String": (string) => text(string, string.$value.length >> string.$coder),
  "java/lang/AbstractStringBuilder": (builder) => text(builder, builder.$count),
  "java/lang/Enum": ({ $name }) => ($name ? textOf($name) : "null"),
  "java/math/BigInteger": bigInteger,
  "java/awt/Point": record,
  "java/util/ArrayList": backed("list", "$elementData", "$size"),
  "java/util/Vector": backed("list", "$elementData", "$elementCount"),
  "java/util/Stack": backed("stack", "$elementData", "$elementCount"),
  "java/util/PriorityQueue": backed("heap", "$queue", "$size"),
  "java/util/Arrays$ArrayList": backed("list", "$a"),
  "java/util/ImmutableCollections$ListN": backed("list", "$elements"),
  // Its missing second item is a bare Object.
  "java/util/ImmutableCollections$List12": (list) => sequence("list", list, list.$e1.type?.name === "java/lang/Object" ? 1 : 2, (i) => see(i ? list.$e1 : list.$e0)),
  "java/util/ArrayDeque"(deque) {
    const { $elements: cells, $head: head, $tail: tail } = deque;
    return sequence("deque", deque, cells ? (tail - head + cells.length) % cells.length : 0, (i) => see(cells[(head + i) % cells.length]));
  },
  "java/util/LinkedList": linkedList,
  "java/util/HashMap": mapped("map"),
  "java/util/TreeMap": mapped("map"),
  "java/util/HashSet": mapped("set", "$map"),
  "java/util/TreeSet": mapped("set", "$m"),
  "java/util/HashMap$Node": pair,
  "java/util/TreeMap$Entry": pair,
  "java/util/AbstractMap$SimpleEntry": pair,
  "java/util/AbstractMap$SimpleImmutableEntry": pair,
};
