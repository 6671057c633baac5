// The declarations that a kernel remembers. They replace each other as in GoNB, with its oddities,
// so that a notebook which runs here runs there.

/** @import { Declaration } from "./types.js" */
/** @typedef {Declaration["kind"]} Kind */

/** @type {Kind[]} in the order of the file */
export const KINDS = ["import", "type", "const", "var", "func"];

let blanks = 0;

export class Memory {
  /** @type {Record<Kind, Map<string, Declaration>>} */
  #byKind = { import: new Map(), type: new Map(), const: new Map(), var: new Map(), func: new Map() };
  /** @type {Set<string>} the names that were declared or removed since a program last compiled */
  changed = new Set();

  /**
   * A copy that has these too.
   * @param {Declaration[]} declarations
   */
  with(declarations) {
    const copy = new Memory();
    for (const kind of KINDS) copy.#byKind[kind] = new Map(this.#byKind[kind]);
    copy.changed = new Set(this.changed);
    for (const declaration of declarations) copy.#add(declaration);
    return copy;
  }

  /** @param {Kind} kind */
  keys(kind) {
    return [...this.#byKind[kind].keys()].sort();
  }

  /**
   * @param {Kind} kind
   * @param {string} key
   * @returns {boolean} whether it was there
   */
  remove(kind, key) {
    this.#noteChange(key);
    return this.#byKind[kind].delete(key);
  }

  /** Sorted by name, which is the order in which variables are initialised. A group stands or falls with its first name. */
  get declarations() {
    return KINDS.flatMap((kind) =>
      this.keys(kind).flatMap((key) => {
        const declaration = /** @type {Declaration} */ (this.#byKind[kind].get(key));
        return declaration.keys[0] === key ? [declaration] : [];
      }),
    );
  }

  /** @param {Declaration} written */
  #add(written) {
    const known = this.#byKind[written.kind];
    const declaration = { ...written, keys: keysOf(written) };
    // Variables that share a value go together.
    const replaced = written.kind === "var" ? declaration.keys.flatMap((key) => known.get(key)?.keys ?? []) : [];
    for (const key of replaced) this.remove("var", key);
    for (const key of declaration.keys) {
      for (const gone of [key, ...(known.get(key)?.keys ?? [])]) this.#noteChange(gone);
      known.set(key, declaration);
    }
  }

  /** @param {string} key */
  #noteChange(key) {
    for (const name of namesIn(key)) this.changed.add(name);
  }
}

/**
 * A method's key holds its type's name and its own.
 * @param {string} key
 * @returns {string[]}
 */
export function namesIn(key) {
  return key.match(/[\p{L}\p{N}_]+/gu) ?? [];
}

/** @param {Declaration} declaration */
function keysOf({ kind, keys, path = "", alias }) {
  if (kind === "import") return [alias === "." ? `.~${path}` : (alias ?? /\w+$/.exec(path)?.[0] ?? path)];
  return keys.map((key) => (kind === "var" && key === "_" ? `_~${String(blanks++).padStart(6, "0")}` : key));
}
