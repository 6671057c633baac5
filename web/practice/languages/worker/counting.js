// Rewrites a WebAssembly module so that it counts its own work, for meter.js.
//
// Each straight run of instructions adds its work to a local variable. That is taken from the
// global `fuel` when the function returns or has looped for long. When the fuel is used up, the
// module calls the meter. It does so through a table, since an import would renumber every function.
import { F32, F64, I32, I64, instruction, KIND, leb, NO_VALUE, OP, Reader } from "./binary.js";
import { BRANCHES, Cursor, MEMORY_COPY, MEMORY_FILL, WORK } from "./instructions.js";

/** @import { Binary } from "./binary.js" */

/** The meter's functions, by their places in the table. Each takes two numbers. */
export const HOOKS = /** @type {const} */ (["refuel", "written", "free", "calloc"]);
/** Memory is resident natively in pages of 2 ** PAGE_BITS bytes. */
export const PAGE_BITS = 12;

const [FUNCREF, EXTERNREF] = [0x70, 0x6f];
const LARGEST_I32 = 2 ** 31 - 1;
const LONG_LOOP = 8000;
/** Copying 2 ** this many bytes is as much work as an addition. */
const COPY_BITS = 2;
/** A load this many bytes from where it last read is likely to miss the cache, which is this much work. */
const [FAR, MISS] = [1 << 16, 48];
/** The locals that are added to each function. The last ones hold what is being stored. */
const LOCALS = [I32, I32, I32, I32, I64, F32, F64];
const [COUNT, ADDRESS, LENGTH, VALUE] = [0, 1, 2, 3];
/** For each store from i32.store on, the place of its value's type after VALUE. */
const STORED = [0, 1, 2, 3, 0, 0, 1, 1, 1];
const [FIRST_LOAD, FIRST_STORE] = [0x28, 0x36];

/** @param {number} value */
const constant = (value) => instruction(OP.i32Const, value);

/**
 * @typedef {object} Counting
 * @property {boolean} [watched] Also tell what is written and freed, which is slow.
 * @property {boolean} [misses] Also count the loads in loops that jump about in memory.
 * @property {(index: number, name: string) => number} [shareOf] How much of a function's work a native build does.
 */

/**
 * @param {Binary} binary
 * @param {Counting} [options]
 */
export function countWork(binary, { watched = false, misses = false, shareOf = () => 1 } = {}) {
  const functions = binary.functions();
  const helpers = addHelpers(binary, watched);
  const stackPointer = binary.exported("__stack_pointer");
  const addSite = misses ? () => binary.addGlobal(I32) : undefined;
  for (const { index, name, params } of functions) {
    const entry = watched && (name === "free" || name === "calloc") ? helpers[name] : [];
    binary.rewrite(index, (body) => counting(body, params.length, { ...helpers, watched, entry, stackPointer, addSite, share: shareOf(index, name) }));
  }
  return binary.toBytes();
}

/**
 * @param {Binary} binary
 * @param {boolean} watched
 */
function addHelpers(binary, watched) {
  const fuel = binary.addGlobal(I32, constant(LARGEST_I32));
  const lowestStack = binary.addGlobal(I32, constant(LARGEST_I32));
  const hooks = binary.addTable(FUNCREF, HOOKS.length);
  const pages = binary.addTable(EXTERNREF, watched ? 2 ** (32 - PAGE_BITS) : 0);
  binary.exportAs("fuel", KIND.global, fuel);
  binary.exportAs("lowestStack", KIND.global, lowestStack);
  binary.exportAs("hooks", KIND.table, hooks);
  binary.exportAs("pages", KIND.table, pages);

  /** @param {(typeof HOOKS)[number]} name */
  const hook = (name) => [...constant(HOOKS.indexOf(name)), ...instruction(OP.callIndirect, binary.typeOf([I32, I32])), ...leb(hooks)];
  const argument = instruction(OP.localGet, 0);
  const [getFuel, getLowest] = [fuel, lowestStack].map((global) => instruction(OP.globalGet, global));
  /** @param {number[]} code */
  const helper = (code) => instruction(OP.call, binary.addFunction([I32], code));
  return {
    written: hook("written"),
    free: [...argument, ...constant(0), ...hook("free")],
    calloc: [...argument, ...instruction(OP.localGet, 1), ...hook("calloc")],
    spend: helper([
      ...[...getFuel, ...argument, OP.i32Sub, ...instruction(OP.globalSet, fuel)],
      ...[...getFuel, ...constant(0), OP.i32LessSigned, ...when([...constant(0), ...constant(0), ...hook("refuel")])],
    ]),
    noteStack: helper([...argument, ...getLowest, OP.i32Less, ...when([...argument, ...instruction(OP.globalSet, lowestStack)])]),
    noteStore: helper([
      ...[...argument, ...constant(PAGE_BITS), OP.i32ShiftRight, ...instruction(OP.tableGet, pages), OP.isNull],
      ...when([...argument, ...constant(1), ...hook("written")]),
    ]),
  };
}

