// Tells the recorder what the probes in a reader's methods report, and keeps a copy of their locals for it.
import { Recorder } from "../../recording/recorder.js";
import { ENUM, STRING, SYNTHETIC } from "../classes/descriptors.js";
import { Buffers } from "./buffers.js";
import { isShown, see } from "./values.js";

/** @import { Access, Plan } from "../../recording/types.js" */
/** @import { Machine } from "../machine/machine.js" */
/** @import { System } from "../natives/system.js" */
/** @import { Field, Value, Variable } from "../types.js" */
/**
 * @typedef {object} Frame
 * @property {Value[]} values By slot.
 * @property {Variable[]} scope
 * @property {number} line
 * @property {boolean} hasMoved Whether the line has changed since the last jump back.
 * @property {boolean} isCall A class's initialiser is none.
 */

export class Tracer {
  /** @type {Frame[]} */
  #callers = [];
  /** @type {Frame} */
  #frame = { values: [], scope: [], line: 0, hasMoved: false, isCall: false };
  #buffers = new Buffers();
  #recorder;

  /**
   * @param {Machine} machine Once its system has started.
   * @param {System} system
   * @param {Plan} plan
   * @param {string[]} classNames The reader's.
   */
  constructor(machine, system, plan, classNames) {
    const fields = classNames
      .flatMap((name) => machine.classes.load(name).staticFields)
      .filter((field) => !(field.flags & (SYNTHETIC | ENUM)) && isShown(field));
    const globals = fields.map((field) => {
      const isOnly = fields.find(({ name }) => name === field.name) === field;
      return { name: isOnly ? field.name : `${field.owner.simpleName}.${field.name}`, field, constant: constantOf(machine, field) };
    });
    this.#buffers.add(machine.staticsOf("java/lang/System").$out);
    this.#recorder = new Recorder(plan, {
      globals: () => globals.map(({ name, field, constant }) => [name, see(constant ?? field.owner.statics[field.key], field.descriptor)]),
      printed: () => system.written + this.#buffers.count(system.written),
    });
  }

  /**
   * @param {{ name: string, line: number } | undefined} heading undefined for a class's initialiser
   * @param {Variable[]} scope
   * @param {Value[]} values
   */
  enter(heading, scope, values) {
    const frame = { values, scope, line: 0, hasMoved: false, isCall: heading !== undefined };
    this.#callers.push(this.#frame);
    this.#frame = frame;
    if (heading) this.#recorder.enter(heading.name, heading.line, () => frame.scope.map(({ name, slot, descriptor }) => [name, see(values[slot], descriptor)]));
  }

  /**
   * @param {number} line 0 where no step should begin
   * @param {Variable[]} scope
   */
  arrive(line, scope) {
    const frame = this.#frame;
    if (scope !== frame.scope && frame.scope.some((variable) => !scope.includes(variable))) this.#recorder.settle();
    frame.scope = scope;
    if (!line) return;
    frame.hasMoved ||= line !== frame.line;
    this.#recorder.line((frame.line = line));
  }

  /** The passes of a loop on one line are steps of their own. */
  repeat() {
    if (!this.#frame.hasMoved) this.#recorder.settle();
    this.#frame.hasMoved = false;
  }

  /**
   * @param {number} slot
   * @param {Value} value
   */
  store(slot, value) {
    this.#frame.values[slot] = value;
  }

  /**
   * @param {Value} container
   * @param {Value} key An index, or an object.
   * @param {Access} access
   */
  touch(container, key, access) {
    const seen = this.#recorder.wantsTouches && see(container);
    if (typeof seen === "object" && "at" in seen === (typeof key === "number")) this.#recorder.touch(seen, typeof key === "number" ? key : see(key), access);
  }

  /** @param {Value} writer */
  noteWriter(writer) {
    this.#buffers.add(writer);
  }

  /**
   * @param {Value} result
   * @param {string} type
   */
  leave(result, type) {
    if (!this.#frame.isCall) return this.unwind();
    this.#recorder.leave(type !== "V" && this.#recorder.isKeeping ? see(result, type) : undefined);
    this.#pop();
  }

  unwind() {
    const { isCall } = this.#frame;
    this.#pop();
    // With no call open, this only makes the recorder forget the line.
    if (isCall || this.#callers.length === 0) this.#recorder.unwind();
  }

  finish() {
    return this.#recorder.finish();
  }

  #pop() {
    this.#frame = this.#callers.pop() ?? this.#frame;
  }
}

/**
 * javac writes a constant wherever it is used, so its field is never set.
 * @param {Machine} machine
 * @param {Field} field
 */
function constantOf({ strings }, { owner: { file }, attributes: { ConstantValue }, descriptor }) {
  const constant = ConstantValue ? file?.constant(file.cursor(ConstantValue).u2()) : undefined;
  return constant && descriptor === STRING ? strings.constant(constant.text) : constant;
}
