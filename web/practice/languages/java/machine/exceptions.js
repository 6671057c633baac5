// Java's exceptions are thrown as they are. Whatever else is thrown passes every Java handler by.
import { STRING } from "../classes/descriptors.js";
import { DIVISION_BY_ZERO } from "../translator/arithmetic.js";

/** @import { JavaClass, Method, Value } from "../types.js" */
/** @import { Machine } from "./machine.js" */

/** In the words of V8, SpiderMonkey and JavaScriptCore. */
const USE_OF_NULL = /properties of null|is null$|^null has no properties|of null$|^null is not an object/;
/** As in HotSpot. */
const LONGEST_TRACE = 1024;

export class Exceptions {
  #machine;

  /** @param {Machine} machine */
  constructor(machine) {
    this.#machine = machine;
  }

  /**
   * @param {string} className
   * @param {string} [message]
   */
  create(className, message) {
    const machine = this.#machine;
    return machine.construct(className, `(${STRING})V`, message === undefined ? null : machine.strings.from(message));
  }

  /**
   * @param {string} className
   * @param {string} [message]
   * @returns {never}
   */
  raise(className, message) {
    throw this.create(className, message);
  }

  /**
   * The Java exception that a caught value stands for. If there is none, the value is thrown on.
   * @type {(caught: unknown) => Value}
   */
  thrown = (caught) => {
    if (!(caught instanceof Error)) return caught;
    if (caught === DIVISION_BY_ZERO) return this.create("java/lang/ArithmeticException", caught.message);
    if (caught instanceof TypeError && USE_OF_NULL.test(caught.message)) return this.create("java/lang/NullPointerException");
    throw caught;
  };

  /**
   * Adds one of the reader's calls to the stack trace, as the exception reaches it.
   * @type {(caught: unknown, method: Method, line: number) => Value}
   */
  passing = (caught, method, line) => {
    const exception = this.thrown(caught);
    if ((exception.calls ??= []).length < LONGEST_TRACE) exception.calls.push({ method, line });
    return exception;
  };

  /** @type {(value: Value, type: JavaClass) => never} */
  failCast = (value, type) =>
    this.raise("java/lang/ClassCastException", `class ${this.#machine.typeOf(value).javaName} cannot be cast to class ${type.javaName}`);
}
