// Turns a method's bytes into a few kinds of instructions. The numbers are the opcodes of the specification's chapter 6.
import { FORMULAS } from "../translator/arithmetic.js";
import { descriptorOf } from "./descriptors.js";

/** @import { Code, Instruction, Method, Operation, Relation } from "../types.js" */
/** @import { ClassFile, Cursor } from "./file.js" */
/** @typedef {(cursor: Cursor, file: ClassFile, offset: number) => Operation} Decoder */

/** Opcodes come in runs by type: int, long, float, double, reference, byte, char, short. */
const WIDTHS = [1, 2, 1, 2, 1, 1, 1, 1];
/** @type {Relation[]} */
const RELATIONS = ["===", "!==", "<", ">=", ">", "<="];
const [FIRST_LOAD, FIRST_STORE, INCREMENT] = [21, 54, 132];

/** @type {Decoder[]} */
const DECODERS = [];

/**
 * @param {number} first
 * @param {number} count
 * @param {(nth: number, cursor: Cursor, file: ClassFile, offset: number) => Operation} decoder
 */
function define(first, count, decoder) {
  for (let nth = 0; nth < count; nth++) DECODERS[first + nth] = (cursor, file, offset) => decoder(nth, cursor, file, offset);
}

/** @type {(value: number | bigint | null, width: number) => Operation} */
const literal = (value, width) => ({ op: "literal", arg: { value, width } });

/** @type {(value: any, width: number) => Operation} */
const constant = (value, width) => {
  if (typeof value !== "object") return literal(value, width);
  return value.className ? { op: "mirror", arg: value.className } : { op: "string", arg: value.text };
};

define(0, 1, () => ({ op: "drop", arg: 0 }));
define(1, 1, () => literal(null, 1));
define(2, 7, (nth) => literal(nth - 1, 1));
define(9, 2, (nth) => literal(BigInt(nth), 2));
define(11, 3, (nth) => literal(nth, 1));
define(14, 2, (nth) => literal(nth, 2));
define(16, 2, (nth, cursor) => literal(nth ? cursor.s2() : cursor.s1(), 1));
define(18, 3, (nth, cursor, file) => constant(file.constant(nth ? cursor.u2() : cursor.u1()), nth === 2 ? 2 : 1));
define(FIRST_LOAD, 5, (nth, cursor) => ({ op: "load", arg: { slot: cursor.u1(), width: WIDTHS[nth] } }));
define(26, 20, (nth) => ({ op: "load", arg: { slot: nth & 3, width: WIDTHS[nth >> 2] } }));
define(46, 8, (nth) => ({ op: "loadCell", arg: { width: WIDTHS[nth], isReference: nth === 4 } }));
define(FIRST_STORE, 5, (_, cursor) => ({ op: "store", arg: cursor.u1() }));
define(59, 20, (nth) => ({ op: "store", arg: nth & 3 }));
define(79, 8, (nth) => ({ op: "storeCell", arg: { isReference: nth === 4 } }));
define(87, 2, (nth) => ({ op: "drop", arg: nth + 1 }));
define(89, 6, (nth) => ({ op: "copy", arg: { slots: nth < 3 ? 1 : 2, under: nth % 3 } }));
define(95, 1, () => ({ op: "swap", arg: null }));
define(96, 52, (nth) => ({ op: "compute", arg: FORMULAS[nth] }));
define(INCREMENT, 1, (_, cursor) => ({ op: "increment", arg: { slot: cursor.u1(), by: cursor.s1() } }));
define(148, 5, (nth) => ({ op: "compare", arg: { ifUnordered: nth % 2 ? -1 : 1 } }));
define(153, 14, (nth, cursor, _, offset) => ({ op: "branch", arg: { relation: RELATIONS[nth % 6], to: nth < 6 ? "0" : undefined, target: offset + cursor.s2() } }));
define(167, 1, (_, cursor, __, offset) => ({ op: "jump", arg: offset + cursor.s2() }));
define(170, 2, (nth, cursor, _, offset) => ({ op: "select", arg: readCases(nth === 0, cursor, offset) }));
define(172, 6, (nth) => ({ op: "leave", arg: { hasResult: nth < 5 } }));
define(178, 4, (nth, cursor, file) => ({ op: /** @type {const} */ (["getStatic", "putStatic", "getField", "putField"])[nth], arg: file.constant(cursor.u2()) }));
define(182, 4, (nth, cursor, file) => {
  const { owner, name, descriptor } = file.constant(cursor.u2());
  if (nth === 3) cursor.u2();
  return { op: "invoke", arg: { owner, name, descriptor, kind: /** @type {const} */ (["virtual", "special", "static", "virtual"])[nth] } };
});
define(186, 1, (_, cursor, file) => ({ op: "dynamic", arg: file.constant(cursor.s4() >>> 16) }));
define(187, 1, (_, cursor, file) => ({ op: "create", arg: file.constant(cursor.u2()).className }));
define(188, 1, (_, cursor) => ({ op: "createArray", arg: { name: `[${"ZCFDBSIJ"[cursor.u1() - 4]}`, dimensions: 1 } }));
define(189, 1, (_, cursor, file) => ({ op: "createArray", arg: { name: `[${descriptorOf(file.constant(cursor.u2()).className)}`, dimensions: 1 } }));
define(190, 2, (nth) => ({ op: nth ? "raise" : "length", arg: null }));
define(192, 2, (nth, cursor, file) => ({ op: nth ? "isInstance" : "cast", arg: file.constant(cursor.u2()).className }));
define(194, 2, () => ({ op: "monitor", arg: null }));
define(196, 1, (_, cursor) => {
  const [opcode, slot] = [cursor.u1(), cursor.u2()];
  if (opcode === INCREMENT) return { op: "increment", arg: { slot, by: cursor.s2() } };
  return opcode < FIRST_STORE ? { op: "load", arg: { slot, width: WIDTHS[opcode - FIRST_LOAD] } } : { op: "store", arg: slot };
});
define(197, 1, (_, cursor, file) => ({ op: "createArray", arg: { name: file.constant(cursor.u2()).className, dimensions: cursor.u1() } }));
define(198, 2, (nth, cursor, _, offset) => ({ op: "branch", arg: { relation: RELATIONS[nth], to: "null", target: offset + cursor.s2() } }));
define(200, 1, (_, cursor, __, offset) => ({ op: "jump", arg: offset + cursor.s4() }));

