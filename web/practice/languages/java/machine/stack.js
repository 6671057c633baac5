// Recursion past the browser's own stack. On a resumable machine, a call that finds the stack full sets itself aside:
// it saves its variables and returns, and so does each of its callers. They are then resumed one by one, innermost first.
// With all calls set aside, their variables can also be read, which heap.js needs.

/** @import { Point, Runnable, Value } from "../types.js" */
/** @import { Machine } from "./machine.js" */
/** @typedef {{ saved: Value[], next: number }} Segment Each call is its Point and then its values, innermost first. */

/** The words of the browser's stack that calls may fill. Every engine has several times as many. */
const WINDOW = 10_000;
/** The bytes of a frame in HotSpot, and those for each local: at the least, and at the most once it is compiled. */
const [LEAST, MOST] = [{ frame: 16, local: 4 }, { frame: 64, local: 8 }];

export class Stack {
  /** In words. */
  depth = 0;
  /** A call deeper than this sets itself aside. At 0, loops do too. */
  limit = WINDOW;
  isUnwinding = false;
  /** The bytes of the running thread's stack. */
  size = Infinity;
  /** The most bytes that HotSpot's stack may have had, and whether that was more than its size. */
  peak = 0;
  mayHaveOverflowed = false;
  #machine;
  /** @type {Segment[]} */
  #segments = [];
  /** @type {Value[]} */
  #saving = [];
  #calls = 0;
  #locals = 0;
  #nesting = 0;
  /** @type {(() => void) | undefined} */
  #visitor;

  /** @param {Machine} machine */
  constructor(machine) {
    this.#machine = machine;
  }

  reset() {
    this.depth = this.peak = this.#calls = this.#locals = this.#nesting = 0;
    this.isUnwinding = this.mayHaveOverflowed = false;
    [this.limit, this.#segments, this.#saving, this.#visitor] = [WINDOW, [], [], undefined];
  }

  /**
   * Begins to set a call aside, and returns the list for its values.
   * @param {Point} point
   */
  pause(point) {
    this.isUnwinding = true;
    this.#calls++;
    this.#locals += point.locals;
    this.#saving.push(point);
    return this.#saving;
  }

  /**
   * Has the program pause soon, for a visitor that reads `values`.
   * @param {() => void} visitor
   */
  interrupt(visitor) {
    this.#visitor = visitor;
    this.limit = 0;
  }

  /** Whether some calls wait under JavaScript's, as during a class's initialiser, where `values` misses them. */
  get hasHiddenCalls() {
    return this.#nesting > 1;
  }

  /** The variables of the calls that are set aside. */
  *values() {
    for (const { saved, next } of this.#segments) {
      for (let at = next; at < saved.length; at += 1 + saved[at].size) yield* saved.slice(at + 1, at + 1 + saved[at].size);
    }
  }

  /**
   * Runs a method to its end. JavaScript calls Java only through this.
   * @param {Runnable} run
   * @param {Value[]} args
   */
  run(run, args) {
    if (!this.#machine.isResumable) return run(...args);
    const [depth, limit, floor] = [this.depth, this.limit, this.#segments.length];
    this.#nesting++;
    this.limit &&= depth + WINDOW;
    try {
      const result = run(...args);
      return this.isUnwinding ? this.#resumeAll(floor, depth) : result;
    } finally {
      this.#nesting--;
      this.depth = depth;
      this.limit = this.#visitor ? 0 : limit || depth + WINDOW;
    }
  }

  /**
   * @param {number} floor How many segments belong to outer runs.
   * @param {number} depth
   */
  #resumeAll(floor, depth) {
    const { exceptions } = this.#machine;
    const segments = this.#segments;
    let result, exception;
    while (this.isUnwinding || segments.length > floor) {
      if (this.isUnwinding) exception = this.#endUnwinding(depth);
      const segment = segments[segments.length - 1];
      const { saved, next } = segment;
      /** @type {Point} */
      const point = saved[next];
      if ((segment.next += 1 + point.size) === saved.length) segments.pop();
      this.#calls--;
      this.#locals -= point.locals;
      // Throwing through millions of calls would take too long.
      if (exception && !point.isGuarded) {
        if (point.line) exceptions.passing(exception, point.method, point.line);
        continue;
      }
      this.depth = depth;
      try {
        const resume = point.method.resume ?? this.#machine.linkResuming(point.method);
        result = resume(saved, next + 1, point.label, point.line, result, exception);
        exception = undefined;
      } catch (caught) {
        exception = exceptions.thrown(caught);
      }
    }
    if (exception) throw exception;
    return result;
  }

  /**
   * @param {number} depth
   * @returns {Value} the exception, if the stack has overflowed
   */
  #endUnwinding(depth) {
    this.#segments.push({ saved: this.#saving.slice(), next: 0 });
    this.#saving.length = 0;
    this.isUnwinding = false;
    [this.depth, this.limit] = [depth, depth + WINDOW];
    const visitor = this.#visitor;
    this.#visitor = undefined;
    visitor?.();
    const [least, most] = [LEAST, MOST].map(({ frame, local }) => frame * this.#calls + local * this.#locals);
    this.peak = Math.max(this.peak, Math.min(most, this.size));
    this.mayHaveOverflowed ||= most > this.size;
    return least > this.size ? this.#machine.exceptions.create("java/lang/StackOverflowError") : undefined;
  }
}
