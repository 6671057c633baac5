// Makes a Recording of what a running program announces. Every language uses this one.
import { Stop } from "../worker/endings.js";
import { Repeats } from "./repeats.js";
import { keyOf, textOf, UNREAD } from "./text.js";
import { mix, Things } from "./things.js";

/** @import { Thing } from "./things.js" */
/** @import { Access, Call, Keyed, Plan, Recording, Seen, Sequence, Step, Touch, Variables } from "./types.js" */
/** @typedef {{ name: string, calls: number, depth: number, open: Frame[] }} Tally */
/**
 * @typedef {object} Frame
 * @property {Tally} tally
 * @property {Variables} variables
 * @property {number} from The line that its caller is at.
 * @property {number} [call] Its place in the calls, once it has a kept step.
 * @property {Thing} [thing]
 */

/** A few seconds of looking. A run with large tables keeps fewer steps. */
const MOST_WORK = 150e6;
const MOST_TOUCHES = 48;

export class Recorder {
  /** Whether the open step is kept. While it is not, a language may leave out `touch` and results. */
  isKeeping = false;
  #plan;
  #program;
  #things = new Things();
  #globals = this.#things.create("record");
  #repeats;
  /** @type {Step[]} */
  #steps = [];
  /** @type {Call[]} */
  #calls = [];
  /** @type {Map<string, Tally>} */
  #tallies = new Map();
  /** @type {Frame[]} */
  #stack = [];
  /** @type {Touch[]} */
  #touches = [];
  #total = 0;
  #line = 0;
  #isOpen = false;
  /** @type {Pick<Recording, "stopped" | "repeat"> | undefined} */
  #stop;

  /**
   * @param {Plan} plan
   * @param {{ globals: Variables, printed: () => number }} program
   */
  constructor(plan, program) {
    this.#plan = plan;
    this.#program = program;
    this.#repeats = new Repeats(plan.advancingLines ?? []);
  }

