// A loaded class: its place among the others, its fields and its methods.
import { ABSTRACT, bytesOf, descriptorOf, INTERFACE, isPrimitive, PRIVATE, STATIC, zeroOf } from "./descriptors.js";
import { ClassFile } from "./file.js";

/** @import { Definition, Field, Method, Value } from "../types.js" */

const HEADER_BYTES = 12;
let lastId = 0;

export class JavaClass {
  id = ++lastId;
  /** Whether its initialiser has begun, in this run. */
  isReady = false;
  hasFailed = false;
  /** @type {JavaClass | undefined} Of an array. */
  element = undefined;
  /** @type {JavaClass | undefined} The class of arrays of this one. */
  array = undefined;
  /** @type {Value} Its java.lang.Class, once that was asked for. */
  mirror = undefined;
  /** @type {(new () => Value) | undefined} */
  blank = undefined;

  /**
   * @param {Definition} definition
   * @param {JavaClass | undefined} parent
   * @param {JavaClass[]} interfaces
   * @param {boolean} isOwn Whether it is the reader's.
   */
  constructor(definition, parent, interfaces, isOwn) {
    this.name = definition.name;
    this.flags = definition.flags;
    this.descriptor = descriptorOf(this.name);
    this.file = definition instanceof ClassFile ? definition : undefined;
    this.parent = parent;
    this.isOwn = isOwn;
    this.isInterface = (this.flags & INTERFACE) !== 0;
    /** @type {Set<JavaClass>} With itself, and with interfaces. */
    this.ancestors = new Set(ancestorsOf(parent)).add(this);
    for (const direct of interfaces) for (const ancestor of direct.ancestors) this.ancestors.add(ancestor);
    /** @type {Value} */
    this.prototype = Object.create(parent?.prototype ?? null);
    this.prototype.type = this;

    /** @type {Map<string, Method>} By signature. */
    this.methods = new Map();
    for (const { flags, name, descriptor, attributes, code } of definition.methods) {
      const signature = name + descriptor;
      this.methods.set(signature, { flags, name, descriptor, attributes, code, signature, owner: this, run: undefined, resume: undefined });
    }
    /** @type {boolean} */
    this.hasInitializer = this.methods.has("<clinit>()V") || [...this.ancestors].some((ancestor) => ancestor.hasInitializer);

    /** @type {Field[]} An instance's, with those that it inherits. */
    this.layout = layoutOf(parent);
    /** @type {Field[]} */
    this.staticFields = [];
    for (const { flags, name, descriptor, attributes } of definition.fields) {
      const fields = flags & STATIC ? this.staticFields : this.layout;
      let key = `$${identifier(name)}`;
      while (fields.some((other) => other.key === key)) key += "$";
      fields.push({ flags, name, descriptor, attributes, key, owner: this });
    }
    this.references = this.layout.filter(({ descriptor }) => !isPrimitive(descriptor)).map(({ key }) => key);
    /** An instance's bytes in HotSpot. */
    this.bytes = aligned(this.layout.reduce((sum, { descriptor }) => sum + bytesOf(descriptor), HEADER_BYTES));
    /** @type {Record<string, Value>} Parsed, because an object that grows key by key becomes a slow table. */
    this.statics = JSON.parse(`{${this.staticFields.map(({ key }) => `"${key}":0`)}}`);
    this.reset();
  }

  /** Makes it as it was before any code ran. */
  reset() {
    this.isReady = this.hasFailed = false;
    for (const { key, descriptor } of this.staticFields) this.statics[key] = zeroOf(descriptor);
  }

  /**
   * @param {string} signature
   * @returns {Method | undefined}
   */
  findMethod(signature) {
    for (let type = /** @type {JavaClass | undefined} */ (this); type; type = type.parent) {
      const method = type.methods.get(signature);
      if (method) return method;
    }
    const candidates = [...this.ancestors].flatMap((type) => type.methods.get(signature) ?? []).filter(({ flags }) => !(flags & (STATIC | PRIVATE)));
    const nearest = candidates.filter((method) => !candidates.some((other) => other !== method && other.owner.ancestors.has(method.owner)));
    return nearest.find(({ flags }) => !(flags & ABSTRACT)) ?? nearest[0];
  }

  /**
   * @param {string} name
   * @returns {Field | undefined}
   */
  findField(name) {
    return this.layout.findLast((field) => field.name === name);
  }

  /**
   * @param {string} name
   * @returns {Field | undefined}
   */
  findStatic(name) {
    const own = this.staticFields.find((field) => field.name === name);
    if (own) return own;
    const candidates = [...this.ancestors].flatMap((type) => type.staticFields.filter((field) => field.name === name));
    return candidates.findLast(({ flags }) => !(flags & PRIVATE)) ?? candidates.at(-1);
  }

  /**
   * @param {JavaClass} other
   * @returns {boolean}
   */
  isAssignableTo(other) {
    return this.ancestors.has(other) || Boolean(this.element && other.element && this.element.isAssignableTo(other.element));
  }

  /** As Class.getName gives it. */
  get javaName() {
    return this.name.replaceAll("/", ".");
  }

  /** @returns {string} */
  get simpleName() {
    return this.element ? `${this.element.simpleName}[]` : this.name.replace(/^.*(?:\/|\$\d*)/, "");
  }
}

/** @type {(type?: JavaClass) => Iterable<JavaClass>} */
const ancestorsOf = (type) => type?.ancestors ?? [];
/** @type {(type?: JavaClass) => Field[]} */
const layoutOf = (type) => [...(type?.layout ?? [])];

/** @param {number} bytes */
export function aligned(bytes) {
  return Math.ceil(bytes / 8) * 8;
}

/**
 * A name that JavaScript takes. Two names may give the same.
 * @param {string} name
 */
export function identifier(name) {
  return name.replace(/\W/g, "_");
}
