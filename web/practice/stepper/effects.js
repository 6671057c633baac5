// What the current step wrote and read: a mark for each such cell, and the same in words.
import { cellLabel } from "./scope.js";

/** @import { Key, Value } from "../languages/recording/types.js" */
/** @import { Replay } from "./replay.js" */
/** @import { Group } from "./scope.js" */
/** @typedef {"read" | "written" | "stray"} Mark */

/** Their cells move as things come and go, so what came and went is told. */
const BAGS = /^(queue|deque|stack|frontStack|heap|set)$/;
const DEEPEST = 4;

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
   * @param {boolean} wrapsIndexes Whether an index below zero counts from the end.
   */
  constructor(replay, groups, wrapsIndexes) {
    this.#replay = replay;
    for (const { label, path, value, form } of groups.flatMap(({ variables }) => variables)) {
      const old = path.reduce((/** @type {Value | undefined} */ held, [, key]) => (typeof held === "object" ? replay.before(held.thing, key) : undefined), { thing: path[0][0] });
      // At the first kept step, all is new only to the recording.
      this.#compare(label, path[path.length - 1], replay.at === 0 && replay.step.call >= 0 ? value : old, value, BAGS.test(form ?? ""), 0);
    }
    const { touches = [] } = replay.step;
    const touched = new Set(touches.map(([thing]) => thing));
    for (const [thing, given, access] of touches) {
      const label = this.#labels.get(thing);
      if (!label) continue;
      const length = replay.length(thing);
      const isStray = typeof given === "number" && replay.isSequence(thing) && replay.isOutside(thing, given);
      const key = isStray && wrapsIndexes && given < 0 && given >= -length ? given + length : given;
      const cell = cellLabel(replay, label, thing, given);
      if (isStray) {
        this.#mark(thing, key, "stray");
        this.strays.add(key === given ? `${cell}: 범위(${length ? `0~${length - 1}` : "비어 있음"}) 밖입니다` : `${cell}: 음수라서 끝에서부터 센 ${cellLabel(replay, label, thing, key)}입니다`);
      }
      const [old, value] = [replay.before(thing, key), replay.now(thing, key)];
      // In a[i][j], a[i] only leads to the cell.
      if (value === undefined || (typeof value === "object" && touched.has(value.thing))) continue;
      if (access !== "write" && (access === "read" || old !== undefined)) {
        this.reads.add(`${cell} = ${old === undefined ? this.#text(thing, value) : this.#text(thing, old, replay.before)}`);
        this.#mark(thing, key, "read");
      }
      if (access !== "read" && this.marksOf(thing).get(key) !== "written" && typeof value !== "object" && replay.at < replay.recording.steps.length - 1) {
        const next = replay.recording.calls[replay.recording.steps[replay.at + 1].call];
        // Where a call comes first, the value has not been stored yet.
        if (next?.first === replay.at + 1) continue;
        this.writes.add(`${cell} = ${this.#text(thing, value)}${old === value ? " (그대로)" : ""}`);
        this.#mark(thing, key, "written");
      }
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