  /**
   * A statement is about to run. Those of one line make one step, unless `settle` parts them.
   * @param {number} line
   */
  line(line) {
    if (this.#isOpen && line === this.#line) return;
    this.settle();
    if (this.#isOwn(line)) this.#open(line);
    else this.#line = 0;
  }

  /** @param {number} line */
  #isOwn(line) {
    return line <= (this.#plan.lastLine ?? Infinity);
  }

  /** Ends the open step and reads the variables now. Call it at the end of a loop's pass, and before variables leave scope. */
  settle() {
    if (!this.#isOpen) return;
    this.#isOpen = false;
    if (!this.isKeeping) return;
    this.#keepStep();
    const [line, depth] = [this.#line, this.#stack.length];
    const repeat = this.#plan.stopsAtRepeat && this.#repeats.add(mix(mix(this.#things.hash, line), depth), line, depth);
    if (repeat) this.#halt({ stopped: "repeat", repeat });
  }

  /**
   * One of the reader's functions has begun.
   * @param {string} name
   * @param {number} line Of its heading.
   * @param {Variables} variables For now, its parameters. It is also read while the calls that it makes run.
   */
  enter(name, line, variables) {
    this.settle();
    if (!this.#isOwn(line)) return;
    if (this.#stack.length === this.#plan.mostDepth) this.#halt({ stopped: "depth" });
    const tally = this.#count(name);
    const frame = { tally, variables, from: this.#line, call: undefined, thing: undefined };
    tally.depth = Math.max(tally.depth, tally.open.push(frame));
    this.#stack.push(frame);
    this.#open(line);
    if (this.isKeeping) Object.assign(this.#calls[this.#placeOfCall()], this.#describe(name, variables()));
  }

  /**
   * The innermost call returns, and its caller's line goes on as a new step. Unless it has settled, its variables are read.
   * @param {Seen} [result]
   */
  leave(result) {
    const text = this.isKeeping && result !== undefined ? textOf(result) : undefined;
    const frame = this.unwind();
    if (frame?.call !== undefined && this.isKeeping) Object.assign(this.#calls[frame.call], { last: this.#steps.length - 1, result: text });
    if (frame?.from) this.#open(frame.from);
  }

  /** An exception leaves the innermost call. If nothing catches it, the last step is the one that threw. */
  unwind() {
    this.settle();
    const frame = this.#stack.pop();
    frame?.tally.open.pop();
    this.#line = frame?.from ?? 0;
    return frame;
  }

  /**
   * A library's cache has answered for one of the reader's functions.
   * @param {string} name
   * @param {Variables} parameters
   * @param {Seen} result
   */
  cached(name, parameters, result) {
    this.#count(name);
    if (!this.isKeeping) return;
    const [parent, step] = [this.#placeOfCall(), this.#steps.length];
    this.#calls.push({ name, parent, from: this.#line, thing: 0, first: step, last: step, result: textOf(result), isCached: true, ...this.#describe(name, parameters()) });
  }

  /**
   * A subscript is about to be used. Call it before the index is checked.
   * @param {Sequence | Keyed} container
   * @param {Seen} key
   * @param {Access} access
   */
  touch(container, key, access) {
    if (!this.wantsTouches) return;
    const thing = this.#things.of(container);
    if ("at" in container && typeof key === "number") this.#things.watch(thing, key < 0 ? key + container.length : key);
    // The latest are kept, as the last may be the one that fails.
    if (this.#touches.push([thing.id, keyOf(key), access]) > MOST_TOUCHES) this.#touches.shift();
    this.#things.work += 20;
  }

  get wantsTouches() {
    return this.isKeeping && this.#isOpen && this.#things.work < 2 * MOST_WORK;
  }

  /**
   * Call it once the program has ended in any way, while its variables can still be read.
   * @returns {Recording}
   */
  finish() {
    try {
      if (this.#isOpen && this.isKeeping) this.#keepStep();
    } catch {
      // It was stopped at any point, so its memory may be in any state.
      this.#steps.push({ line: this.#line, call: this.#placeOfCall(), printed: this.#steps.at(-1)?.printed ?? 0 });
    }
    this.#isOpen = false;
    const functions = Array.from(this.#tallies.values(), ({ name, calls, depth }) => ({ name, calls, depth }));
    return { steps: this.#steps, calls: this.#calls, kinds: this.#things.kinds, total: this.#total, functions, ...this.#stop };
  }

  /** @param {number} line */
  #open(line) {
    const { from, keep, mostSteps } = this.#plan;
    if (this.#stop || this.#total === mostSteps) this.#halt({ stopped: "steps" });
    this.isKeeping = this.#total >= from && this.#total < from + keep && this.#things.work < MOST_WORK;
    this.#total++;
    this.#line = line;
    this.#isOpen = true;
  }

  /**
   * @param {Pick<Recording, "stopped" | "repeat">} why
   * @returns {never}
   */
  #halt(why) {
    this.#stop ??= why;
    throw new Stop({ status: "finished" });
  }

  #keepStep() {
    const things = this.#things;
    const call = this.#placeOfCall();
    things.beginLook();
    things.lookAtVariables(this.#globals, this.#program.globals());
    // Of a recursion, only the innermost call is drawn.
    for (const { open } of this.#tallies.values()) {
      const frame = open.at(-1);
      if (frame?.thing) things.lookAtVariables(frame.thing, frame.variables());
    }
    /** @type {Step} */
    const step = { line: this.#line, call, printed: this.#program.printed() };
    if (things.changes.length > 0) step.changes = things.changes;
    if (this.#touches.length > 0) step.touches = this.#touches.splice(0);
    this.#steps.push(step);
  }

  /** Gives every open call a place, and returns the innermost's. */
  #placeOfCall() {
    const listed = this.#stack.findLastIndex((frame) => frame.call !== undefined);
    let parent = this.#stack[listed]?.call ?? -1;
    for (const frame of this.#stack.slice(listed + 1)) {
      frame.thing = this.#things.create("record");
      parent = frame.call = this.#calls.push({ name: frame.tally.name, parent, from: frame.from, thing: frame.thing.id, first: this.#steps.length }) - 1;
    }
    return parent;
  }

  /** @param {string} name */
  #count(name) {
    let tally = this.#tallies.get(name);
    if (!tally) this.#tallies.set(name, (tally = { name, calls: 0, depth: 0, open: [] }));
    tally.calls++;
    return tally;
  }

  /**
   * @param {string} name
   * @param {ReturnType<Variables>} parameters
   */
  #describe(name, parameters) {
    const [args, keys] = [/** @type {string[]} */ ([]), [name]];
    for (const [parameter, seen] of parameters) {
      const text = typeof seen !== "object" || seen.kind === "text" || seen.kind === "tuple" ? textOf(seen) : UNREAD;
      const isWhole = typeof seen !== "object" || !text.includes(UNREAD);
      args.push(isWhole ? text : parameter);
      keys.push(isWhole ? text : `@${this.#things.of(seen).id}`);
    }
    return { args, identity: keys.join("\n") };
  }
}
