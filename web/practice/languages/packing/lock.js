// Keeps two builds from installing or packing the same thing at once.
import { mkdirSync, readlinkSync, symlinkSync, unlinkSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { CACHE } from "./places.js";

/**
 * The lock is a link to its owner's process id, as in scripts/environment.sh.
 * @template T
 * @param {string} name
 * @param {() => T | Promise<T>} work
 */
export async function withLock(name, work) {
  const lock = join(CACHE, `${name}.lock`);
  mkdirSync(CACHE, { recursive: true });
  while (!take(lock)) await setTimeout(200);
  try {
    return await work();
  } finally {
    unlinkSync(lock);
  }
}

/** @param {string} lock */
function take(lock) {
  if (!failsWith(["EEXIST"], () => symlinkSync(String(process.pid), lock))) return true;
  const isOrphan = () => failsWith(["ESRCH", "EPERM"], () => process.kill(Number(readlinkSync(lock)), 0));
  // Its owner may remove it at any moment.
  failsWith(["ENOENT"], () => isOrphan() && unlinkSync(lock));
  return false;
}

/**
 * @param {string[]} codes
 * @param {() => unknown} action
 */
function failsWith(codes, action) {
  try {
    action();
    return false;
  } catch (error) {
    if (codes.includes(/** @type {NodeJS.ErrnoException} */ (error).code ?? "")) return true;
    throw error;
  }
}
