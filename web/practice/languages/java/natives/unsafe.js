// The library's way to fields and cells by offset. A field's offset is its place in a list, and a cell's counts bytes.
import { bytesOf, OBJECT } from "../classes/descriptors.js";
import { lacking } from "../machine/refusals.js";
import { textOf } from "../machine/strings.js";
import { COSTS } from "../translator/costs.js";
import { nothing, table } from "./table.js";

/** @import { Machine } from "../machine/machine.js" */
/** @import { Natives, Value } from "../types.js" */

const FIRST_CELL = 16;
const TYPES = { Int: "I", Long: "J", Reference: OBJECT, Boolean: "Z", Byte: "B", Char: "C", Short: "S", Double: "D", Float: "F" };

/** @param {Machine} machine */
export function unsafeNatives(machine) {
  /** @type {string[]} */
  const keys = [];
  /** @type {(mirror: Value, name: Value) => bigint} */
  const offsetOf = ({ mirrored }, name) => {
    const { key } = mirrored.findField(textOf(name));
    return BigInt(keys.includes(key) ? keys.indexOf(key) : keys.push(key) - 1);
  };
  /** @type {(holder: Value, offset: bigint, type: string) => string | number} */
  const placeOf = (holder, offset, type) => {
    const element = holder === null ? undefined : machine.typeOf(holder).element;
    if (holder === null || (element && !holder.type && element.descriptor !== type)) throw lacking("raw memory");
    return element ? (Number(offset) - FIRST_CELL) / bytesOf(type) : keys[Number(offset)];
  };

  /** @type {Natives} */
  const unsafe = {
    "storeFence loadFence fullFence": nothing,
    arrayBaseOffset0: () => FIRST_CELL,
    arrayIndexScale0: (_, { mirrored }) => bytesOf(mirrored.element.descriptor),
    objectFieldOffset1: (_, mirror, name) => offsetOf(mirror, name),
    objectFieldOffset0: (_, field) => offsetOf(field.$clazz, field.$name),
    ensureClassInitialized0: (_, { mirrored }) => void machine.initialize(mirrored),
  };
  for (const [name, type] of Object.entries(TYPES)) {
    unsafe[`get${name}(${OBJECT}J)${type} get${name}Volatile`] = (_, holder, offset) => {
      const place = placeOf(holder, offset, type);
      return holder[place];
    };
    unsafe[`put${name}(${OBJECT}J${type})V put${name}Volatile`] = (_, holder, offset, value) => {
      const place = placeOf(holder, offset, type);
      holder[place] = value;
    };
    unsafe[`compareAndSet${name}`] = (_, holder, offset, expected, value) => {
      const place = placeOf(holder, offset, type);
      if (holder[place] !== expected) return 0;
      holder[place] = value;
      return 1;
    };
  }
  return table({
    "jdk/internal/misc/Unsafe": unsafe,
    "jdk/internal/util/ArraysSupport": {
      vectorizedMismatch(a, aOffset, b, bOffset, length, shift) {
        if (a === null || b === null || (a.BYTES_PER_ELEMENT ?? 4) !== 1 << shift) throw lacking("raw memory");
        const [aStart, bStart] = [(Number(aOffset) - FIRST_CELL) >> shift, (Number(bOffset) - FIRST_CELL) >> shift];
        let i = 0;
        while (i < length && Object.is(a[aStart + i], b[bStart + i])) i++;
        machine.gauge.spendMuch(COSTS.copiedByte * (i << shift));
        return i < length ? i : -1;
      },
    },
    "java/lang/Class": {
      // Only an offset can be had from this field, since its own methods are refused.
      getDeclaredField: (mirror, name) => Object.assign(new (machine.blankOf(machine.classes.load("java/lang/reflect/Field")))(), { $clazz: mirror, $name: name }),
    },
  });
}
