// What a run's counts mean on a judge. ../README.md says how they were measured.

/**
 * @typedef {object} Rates
 * @property {number} work Nanoseconds of native processor time for one unit of work.
 * @property {[least: number, most: number]} time What native time may be, as multiples of that estimate.
 * @property {[least: number, most: number]} memory The same for native memory and the memory used here.
 * @property {number} idleMemory The most that a native program which does nothing may take.
 */

/** @type {Record<import("../types.js").LanguageName, Rates>} */
export const RATES = {
  python: { work: 0.075, time: [0.5, 5.5], memory: [0.75, 2], idleMemory: 12 << 20 },
  cpp: { work: 0.08, time: [1 / 3, 8], memory: [0.9, 2], idleMemory: 4 << 20 },
  java: { work: 0.018, time: [1 / 3, 8], memory: [1, 2.5], idleMemory: 48 << 20 },
  go: { work: 0.06, time: [0.5, 4], memory: [0.7, 1.5], idleMemory: 4 << 20 },
};

/** Native nanoseconds for a system call. */
export const SYSTEM_CALL = { read: 300, write: 1500 };
