// The memory that a program holds, in HotSpot's bytes. All that it has allocated is a bound on that, and mostly enough.
// Where it is not, the program runs on a resumable machine, which is paused now and then to count what it can still reach.
import { NO_MEMORY, Stop } from "../../worker/endings.js";
import { sizeOfArray } from "./arrays.js";

/** @import { Usage } from "../../types.js" */
/** @import { Rates } from "../../worker/rates.js" */
/** @import { Value } from "../types.js" */
/** @import { Machine } from "./machine.js" */

/** What a browser adds to each typed array, and what it may be asked to hold in all. */
const [TYPED_ARRAY_BYTES, BROWSER_BYTES] = [160, 1200 << 20];
const LONGEST_WAIT = 256 << 20;
let lastMark = 0;

export class Heap {
  #machine;
  #limit;
  #factor;
  /** The most that surely passes. */
  #safe;
  #peak = 0;
  /** The bytes allocated at which the next count is due. */
  #due;

  /**
   * @param {Machine} machine
   * @param {number} limit
   * @param {Rates} rates
   */
  constructor(machine, limit, { idleMemory, memory }) {
    this.#machine = machine;
    this.#limit = limit;
    this.#factor = memory[1];
    this.#safe = Math.max((limit - idleMemory) / this.#factor, 1 << 20);
    this.#due = Math.min(this.#safe, LONGEST_WAIT);
  }

  /** @returns {Usage} */
  measure() {
    const { gauge, stack, isResumable } = this.#machine;
    // A stack needs no room for a collector.
    return isResumable ? { bytes: Math.max(this.#peak, gauge.largest) + stack.peak / this.#factor } : { bytes: gauge.bytes, isBound: true };
  }

  /** Call it now and then. */
  watch() {
    const { gauge, stack, isResumable } = this.#machine;
    if (isResumable && gauge.bytes > this.#due) stack.interrupt(() => this.#count());
  }

  #count() {
    const { gauge, stack } = this.#machine;
    if (stack.hasHiddenCalls && gauge.bytes < this.#due + this.#safe / 4) return;
    const { bytes, typedArrays } = reachable(this.#machine);
    this.#peak = Math.max(this.#peak, bytes);
    if (bytes <= this.#limit && bytes + TYPED_ARRAY_BYTES * typedArrays > BROWSER_BYTES) throw new Stop(NO_MEMORY);
    // The verdict cannot change before the program has had the time to pass the next bound.
    const room = (this.#peak <= this.#safe ? this.#safe : this.#limit) - bytes;
    this.#due = gauge.bytes + Math.min(Math.max(room, this.#safe / 4), LONGEST_WAIT);
  }
}

/** @param {Machine} machine */
function reachable({ classes, stack }) {
  const mark = ++lastMark;
  /** @type {Value[]} */
  const waiting = [];
  let [bytes, typedArrays] = [0, 0];
  /** @param {Value} value */
  const reach = (value) => {
    if (typeof value !== "object" || value === null || value.mark === mark) return;
    value.mark = mark;
    if (value.type) return void waiting.push(value);
    bytes += sizeOfArray(value.length, value.BYTES_PER_ELEMENT ?? 4);
    if (!Array.isArray(value)) typedArrays++;
  };
  for (const { statics } of classes.all) Object.values(statics).forEach(reach);
  for (const value of stack.values()) reach(value);
  for (let value; (value = waiting.pop()); ) {
    if (Array.isArray(value)) {
      bytes += sizeOfArray(value.length, 4);
      for (let i = 0; i < value.length; i++) reach(value[i]);
    } else {
      bytes += value.type.bytes;
      for (const key of value.type.references) reach(value[key]);
    }
  }
  return { bytes, typedArrays };
}
