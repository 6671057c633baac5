// The names under which a reader's edits of cells are stored, as drafts of web/practice/records.js. Read these for ever.
import { keyPrefix } from "../../practice/keys.js";

/** Such a draft's language. Its problem is the page's name, a #, and the cell's id. */
export const CELL = "cell";

/**
 * The ids of the page's cells that have a draft.
 * @param {URL} site
 * @param {string} page
 */
export function draftedCells(site, page) {
  const prefix = `${keyPrefix(site)}draft ${page}#`;
  try {
    return Object.keys(localStorage).flatMap((key) => (key.startsWith(prefix) ? key.slice(prefix.length).split(" ")[0] : []));
  } catch {
    return [];
  }
}
