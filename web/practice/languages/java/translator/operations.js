// What each instruction is written as. One that uses null fails in JavaScript, and machine/exceptions.js renames that failure.
import { bytesOf, isPrimitive, widthOf } from "../classes/descriptors.js";
import { SMALL_ARRAY, sizeOfArray } from "../machine/arrays.js";
import { ALLOCATORS } from "../machine/cells.js";
import { lacking } from "../machine/refusals.js";
import { isPositiveLiteral, literalOf } from "./arithmetic.js";
import { compute, dynamic, initialize, invoke } from "./calls.js";
import { COSTS } from "./costs.js";
import { EFFECT, FIXED, LOCAL, PURE } from "./operands.js";

/** @import { JavaClass, Operations, Reference, Relation } from "../types.js" */
/** @import { Writer } from "./writer.js" */

/** @type {Record<Relation, Relation>} */
const OPPOSITES = { "===": "!==", "!==": "===", "<": ">=", ">=": "<", ">": "<=", "<=": ">" };

/** @type {{ [Op in keyof Operations]: (writer: Writer, arg: Operations[Op]) => void }} */
export const OPERATIONS = {
  literal: ({ operands }, { value, width }) => operands.push(literalOf(value), width, FIXED),
  string: ({ operands, use, machine }, text) => operands.push(use(machine.strings.constant(text)), 1, FIXED),
  mirror: ({ operands, use, machine }, name) => operands.push(use(machine.mirrorOf(machine.classes.load(name))), 1, FIXED),
  load: ({ operands }, { slot, width }) => operands.push(`l${slot}`, width, LOCAL),
  store(writer, slot) {
    const { code } = writer.operands.pop();
    writer.operands.settle(LOCAL);
    writer.statement(`l${slot}=${code};`);
  },
  increment(writer, { slot, by }) {
    writer.charge(COSTS.arithmetic);
    writer.operands.settle(LOCAL);
    writer.statement(`l${slot}=l${slot}+${literalOf(by)}|0;`);
  },

  drop({ operands }, slots) {
    operands.settle(EFFECT);
    operands.take(operands.countOf(slots));
  },
  copy({ operands }, { slots, under }) {
    const [count, all] = [operands.countOf(slots), operands.countOf(slots + under)];
    // Operands that change places must not stay in the variables of their old places.
    operands.name(all, under ? FIXED : PURE);
    const moved = operands.take(all);
    for (const { code, width, kind } of [...moved.slice(-count), ...moved]) operands.push(code, width, kind);
  },
  swap({ operands }) {
    operands.name(2, FIXED);
    for (const { code, width, kind } of operands.take(2).reverse()) operands.push(code, width, kind);
  },

  compute,
  compare(writer, { ifUnordered }) {
    if (comparisonBefore(writer, writer.index + 1)) return;
    const [a, b] = takeNamed(writer, 2);
    writer.operands.push(`(${a}<${b}?-1:${a}>${b}?1:${a}===${b}?0:${ifUnordered})`, 1, PURE);
  },
  branch(writer, { relation, to, target }) {
    const comparison = comparisonBefore(writer, writer.index);
    const [a, b = to] = writer.operands.take(to && !comparison ? 1 : 2).map(({ code }) => code);
    // With NaN no order holds in JavaScript, while Java's comparison names a side.
    const holdsUnordered = comparison && relation[0] === (comparison.ifUnordered < 0 ? "<" : ">");
    writer.charge(COSTS.branch);
    writer.statement(`if(${holdsUnordered ? `!(${a}${OPPOSITES[relation]}${b})` : a + relation + b}){${writer.jump(target)}}`);
  },
  jump(writer, target) {
    // Even a loop with nothing in it must use up its time.
    if (target <= writer.index) writer.charge(COSTS.loop);
    writer.end(writer.jump(target));
  },
  select(writer, { cases, otherwise }) {
    const { code } = writer.operands.pop();
    writer.charge(4 * COSTS.branch);
    const arms = cases.filter(([, target]) => target !== otherwise).map(([key, target]) => `case ${key}:${writer.jump(target)}`);
    writer.end(`switch(${code}){${arms.join("")}default:${writer.jump(otherwise)}}`);
  },
  leave: (writer, { hasResult }) => writer.end(`${writer.payment()}return ${hasResult ? writer.operands.pop().code : ""};`),
  raise(writer) {
    const [exception] = takeNamed(writer, 1);
    writer.end(`${writer.payment()}${writer.machine.isCounted ? "w=0;" : ""}${exception}.type;throw ${exception};`);
  },
  // There is one thread at a time, so a lock is always free.
  monitor: (writer) => writer.statement(`${writer.operands.pop().code}.type;`),

  getStatic: (writer, field) => writer.operands.push(staticPlace(writer, field), widthOf(field.descriptor), EFFECT),
  putStatic(writer, field) {
    const place = staticPlace(writer, field);
    writer.statement(`${place}=${writer.operands.pop().code};`);
  },
  getField(writer, field) {
    const key = keyOf(writer, field);
    writer.operands.push(`${writer.operands.pop().code}.${key}`, widthOf(field.descriptor), EFFECT);
  },
  putField(writer, field) {
    const key = keyOf(writer, field);
    const [object, value] = writer.operands.take(2);
    writer.statement(`${object.code}.${key}=${value.code};`);
  },

  invoke,
  dynamic,
  create(writer, name) {
    const type = writer.machine.classes.load(name);
    initialize(writer, type);
    writer.charge(COSTS.allocation + COSTS.allocatedByte * type.bytes);
    writer.operands.push(`new ${writer.use(writer.machine.blankOf(type))}()`, 1, EFFECT);
  },
  cast(writer, name) {
    // javac itself never fails a cast.
    if (!writer.machine.isCounted) return;
    const type = writer.machine.classes.load(name);
    const [value] = writer.operands.name(1);
    writer.charge(COSTS.cast);
    writer.statement(`if(${value}!==null&&!(${instanceTest(writer, value, type)}))${writer.use(writer.machine.exceptions.failCast)}(${value},${writer.use(type)});`);
  },
  isInstance(writer, name) {
    const { classes } = writer.machine;
    const [value] = takeNamed(writer, 1);
    writer.charge(COSTS.cast);
    if (name[0] !== "[" && !classes.has(name)) writer.operands.push("0", 1, FIXED);
    else writer.operands.push(`(${value}!==null&&${instanceTest(writer, value, classes.load(name))}?1:0)`, 1, PURE);
  },

  createArray(writer, { name, dimensions }) {
    const { operands, use, machine } = writer;
    const type = machine.classes.load(name);
    const lengths = operands.take(dimensions).map(({ code }) => code);
    const [length] = lengths;
    const cell = name.slice(1);
    if (dimensions > 1) return operands.push(`${use(machine.arrays.createNested)}(${use(type)},[${lengths}])`, 1, EFFECT);
    if (!isPrimitive(cell)) return operands.push(`${use(machine.arrays.create)}(${use(type)},${length})`, 1, EFFECT);
    if (cell !== "I" || !writer.method.owner.isOwn || !isPositiveLiteral(length) || Number(length) > SMALL_ARRAY) {
      return operands.push(`${use(ALLOCATORS[cell])}(${use(machine.arrays.reserve)}(${length},${bytesOf(cell)}))`, 1, EFFECT);
    }
    const bytes = sizeOfArray(Number(length), bytesOf(cell));
    writer.charge(COSTS.allocation + COSTS.allocatedByte * bytes);
    operands.push(`(${use(machine.gauge)}.bytes+=${bytes},[${Array(Number(length)).fill(0)}])`, 1, EFFECT);
  },
  length: ({ operands }) => operands.push(`(${operands.pop().code}.length|0)`, 1, EFFECT),
  loadCell(writer, { width, isReference }) {
    const [array, index] = takeNamed(writer, 2);
    const failure = failIndex(writer, array, index);
    writer.operands.push(isReference ? `${array}[${index}]` : `(${array}[${index}]??${failure})`, width, EFFECT);
    if (isReference) writer.statement(`if(${writer.operands.name(1)}===undefined)${failure};`);
  },
  storeCell(writer, { isReference }) {
    const { use, machine } = writer;
    const [array, index, value] = takeNamed(writer, 3);
    writer.statement(`if(${array}[${index}]===undefined)${failIndex(writer, array, index)};`);
    if (isReference && machine.isCounted) {
      const mayFail = `${value}!==null&&${array}.type!==${use(machine.classes.load("[Ljava/lang/Object;"))}&&${value}.type!==${array}.type.element`;
      writer.charge(COSTS.cast);
      writer.statement(`if(${mayFail})${use(machine.arrays.checkStore)}(${array},${value});`);
    }
    writer.statement(`${array}[${index}]=${value};`);
  },
};

