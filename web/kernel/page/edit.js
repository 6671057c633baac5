// The text of one cell: the book's, or else the reader's, which is stored.
import { records } from "../../practice/records.js";

/** @import { Written } from "./cells.js" */

const MOST_OTHERS = 5;

export class Edit {
  #place;
  /** The stored text as this tab last knew it. An empty one means the book's. */
  #stored;
  /** @type {Map<string, boolean>} whether each text that was run compiled */
  #compiled = new Map();
  #lastGood;

  /**
   * @param {import("../../practice/types.js").Place} place
   * @param {Written} written
   */
  constructor(place, written) {
    this.#place = place;
    this.written = written;
    this.#stored = records.draft(place)?.text ?? "";
    this.#compiled.set(written.source, !written.needsHidden && !written.isBroken);
    this.#lastGood = this.#compiled.get(written.source) ? written.source : "";
  }

  get text() {
    return this.#stored || this.written.source;
  }

  get isEdited() {
    return this.text !== this.written.source;
  }

  /** What later cells take their declarations from. As in Jupyter, a text that failed to compile leaves the earlier ones. */
  get declaring() {
    return this.#compiled.get(this.text) === false ? this.#lastGood : this.text;
  }

  /** The texts that were put back, or that another tab or a backup had, the latest first. */
  get others() {
    return (records.draft(this.#place)?.others ?? []).filter(({ text }) => text !== this.text);
  }

  /**
   * @param {string} text
   * @param {{ keepsOld?: boolean }} [options]
   */
  set(text, { keepsOld } = {}) {
    const draft = records.draft(this.#place);
    const isKept = draft && (keepsOld || draft.text !== this.#stored);
    // A blank cell is an edit too.
    this.#stored = text === this.written.source ? "" : text || " ";
    const others = [...(isKept ? [draft] : []), ...(draft?.others ?? [])].slice(0, MOST_OTHERS);
    records.setDraft(this.#place, [{ text: this.#stored, time: Date.now() }, ...others]);
  }

  /**
   * @param {string} text
   * @param {boolean} hasCompiled
   */
  noteRun(text, hasCompiled) {
    this.#compiled.set(text, hasCompiled);
    if (hasCompiled) this.#lastGood = text;
  }
}
