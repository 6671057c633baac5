// The state of a recorded program after any of its steps.
import { enclosed, LENGTH, UNREAD } from "../languages/recording/text.js";

/** @import { Call, Change, Key, Recording, Value } from "../languages/recording/types.js" */
/** @typedef {(thing: number, key: Key) => Value | undefined} Lookup */

const [MOST_ITEMS, MOST_CHARACTERS, DEEPEST] = [8, 40, 3];
const ORDER = new Intl.Collator("en", { numeric: true });

export class Replay {
  /** @type {Recording} */
  recording;
  /** The step that the state is after. */
  at = -1;
  /** @type {Map<Key, Value | undefined>[]} By thing. A cell that is gone keeps its place in the order. */
  #cells;
  /** @type {((Value | undefined)[] | undefined)[]} By step, what each of its changes replaced. */
  #replaced = [];
  /** @type {Map<string, Value | undefined> | undefined} The same for this step, by cell. */
  #before;
  /** @type {Map<number, number>} By thing, the highest index that the run ever read. */
  reach = new Map();
  /** @type {{ step: number, index: number, length: number }[]} The first subscript below zero, and the first past an end. */
  strays = [];

  /** @param {Recording} recording */
  constructor(recording) {
    this.recording = recording;
    this.#cells = recording.kinds.map(() => new Map());
    for (const [step, { touches = [] }] of recording.steps.entries()) {
      this.seek(step);
      for (const [thing, index, access] of touches) {
        if (typeof index !== "number" || !this.isSequence(thing)) continue;
        if (access !== "write") this.reach.set(thing, Math.max(index, this.reach.get(thing) ?? 0));
        const isNew = !this.strays.some((stray) => stray.index < 0 === index < 0);
        if (isNew && this.isOutside(thing, index)) this.strays.push({ step, index, length: this.length(thing) });
      }
    }
  }

  get step() {
    return this.recording.steps[this.at];
  }

  /** @returns {Call[]} the open calls, the innermost first */
  get stack() {
    const { calls } = this.recording;
    const open = [];
    for (let call = calls[this.step.call]; call; call = calls[call.parent]) open.push(call);
    return open;
  }

  /** @param {number} target */
  seek(target) {
    const { steps } = this.recording;
    if (target !== this.at) this.#before = undefined;
    while (this.at < target) {
      const { changes } = steps[++this.at];
      if (!changes) continue;
      const replaced = this.#replaced[this.at] ? undefined : (this.#replaced[this.at] = /** @type {(Value | undefined)[]} */ ([]));
      for (const [thing, key, value] of changes) {
        replaced?.push(this.#cells[thing].get(key));
        this.#cells[thing].set(key, value);
      }
    }
    for (; this.at > target; this.at--) {
      const [{ changes = [] }, replaced = []] = [steps[this.at], this.#replaced[this.at]];
      for (let i = changes.length - 1; i >= 0; i--) this.#cells[changes[i][0]].set(changes[i][1], replaced[i]);
    }
  }

  /** @type {Lookup} */
  now = (thing, key) => this.#cells[thing].get(key);

  /** @type {Lookup} As the step began. */
  before = (thing, key) => {
    this.#before ??= new Map(this.changesOf(this.at).reverse().map(([[thing, key], old]) => [`${thing} ${key}`, old]));
    return this.#before.size > 0 && this.#before.has(`${thing} ${key}`) ? this.#before.get(`${thing} ${key}`) : this.now(thing, key);
  };

  /**
   * @param {number} step
   * @returns {[change: Change, old: Value | undefined][]}
   */
  changesOf(step) {
    return (this.recording.steps[step].changes ?? []).map((change, i) => [change, this.#replaced[step]?.[i]]);
  }

  /** @param {number} thing */
  isSequence(thing) {
    const kind = this.recording.kinds[thing];
    return kind !== "set" && kind !== "map" && kind !== "record";
  }

  /**
   * @param {number} thing
   * @param {number} index
   */
  isOutside(thing, index) {
    // If the run went on past the end of a text, that was the zero which ends a C++ string.
    const end = this.length(thing) + Number(this.recording.kinds[thing] === "text" && this.recording.steps.length > this.at + 1);
    // The same line may have shortened it since.
    return this.now(thing, LENGTH) !== undefined && (index < 0 || (index >= end && index >= this.length(thing, this.before)));
  }

  /** @param {number} thing */
  length(thing, lookUp = this.now) {
    return Number(lookUp(thing, LENGTH) ?? 0);
  }

  /**
   * The cells that are known: in the order of their indexes or keys, or a record's in that of its fields.
   * @param {number} thing
   */
  keys(thing, lookUp = this.now) {
    const keys = [...this.#cells[thing].keys()].filter((key) => key !== LENGTH && lookUp(thing, key) !== undefined);
    if (this.recording.kinds[thing] === "record") return keys;
    return keys.sort((a, b) => (typeof a === "number" && typeof b === "number" ? a - b : ORDER.compare(String(a), String(b))));
  }

  /**
   * A value in one short line.
   * @param {Value | undefined} value
   * @returns {string}
   */
  text(value, lookUp = this.now, depth = 0) {
    if (typeof value !== "object") return String(value ?? UNREAD);
    if (depth === DEEPEST) return UNREAD;
    const { thing } = value;
    const kind = this.recording.kinds[thing];
    const [length, most] = [this.length(thing, lookUp), kind === "text" ? MOST_CHARACTERS : MOST_ITEMS];
    const keys = this.isSequence(thing) ? Array.from({ length: Math.min(length, most) }, (_, i) => i) : this.keys(thing, lookUp).slice(0, most);
    const known = keys.filter((key) => lookUp(thing, key) !== undefined);
    const items = known.map((key) => (kind === "set" ? String(key).trimEnd() : (kind === "map" ? `${key}: ` : "") + this.text(lookUp(thing, key), lookUp, depth + 1)));
    if (known.length < length && items.at(-1) !== "") items.push(UNREAD);
    return enclosed(kind, items);
  }
}

/**
 * Follows a path's keys from its variable, through whatever containers stand there.
 * @param {import("./timeline.js").Path} path
 * @param {Lookup} lookUp
 */
export function valueAt(path, lookUp) {
  /** @type {Value | undefined} */
  let value = { thing: path[0][0] };
  for (const [, key] of path) value = typeof value === "object" ? lookUp(value.thing, key) : undefined;
  return value;
}
