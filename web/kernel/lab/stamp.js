// Tells whether a reader's copy of a notebook is edited. Each published notebook says what its cells were, and its copies keep that.
import { digest } from "../digest.js";

/** @typedef {{ cells: any[], metadata: { algonote?: { version: 1, made_from: string } } }} Notebook */

/** @param {string | string[]} text */
const joined = (text) => [text].flat().join("");

/**
 * It changes with the cells' text, order, kind, tags and attachments, and not when they are run.
 * @param {Notebook} notebook
 */
export function digestOfCells({ cells }) {
  const written = cells.filter((cell) => joined(cell.source).trim() !== "");
  return digest(JSON.stringify(written.map((cell) => [cell.cell_type, joined(cell.source), cell.metadata?.tags ?? [], Object.keys(cell.attachments ?? {}).sort()])));
}

/**
 * @param {any} content of a file
 * @returns {content is Notebook}
 */
export function isNotebook(content) {
  return Array.isArray(content?.cells) && content.cells.every((/** @type {any} */ cell) => cell?.source !== undefined);
}

/** @param {any} content */
export function madeFrom(content) {
  return content?.metadata?.algonote?.made_from;
}

/** @param {any} content */
export function isUnedited(content) {
  return isNotebook(content) && madeFrom(content) === digestOfCells(content);
}

/**
 * JupyterLite takes a cell's own word that its outputs may run scripts.
 * @template Content
 * @param {Content} content
 * @param {boolean} trusted
 */
export function withTrust(content, trusted) {
  if (!isNotebook(content)) return content;
  return { ...content, cells: content.cells.map((cell) => (cell.cell_type === "code" ? { ...cell, metadata: { ...cell.metadata, trusted } } : cell)) };
}
