// Writes one method as one JavaScript function.
//
// In that function l0, l1, … are the locals, s0, s1, … and t0, t1, … hold operands, and k0, k1, … are constants.
// `w` is the work not yet charged, `ln` the reader's line, `d` the depth of the stack, and `r` a call's result.
import { Stop } from "../../worker/endings.js";
import { identifier } from "../classes/class.js";
import { parameterSlots } from "../classes/descriptors.js";
import { shareOf } from "./costs.js";
import { flowOf, spansOf } from "./flow.js";
import { Blocks, labelsOf, Switch } from "./layouts.js";
import { EFFECT, Operands } from "./operands.js";
import { OPERATIONS } from "./operations.js";

/** @import { Machine } from "../machine/machine.js" */
/** @import { Code, Handler, Method, Point, Probe, Runnable } from "../types.js" */

/** A loop charges its work once it has this much. */
const LOOP_WORK = 1 << 17;
/** The words that an engine's frame has beside its variables. */
const FRAME_WORDS = 24;
/** An engine shares what it learns between functions of the same text, so each gets a number. */
let functions = 0;

/** @type {(prefix: string, count: number) => string[]} */
const numbered = (prefix, count) => Array.from({ length: count }, (_, i) => prefix + i);

export class Writer {
  /** The instruction that is being written. */
  index = 0;
  operands = new Operands((statement) => void (this.#body += statement));
  #body = "";
  /** @type {Map<unknown, string>} */
  #constants = new Map();
  /** @type {Map<number, number[]>} The widths of the operands with which each leader is reached. */
  #arrivals = new Map();
  #isReachable = true;
  #work = 0;
  #line = 0;
  #flow;
  #labels;
  #layout;
  #share;
  #resumes;

  /**
   * @param {Machine} machine
   * @param {Method} method
   * @param {Code} code
   * @param {boolean} resumes Whether to write the form that goes on with a call that was set aside.
   */
  constructor(machine, method, code, resumes) {
    this.machine = machine;
    this.method = method;
    this.code = code;
    this.#resumes = resumes;
    this.name = `${identifier(`${method.owner.simpleName}_${method.name}`)}_${++functions}`.replace(/^\d/, "_");
    /** How the function calls itself, if it can. */
    this.self = resumes ? undefined : this.name;
    this.#share = machine.isCounted ? shareOf(method) : 0;
    this.#flow = flowOf(code);
    const spans = resumes ? undefined : spansOf(this.#flow);
    this.#labels = machine.isResumable || !spans ? labelsOf(code, this.#flow) : { before: [], after: [] };
    const catching = { thrown: this.#thrown(), test: (/** @type {Handler} */ handler) => this.#catches(handler) };
    this.#layout = spans ? new Blocks(code.handlers, catching, spans) : new Switch(code.handlers, catching, this.#labels);
    for (const { target } of code.handlers) this.#arrivals.set(target, [1]);
  }

  /** @returns {Runnable} */
  write() {
    for (; this.index < this.code.instructions.length; this.index++) {
      if (this.#flow.leaders.has(this.index)) this.#beginLeader();
      if (this.#isReachable) this.#writeInstruction();
    }
    let body = this.#layout.enclose(this.#body);
    if (this.#hasLines) body = `try{${body}}catch(e){throw ${this.#thrown()}}`;
    const source = `"use strict";return (function ${this.name}${this.#resumes ? this.#resumingHead() : this.#head()}${body}})`;
    return new Function(...this.#constants.values(), source)(...this.#constants.keys());
  }

  /**
   * The name under which the code reaches a value.
   * @param {unknown} value
   */
  use = (value) => {
    let name = this.#constants.get(value);
    if (!name) this.#constants.set(value, (name = `k${this.#constants.size}`));
    return name;
  };

  /** @param {string} code */
  statement(code) {
    this.operands.settle(EFFECT);
    this.#body += code;
  }

  /** @param {number} cost */
  charge(cost) {
    this.#work += cost * this.#share;
  }

  /**
   * The statements of a jump. Pop the operands of its condition first.
   * @param {number} target
   */
  jump(target) {
    this.operands.share();
    this.#arrivals.set(target, this.operands.widths);
    return this.#addWork() + this.#layout.jump(this.index, target);
  }

  /**
   * Writes a statement after which the next instruction does not run.
   * @param {string} code
   */
  end(code) {
    this.statement(code);
    this.#isReachable = false;
  }

  /** The statement that charges all the work so far. */
  payment() {
    return this.machine.isCounted ? `${this.use(this.machine.gauge.spend)}(w+${Math.ceil(this.#work)});` : "";
  }

  /**
   * @param {string} code A call whose arguments have been popped.
   * @param {number} width Of its result.
   * @param {boolean} mayPause Whether it runs Java code.
   */
  call(code, width, mayPause) {
    if (!mayPause || !this.machine.isResumable) return width ? this.operands.push(code, width, EFFECT) : this.statement(`${code};`);
    const stack = this.use(this.machine.stack);
    const pause = this.#pause(this.#labels.after[this.index], this.operands.share());
    this.#body += `${stack}.depth=d;r=${code};if(${stack}.isUnwinding){${this.payment()}${pause}}${this.#layout.afterCall(this.index)}`;
    if (!width) return;
    this.operands.push("r", width, EFFECT);
    this.operands.settle(EFFECT);
  }

  get #hasLines() {
    return this.code.instructions[0].line !== undefined;
  }

  #beginLeader() {
    if (this.#isReachable) {
      this.operands.share();
      this.#body += this.#addWork();
    } else {
      const widths = this.#arrivals.get(this.index);
      this.#isReachable = widths !== undefined;
      this.operands.restore(widths ?? []);
    }
    this.#work = this.#line = 0;
    this.#body += this.#layout.leader(this.index);
    if (!this.#isReachable || !this.#flow.loops.has(this.index) || !this.machine.isCounted) return;
    const { stack, isResumable } = this.machine;
    const pause = isResumable ? `if(${this.use(stack)}.limit===0){${this.#pause(this.#labels.before[this.index], this.operands.share())}}` : "";
    this.#body += `if(w>${LOOP_WORK}){${this.payment()}w=0;${pause}}`;
  }

  #writeInstruction() {
    const { op, arg, line, probes } = this.code.instructions[this.index];
    this.operands.reuseTemporaries();
    if (line && line !== this.#line) this.statement(`ln=${(this.#line = line)};`);
    if (probes) for (const probe of probes) this.statement(this.#probe(probe));
    try {
      OPERATIONS[op](this, /** @type {never} */ (arg));
    } catch (error) {
      if (!(error instanceof Stop)) throw error;
      // What the page lacks matters only if it is reached.
      this.end(`throw ${this.use(error)};`);
    }
  }

  /** @param {Probe} probe */
  #probe({ call, locals = [], operands = 0 }) {
    return `${this.use(call)}(${[...locals.map((slot) => `l${slot}`), ...this.operands.name(operands)]});`;
  }

  #addWork() {
    return this.#work > 0 ? `w+=${Math.ceil(this.#work)};` : "";
  }

  /**
   * The statement that sets this call aside.
   * @param {number} label
   * @param {string[]} operands
   */
  #pause(label, operands, line = this.#line) {
    const { locals, handlers } = this.code;
    const isGuarded = label >= 0 && handlers.some(({ from, to }) => from <= this.index && this.index < to);
    /** @type {Point} */
    const point = { method: this.method, label: Math.max(label, 0), line, locals, size: locals + operands.length, isGuarded };
    return `${this.use(this.machine.stack)}.pause(${this.use(point)}).push(${[...numbered("l", locals), ...operands]});return;`;
  }

  #thrown() {
    const { thrown, passing } = this.machine.exceptions;
    // A call is one line of the stack trace, however many of its handlers see the exception.
    return this.#hasLines ? `(seen=e===seen?e:${this.use(passing)}(e,${this.use(this.method)},ln))` : `${this.use(thrown)}(e)`;
  }

  /** @param {Handler} handler */
  #catches({ className }) {
    if (!className) return "true";
    return this.machine.classes.has(className) ? `s0.is${this.machine.classes.load(className).id}` : "false";
  }

  #head() {
    const parameters = parameterSlots(this.method).map((slot) => `l${slot}`);
    const others = numbered("l", this.code.locals).filter((name) => !parameters.includes(name));
    const isSwitch = this.#layout instanceof Switch;
    let code = `(${parameters}){var ${[...others, ...numbered("s", this.operands.shared), ...this.#variables()]}${isSwitch ? ",at=0,pending" : ""};`;
    if (this.#hasLines) code += "var ln;";
    if (this.code.entry) code += this.#probe(this.code.entry);
    if (!this.machine.isResumable) return code;
    return `${code}var r;if(d>${this.use(this.machine.stack)}.limit){${this.#pause(-1, [], 0)}}`;
  }

  #resumingHead() {
    const saved = [...numbered("l", this.code.locals), ...numbered("s", this.operands.shared)];
    return `(saved,first,at,ln,r,pending){var ${[...saved.map((name, i) => `${name}=saved[first+${i}]`), ...this.#variables()]};`;
  }

  #variables() {
    const { machine, operands } = this;
    const names = numbered("t", operands.temporaries);
    if (machine.isCounted) names.push("w=0");
    if (this.#hasLines) names.push("seen");
    if (machine.isResumable) names.push(`d=${this.use(machine.stack)}.depth+${FRAME_WORDS + this.code.locals + operands.shared + operands.temporaries}`);
    return names;
  }
}