/**
 * @param {Writer} writer
 * @param {number} count
 */
function takeNamed({ operands }, count) {
  const names = operands.name(count);
  operands.take(count);
  return names;
}

/**
 * A comparison and the branch on its result are written as one condition. javac never jumps between the two.
 * @param {Writer} writer
 * @param {number} index Of what may be such a branch.
 */
function comparisonBefore({ code: { instructions } }, index) {
  const [before, branch] = [instructions[index - 1], instructions[index]];
  return before?.op === "compare" && branch.op === "branch" && branch.arg.to === "0" ? before.arg : undefined;
}

/**
 * @param {Writer} writer
 * @param {Reference} reference
 */
function staticPlace(writer, { owner, name }) {
  const field = writer.machine.classes.load(owner).findStatic(name);
  if (!field) throw lacking(`${owner}.${name}`);
  initialize(writer, field.owner);
  writer.charge(COSTS.staticField);
  return `${writer.use(field.owner.statics)}.${field.key}`;
}

/**
 * @param {Writer} writer
 * @param {Reference} reference
 */
function keyOf(writer, { owner, name, descriptor }) {
  const field = writer.machine.classes.load(owner).findField(name);
  if (!field) throw lacking(`${owner}.${name}`);
  writer.charge(isPrimitive(descriptor) ? COSTS.primitiveField : COSTS.referenceField);
  return field.key;
}

/**
 * What to do when a cell is undefined. Asking that is several times faster than comparing with the length.
 * @param {Writer} writer
 * @param {string} array
 * @param {string} index
 */
function failIndex(writer, array, index) {
  writer.charge(COSTS.cell);
  return `${writer.use(writer.machine.arrays.failIndex)}(${array},${index})`;
}

/**
 * @param {Writer} writer
 * @param {string} value Not null.
 * @param {JavaClass} type
 */
function instanceTest({ use, machine }, value, type) {
  if (type.name === "[I") return `(Array.isArray(${value})?${value}.type===undefined:${value} instanceof Int32Array)`;
  const mayBeArray = type.element || machine.classes.load("[I").ancestors.has(type);
  return mayBeArray ? `${use(machine.typeOf)}(${value}).isAssignableTo(${use(type)})` : `${value}.is${type.id}===true`;
}
