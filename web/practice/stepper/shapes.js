// Lays a variable out as one value, a row of cells or a table, with only the part that is in use.
import { UNREAD } from "../languages/recording/text.js";
import { cellLabel } from "./scope.js";

/** @import { Key, Value } from "../languages/recording/types.js" */
/** @import { Effects, Mark } from "./effects.js" */
/** @import { Replay } from "./replay.js" */
/** @import { Group, Variable } from "./scope.js" */
/** @import { Path } from "./timeline.js" */
/** @import { Usage } from "./usage.js" */
/** @typedef {{ text: string, pointers?: string }} Head An index or a key. */
/** @typedef {{ text: string, mark?: Mark, label?: string, path?: Path, isBlank?: boolean, isFill?: boolean }} Cell */
/**
 * @typedef {object} Shape
 * @property {string} label
 * @property {Path} path
 * @property {string} [note] Its form and its size.
 * @property {Cell} [cell]
 * @property {(Cell & { head: Head })[][]} [lines] One for a row, and one for each level of a heap.
 * @property {{ heads: Head[], rows: { head: Head, mark?: Mark, cells: Cell[] }[] }} [table]
 */

/** A container of up to this many cells is shown whole, whatever it holds. */
const ALWAYS_WHOLE = 12;
/** How many cells are shown from the start of a row and of a table's side, and around a marked one. */
const [LONGEST_ROW, LONGEST_SIDE, AROUND] = [100, 24, 2];
const LONGEST_TEXT = 32;
const GAP = NaN;

/** @type {Record<string, { name: string, first?: string, last?: string }>} */
const FORMS = {
  queue: { name: "큐", first: "앞", last: "뒤" },
  deque: { name: "덱", first: "앞", last: "뒤" },
  stack: { name: "스택", last: "맨 위" },
  frontStack: { name: "스택", first: "맨 위" },
  heap: { name: "힙", first: "맨 위" },
  set: { name: "집합" },
  map: { name: "맵" },
};

export class Shapes {
  #replay;
  #usage;
  #effects;
  #variables;

  /**
   * @param {Replay} replay
   * @param {Usage} usage
   * @param {Effects} effects
   * @param {Group[]} groups
   */
  constructor(replay, usage, effects, groups) {
    this.#replay = replay;
    this.#usage = usage;
    this.#effects = effects;
    this.#variables = groups.flatMap(({ variables }) => variables);
  }

  /**
   * @param {Variable} variable
   * @returns {Shape}
   */
  of({ label, name, value, path, form = "" }) {
    const replay = this.#replay;
    const isSubscripted = this.#usage.dimensions(name) > 0;
    if (typeof value !== "object" || form === "record" || (/^(tuple|text)$/.test(form) && !isSubscripted)) return { label, path, cell: this.#cell(label, path) };
    const { thing } = value;
    const length = replay.length(thing);
    const known = replay.keys(thing);
    const held = known.map((key) => replay.now(thing, key)).filter((item) => typeof item === "object");
    const isRow = (/** @type {{ thing: number }} */ item) => replay.recording.kinds[item.thing] === "list" || (replay.isSequence(item.thing) && this.#usage.dimensions(name) > 1 && replay.recording.kinds[item.thing] !== "tuple");
    const isTable = /^(list|tuple|map)$/.test(form) && held.length > 0 && held.every(isRow);
    const note = FORMS[form] ? `${FORMS[form].name}, ${length.toLocaleString("ko")}개` : `${length.toLocaleString("ko")}칸`;
    const pointers = this.#pointers(name, 0);
    const keys = replay.isSequence(thing) && !FORMS[form] ? this.#inUse([thing], pointers, isTable ? LONGEST_SIDE : LONGEST_ROW) : this.#ofBag(thing, known, isTable ? LONGEST_SIDE : LONGEST_ROW);
    if (isTable) return this.#table({ label, name, value, path }, thing, keys, pointers);

    const { first, last } = FORMS[form] ?? {};
    const cells = keys.map((key) => {
      if (Number.isNaN(key)) return { text: UNREAD, isBlank: true, head: { text: "" } };
      const end = [key === 0 && first, key === length - 1 && last].filter(Boolean).join(" ");
      const cell = this.#cell(cellLabel(replay, label, thing, key), [...path, [thing, key]]);
      if (form === "set") return { ...cell, text: String(key), isFill: false, head: { text: "" } };
      return { ...cell, head: { text: first || last ? "" : String(key), pointers: end || pointers.get(key) } };
    });
    const levels = form === "heap" ? Array.from({ length: 32 - Math.clz32(cells.length) }, (_, level) => cells.slice(2 ** level - 1, 2 ** (level + 1) - 1)) : [cells];
    return { label, path, note, lines: levels };
  }

  /**
   * @param {Variable} variable
   * @param {number} thing
   * @param {Key[]} keys
   * @param {Map<Key, string>} pointers
   * @returns {Shape}
   */
  #table({ label, name, path }, thing, keys, pointers) {
    const replay = this.#replay;
    const rows = keys.map((key) => ({ key, row: /** @type {{ thing?: number } | undefined} */ (replay.now(thing, key))?.thing }));
    const things = rows.flatMap(({ row }) => row ?? []);
    const across = this.#pointers(name, 1);
    const columns = this.#inUse(things, across, LONGEST_SIDE);
    /** @type {(key: Key, pointers: Map<Key, string>) => Head} */
    const head = (key, pointers) => (Number.isNaN(key) ? { text: UNREAD } : { text: String(key), pointers: pointers.get(key) });
    const table = {
      heads: columns.map((column) => head(column, across)),
      rows: rows.map(({ key, row }) => ({
        head: head(key, pointers),
        mark: this.#effects.marksOf(thing).get(key),
        cells: columns.map((column) => {
          if (row === undefined || Number.isNaN(column)) return { text: "", isBlank: true };
          return this.#cell(`${label}[${key}][${column}]`, [...path, [thing, key], [row, column]]);
        }),
      })),
    };
    const widths = new Set(things.map((row) => replay.length(row).toLocaleString("ko")));
    const height = replay.length(thing).toLocaleString("ko");
    return { label, path, note: widths.size === 1 ? `${height} × ${[...widths]}` : `${height}줄`, table };
  }

  /**
   * @param {string} label
   * @param {Path} path
   * @returns {Cell}
   */
  #cell(label, path) {
    const replay = this.#replay;
    const [thing, key] = path[path.length - 1];
    const [value, mark] = [replay.now(thing, key), this.#effects.marksOf(thing).get(key)];
    const isOutside = replay.isSequence(thing) && !(Number(key) >= 0 && Number(key) < replay.length(thing));
    if (isOutside) return { text: mark ? "✗" : "", mark, isBlank: !mark };
    const text = replay.text(value);
    return { text: text.length > LONGEST_TEXT ? text.slice(0, LONGEST_TEXT) + UNREAD : text, mark, label, path, isFill: /^(0|false|False|\?|)$/.test(text) };
  }

  /**
   * @param {string} name
   * @param {number} dimension
   * @returns {Map<Key, string>} the names of the pointers, by where they point
   */
  #pointers(name, dimension) {
    /** @type {Map<Key, string>} */
    const found = new Map();
    for (const { variable, offset } of this.#usage.pointers(name, dimension, this.#replay.step.line)) {
      const value = this.#variables.find((other) => other.name === variable)?.value;
      if (typeof value !== "number") continue;
      const text = offset ? `${variable}${offset > 0 ? "+" : ""}${offset}` : variable;
      found.set(value + offset, found.has(value + offset) ? `${found.get(value + offset)} ${text}` : text);
    }
    return found;
  }

