// A value in one line of text, for a map's key or a call's argument or result.

/** @import { Seen } from "./types.js" */

const [MOST_ITEMS, MOST_CHARACTERS, DEEPEST] = [12, 60, 3];
export const UNREAD = "…";
/** The key under which a container has its length. */
export const LENGTH = "#";

/**
 * @param {Seen} seen
 * @returns {string} with UNREAD in place of what is too long
 */
export function textOf(seen, depth = 0) {
  if (typeof seen !== "object") return String(seen);
  if (depth === DEEPEST) return UNREAD;
  const most = seen.kind === "text" ? MOST_CHARACTERS : MOST_ITEMS;
  const inner = (/** @type {Seen} */ item) => textOf(item, depth + 1);
  const items =
    "at" in seen
      ? Array.from({ length: Math.min(seen.length, most) }, (_, i) => inner(seen.at(i)))
      : seen.entries(most).map(([key, value]) => ({ set: inner(key), map: `${inner(key)}: ${inner(value)}`, record: inner(value) })[seen.kind]);
  if (seen.length > most) items.push(UNREAD);
  return enclosed(seen.kind, items);
}

/**
 * @param {import("./types.js").Recording["kinds"][number]} kind
 * @param {string[]} items
 */
export function enclosed(kind, items) {
  if (kind === "text") return `"${items.join("")}"`;
  const [open, close] = kind === "tuple" || kind === "record" ? "()" : kind === "set" || kind === "map" ? "{}" : "[]";
  return open + items.join(", ") + close;
}

/**
 * @param {Seen} seen
 * @returns {import("./types.js").Key}
 */
export function keyOf(seen) {
  return typeof seen === "object" ? textOf(seen) : seen;
}

/**
 * A whole number of 64 bits or more.
 * @param {bigint} value
 */
export function wholeNumber(value) {
  return Number.isSafeInteger(Number(value)) ? Number(value) : String(value);
}

/** @param {number} value */
export function realNumber(value) {
  return Number.isInteger(value) && Math.abs(value) < 1e21 ? value.toFixed(1) : String(value).replace("Infinity", "inf");
}
