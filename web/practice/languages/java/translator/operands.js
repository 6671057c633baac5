// The operand stack while a method is translated. It holds expressions, which are evaluated as late as their order allows.

/** How soon an operand may go stale: never, when a local changes (the next two), or at any statement. */
export const [FIXED, LOCAL, PURE, EFFECT] = [0, 1, 2, 3];
/** Longer expressions are cut, since an engine parses them by recursion. */
const LONGEST = 400;

/**
 * @typedef {object} Operand
 * @property {string} code Safe beside any operator. Up to LOCAL it is a name or a literal.
 * @property {number} width
 * @property {number} kind
 */

export class Operands {
  /** @type {Operand[]} */
  #stack = [];
  #emit;
  #nextTemporary = 0;
  /** How many variables t0, t1, … and s0, s1, … the code needs. An exception arrives in s0. */
  temporaries = 0;
  shared = 1;

  /** @param {(statement: string) => void} emit */
  constructor(emit) {
    this.#emit = emit;
  }

  get widths() {
    return this.#stack.map(({ width }) => width);
  }

  /**
   * @param {string} code
   * @param {number} width
   * @param {number} kind
   */
  push(code, width, kind) {
    this.#stack.push({ code, width, kind });
    if (code.length > LONGEST) this.name(1);
  }

  pop() {
    return /** @type {Operand} */ (this.#stack.pop());
  }

  /** @param {number} count */
  take(count) {
    return this.#stack.splice(this.#stack.length - count);
  }

  /**
   * How many operands fill the top slots.
   * @param {number} slots
   */
  countOf(slots) {
    let count = 0;
    while (slots > 0) slots -= this.#stack[this.#stack.length - ++count].width;
    return count;
  }

  /**
   * Evaluates, in their order, the operands of a kind or a later one.
   * @param {number} kind
   */
  settle(kind) {
    for (const operand of this.#stack) if (operand.kind >= kind) this.#evaluate(operand);
  }

  /**
   * Gives the top operands names, so that code can use them twice. They stay on the stack.
   * @param {number} count
   */
  name(count, kind = PURE) {
    this.settle(EFFECT);
    const top = this.#stack.slice(this.#stack.length - count);
    for (const operand of top) if (operand.kind >= kind) this.#evaluate(operand);
    return top.map(({ code }) => code);
  }

  /** Moves the operands to s0, s1, …, where code that is reached from elsewhere expects them. Returns those names. */
  share() {
    for (const [i, { code }] of this.#stack.entries()) if (code !== `s${i}`) this.#emit(`s${i}=${code};`);
    this.restore(this.widths);
    return this.#stack.map(({ code }) => code);
  }

  /** @param {number[]} widths Of operands that are in s0, s1, … */
  restore(widths) {
    this.#stack = widths.map((width, i) => ({ code: `s${i}`, width, kind: FIXED }));
    this.shared = Math.max(this.shared, widths.length);
  }

  /** Call it between instructions. */
  reuseTemporaries() {
    if (this.#stack.length === 0) this.#nextTemporary = 0;
  }

  /** @param {Operand} operand */
  #evaluate(operand) {
    const name = `t${this.#nextTemporary++}`;
    this.temporaries = Math.max(this.temporaries, this.#nextTemporary);
    this.#emit(`${name}=${operand.code};`);
    operand.code = name;
    operand.kind = FIXED;
  }
}
