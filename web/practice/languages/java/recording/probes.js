// Adds to the reader's methods the probes that report to a tracer.
import { ENUM, parameterSlots, SYNTHETIC, typesOf } from "../classes/descriptors.js";
import { flowOf, targetsOf } from "../translator/flow.js";
import { isShown } from "./values.js";

/** @import { Access } from "../../recording/types.js" */
/** @import { Code, Instruction, Method, Probe, Variable } from "../types.js" */
/** @import { Tracer } from "./tracer.js" */

/** The library calls these so often, from inside one line, that their steps would bury the others. */
const CALLBACKS = ["compare", "compareTo", "equals", "hashCode"];
/** @type {Record<string, Access | undefined>} The library's methods whose first argument is a subscript. */
const SUBSCRIPTS = { get: "read", getOrDefault: "read", charAt: "read", containsKey: "read", set: "write", put: "write", setCharAt: "write", merge: "update" };
const WRITER = /^java\/io\/(?:\w+Writer|PrintStream|BufferedOutputStream)$/;
const ONLY_BRACES = /^[\s{});]*(?:\/\/.*)?$/;

/**
 * @param {() => Tracer} tracer That of the current run.
 * @param {string} source
 * @returns {(method: Method, code: Code) => Code}
 */
export function instrumenter(tracer, source) {
  const lines = ["", ...source.split("\n")];
  return (method, code) => (isStepped(method, code) ? instrument(tracer, lines, method, code) : code);
}

/**
 * @param {Method} method
 * @param {Code} code
 */
function isStepped({ owner, name, flags }, { instructions }) {
  const isOneLine = instructions.every(({ line }) => line === instructions[0].line);
  if (!instructions[0].line || owner.flags & SYNTHETIC || CALLBACKS.includes(name)) return false;
  if (owner.flags & ENUM && /^(?:<|values$|valueOf$)/.test(name)) return false;
  if (name.startsWith("lambda$") || name === "<init>") return !isOneLine;
  // javac writes a record's accessors and toString on the line of its heading.
  const isWrittenByJavac = owner.parent?.name === "java/lang/Record" && isOneLine && (name === "toString" || owner.findField(name));
  return !(flags & SYNTHETIC) && !isWrittenByJavac;
}

/**
 * @param {() => Tracer} tracer
 * @param {string[]} lines
 * @param {Method} method
 * @param {Code} code
 * @returns {Code}
 */
function instrument(tracer, lines, method, code) {
  const { leaders } = flowOf(code);
  const scopes = scopesOf(method, code);
  const instructions = code.instructions.map((instruction, i) => {
    const { op, line = 0 } = instruction;
    const isNewLine = line !== code.instructions[i - 1]?.line;
    const beginsStep = !ONLY_BRACES.test(lines[line] ?? "") && (isNewLine || op !== "jump");
    /** @type {Probe[]} */
    const probes = [];
    if (isNewLine || leaders.has(i) || scopes[i] !== scopes[i - 1]) probes.push({ call: () => tracer().arrive(beginsStep ? line : 0, scopes[i]) });
    if (targetsOf(instruction).some((target) => target <= i)) probes.push({ call: () => tracer().repeat() });
    return { ...instruction, probes: [...probes, ...effectsOf(tracer, method, instruction)] };
  });

  const [heading, slots, end] = [headingOf(method, lines, instructions[0].line ?? 0), parameterSlots(method), instructions.length];
  /** @type {Probe} */
  const entry = {
    locals: slots,
    call(...args) {
      const values = new Array(code.locals);
      for (const [i, slot] of slots.entries()) values[slot] = args[i];
      tracer().enter(heading, scopes[0], values);
    },
  };
  /** @type {Instruction} */
  const passOn = { op: "raise", arg: null, probes: [{ call: () => tracer().unwind() }] };
  return { ...code, entry, instructions: [...instructions, passOn], handlers: [...code.handlers, { from: 0, to: end, target: end }] };
}

/**
 * @param {() => Tracer} tracer
 * @param {Method} method
 * @param {Instruction} instruction
 * @returns {Probe[]}
 */
function effectsOf(tracer, method, { op, arg }) {
  /** @type {(operands: number, access: Access) => Probe[]} */
  const touching = (operands, access) => [{ operands, call: (container, key) => tracer().touch(container, key, access) }];
  switch (op) {
    case "store":
      return [{ operands: 1, call: (value) => tracer().store(arg, value) }];
    case "increment":
      return [{ locals: [arg.slot], call: (value) => tracer().store(arg.slot, (value + arg.by) | 0) }];
    case "loadCell":
      return touching(2, "read");
    case "storeCell":
      return touching(3, "write");
    case "leave":
      return [{ operands: Number(arg.hasResult), call: (result) => tracer().leave(result, typesOf(method.descriptor).result) }];
    case "invoke": {
      const operands = typesOf(arg.descriptor).parameters.length + 1;
      if (arg.name === "<init>" && WRITER.test(arg.owner)) return [{ operands, call: (writer) => tracer().noteWriter(writer) }];
      const access = Object.hasOwn(SUBSCRIPTS, arg.name) && SUBSCRIPTS[arg.name];
      return access && arg.kind === "virtual" && operands > 1 && arg.owner.startsWith("java/") ? touching(operands, access) : [];
    }
    default:
      return [];
  }
}

/**
 * The variables to show at each instruction. Neighbours with the same variables share one list.
 * @param {Method} method
 * @param {Code} code
 */
function scopesOf({ owner, name: methodName }, { instructions, variables = [] }) {
  /** @param {Variable} variable */
  const saysNothing = ({ name, slot }) => name.includes("$") || (name === "this" && owner.layout.length === 0) || (methodName === "main" && slot === 0);
  const shown = variables.filter((variable) => isShown(variable) && !saysNothing(variable)).sort((a, b) => a.slot - b.slot);
  /** @type {Variable[]} */
  let scope = [];
  return instructions.map((_, i) => {
    const now = shown.filter(({ from, to }) => from <= i && i < to);
    if (now.length !== scope.length || now.some((variable, place) => variable !== scope[place])) scope = now;
    return scope;
  });
}

/**
 * A class file has only the lines of statements, so the heading is looked for above the first.
 * @param {Method} method
 * @param {string[]} lines
 * @param {number} first
 */
function headingOf({ owner, name }, lines, first) {
  if (name === "<clinit>") return undefined;
  const isLambda = name.startsWith("lambda$");
  const shown = isLambda ? "람다" : name === "<init>" ? owner.simpleName : name;
  const pattern = isLambda ? /->/ : new RegExp(String.raw`(?:^|[\p{L}\d_>\]]\s)\s*(?<!return\s+|new\s+)${shown.replaceAll("$", "\\$")}\s*\([^;]*(?:\{|[^;]$)`, "u");
  const line = lines.findLastIndex((text, i) => i <= first && pattern.test(text));
  return { name: shown, line: line > 0 ? line : first };
}
