// Finds the library's classes and the reader's, and gives their instances their methods.
import { lacking } from "../machine/refusals.js";
import { identifier, JavaClass } from "./class.js";
import { ABSTRACT, FINAL, PRIMITIVES, PRIVATE, PROTECTED, PUBLIC, STATIC } from "./descriptors.js";
import { ClassFile } from "./file.js";

/** @import { Definition, Method, Runnable } from "../types.js" */
/** @import { Tree } from "../../worker/archive.js" */

const NO_MEMBERS = { flags: PUBLIC | FINAL | ABSTRACT, interfaceNames: [], fields: [], methods: [] };

export class Loader {
  #library;
  #link;
  /** @type {Tree} */
  #program = {};
  /** @type {Map<string, JavaClass>} */
  #classes = new Map();
  /** @type {Map<string, JavaClass>} By descriptor. */
  #primitives = new Map();
  /** @type {Map<string, string>} */
  #keys = new Map();

  /**
   * @param {Tree} library
   * @param {(method: Method) => Runnable} link
   */
  constructor(library, link) {
    this.#library = library;
    this.#link = link;
    for (const [descriptor, name] of Object.entries(PRIMITIVES)) {
      this.#primitives.set(descriptor, Object.assign(new JavaClass({ ...NO_MEMBERS, name }, undefined, [], false), { descriptor }));
    }
  }

  /** Those loaded so far. */
  get all() {
    return this.#classes.values();
  }

  /**
   * Forgets the reader's classes, and takes others.
   * @param {Tree} program
   */
  replaceProgram(program) {
    for (const [name, type] of this.#classes) if (type.isOwn) this.#classes.delete(name);
    this.#program = program;
  }

  /** @param {string} name Not an array's. */
  has(name) {
    const path = `${name}.class`;
    return (this.#library[path] ?? this.#program[path])?.length > 0;
  }

  /**
   * @param {string} name Such as java/lang/String or [I.
   * @returns {JavaClass}
   */
  load(name) {
    const loaded = this.#classes.get(name);
    if (loaded) return loaded;
    if (name[0] === "[") return this.arrayOf(this.ofDescriptor(name.slice(1)));
    if (!this.has(name)) throw lacking(name);
    const path = `${name}.class`;
    return this.define(new ClassFile(this.#library[path] ?? this.#program[path]), !this.#library[path]);
  }

  /** @param {string} descriptor */
  ofDescriptor(descriptor) {
    return this.#primitives.get(descriptor) ?? this.load(descriptor[0] === "L" ? descriptor.slice(1, -1) : descriptor);
  }

  /** @param {JavaClass} element */
  arrayOf(element) {
    if (!element.array) {
      const definition = { ...NO_MEMBERS, name: `[${element.descriptor}`, parentName: "java/lang/Object", interfaceNames: ["java/lang/Cloneable", "java/io/Serializable"] };
      element.array = Object.assign(this.define(definition, element.isOwn), { element });
    }
    return element.array;
  }

  /**
   * @param {Definition} definition
   * @param {boolean} isOwn
   */
  define(definition, isOwn) {
    const parent = definition.parentName ? this.load(definition.parentName) : undefined;
    const type = new JavaClass(definition, parent, definition.interfaceNames.map((name) => this.load(name)), isOwn);
    if (!type.isInterface) this.#fillPrototype(type);
    this.#classes.set(type.name, type);
    return type;
  }

  /**
   * The property under which instances have a method.
   * @param {Method} method
   */
  keyOf({ name, signature }) {
    let key = this.#keys.get(signature);
    if (!key) this.#keys.set(signature, (key = `${identifier(name)}_${this.#keys.size}`));
    return key;
  }

  /** @param {JavaClass} type */
  #fillPrototype(type) {
    for (const ancestor of type.ancestors) {
      if (type.parent?.ancestors.has(ancestor)) continue;
      type.prototype[`is${ancestor.id}`] = true;
      for (const method of ancestor.methods.values()) {
        if (method.flags & (STATIC | PRIVATE | ABSTRACT) || method.name === "<init>") continue;
        if (ancestor !== type && type.findMethod(method.signature) !== method) continue;
        if (type.isOwn) refuseFalseOverride(type, method);
        this.#install(type.prototype, method);
      }
    }
  }

  /**
   * A method is translated when it is first asked for.
   * @param {object} prototype
   * @param {Method} method
   */
  #install(prototype, method) {
    const key = this.keyOf(method);
    const get = () => {
      const value = this.#link(method);
      Object.defineProperty(prototype, key, { value });
      return value;
    };
    Object.defineProperty(prototype, key, { get, configurable: true });
  }
}

/**
 * A method that only its package sees is not overridden from outside, but a prototype would let it be.
 * @param {JavaClass} type
 * @param {Method} method
 */
function refuseFalseOverride(type, method) {
  const hidden = type.parent?.findMethod(method.signature);
  if (hidden && !hidden.owner.isOwn && !(hidden.flags & (PUBLIC | PROTECTED | PRIVATE))) throw lacking(`${type.name}.${method.name}`);
}
