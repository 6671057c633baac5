// Calls, and the formulas that stand for some of them.
import { PRIVATE, typesOf, widthOf } from "../classes/descriptors.js";
import { linkSite } from "../machine/sites.js";
import { concurrent, lacking } from "../machine/refusals.js";
import { isPositiveLiteral, MATH } from "./arithmetic.js";
import { COSTS } from "./costs.js";
import { EFFECT, PURE } from "./operands.js";

/** @import { Formula, JavaClass, Method, Operations, Runnable, Site } from "../types.js" */
/** @import { Writer } from "./writer.js" */

/**
 * @param {Writer} writer
 * @param {Formula} formula
 */
export function compute(writer, { operands: count, width, cost, mayThrow, write }) {
  const taken = writer.operands.take(count);
  const codes = taken.map(({ code }) => code);
  const isByConstant = mayThrow && isPositiveLiteral(codes[1]);
  writer.charge(isByConstant ? COSTS.constantDivision : cost);
  const hasEffect = (mayThrow && !isByConstant) || taken.some(({ kind }) => kind === EFFECT);
  writer.operands.push(write(codes, writer.use), width, hasEffect ? EFFECT : PURE);
}

/**
 * Has the class initialised before the code goes on. Every run starts with none that is.
 * @param {Writer} writer
 * @param {JavaClass} type
 */
export function initialize(writer, type) {
  const { use, machine, method } = writer;
  const hasBegun = (!type.isInterface && method.owner.ancestors.has(type)) || (type.isReady && !machine.isCounted);
  if (type.hasInitializer && !hasBegun) writer.statement(`if(!${use(type)}.isReady)${use(machine.initialize)}(${use(type)});`);
}

/**
 * @param {Writer} writer
 * @param {Operations["invoke"]} call
 */
export function invoke(writer, { owner, name, descriptor, kind }) {
  const { machine, operands } = writer;
  const formula = owner === "java/lang/Math" && MATH[name + descriptor];
  if (formula) return compute(writer, formula);
  const type = machine.classes.load(owner);
  const target = type.findMethod(name + descriptor);
  if (!target) throw lacking(`${owner}.${name}`);
  if (name === "<init>" && !type.parent) return void operands.pop();
  if (name === "start" && target.owner.name === "java/lang/Thread" && !waitsForThread(writer)) throw concurrent();

  const { parameters, result } = typesOf(descriptor);
  if (kind === "static") initialize(writer, target.owner);
  const isVirtual = kind === "virtual" && !(target.flags & PRIVATE);
  // The arguments are evaluated before a null receiver fails.
  if (kind === "virtual") nameReceiver(writer, parameters.length);
  const args = operands.take(parameters.length + (kind === "static" ? 0 : 1)).map(({ code }) => code);
  writer.charge(isVirtual ? COSTS.virtualCall : COSTS.call);
  if (!isVirtual) {
    if (kind === "virtual") writer.statement(`${args[0]}.type;`);
    return writer.call(`${direct(writer, target)}(${args})`, widthOf(result), !machine.isNative(target));
  }
  const member = `${args[0]}.${machine.classes.keyOf(target)}`;
  // An array has no prototype of ours.
  const mayBeArray = !target.owner.parent;
  writer.call(`${mayBeArray ? `(${member}??${direct(writer, target)})` : member}(${args})`, widthOf(result), true);
}

/**
 * @param {Writer} writer
 * @param {Site} site
 */
export function dynamic(writer, site) {
  const { machine, method, operands, use } = writer;
  const { parameters, result } = typesOf(site.descriptor);
  /** @type {{ run: Runnable | undefined, link: () => Runnable }} */
  const linked = { run: undefined, link: () => (linked.run = linkSite(machine, method.owner, site)) };
  const args = operands.take(parameters.length).map(({ code }) => code);
  writer.charge(COSTS.call);
  writer.call(`(${use(linked)}.run??${use(linked)}.link())(${args})`, widthOf(result), true);
}

/**
 * @param {Writer} writer
 * @param {number} count Of the arguments above it.
 */
function nameReceiver({ operands }, count) {
  operands.settle(EFFECT);
  const args = operands.take(count);
  operands.name(1);
  for (const { code, width, kind } of args) operands.push(code, width, kind);
}

/**
 * A call site that has only ever seen one function is the kind that engines inline, so there are no stubs.
 * @param {Writer} writer
 * @param {Method} target
 */
function direct({ use, machine, method, self }, target) {
  if (target === method && self) return self;
  return target.run ? use(target.run) : `(${use(target)}.run??${use(machine.link)}(${use(target)}))`;
}

/**
 * A thread runs to its end as it is started. That is what Java does only if its starter has nothing else to do.
 * @param {Writer} writer At a call of Thread.start.
 */
function waitsForThread({ code: { instructions }, index, method }) {
  const [first, second] = instructions.slice(index + 1);
  const next = first.op === "jump" ? instructions[first.arg] : first;
  if (next.op === "leave") return method.signature === "main([Ljava/lang/String;)V";
  return ["load", "getStatic"].includes(first.op) && second.op === "invoke" && second.arg.name + second.arg.descriptor === "join()V";
}
