// Objects, classes, arrays and exceptions.
import { ENUM, OBJECT, PRIMITIVES, STRING } from "../classes/descriptors.js";
import { refusing } from "../machine/refusals.js";
import { textOf } from "../machine/strings.js";
import { COSTS } from "../translator/costs.js";
import { no, none, nothing, table, yes } from "./table.js";

/** @import { Machine } from "../machine/machine.js" */
/** @import { Method, Value } from "../types.js" */
/** @import { System } from "./system.js" */

/**
 * @param {Machine} machine
 * @param {System} system
 */
export function objectNatives(machine, system) {
  const { arrays, classes, exceptions, gauge, strings, typeOf } = machine;
  /** @param {Value} value */
  const identityHash = (value) => (value === null ? 0 : system.identityOf(value));
  /** @type {(call: { method: Method, line: number }) => Value} */
  const traceElement = ({ method, line }) => {
    const { file, javaName } = method.owner;
    const texts = [javaName, method.name, file?.constant(file.cursor(file.attributes.SourceFile).u2())].map((text) => strings.from(text));
    return machine.construct("java/lang/StackTraceElement", `(${STRING.repeat(3)}I)V`, ...texts, line);
  };
  /** @type {(box: Value, expected: Value, value: Value) => number} */
  const compareAndSet = (box, expected, value) => {
    if (box.$value !== expected) return 0;
    box.$value = value;
    return 1;
  };

  return table({
    "java/lang/Object": {
      getClass: (value) => machine.mirrorOf(typeOf(value)),
      hashCode: identityHash,
      clone(value) {
        const type = typeOf(value);
        if (type.element) return arrays.clone(value);
        if (!machine.isInstance(value, "java/lang/Cloneable")) exceptions.raise("java/lang/CloneNotSupportedException", type.javaName);
        const copy = new (machine.blankOf(type))();
        for (const { key } of type.layout) copy[key] = value[key];
        gauge.spend(COSTS.allocation + COSTS.allocatedByte * type.bytes);
        return copy;
      },
    },
    "java/lang/System": { identityHashCode: identityHash, arraycopy: arrays.copy },
    "java/lang/String": { intern: (string) => strings.intern(string), [`split(${STRING})[${STRING}`]: strings.split },
    "java/lang/StringUTF16": { isBigEndian: no },
    "java/lang/Class": {
      getPrimitiveClass: (name) => machine.mirrorOf(classes.ofDescriptor(Object.keys(PRIMITIVES)[Object.values(PRIMITIVES).indexOf(textOf(name))])),
      "desiredAssertionStatus isHidden": no,
      isArray: ({ mirrored }) => Number(mirrored.element !== undefined),
      isPrimitive: ({ mirrored }) => Number(mirrored.descriptor.length === 1),
      isInterface: ({ mirrored }) => Number(mirrored.isInterface),
      isEnum: ({ mirrored }) => Number(mirrored.parent?.name === "java/lang/Enum"),
      isRecord: ({ mirrored }) => Number(mirrored.parent?.name === "java/lang/Record"),
      isInstance: ({ mirrored }, value) => Number(value !== null && typeOf(value).isAssignableTo(mirrored)),
      isAssignableFrom: ({ mirrored }, other) => Number(other.mirrored.isAssignableTo(mirrored)),
      getSuperclass: ({ mirrored }) => (mirrored.parent && !mirrored.isInterface ? machine.mirrorOf(mirrored.parent) : null),
      getName: ({ mirrored }) => strings.constant(mirrored.javaName),
      getSimpleName: ({ mirrored }) => strings.constant(mirrored.simpleName),
      getCanonicalName: ({ mirrored }) => (/^\[|\$\d/.test(mirrored.name) ? refusing("reflection")() : strings.constant(mirrored.javaName.replaceAll("$", "."))),
      [`forName(${STRING})Ljava/lang/Class; forName0`]: (name) => machine.mirrorOf(machine.initialize(classes.load(textOf(name).replaceAll(".", "/")))),
      getEnumConstantsShared(mirror) {
        const { name, flags, descriptor } = mirror.mirrored;
        return flags & ENUM ? (mirror.$enumConstants ??= machine.call(name, `values()[${descriptor}`)) : null;
      },
      getClassLoader: ({ mirrored }) => (mirrored.isOwn ? refusing("reflection")() : null),
      "getModule getResource getResourceAsStream getPackage": refusing("reflection"),
    },
    "java/lang/reflect/Array": {
      newArray: ({ mirrored }, length) => arrays.create(classes.arrayOf(mirrored), length),
      getLength: (array) => (typeOf(array).element ? array.length : exceptions.raise("java/lang/IllegalArgumentException", "Argument is not an array")),
    },
    // Its own way reads generic signatures. The answer orders the keys of a crowded bucket.
    "java/util/HashMap": { comparableClassFor: (key) => (key !== null && comparesItself(machine, key) ? machine.mirrorOf(key.type) : null) },
    "java/util/concurrent/ConcurrentHashMap": { comparableClassFor: `java/util/HashMap.comparableClassFor(${OBJECT})Ljava/lang/Class;` },
    "java/lang/Throwable": {
      "fillInStackTrace(I)Ljava/lang/Throwable;"(exception) {
        gauge.spend(COSTS.exception);
        return exception;
      },
      getOurStackTrace: (exception) => arrays.of("[Ljava/lang/StackTraceElement;", (exception.calls ?? []).map(traceElement)),
      // A trace here has only the reader's calls, and only those that the exception has reached.
      getStackTrace: refusing("java/lang/Throwable.getStackTrace"),
    },
    "java/lang/NullPointerException": { getExtendedNPEMessage: none },
    // No weak reference is ever cleared, which Java allows.
    "java/lang/ref/Reference": {
      "<clinit> reachabilityFence": nothing,
      refersTo0: (reference, value) => Number(reference.$referent === value),
      clear0: (reference) => void (reference.$referent = null),
    },
    "java/security/AccessController": {
      doPrivileged: (action) => machine.send(action, `run()${OBJECT}`),
      getContext: none,
    },
    "jdk/internal/reflect/Reflection": { "<clinit> registerFieldsToFilter": nothing },
    "jdk/internal/access/SharedSecrets": { "<clinit>": nothing, ensureClassInitialized: ({ mirrored }) => void machine.initialize(mirrored) },
    "jdk/internal/misc/VM": { "initialize initializeFromArchive": nothing, "isBooted isModuleSystemInited": yes, getSavedProperty: none, initLevel: () => 4 },
    "jdk/internal/misc/CDS": { "isDumpingClassList0 isDumpingArchive0 isSharingEnabled0": no, initializeFromArchive: nothing, getRandomSeedForDumping: () => 0n },
    "java/util/concurrent/atomic/AtomicLong": { VMSupportsCS8: yes },
    "java/util/concurrent/atomic/AtomicBoolean": { "<clinit>": nothing, compareAndSet },
    "java/util/concurrent/atomic/AtomicReference": { "<clinit>": nothing, compareAndSet },
  });
}

/**
 * @param {Machine} machine
 * @param {Value} key
 */
function comparesItself(machine, key) {
  return machine.isInstance(key, "java/lang/Comparable") && key.type.methods.has(`compareTo(${key.type.descriptor})I`);
}
