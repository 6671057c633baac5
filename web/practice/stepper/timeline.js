// The kept steps of a run as one row of positions, and the ways to move along it.
import { LENGTH } from "../languages/recording/text.js";
import { Replay, valueAt } from "./replay.js";

/** @import { Key, Recording, Step } from "../languages/recording/types.js" */
/** @typedef {[thing: number, key: Key][]} Path From a variable to one of its cells. */

/** How many passes of an endless loop are shown. */
const PERIODS_SHOWN = 3;

export class Timeline {
  position = 0;
  /** @type {{ replay: Replay, start: number, skipped: number }[]} */
  parts = [];
  length = 0;

  /** @param {Recording[]} recordings */
  constructor(recordings) {
    for (const recording of recordings) {
      const { steps, repeat, total } = recording;
      const skipped = this.parts.length > 0 ? total - steps.length - this.length : 0;
      if (repeat) steps.length = Math.min(steps.length, repeat.from + PERIODS_SHOWN * repeat.period);
      this.parts.push({ replay: new Replay(recording), start: this.length, skipped });
      this.length += steps.length;
    }
    this.seek(0);
  }

  get part() {
    return this.#partAt(this.position);
  }

  get replay() {
    return this.part.replay;
  }

  /** @param {number} position */
  seek(position) {
    this.position = Math.max(0, Math.min(this.length - 1, position));
    this.replay.seek(this.position - this.part.start);
  }

  /** @param {number} position */
  stepAt(position) {
    const { replay, start } = this.#partAt(position);
    return replay.recording.steps[position - start];
  }

  /**
   * @param {number} direction 1 or -1
   * @param {(step: Step, position: number) => boolean} isWanted
   */
  find(direction, isWanted, from = this.position) {
    for (let position = from + direction; position >= 0 && position < this.length; position += direction) {
      if (isWanted(this.stepAt(position), position)) return position;
    }
    return undefined;
  }

  /**
   * The next pass of a line. Coming back to it from a call is none.
   * @param {number} line
   * @param {number} direction
   */
  passOf(line, direction, from = this.position) {
    return this.find(direction, (step, position) => step.line === line && !this.isResuming(position), from);
  }

  /** @param {number} position */
  isResuming(position) {
    const { replay, start } = this.#partAt(position);
    return position > start && replay.recording.calls[this.stepAt(position - 1).call]?.last === position - 1 - start;
  }

  /** The next step that is in no call made from here. */
  over() {
    return this.#nextOutside(this.replay.step.call + 1);
  }

  /** The next step after the innermost call has returned. */
  out() {
    return this.replay.step.call < 0 ? undefined : this.#nextOutside(this.replay.step.call);
  }

  /**
   * The next step that changes a cell, or anything inside it.
   * @param {Path} path
   * @param {number} direction
   */
  changeOf(path, direction, from = this.position) {
    const { replay, start } = this.part;
    const [origin, { steps }] = [replay.at, replay.recording];
    const [leaf, leafKey] = path[path.length - 1];
    const inner = this.#thingsIn(replay.now(leaf, leafKey));
    const isOnPath = (/** @type {number} */ thing, /** @type {Key} */ key) => path.some((link) => link[0] === thing && link[1] === key);
    /** @param {import("./replay.js").Lookup} lookUp */
    const textBy = (lookUp) => {
      const value = valueAt(path, lookUp);
      return value === undefined ? undefined : replay.text(value, lookUp);
    };
    /** @param {number} at */
    const changes = (at) => {
      // A Go slice is another thing each time that it grows, so the path is followed anew wherever a link changes.
      const isNear = steps[at].changes?.some(([thing, key]) => inner.has(thing) || key === leafKey || isOnPath(thing, key));
      if (!isNear) return false;
      const made = replay.changesOf(at).filter(([[thing, key, value], old]) => value !== undefined && old !== undefined && (inner.has(thing) || (thing === leaf && key === leafKey)));
      if (made.length > 0) return true;
      replay.seek(at);
      const [old, value] = [textBy(replay.before), textBy(replay.now)];
      // A cell that only comes into watch has not changed.
      const isWritten = old !== undefined || !replay.isSequence(leaf) || replay.before(leaf, LENGTH) !== replay.now(leaf, LENGTH) || steps[at].touches?.some(([thing, key, access]) => thing === leaf && key === leafKey && access !== "read");
      return value !== undefined && value !== old && Boolean(isWritten);
    };
    let at = from - start + direction;
    while (steps[at] && !changes(at)) at += direction;
    replay.seek(origin);
    return steps[at] && start + at;
  }

  /**
   * @param {import("../languages/recording/types.js").Value | undefined} value
   * @param {Set<number>} found
   */
  #thingsIn(value, found = new Set()) {
    if (typeof value !== "object" || found.has(value.thing)) return found;
    found.add(value.thing);
    for (const key of this.replay.keys(value.thing)) this.#thingsIn(this.replay.now(value.thing, key), found);
    return found;
  }

  /**
   * Calls are numbered as they begin, so those inside an open call have higher numbers than it and its callers.
   * @param {number} least The lowest number of a call to pass over.
   */
  #nextOutside(least) {
    const { replay, start } = this.part;
    const { steps, calls } = replay.recording;
    const own = calls[replay.step.call];
    const isLeft = (/** @type {number} */ at) => steps[at].call < least || at > (own?.last ?? Infinity);
    let at = replay.at + 1;
    while (at < steps.length && !isLeft(at)) at++;
    return Math.min(start + at, this.length - 1);
  }

  /** @param {number} position */
  #partAt(position) {
    return this.parts.findLast(({ start }) => start <= position) ?? this.parts[0];
  }
}
