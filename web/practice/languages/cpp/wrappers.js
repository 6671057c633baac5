// Wraps the functions of a linked program to let them recurse deep.
import { blockType, I32, instruction, OP } from "../worker/binary.js";

/** @import { Binary } from "../worker/binary.js" */

/** A power of two, and few enough frames for one of the browser's stacks. */
export const CALLS_PER_STACK = 1024;

/** @param {number[]} params */
const ownArguments = (params) => params.flatMap((_, i) => instruction(OP.localGet, i));

/**
 * Counts the depth of calls, and at each multiple of CALLS_PER_STACK calls the import `hop`.
 * That runs the export named by its argument on a new stack; values cross over in globals.
 * @param {Binary} binary
 */
export function chainStacks(binary) {
  const depth = binary.addGlobal(I32);
  /** @param {number} op */
  const stepDepth = (op) => [...instruction(OP.globalGet, depth), OP.i32Const, 1, op, ...instruction(OP.globalSet, depth)];
  /** @type {Record<string, number>} */
  const slots = {};
  /** @type {(op: number) => (type: number, position: number) => number[]} */
  const onSlot = (op) => (type, position) => instruction(op, (slots[`${type} ${position}`] ??= binary.addGlobal(type)));
  const [load, store] = [onSlot(OP.globalGet), onSlot(OP.globalSet)];

  // C's library, whose names have no parameter list, does not recurse far.
  for (const callee of binary.functions().filter(({ name }) => /^_Z|\(/.test(name))) {
    const { index, params, results } = callee;
    binary.wrap(index, (moved) => {
      binary.addExport(String(index), [...params.flatMap(load), ...instruction(OP.call, moved), ...results.flatMap(store)]);
      return [
        ...stepDepth(OP.i32Add),
        ...instruction(OP.globalGet, depth),
        ...instruction(OP.i32Const, CALLS_PER_STACK - 1),
        OP.i32And,
        OP.if,
        blockType(callee),
        ...ownArguments(params),
        ...instruction(OP.call, moved),
        OP.else,
        ...params.flatMap((type, i) => [...instruction(OP.localGet, i), ...store(type, i)]),
        ...instruction(OP.i32Const, index),
        ...instruction(OP.call, binary.imported("hop")),
        ...results.flatMap(load),
        OP.end,
        ...stepDepth(OP.i32Sub),
      ];
    });
  }
}
