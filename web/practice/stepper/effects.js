// What the current step wrote and read: a mark for each such cell, and the same in words.
import { valueAt } from "./replay.js";
import { cellLabel } from "./scope.js";

/** @import { Key, Step, Value } from "../languages/recording/types.js" */
/** @import { Replay } from "./replay.js" */
/** @import { Group } from "./scope.js" */
/** @typedef {"read" | "written" | "stray"} Mark */

/** Their cells move as things come and go, so what came and went is told. */
const BAGS = /^(queue|deque|stack|frontStack|heap|set)$/;
const DEEPEST = 4;
/** How many steps back a variable may have been given the value that it now passes on. */
const LATELY = 4;

export class Effects {
  /** @type {Set<string>} */
  writes = new Set();
  /** @type {Set<string>} */
  reads = new Set();
  /** @type {Set<string>} Subscripts outside their container. */
  strays = new Set();
  /** @type {Map<number, Map<Key, Mark>>} */
  #marks = new Map();
  /** @type {Map<number, string>} */
  #labels = new Map();
  #replay;

  /**
   * @param {Replay} replay
   * @param {Group[]} groups
   * @param {string} code The step's line.
   * @param {boolean} wrapsIndexes Whether an index below zero counts from the end.
   */
  constructor(replay, groups, code, wrapsIndexes) {
    this.#replay = replay;
    for (const { label, path, value, form } of groups.flatMap(({ variables }) => variables)) {
      this.#compare(label, path[path.length - 1], valueAt(path, replay.before), value, BAGS.test(form ?? ""), 0);
    }
    for (const [thing, key] of replay.step.touches ?? []) this.#noteStray(thing, key, wrapsIndexes);
    const used = this.#cellsUsed(replay.step);
    for (const { thing, key, access } of used) {
      if (access !== "write") this.#noteRead(thing, key, "");
      if (access !== "read") this.#noteWrite(thing, key);
    }
    if (used.some(({ access }) => access !== "read")) this.#noteCarriedReads(code);
  }

