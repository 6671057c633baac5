// A Java virtual machine that translates each method to JavaScript when it is first called.
import { decode } from "../classes/bytecode.js";
import { identifier } from "../classes/class.js";
import { ABSTRACT, NATIVE, STATIC, zeroOf } from "../classes/descriptors.js";
import { Loader } from "../classes/loader.js";
import { literalOf } from "../translator/arithmetic.js";
import { Writer } from "../translator/writer.js";
import { Arrays } from "./arrays.js";
import { Exceptions } from "./exceptions.js";
import { Gauge } from "./gauge.js";
import { lacking, refusing } from "./refusals.js";
import { Stack } from "./stack.js";
import { Strings } from "./strings.js";

/** @import { Tree } from "../../worker/archive.js" */
/** @import { Code, JavaClass, Method, Natives, Runnable, Value } from "../types.js" */

/** These lean on parts of HotSpot that are not here, and might fail in a way that looks like the reader's fault. */
const UNSUPPORTED = /^java\/(?:lang\/(?:invoke\/|reflect\/(?!Array$|Modifier$)|ClassLoader|Module|StackWalker|Process)|util\/(?:ServiceLoader|concurrent\/ForkJoin))/;
/** Natives that only prepare other natives. */
const PREPARATIONS = ["registerNatives", "initIDs", "initNative"];

export class Machine {
  gauge = new Gauge();
  stack = new Stack(this);
  exceptions = new Exceptions(this);
  /** @type {Natives} */
  natives = {};
  /** @type {((method: Method, code: Code) => Code) | undefined} May add probes to the reader's methods. */
  instrument;

  /**
   * @param {Tree} library
   * @param {object} kind
   * @param {boolean} kind.isCounted Whether it counts work, checks every cast and can be reset. The one for javac need not.
   * @param {boolean} kind.isResumable
   */
  constructor(library, { isCounted, isResumable }) {
    this.isCounted = isCounted;
    this.isResumable = isResumable;
    this.classes = new Loader(library, this.link);
    this.arrays = new Arrays(this);
    this.strings = new Strings(this);
  }

  /** Forgets all that any code has done. Translated methods stay, and with them what the engine has learnt. */
  reset() {
    for (const type of this.classes.all) {
      type.reset();
      if (type.mirror) this.#clearMirror(type);
    }
    this.strings.reset();
    this.stack.reset();
  }

