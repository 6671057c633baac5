// Collects the calls that an instrumented C++ or Go program announces.
import { Stop } from "./endings.js";

/** @import { CallEvent, Calls, Recording } from "../types.js" */

const UNREAD = "…";

export class Recorder {
  #maxCalls;
  /** @type {CallEvent[]} */
  #events = [];
  /** @type {Map<string, { name: string, calls: number, depth: number, open: number }>} */
  #functions = new Map();
  /** @type {{ open: number }[]} */
  #stack = [];
  #calls = 0;
  #depth = 0;
  #capped = false;

  /** @param {Recording} recording */
  constructor({ maxCalls, events }) {
    this.#maxCalls = maxCalls;
    this.wantsEvents = events;
  }

  /**
   * @param {string} name
   * @param {(string | null)[]} args Null for one that cannot be read.
   */
  enter(name, args) {
    if (this.#calls === this.#maxCalls) {
      this.#capped = true;
      throw new Stop({ status: "finished" });
    }
    let counts = this.#functions.get(name);
    if (!counts) this.#functions.set(name, (counts = { name, calls: 0, depth: 0, open: 0 }));
    this.#calls++;
    counts.calls++;
    counts.depth = Math.max(counts.depth, ++counts.open);
    this.#depth = Math.max(this.#depth, this.#stack.push(counts));
    if (!this.wantsEvents) return;
    this.#events.push({ kind: "enter", name, args: args.map((arg) => arg ?? UNREAD), exact: !args.includes(null) });
  }

  /** @param {string | null} [value] */
  leave(value) {
    const counts = this.#stack.pop();
    if (!counts) return;
    counts.open--;
    if (this.wantsEvents) this.#events.push(value === undefined ? { kind: "leave" } : { kind: "leave", value: value ?? UNREAD });
  }

  /** @returns {Calls} */
  summary() {
    while (this.#stack.length > 0) this.leave();
    const functions = Array.from(this.#functions.values(), ({ name, calls, depth }) => ({ name, calls, depth }));
    return { calls: this.#calls, depth: this.#depth, capped: this.#capped, functions, events: this.#events };
  }
}
