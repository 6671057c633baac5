// Two ways to write a method's jumps and handlers. Blocks run fast; a switch can be entered at any label.

/** @import { Code, Handler } from "../types.js" */
/** @import { Flow, Span } from "./flow.js" */
/**
 * @typedef {object} Catching
 * @property {string} thrown An expression for the Java exception that `e` stands for.
 * @property {(handler: Handler) => string} test Whether the handler takes s0.
 */

/**
 * Numbers the places where code can be entered, in their order: each leader, and the return of each call.
 * @param {Code} code
 * @param {Flow} flow
 */
export function labelsOf({ instructions }, { leaders }) {
  /** @type {{ before: number[], after: number[] }} */
  const labels = { before: [], after: [] };
  let next = 0;
  for (let i = 0; i <= instructions.length; i++) {
    labels.before.push(leaders.has(i) ? next++ : -1);
    labels.after.push(["invoke", "dynamic"].includes(instructions[i]?.op) ? next++ : -1);
  }
  return labels;
}

export class Blocks {
  #handlers;
  #catching;
  #waiting;
  /** @type {Span[]} */
  #open = [];
  #endOfTry = "";

  /**
   * @param {Handler[]} handlers
   * @param {Catching} catching
   * @param {Span[]} spans
   */
  constructor(handlers, catching, spans) {
    this.#handlers = handlers;
    this.#catching = catching;
    this.#waiting = spans.toReversed();
  }

  /** @param {number} index */
  leader(index) {
    let code = this.#close(index);
    while (this.#waiting.at(-1)?.from === index) {
      const span = /** @type {Span} */ (this.#waiting.pop());
      this.#open.push(span);
      code += span.isLoop ? `L${index}:for(;;){` : `B${span.to}:{`;
    }
    const covering = this.#handlers.filter(({ from, to }) => from <= index && index < to);
    if (covering.length === 0) return code;
    const choices = covering.map((handler) => `if(${this.#catching.test(handler)})break B${handler.target};`);
    this.#endOfTry = `}catch(e){s0=${this.#catching.thrown};${choices.join("")}throw s0}`;
    return `${code}try{`;
  }

  /**
   * @param {number} from
   * @param {number} target
   */
  jump(from, target) {
    return target > from ? `break B${target};` : `continue L${target};`;
  }

  afterCall() {
    return "";
  }

  /** @param {string} body */
  enclose(body) {
    return body + this.#close(Infinity);
  }

  /** @param {number} index */
  #close(index) {
    let code = this.#endOfTry;
    this.#endOfTry = "";
    while (this.#open.length > 0 && this.#open[this.#open.length - 1].to <= index) code += this.#open.pop()?.isLoop ? "break}" : "}";
    return code;
  }
}

/** Its code begins at the label in `at`, and first throws `pending` there if that is set. */
export class Switch {
  #handlers;
  #catching;
  #labels;

  /**
   * @param {Handler[]} handlers
   * @param {Catching} catching
   * @param {ReturnType<typeof labelsOf>} labels
   */
  constructor(handlers, catching, labels) {
    this.#handlers = handlers;
    this.#catching = catching;
    this.#labels = labels;
  }

  /** @param {number} index */
  leader(index) {
    const label = this.#labels.before[index];
    return `case ${label}:at=${label};`;
  }

  /**
   * @param {number} _
   * @param {number} target
   */
  jump(_, target) {
    return `at=${this.#labels.before[target]};continue;`;
  }

  /** @param {number} index */
  afterCall(index) {
    return `case ${this.#labels.after[index]}:`;
  }

  /** @param {string} body */
  enclose(body) {
    if (this.#handlers.length === 0) return `for(;;)switch(at){${body}}`;
    const { before } = this.#labels;
    const choices = this.#handlers.map(
      (handler) => `if(at>=${before[handler.from]}&&at<${before[handler.to]}&&${this.#catching.test(handler)}){${this.jump(0, handler.target)}}`,
    );
    return `for(;;)try{if(pending)throw pending;switch(at){${body}}}catch(e){pending=null;s0=${this.#catching.thrown};${choices.join("")}throw s0}`;
  }
}
