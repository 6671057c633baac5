// Types as class files write them: I, [J, Ljava/lang/String; and (II)V.

/** @type {Record<string, string>} */
export const PRIMITIVES = { I: "int", J: "long", D: "double", F: "float", Z: "boolean", B: "byte", C: "char", S: "short", V: "void" };

/** @type {Record<string, string>} The class that boxes each primitive. */
export const BOXES = Object.fromEntries(
  Object.entries({ I: "Integer", J: "Long", D: "Double", F: "Float", Z: "Boolean", B: "Byte", C: "Character", S: "Short" }).map(
    ([type, box]) => [type, `java/lang/${box}`],
  ),
);

/** @type {Record<string, number>} */
const BYTES = { J: 8, D: 8, C: 2, S: 2, B: 1, Z: 1 };

export const [OBJECT, STRING] = ["Ljava/lang/Object;", "Ljava/lang/String;"];
export const [PUBLIC, PRIVATE, PROTECTED, STATIC, FINAL, NATIVE, INTERFACE, ABSTRACT, SYNTHETIC, ENUM] = [1, 2, 4, 8, 16, 0x100, 0x200, 0x400, 0x1000, 0x4000];

/** @type {Map<string, { parameters: string[], result: string }>} */
const parsed = new Map();

/** @param {string} descriptor Of a method. */
export function typesOf(descriptor) {
  let types = parsed.get(descriptor);
  if (!types) {
    const end = descriptor.indexOf(")");
    types = { parameters: descriptor.slice(1, end).match(/\[*(?:L[^;]+;|.)/g) ?? [], result: descriptor.slice(end + 1) };
    parsed.set(descriptor, types);
  }
  return types;
}

/**
 * How many slots of locals or operands a value takes.
 * @param {string} type
 */
export function widthOf(type) {
  return type === "J" || type === "D" ? 2 : type === "V" ? 0 : 1;
}

/** @param {string} type */
export function zeroOf(type) {
  return type === "J" ? 0n : isPrimitive(type) ? 0 : null;
}

/**
 * The bytes of a field or a cell in HotSpot, whose references are compressed.
 * @param {string} type
 */
export function bytesOf(type) {
  return BYTES[type] ?? 4;
}

/** @param {string} type */
export function isPrimitive(type) {
  return type.length === 1;
}

/** @param {string} type An object's or an array's. */
export function classNameOf(type) {
  return type[0] === "L" ? type.slice(1, -1) : type;
}

/** @param {string} className */
export function descriptorOf(className) {
  return className[0] === "[" ? className : `L${className};`;
}

/**
 * The slot of each argument of a method, with its receiver first.
 * @param {import("../types.js").Member} method
 */
export function parameterSlots({ flags, descriptor }) {
  let next = 0;
  return [...(flags & STATIC ? [] : [OBJECT]), ...typesOf(descriptor).parameters].map((type) => (next += widthOf(type)) - widthOf(type));
}
