// The files that a reader has saved in JupyterLite, reached in its database, so that any page of the site can back them up.
import { onSite } from "../../practice/site.js";

/**
 * @typedef {object} Saved As JupyterLite stores a file.
 * @property {string} path
 * @property {string} type "notebook", "file" or "directory"
 * @property {string | null} format "json", "text" or "base64"
 * @property {any} content
 * @property {string} [mimetype]
 */

/** Readers' work is under this name: read it for ever. The path keeps apart the sites of one host. */
export const DATABASE = `algonote.files ${onSite("").pathname}`;
const VERSION = 1;
const STORE = "files";
/** With these there from the start, JupyterLite never raises the version. */
const OTHER_STORES = ["counters", "checkpoints", "local-forage-detect-blob-support"];

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function settled(request) {
  return new Promise((resolve, reject) => Object.assign(request, { onsuccess: () => resolve(request.result), onerror: () => reject(request.error) }));
}

function open() {
  const request = indexedDB.open(DATABASE, VERSION);
  request.onupgradeneeded = () => [STORE, ...OTHER_STORES].forEach((name) => request.result.createObjectStore(name));
  return settled(request);
}

/** @returns {Promise<Map<string, Saved>>} by path; none where the browser refuses to store */
export async function readShelf() {
  const database = await Promise.resolve().then(open).catch(() => undefined);
  if (!database) return new Map();
  /** @type {Saved[]} */
  const files = await settled(database.transaction(STORE).objectStore(STORE).getAll()).finally(() => database.close());
  return new Map(files.map((file) => [file.path, file]));
}

/**
 * All at once or not at all. Each file's folders are stored too, or it could not be reached.
 * @param {Saved[]} files
 * @param {string[]} [removed]
 */
export async function changeShelf(files, removed = []) {
  if (files.length + removed.length === 0) return;
  const database = await open();
  const transaction = database.transaction(STORE, "readwrite");
  const store = transaction.objectStore(STORE);
  const now = new Date().toISOString();
  const folders = files.flatMap(({ path }) => foldersOf(path)).map(folderAt);
  for (const path of removed) store.delete(path);
  for (const { path, type, format, content, mimetype = "" } of [...folders, ...files]) {
    const size = JSON.stringify(content).length;
    store.put({ name: path.split("/").at(-1), path, type, format, content, mimetype, size, writable: true, created: now, last_modified: now }, path);
  }
  await new Promise((resolve, reject) => Object.assign(transaction, { oncomplete: resolve, onabort: () => reject(transaction.error) })).finally(() => database.close());
}

/** @param {string} path */
export function foldersOf(path) {
  return [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index));
}

/**
 * @param {string} path
 * @returns {Saved}
 */
export function folderAt(path) {
  return { path, type: "directory", format: "json", content: null };
}

/**
 * The first of NAME.MARK.ENDING, NAME.MARK2.ENDING and so on that may be taken.
 * @param {string} path
 * @param {string} mark
 * @param {(path: string) => boolean} isFree
 */
export function pathBeside(path, mark, isFree) {
  for (let count = 1; ; count++) {
    const beside = path.replace(/(\.[^./]*)?$/, (ending) => `.${mark}${count > 1 ? count : ""}${ending}`);
    if (isFree(beside)) return beside;
  }
}
