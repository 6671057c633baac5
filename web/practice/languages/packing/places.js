import { readFileSync } from "node:fs";
import { join } from "node:path";

export const LANGUAGES = join(import.meta.dirname, "..");
export const ROOT = join(LANGUAGES, "..", "..", "..");
export const TOOLCHAINS = join(LANGUAGES, "toolchains");
export const CACHE = join(ROOT, ".algonote", "cache", "languages");

/**
 * The text of a licence that its package comes without.
 * @param {string} name
 */
export function licence(name) {
  return readFileSync(join(LANGUAGES, "licences", `${name}.txt`), "utf8");
}
