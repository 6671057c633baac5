// The dynamic calls that javac writes: for joining strings, for a record's methods, and for lambdas.
import { BOXES, isPrimitive, OBJECT, typesOf } from "../classes/descriptors.js";
import { COSTS } from "../translator/costs.js";
import { linkLambda } from "./lambdas.js";
import { lacking } from "./refusals.js";

/** @import { ClassFile } from "../classes/file.js" */
/** @import { Field, JavaClass, Runnable, Site, Value } from "../types.js" */
/** @import { Machine } from "./machine.js" */

/** In a recipe for joining, these stand for the next argument and the next constant. */
const [ARGUMENT, CONSTANT] = ["\u0001", "\u0002"];

/**
 * @param {Machine} machine
 * @param {JavaClass} owner
 * @param {Site} site
 * @returns {Runnable}
 */
export function linkSite(machine, owner, site) {
  const [linker, ...constants] = /** @type {ClassFile} */ (owner.file).bootstrap(site.bootstrap);
  switch (linker.owner) {
    case "java/lang/invoke/StringConcatFactory":
      return joiner(machine, typesOf(site.descriptor).parameters, constants.map(({ text }) => text));
    case "java/lang/invoke/LambdaMetafactory":
      return linkLambda(machine, owner, site, constants);
    case "java/lang/runtime/ObjectMethods":
      return recordMethods(machine, owner)[site.name];
    default:
      throw lacking(linker.owner);
  }
}

/**
 * @param {Machine} machine
 * @param {string[]} types
 * @param {string[]} texts
 * @returns {Runnable}
 */
function joiner({ strings, gauge }, types, [recipe, ...constants]) {
  const between = recipe.split(ARGUMENT).map((text) => text.replaceAll(CONSTANT, () => String(constants.shift())));
  return (...args) => {
    const pieces = [between[0]];
    for (let i = 0; i < args.length; i++) pieces.push(strings.show(args[i], types[i]), between[i + 1]);
    gauge.spend(COSTS.copy * pieces.length);
    return strings.join(pieces);
  };
}

/**
 * @param {Machine} machine
 * @param {JavaClass} type
 * @returns {Record<string, Runnable>}
 */
function recordMethods(machine, type) {
  const { strings, gauge } = machine;
  const fields = type.layout;
  const cost = COSTS.call * fields.length;
  /** @type {(value: Value, field: Field) => number} */
  const hash = (value, { descriptor }) => {
    if (descriptor === "I") return value;
    return isPrimitive(descriptor) ? machine.call(BOXES[descriptor], `hashCode(${descriptor})I`, value) : machine.call("java/util/Objects", `hashCode(${OBJECT})I`, value);
  };
  /** @type {(a: Value, b: Value, field: Field) => boolean} */
  const areEqual = (a, b, { descriptor }) =>
    isPrimitive(descriptor) ? Object.is(a, b) : machine.call("java/util/Objects", `equals(${OBJECT}${OBJECT})Z`, a, b) !== 0;
  return {
    toString(/** @type {Value} */ record) {
      const parts = fields.flatMap(({ name, key, descriptor }, i) => [`${i ? ", " : ""}${name}=`, strings.show(record[key], descriptor)]);
      return strings.join([`${type.simpleName}[`, ...parts, "]"]);
    },
    hashCode(record) {
      gauge.spend(cost);
      return fields.reduce((sum, field) => (Math.imul(sum, 31) + hash(record[field.key], field)) | 0, 0);
    },
    equals(record, other) {
      gauge.spend(cost);
      return Number(other?.type === type && fields.every((field) => areEqual(record[field.key], other[field.key], field)));
    },
  };
}
