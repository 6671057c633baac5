// Helpers for the tables of natives: the methods that HotSpot and the system give the class library.

/** @import { Natives } from "../types.js" */

export const nothing = () => {};
export const [no, yes, none] = [() => 0, () => 1, () => null];

/**
 * @param {Record<string, Natives>} classes Each key of a class's table lists methods, with spaces between them.
 * @returns {Natives}
 */
export function table(classes) {
  return Object.fromEntries(
    Object.entries(classes).flatMap(([owner, methods]) =>
      Object.entries(methods).flatMap(([names, native]) => names.split(" ").map((name) => [`${owner}.${name}`, native])),
    ),
  );
}
