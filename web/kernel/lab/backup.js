// The part of a reader's backup file that holds their work in JupyterLite.
import { changeShelf, pathBeside, readShelf } from "./shelf.js";
import { digestOfCells, isNotebook, isUnedited, withTrust } from "./stamp.js";

/** @import { Saved } from "./shelf.js" */

const SECOND_VERSION = "내것";

/** @returns {Promise<Saved[]>} all but folders, and copies that were only run */
export async function filesToBackUp() {
  const own = [...(await readShelf()).values()].filter(({ type, content }) => type !== "directory" && !isUnedited(content));
  return own.map(({ path, type, format, content, mimetype }) => ({ path, type, format, content, mimetype }));
}

/**
 * @param {any} files
 * @returns {files is Saved[]}
 */
export function areFiles(files) {
  return Array.isArray(files) && files.every((file) => typeof file?.path === "string" && /^[^/]/.test(file.path) && ["notebook", "file"].includes(file.type) && file.content !== undefined);
}

/**
 * A file that differs from the one here goes beside it, as `make carry-over` does.
 * @param {Saved[]} files
 */
export async function restoreFiles(files) {
  const shelf = await readShelf();
  /** @param {Saved} [file] */
  const essence = (file) => (isNotebook(file?.content) ? digestOfCells(file.content) : JSON.stringify(file?.content));
  const added = files.flatMap((file) => {
    /** @param {string} path */
    const fits = (path) => !shelf.has(path) || isUnedited(shelf.get(path)?.content) || essence(shelf.get(path)) === essence(file);
    const path = fits(file.path) ? file.path : pathBeside(file.path, SECOND_VERSION, fits);
    if (essence(shelf.get(path)) === essence(file)) return [];
    // The backup may be someone else's.
    const restored = { ...file, path, content: withTrust(file.content, false) };
    shelf.set(path, restored);
    return [restored];
  });
  await changeShelf(added);
}