/**
 * @param {boolean} isDense
 * @param {Cursor} cursor
 * @param {number} offset
 * @returns {import("../types.js").Operations["select"]}
 */
function readCases(isDense, cursor, offset) {
  cursor.at += 3 - (offset & 3);
  const otherwise = offset + cursor.s4();
  let key = isDense ? cursor.s4() : 0;
  const count = isDense ? cursor.s4() - key + 1 : cursor.s4();
  return { otherwise, cases: cursor.list(() => [isDense ? key++ : cursor.s4(), offset + cursor.s4()], count) };
}

/**
 * @param {Method} method
 * @returns {Code}
 */
export function decode(method) {
  const file = /** @type {ClassFile} */ (method.owner.file);
  const cursor = file.cursor(method.attributes.Code + 2);
  const [locals, size] = [cursor.u2(), cursor.s4()];
  /** @type {Instruction[]} */
  const instructions = [];
  /** @type {number[]} By offset. */
  const indexes = new Array(size + 1);
  for (const start = cursor.at; cursor.at < start + size; ) {
    const offset = cursor.at - start;
    indexes[offset] = instructions.length;
    instructions.push(DECODERS[cursor.u1()](cursor, file, offset));
  }
  indexes[size] = instructions.length;
  for (const instruction of instructions) retarget(instruction, indexes);
  const index = () => indexes[cursor.u2()];
  const handlers = cursor
    .list(() => ({ from: index(), to: index(), target: index(), className: file.constant(cursor.u2())?.className }))
    // A handler that covers itself only retries the release of a lock, or stores its exception.
    .filter(({ from, target }) => target > from)
    .map((handler) => ({ ...handler, to: Math.min(handler.to, handler.target) }));
  const code = { instructions, handlers, locals };
  return method.owner.isOwn ? withSourceNames(code, file, file.readAttributes(cursor), indexes) : code;
}

/**
 * @param {Instruction} instruction
 * @param {number[]} indexes
 */
function retarget(instruction, indexes) {
  if (instruction.op === "jump") instruction.arg = indexes[instruction.arg];
  if (instruction.op === "branch") instruction.arg.target = indexes[instruction.arg.target];
  if (instruction.op === "select") {
    const { cases, otherwise } = instruction.arg;
    instruction.arg = { cases: cases.map(([key, target]) => [key, indexes[target]]), otherwise: indexes[otherwise] };
  }
}

/**
 * Adds the lines and the variables.
 * @param {Code} code
 * @param {ClassFile} file
 * @param {Record<string, number>} attributes
 * @param {number[]} indexes
 * @returns {Code}
 */
function withSourceNames(code, file, { LineNumberTable, LocalVariableTable }, indexes) {
  /** @type {<T>(at: number | undefined, read: (cursor: Cursor) => T) => T[]} */
  const table = (at, read) => {
    const cursor = file.cursor(at ?? 0);
    return at ? cursor.list(() => read(cursor)) : [];
  };
  const lines = new Map(table(LineNumberTable, (cursor) => [indexes[cursor.u2()], cursor.u2()]));
  for (const [i, instruction] of code.instructions.entries()) instruction.line = lines.get(i) ?? code.instructions[i - 1]?.line;
  const variables = table(LocalVariableTable, (cursor) => {
    const [start, length] = [cursor.u2(), cursor.u2()];
    return { from: indexes[start], to: indexes[start + length], name: file.constant(cursor.u2()), descriptor: file.constant(cursor.u2()), slot: cursor.u2() };
  });
  return { ...code, variables };
}