  /**
   * @param {number} thing
   * @param {Key[]} known
   * @param {number} most
   */
  #ofBag(thing, known, most) {
    const replay = this.#replay;
    const marked = known.slice(most).filter((key) => this.#effects.marksOf(thing).has(key) || key === replay.length(thing) - 1);
    return [...known.slice(0, most), ...(replay.length(thing) > Math.min(most, known.length) + marked.length ? [GAP] : []), ...marked];
  }

  /**
   * The indexes to show of some rows: from the start to the last that is ever read or that holds
   * something of its own, and those around a mark or a pointer.
   * @param {number[]} rows
   * @param {Map<Key, string>} pointers
   * @param {number} most
   * @returns {number[]} with GAP where some are left out
   */
  #inUse(rows, pointers, most) {
    const replay = this.#replay;
    const length = Math.max(0, ...rows.map((row) => replay.length(row)));
    const used = length <= ALWAYS_WHOLE ? length : Math.max(...rows.map((row) => this.#usedCells(row, most)));
    const marked = rows.flatMap((row) => [...this.#effects.marksOf(row).keys(), ...replay.keys(row).filter((key) => this.#holdsMark(replay.now(row, key)))]).slice(0, most);
    // Once the work has moved on, the start would only push it out of sight.
    const isFarOn = [...marked, ...pointers.keys()].some((index) => Number(index) >= most && Number(index) < used);
    const shown = new Set(Array.from({ length: Math.min(used >= length - 2 ? length : used, isFarOn ? most / 4 : most) }, (_, i) => i));
    for (const index of [...marked, ...pointers.keys()].map(Number)) {
      for (let i = shown.has(index) ? Infinity : index - AROUND; i <= index + AROUND; i++) {
        if (rows.some((row) => replay.now(row, i) !== undefined)) shown.add(i);
      }
      // A pointer just outside is about to go wrong, or marks an end.
      if (marked.includes(index) || index === -1 || (index === length && shown.has(length - 1))) shown.add(index);
    }
    const sorted = [...shown].sort((a, b) => a - b);
    const withGaps = sorted.flatMap((index, i) => (i > 0 && index > sorted[i - 1] + 1 ? [GAP, index] : [index]));
    return (sorted.at(-1) ?? -1) < length - 1 ? [...withGaps, GAP] : withGaps;
  }

  /** @param {Value | undefined} value */
  #holdsMark(value) {
    return typeof value === "object" && this.#effects.marksOf(value.thing).size > 0;
  }

  /**
   * @param {number} row
   * @param {number} most
   */
  #usedCells(row, most) {
    const replay = this.#replay;
    /** @type {(value: Value | undefined) => string} */
    const whole = (value) => (typeof value === "object" ? replay.keys(value.thing).slice(0, LONGEST_SIDE).map((key) => replay.text(replay.now(value.thing, key))).join() : String(value));
    const length = replay.length(row);
    const fill = whole(replay.now(row, length - 1));
    let used = Math.min(length, most);
    while (used > 1 && (replay.now(row, used - 1) === undefined || whole(replay.now(row, used - 1)) === fill)) used--;
    return Math.max(used + 1, Math.min(length, (replay.reach.get(row) ?? 0) + 1));
  }
}