  /** @type {(method: Method) => Runnable} */
  link = (method) => (method.run ??= this.#implement(method));

  /** @param {Method} method */
  linkResuming(method) {
    return (method.resume = new Writer(this, method, this.#codeOf(method), true).write());
  }

  /** @param {Method} method */
  isNative(method) {
    return this.isResumable && typeof this.#nativeOf(method) === "function";
  }

  /** @type {(type: JavaClass) => JavaClass} */
  initialize = (type) => {
    if (type.isReady) return type;
    if (type.hasFailed) this.exceptions.raise("java/lang/NoClassDefFoundError", `Could not initialize class ${type.javaName}`);
    type.isReady = true;
    try {
      for (const first of type.isInterface ? [] : initializedBefore(type)) this.initialize(first);
      const initializer = type.methods.get("<clinit>()V");
      if (initializer) this.invoke(initializer);
      return type;
    } catch (caught) {
      const exception = this.exceptions.thrown(caught);
      [type.isReady, type.hasFailed] = [false, true];
      throw this.isInstance(exception, "java/lang/Error") ? exception : this.construct("java/lang/ExceptionInInitializerError", "(Ljava/lang/Throwable;)V", exception);
    }
  };

  /** @type {(value: Value) => JavaClass} */
  typeOf = (value) => value.type ?? this.arrays.kindOf(value).type;

  /**
   * @param {Value} value
   * @param {string} className
   */
  isInstance(value, className) {
    return value !== null && this.typeOf(value).isAssignableTo(this.classes.load(className));
  }

  /** @param {string} className */
  staticsOf(className) {
    return this.initialize(this.classes.load(className)).statics;
  }

  /**
   * @param {Method} method
   * @param {Value[]} args
   */
  invoke(method, ...args) {
    return this.stack.run(this.link(method), args);
  }

  /**
   * Calls the method that a class has, whatever overrides it.
   * @param {string} className
   * @param {string} signature
   * @param {Value[]} args
   */
  call(className, signature, ...args) {
    return this.invoke(methodOf(this.initialize(this.classes.load(className)), signature), ...args);
  }

  /**
   * @param {Value} receiver
   * @param {string} signature
   * @param {Value[]} args
   */
  send(receiver, signature, ...args) {
    return this.invoke(methodOf(this.typeOf(receiver), signature), receiver, ...args);
  }

  /**
   * An instance on which no constructor has run.
   * @param {string} className
   */
  allocate(className) {
    return new (this.blankOf(this.initialize(this.classes.load(className))))();
  }

  /**
   * @param {string} className
   * @param {string} descriptor
   * @param {Value[]} args
   */
  construct(className, descriptor, ...args) {
    const instance = this.allocate(className);
    this.send(instance, `<init>${descriptor}`, ...args);
    return instance;
  }

  /**
   * What makes instances whose fields are zero.
   * @param {JavaClass} type
   * @returns {new () => Value}
   */
  blankOf(type) {
    if (type.blank) return type.blank;
    const statements = type.layout.map(({ key, descriptor }) => `this.${key}=${literalOf(zeroOf(descriptor))};`);
    if (this.isCounted) statements.push(`gauge.bytes+=${type.bytes};`);
    if (this.isResumable) statements.push("this.mark=0;");
    const blank = new Function("gauge", `return function new${type.id}_${identifier(type.simpleName)}(){${statements.join("")}}`)(this.gauge);
    blank.prototype = type.prototype;
    return (type.blank = blank);
  }

  /**
   * Its java.lang.Class, which has it in `mirrored`.
   * @param {JavaClass} type
   */
  mirrorOf(type) {
    if (!type.mirror) {
      type.mirror = Object.assign(new (this.blankOf(this.classes.load("java/lang/Class")))(), { mirrored: type });
      this.#clearMirror(type);
    }
    return type.mirror;
  }

  /** @param {JavaClass} type */
  #clearMirror({ mirror, element }) {
    for (const { key, descriptor } of mirror.type.layout) mirror[key] = zeroOf(descriptor);
    if (element) mirror.$componentType = this.mirrorOf(element);
  }

  /** @param {Method} method */
  #nativeOf({ owner, name, signature }) {
    return this.natives[`${owner.name}.${signature}`] ?? this.natives[`${owner.name}.${name}`];
  }

  /**
   * @param {Method} method
   * @returns {Runnable}
   */
  #implement(method) {
    const { owner, name, flags } = method;
    const native = this.#nativeOf(method);
    if (typeof native === "function") return native;
    if (native) {
      const [className, signature] = native.split(".");
      return this.link(methodOf(this.classes.load(className), signature));
    }
    if (flags & NATIVE && !owner.isOwn && PREPARATIONS.includes(name)) return () => {};
    if (flags & (NATIVE | ABSTRACT) || UNSUPPORTED.test(owner.name)) return refusing(`${owner.name}.${name}`);
    return new Writer(this, method, this.#codeOf(method), false).write();
  }

  /** @param {Method} method */
  #codeOf(method) {
    if (method.code) return method.code;
    return method.owner.isOwn && this.instrument ? this.instrument(method, decode(method)) : decode(method);
  }
}

/**
 * @param {JavaClass} type
 * @param {string} signature
 */
function methodOf(type, signature) {
  const method = type.findMethod(signature);
  if (!method) throw lacking(`${type.name}.${signature}`);
  return method;
}

/**
 * Its parent, and its interfaces that have a default method.
 * @param {JavaClass} type
 */
function initializedBefore(type) {
  /** @param {JavaClass} other */
  const hasDefaults = (other) => other.isInterface && other.hasInitializer && [...other.methods.values()].some(({ flags }) => !(flags & (ABSTRACT | STATIC)));
  return [...type.ancestors].filter((other) => other === type.parent || hasDefaults(other));
}