/** @param {number[]} code */
function when(code) {
  return [OP.if, NO_VALUE, ...code, OP.end];
}

/**
 * @param {Uint8Array} body
 * @param {number} params How many the function has.
 * @param {ReturnType<typeof addHelpers> & { watched: boolean, entry: number[], stackPointer?: number, addSite?: () => number, share: number }} setting
 */
function counting(body, params, { spend, written, noteStack, noteStore, watched, entry, stackPointer, addSite, share }) {
  const reader = new Reader(body);
  const locals = reader.list((group) => [group.number(), group.byte()]);
  const first = locals.reduce((sum, [count]) => sum + count, params);
  /** @type {(op: number) => (local: number) => number[]} */
  const onLocal = (op) => (local) => instruction(op, first + local);
  const [get, set, tee] = [OP.localGet, OP.localSet, OP.localTee].map(onLocal);
  const [getCount, setCount] = [get(COUNT), set(COUNT)];
  const settle = [...getCount, ...spend, ...constant(0), ...setCount];
  const settleIfLong = [...getCount, ...constant(LONG_LOOP), OP.i32Greater, ...when(settle)];

  /** @type {number[]} */
  const code = [];
  /** @param {ArrayLike<number>} part */
  const emit = (part, from = 0, to = part.length) => {
    for (let i = from; i < to; i++) code.push(part[i]);
  };
  locals.push(...LOCALS.slice(0, watched ? undefined : VALUE).map((type) => [1, type]));
  emit([...leb(locals.length), ...locals.flatMap(([count, type]) => [...leb(count), type]), ...entry]);

  const cursor = new Cursor(reader);
  let copied = reader.offset;
  let work = 0;
  /** Copies the code so far, with its work, and then puts more around the cursor's instruction. */
  const surround = (before = /** @type {number[]} */ ([]), after = /** @type {number[]} */ ([])) => {
    work = Math.round(work * share);
    if (work > 0) for (const part of [getCount, constant(work), [OP.i32Add], setCount]) emit(part);
    emit(body, copied, cursor.start);
    emit(before);
    emit(body, cursor.start, (copied = reader.offset));
    emit(after);
    work = 0;
  };
  while (cursor.next()) {
    const { op, operand } = cursor;
    work += WORK[op];
    if (op === OP.loop) surround([], settleIfLong);
    else if (BRANCHES[op]) surround(cursor.leaves ? settle : []);
    else if (op === OP.globalSet && operand === stackPointer) surround([], [...instruction(OP.globalGet, operand), ...noteStack]);
    else if (op === MEMORY_COPY || op === MEMORY_FILL) {
      const charge = [...get(LENGTH), ...constant(COPY_BITS), OP.i32ShiftRight, ...spend];
      const keep = [...set(LENGTH), ...set(VALUE), ...tee(ADDRESS), ...get(VALUE), ...get(LENGTH)];
      if (watched) surround(keep, [...get(ADDRESS), ...get(LENGTH), ...written, ...charge]);
      else surround(tee(LENGTH), charge);
    } else if (addSite && cursor.isInLoop && FIRST_LOAD <= op && op < FIRST_STORE) {
      const site = addSite();
      const isFar = [...instruction(OP.globalGet, site), OP.i32Sub, ...constant(FAR), OP.i32Add, ...constant(2 * FAR), OP.i32Greater];
      const charge = [...constant(MISS), OP.i32Multiply, ...getCount, OP.i32Add, ...setCount];
      surround([...tee(ADDRESS), ...isFar, ...charge, ...get(ADDRESS), ...instruction(OP.globalSet, site), ...get(ADDRESS)]);
    } else if (watched && op - FIRST_STORE in STORED) {
      const value = VALUE + STORED[op - FIRST_STORE];
      surround([...set(value), ...tee(ADDRESS), ...get(ADDRESS), ...constant(operand), OP.i32Add, ...noteStore, ...get(value)]);
    }
  }
  return Uint8Array.from(code);
}
