// A lambda is an instance of a class that is made for it, whose methods are translated like any other.
import { BOXES, classNameOf, descriptorOf, FINAL, isPrimitive, PRIMITIVES, PUBLIC, STATIC, SYNTHETIC, typesOf, widthOf } from "../classes/descriptors.js";
import { CONVERSIONS } from "../translator/arithmetic.js";

/** @import { Formula, JavaClass, Member, Method, Operation, Reference, Runnable, Site } from "../types.js" */
/** @import { Machine } from "./machine.js" */
/** @typedef {Reference & { kind: number }} Handle */

const [STATIC_HANDLE, SPECIAL_HANDLE, CONSTRUCTOR_HANDLE] = [6, 7, 8];
const SERIALIZABLE = 1;
/** @type {Operation} */
const DUPLICATE = { op: "copy", arg: { slots: 1, under: 0 } };
let lambdas = 0;

/**
 * @param {Machine} machine
 * @param {JavaClass} owner
 * @param {Site} site
 * @param {any[]} constants The arguments of LambdaMetafactory.
 * @returns {Runnable} what makes the lambda from the values that it captures
 */
export function linkLambda(machine, owner, site, [erased, target, exact, flags, ...extras]) {
  const name = `${owner.name}$$Lambda$${++lambdas}`;
  const { parameters: capturedTypes, result } = typesOf(site.descriptor);
  const captured = capturedTypes.map((descriptor, i) => ({ owner: name, name: `captured${i}`, descriptor }));
  const descriptors = [erased, ...extras].flatMap((constant) => constant.methodType ?? []);
  const factory = member(STATIC, "create", site.descriptor, creating(name, captured));
  const definition = {
    name,
    flags: FINAL | SYNTHETIC,
    parentName: "java/lang/Object",
    interfaceNames: [classNameOf(result), ...(flags & SERIALIZABLE ? ["java/io/Serializable"] : []), ...extras.flatMap((constant) => constant.className ?? [])],
    fields: captured.map((field) => ({ ...field, flags: FINAL, attributes: {} })),
    methods: [factory, ...descriptors.map((descriptor) => member(PUBLIC, site.name, descriptor, forwarding(captured, descriptor, exact.methodType, target)))],
  };
  const type = machine.classes.define(definition, owner.isOwn);
  if (captured.length > 0) return machine.link(/** @type {Method} */ (type.findMethod(factory.name + factory.descriptor)));
  const only = new (machine.blankOf(type))();
  return () => only;
}

/**
 * @param {number} flags
 * @param {string} name
 * @param {string} descriptor
 * @param {Operation[]} instructions
 * @returns {Member}
 */
function member(flags, name, descriptor, instructions) {
  const locals = typesOf(descriptor).parameters.reduce((sum, type) => sum + widthOf(type), 1);
  return { flags, name, descriptor, attributes: {}, code: { instructions, handlers: [], locals } };
}

/**
 * @param {string[]} types
 * @param {number} slot Of the first.
 * @returns {Operation[]}
 */
function loads(types, slot) {
  return types.map(widthOf).map((width) => ({ op: "load", arg: { slot: (slot += width) - width, width } }));
}

/**
 * @param {string} name
 * @param {Reference[]} captured
 * @returns {Operation[]}
 */
function creating(name, captured) {
  /** @type {(load: Operation, i: number) => Operation[]} */
  const keep = (load, i) => [DUPLICATE, load, { op: "putField", arg: captured[i] }];
  return [{ op: "create", arg: name }, ...loads(captured.map(({ descriptor }) => descriptor), 0).flatMap(keep), { op: "leave", arg: { hasResult: true } }];
}

/**
 * @param {Reference[]} captured
 * @param {string} descriptor Of the interface's method.
 * @param {string} exactDescriptor The same, with its type variables filled in.
 * @param {Handle} target
 * @returns {Operation[]}
 */
function forwarding(captured, descriptor, exactDescriptor, target) {
  const [given, exact, taken] = [descriptor, exactDescriptor, target.descriptor].map(typesOf);
  const creates = target.kind === CONSTRUCTOR_HANDLE;
  const kind = target.kind === STATIC_HANDLE ? "static" : creates || target.kind === SPECIAL_HANDLE ? "special" : "virtual";
  const wanted = [...(creates || kind === "static" ? [] : [descriptorOf(target.owner)]), ...taken.parameters].slice(captured.length);
  /** @type {(field: Reference) => Operation[]} */
  const read = (field) => [{ op: "load", arg: { slot: 0, width: 1 } }, { op: "getField", arg: field }];
  /** @type {(load: Operation, i: number) => Operation[]} */
  const pass = (load, i) => [load, ...casting(given.parameters[i], exact.parameters[i]), ...converting(exact.parameters[i], wanted[i])];
  return [
    ...(creates ? [/** @type {Operation} */ ({ op: "create", arg: target.owner }), DUPLICATE] : []),
    ...captured.flatMap(read),
    ...loads(given.parameters, 1).flatMap(pass),
    { op: "invoke", arg: { ...target, kind } },
    ...converting(creates ? descriptorOf(target.owner) : taken.result, given.result),
    { op: "leave", arg: { hasResult: given.result !== "V" } },
  ];
}

/** @type {(from: string, to: string) => Operation[]} */
function casting(from, to) {
  return from === to ? [] : [{ op: "cast", arg: classNameOf(to) }];
}

/**
 * Boxes, unboxes, widens or drops a value.
 * @param {string} from
 * @param {string} to
 * @returns {Operation[]}
 */
function converting(from, to) {
  if (from === to || (!isPrimitive(from) && !isPrimitive(to))) return [];
  if (to === "V") return [{ op: "drop", arg: widthOf(from) }];
  if (!isPrimitive(to)) return [{ op: "invoke", arg: { kind: "static", owner: BOXES[from], name: "valueOf", descriptor: `(${from})L${BOXES[from]};` } }];
  if (isPrimitive(from)) {
    const formula = "JFD".includes(to) && /** @type {Record<string, Formula>} */ (CONVERSIONS)[("BSC".includes(from) ? "I" : from) + to];
    return formula ? [{ op: "compute", arg: formula }] : [];
  }
  const boxed = Object.keys(BOXES).find((type) => BOXES[type] === classNameOf(from)) ?? to;
  const owner = "CZ".includes(boxed) ? BOXES[boxed] : "java/lang/Number";
  return [{ op: "cast", arg: owner }, { op: "invoke", arg: { kind: "virtual", owner, name: `${PRIMITIVES[boxed]}Value`, descriptor: `()${boxed}` } }, ...converting(boxed, to)];
}
