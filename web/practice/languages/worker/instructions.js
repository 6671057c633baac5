// WebAssembly's instructions: how to step over each, and how much work it stands for.
import { OP } from "./binary.js";

/** @import { Reader } from "./binary.js" */

const PREFIX = 0xfc;
/** An instruction after the prefix is numbered from here. */
const PREFIXED = 0x100;
export const MEMORY_COPY = PREFIXED + 10;
export const MEMORY_FILL = PREFIXED + 11;

/** @type {(first: number, last: number) => number[]} */
const range = (first, last) => Array.from({ length: last - first + 1 }, (_, i) => first + i);

/**
 * @param {number} usual
 * @param {[value: number, ops: number[]][]} rows
 */
function byOp(usual, rows) {
  const values = new Int8Array(2 * PREFIXED).fill(usual);
  for (const [value, ops] of rows) for (const op of ops) values[op] = value;
  return values;
}

/** How many numbers follow an instruction; -1 for one that is not known, or is read apart. */
const OPERANDS = byOp(-1, [
  [0, [0x00, 0x01, 0x05, 0x0a, 0x0b, 0x0f, 0x19, 0x1a, 0x1b, ...range(0x45, 0xc4), 0xd1, ...range(PREFIXED, PREFIXED + 7)]],
  [1, [0x02, 0x03, 0x04, ...range(0x06, 0x09), 0x0c, 0x0d, 0x10, 0x12, 0x18, ...range(0x20, 0x26), ...range(0x3f, 0x42), 0xd0, 0xd2]],
  [1, [9, 11, 13, 15, 16, 17].map((op) => PREFIXED + op)],
  [2, [0x11, 0x13, 0x1c, ...range(0x28, 0x3e), ...[8, 10, 12, 14].map((op) => PREFIXED + op)]],
]);

/** An addition is 1. What a processor needs no instruction for is 0, and what it waits for is more. */
export const WORK = byOp(1, [
  // Structure, variables, constants and changes of width.
  [0, [0x00, 0x01, 0x02, 0x03, 0x06, 0x0b, 0x1a, 0x1f, ...range(0x20, 0x24), ...range(0x41, 0x45), 0xa7, 0xac, 0xad]],
  // Multiplications and conditional branches.
  [2, [0x6c, 0x7e, 0x04, 0x0d]],
  // Jumps, calls, and arithmetic on reals.
  [4, [0x0c, 0x10, 0x11, 0x12, 0x13, 0x92, 0x93, 0x94, 0xa0, 0xa1, 0xa2]],
  // Divisions and roots.
  [16, [...range(0x6d, 0x70), ...range(0x7f, 0x82), 0x91, 0x95, 0x9f, 0xa3]],
]);

/** 1 for an instruction that opens a block, and -1 for one that closes it. */
const NESTING = byOp(0, [
  [1, [0x02, 0x03, 0x04, 0x06, 0x1f]],
  [-1, [0x0b, 0x18]],
]);

/** Whether the next instruction may run more or less often than this one. */
export const BRANCHES = byOp(0, [[1, [0x00, 0x03, 0x04, 0x05, ...range(0x07, 0x0f), 0x12, 0x13, 0x18, 0x19]]]);

const RETURNS = [0x0f, 0x12, 0x13];

/** Steps through a function's code. */
export class Cursor {
  op = 0;
  /** The last of its operands; for a branch, the outermost of its labels. */
  operand = 0;
  /** Where the instruction starts. */
  start = 0;
  #reader;
  #depth = 0;
  /** The depth of the outermost loop that is open. */
  #loopDepth = Infinity;

  /** @param {Reader} reader At the first instruction. */
  constructor(reader) {
    this.#reader = reader;
  }

  get isInLoop() {
    return this.#depth >= this.#loopDepth;
  }

  /** Whether the instruction may leave the function. */
  get leaves() {
    const isJump = 0x0c <= this.op && this.op <= 0x0e;
    return this.#depth < 0 || RETURNS.includes(this.op) || (isJump && this.operand === this.#depth);
  }

  /** Moves to the next instruction, if there is one. */
  next() {
    if (this.#depth < 0) return false;
    const reader = this.#reader;
    this.start = reader.offset;
    const first = reader.byte();
    const op = (this.op = first === PREFIX ? PREFIXED + reader.number() : first);
    this.#depth += NESTING[op];
    if (!this.isInLoop) this.#loopDepth = op === OP.loop ? this.#depth : Infinity;
    if (OPERANDS[op] >= 0) for (let i = OPERANDS[op]; i > 0; i--) this.operand = reader.number();
    else this.#readApart();
    return true;
  }

  #readApart() {
    const reader = this.#reader;
    switch (this.op) {
      case 0x0e: // br_table
        this.operand = reader.list((label) => label.number()).reduce((a, b) => Math.max(a, b), 0);
        this.operand = Math.max(this.operand, reader.number());
        return;
      case 0x1f: // try_table, whose first two kinds of clause name a tag
        reader.number();
        reader.list((clause) => [clause.byte() < 2 && clause.number(), clause.number()]);
        return;
      case 0x43: // f32.const
      case 0x44: // f64.const
        reader.take(this.op === 0x43 ? 4 : 8);
        return;
      default:
        throw new Error(`unknown WebAssembly instruction ${this.op.toString(16)}`);
    }
  }
}
