// The imports that a compiled program calls once probes have been added to its source, in C++ and in Go.
import { Recorder } from "./recorder.js";
import { keyOf, textOf } from "./text.js";

/** @import { Layouts } from "./layouts.js" */
/** @import { Access, Plan, Seen } from "./types.js" */
/**
 * What the probes' numbers stand for.
 * @typedef {object} Sites
 * @property {{ name: string, line: number }[]} functions
 * @property {{ name: string, place: number }[]} variables The place counts its function's variables in scope before it, and is -1 for a global.
 * @property {Subscript[]} subscripts
 */
/**
 * In `a.b[i][j]`, the first subscript starts from the variable a, and the second from the first.
 * @typedef {{ variable?: number, subscript?: number, fields: string[], access: Access }} Subscript
 */
/** @typedef {{ id: number, address: number, type: number }} Slot */
/** @typedef {{ slots: Slot[], reached?: Map<number, () => Seen | undefined>, result?: string }} Frame */

/**
 * @param {Plan} plan
 * @param {Sites} sites
 * @param {Layouts} layouts
 * @param {() => number} printed
 */
export function createProbes(plan, sites, layouts, printed) {
  /** @type {Slot[]} */
  const globals = [];
  /** @type {Slot[]} By variable, for a closure that uses another function's. */
  const latest = [];
  /** @type {Frame[]} */
  const callers = [];
  /** @type {Frame} */
  let frame = { slots: [] };

  /** @type {(slots: Slot[]) => [string, Seen][]} */
  const read = (slots) => {
    const variables = /** @type {[string, Seen][]} */ ([]);
    for (const slot of slots) {
      const seen = slot && layouts.see(slot.address, slot.type);
      if (seen !== undefined) variables.push([sites.variables[slot.id].name, seen]);
    }
    return variables;
  };
  const recorder = new Recorder(plan, { globals: () => read(globals), printed });

  /** @param {Subscript} subscript */
  const containerOf = ({ variable = -1, subscript = -1, fields }) => {
    const own = frame.slots[sites.variables[variable]?.place];
    const slot = own?.id === variable ? own : latest[variable];
    return fields.reduce(inside, slot ? layouts.see(slot.address, slot.type) : frame.reached?.get(subscript)?.());
  };
  const pop = () => {
    frame = callers.pop() ?? frame;
  };

  /** @type {Record<string, (...numbers: number[]) => number | void>} */
  const imports = {
    line(line, inScope) {
      recorder.line(line);
      if (frame.slots.length > inScope) frame.slots.length = inScope;
    },
    settle: () => recorder.settle(),
    variable(id, address, type) {
      const { place } = sites.variables[id];
      latest[id] = { id, address: address >>> 0, type };
      if (place < 0) globals.push(latest[id]);
      else frame.slots[place] = latest[id];
      layouts.noteVariable(address >>> 0, type);
    },
    // The parameters come between this and enter.
    begin() {
      callers.push(frame);
      frame = { slots: [] };
    },
    enter(id) {
      const { slots } = frame;
      recorder.enter(sites.functions[id].name, sites.functions[id].line, () => read(slots));
    },
    result(address, type) {
      const seen = recorder.isKeeping ? layouts.see(address >>> 0, type) : undefined;
      if (seen !== undefined) frame.result = textOf(seen);
    },
    leave() {
      recorder.leave(frame.result);
      pop();
    },
    unwind() {
      recorder.unwind();
      pop();
    },
    wantsTouches: () => Number(recorder.wantsTouches),
    touch(id, address, type) {
      if (!recorder.wantsTouches) return;
      const [container, given] = [containerOf(sites.subscripts[id]), layouts.see(address >>> 0, type)];
      frame.reached?.delete(id);
      if (typeof container !== "object" || given === undefined) return;
      const key = "at" in container ? layouts.index(address >>> 0, type) : keyOf(given);
      recorder.touch(container, key, sites.subscripts[id].access);
      // Later, as a map makes its entry only after this.
      (frame.reached ??= new Map()).set(id, () => inside(container, key));
    },
  };
  return { recorder, imports };
}

/** A map with more entries is not searched for the container that a subscript leads to. */
const MOST_SEARCHED = 200;

/**
 * @param {Seen | undefined} container
 * @param {import("./types.js").Key} key
 */
function inside(container, key) {
  if (typeof container !== "object") return undefined;
  if (!("at" in container)) return container.entries(MOST_SEARCHED).find(([other]) => keyOf(other) === key)?.[1];
  const index = key === "first" ? 0 : key === "second" ? 1 : Number(key);
  return index >= 0 && index < container.length ? container.at(index) : undefined;
}