  /**
   * In a[i][j], a[i] only leads to the cell.
   * @param {Step} step
   */
  #cellsUsed({ touches = [] }) {
    const touched = new Set(touches.map(([thing]) => thing));
    return touches.flatMap(([thing, key, access]) => {
      const value = this.#replay.now(thing, key);
      return this.#labels.has(thing) && value !== undefined && !(typeof value === "object" && touched.has(value.thing)) ? [{ thing, key, access }] : [];
    });
  }

  /**
   * @param {number} thing
   * @param {Key} key
   */
  #label(thing, key) {
    return cellLabel(this.#replay, this.#labels.get(thing) ?? "", thing, key);
  }

  /**
   * @param {number} thing
   * @param {Key} index
   * @param {boolean} wraps
   */
  #noteStray(thing, index, wraps) {
    const replay = this.#replay;
    if (typeof index !== "number" || !this.#labels.has(thing) || !replay.isSequence(thing) || !replay.isOutside(thing, index)) return;
    const length = replay.length(thing);
    const reached = wraps && index < 0 && index >= -length ? index + length : index;
    this.#mark(thing, reached, "stray");
    const outcome = reached === index ? `범위(${length ? `0~${length - 1}` : "비어 있음"}) 밖입니다.` : `음수라서 오류 없이 끝에서부터 센 ${this.#label(thing, reached)}에 닿습니다.`;
    this.strays.add(`${this.#label(thing, index)}: ${outcome}`);
  }

  /**
   * @param {number} thing
   * @param {Key} key
   * @param {string} remark
   */
  #noteRead(thing, key, remark) {
    const { before, now } = this.#replay;
    // A cell that has only now come into watch was as it is, unless this step also wrote it.
    const isWritten = this.#replay.step.touches?.some((touch) => touch[0] === thing && touch[1] === key && touch[2] !== "read");
    const lookUp = before(thing, key) === undefined && !isWritten ? now : before;
    const value = lookUp(thing, key);
    if (value !== undefined) this.reads.add(`${this.#label(thing, key)} = ${this.#text(thing, value, lookUp)}${remark}`);
    this.#mark(thing, key, "read");
  }

  /**
   * Tells of a write that no change has shown.
   * @param {number} thing
   * @param {Key} key
   */
  #noteWrite(thing, key) {
    const { at, recording, before, now } = this.#replay;
    const value = now(thing, key);
    // Where a call or a crash comes first, nothing has been stored.
    const next = recording.steps[at + 1];
    if (!next || recording.calls[next.call]?.first === at + 1 || value === undefined || typeof value === "object" || this.marksOf(thing).get(key) === "written") return;
    this.writes.add(`${this.#label(thing, key)} = ${this.#text(thing, value)}${before(thing, key) === value ? " (그대로)" : ""}`);
    this.#mark(thing, key, "written");
  }

  /**
   * In `take = dp[j - w] + v` and then `dp[j] = take`, the cell was worked out from dp[j - w].
   * @param {string} code
   */
  #noteCarriedReads(code) {
    const { at, step, recording } = this.#replay;
    const names = new Set(code.replace(/\[[^\]]*\]|(#|\/\/ ).*/g, " ").match(/[\p{L}\d_]+/gu));
    const owner = recording.calls[step.call]?.thing ?? 0;
    for (const earlier of recording.steps.slice(Math.max(0, at - LATELY), at).reverse()) {
      const used = this.#cellsUsed(earlier);
      if (earlier.call !== step.call || used.some(({ access }) => access !== "read")) return;
      const carrier = earlier.changes?.find(([thing, name, value]) => thing === owner && value !== undefined && typeof value !== "object" && names.delete(String(name)));
      if (carrier) for (const { thing, key } of used) this.#noteRead(thing, key, ` (${carrier[1]} 계산에)`);
    }
  }

  /**
   * @param {number} thing
   * @returns {Map<Key, Mark>}
   */
  marksOf(thing) {
    return this.#marks.get(thing) ?? new Map();
  }

  /**
   * @param {number} thing
   * @param {Key} key
   * @param {Mark} mark
   */
  #mark(thing, key, mark) {
    const marks = this.marksOf(thing);
    if (marks.get(key) !== "stray" && (mark !== "read" || !marks.has(key))) this.#marks.set(thing, marks.set(key, mark));
  }

  /**
   * @param {number} owner
   * @param {Value} value
   */
  #text(owner, value, lookUp = this.#replay.now) {
    return this.#replay.recording.kinds[owner] === "text" ? `'${value}'` : this.#replay.text(value, lookUp);
  }

  /**
   * @param {string} label
   * @param {[thing: number, key: Key]} cell
   * @param {Value | undefined} old
   * @param {Value} value
   * @param {boolean} isBag
   * @param {number} depth
   */
  #compare(label, [owner, key], old, value, isBag, depth) {
    const replay = this.#replay;
    const kind = typeof value === "object" ? replay.recording.kinds[value.thing] : undefined;
    const isSameKind = typeof old === "object" && replay.recording.kinds[old.thing] === kind;
    const isRebuilt = typeof old === "object" && typeof value === "object" && old.thing !== value.thing && kind === "text";
    const isOpened = isSameKind && !isRebuilt && kind !== "tuple";
    if (!isOpened && (old !== value || typeof value === "object")) {
      const [from, to] = [old === undefined ? undefined : this.#text(owner, old, replay.before), this.#text(owner, value)];
      if (from !== to) {
        this.writes.add(from === undefined ? `${label} = ${to}` : `${label} = ${to} (전에는 ${from})`);
        this.#mark(owner, key, "written");
      }
    }
    if (typeof value !== "object" || depth === DEEPEST || this.#labels.has(value.thing)) return;
    const { thing } = value;
    this.#labels.set(thing, label);
    const earlier = isOpened ? old.thing : undefined;
    if (earlier !== undefined && (isBag || (replay.isSequence(thing) && replay.length(thing) < replay.length(earlier, replay.before)))) this.#compareBags(label, earlier, thing);
    for (const inner of replay.keys(thing)) {
      const held = /** @type {Value} */ (replay.now(thing, inner));
      const was = earlier === undefined || isBag ? undefined : replay.before(earlier, inner);
      const isAdded = earlier !== undefined && !isBag && (!replay.isSequence(thing) || Number(inner) >= replay.length(earlier, replay.before));
      if (was === undefined && !isAdded) {
        // It is told with its container, or has only come into watch.
        if (typeof held === "object") this.#name(cellLabel(replay, label, thing, inner), held.thing, depth + 1);
      } else if (was !== held || typeof held === "object") this.#compare(cellLabel(replay, label, thing, inner), [thing, inner], was, held, false, depth + 1);
    }
  }

  /**
   * @param {string} label
   * @param {number} thing
   * @param {number} depth
   */
  #name(label, thing, depth) {
    if (depth === DEEPEST || this.#labels.has(thing)) return;
    this.#labels.set(thing, label);
    for (const key of this.#replay.keys(thing)) {
      const held = this.#replay.now(thing, key);
      if (typeof held === "object") this.#name(cellLabel(this.#replay, label, thing, key), held.thing, depth + 1);
    }
  }

  /**
   * @param {string} label
   * @param {number} earlier
   * @param {number} thing
   */
  #compareBags(label, earlier, thing) {
    const replay = this.#replay;
    /** @type {(bag: number, lookUp: import("./replay.js").Lookup) => [Key, string][]} */
    const itemsOf = (bag, lookUp) => replay.keys(bag, lookUp).map((key) => [key, replay.isSequence(bag) ? replay.text(lookUp(bag, key), lookUp) : String(key).trimEnd()]);
    const [olds, items] = [itemsOf(earlier, replay.before), itemsOf(thing, replay.now)];
    const [from, to] = [replay.length(earlier, replay.before), replay.length(thing)];
    if (olds.length < from || items.length < to) return void (from !== to && this.writes.add(`${label}의 크기 ${to} (전에는 ${from})`));
    const gone = olds.map(([, text]) => text);
    const added = items.filter(([, text]) => !gone.includes(text) || !gone.splice(gone.indexOf(text), 1));
    for (const [key] of added) this.#mark(thing, key, "written");
    if (gone.length > 0) this.writes.add(`${label}에서 ${gone.slice(0, 3).join(", ")}${gone.length > 3 ? " 등" : ""} 꺼냄`);
    if (added.length > 0) this.writes.add(`${label}에 ${added.slice(0, 3).map(([, text]) => text).join(", ")}${added.length > 3 ? " 등" : ""} 넣음`);
  }
}
