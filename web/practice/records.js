// The reader's drafts, solved marks, attempts, mock tests and plan. Each has a key of its own, so tabs never write over each other's.
import { keyPrefix } from "./keys.js";
import { onSite } from "./site.js";
import { LANGUAGES } from "./sources.js";

/** @import { Backup, Draft, Entries, Place, Version } from "./types.js" */

const FORMAT = "algonote-practice";
const VERSION = 2;
const PREFIX = keyPrefix(onSite(""));
const BACKED_UP = `${PREFIX}backup`;

/** The reader's own input for a problem is stored as a draft in this language. */
export const INPUT = "input";

const BLOCKED = "브라우저가 저장을 막고 있어서 코드와 푼 기록이 남지 않습니다.";
const FULL = "브라우저의 저장 공간이 가득 차서 코드와 푼 기록이 더 저장되지 않습니다.";
export const NOT_OURS = "알고노트의 기록 파일이 아니거나 손상된 파일입니다.";

/** @type {Record<keyof Entries, (value: any) => boolean>} what each kind of entry holds, beside its id and time */
const ENTRIES = {
  attempts: (value) => isAnswer(value) && isWord(value.problem) && isWord(value.verdict),
  exams: (value) => [value.start, value.minutes].every(Number.isFinite) && value.problems?.every?.(isWord) && Object.values(value.answers ?? [0]).every(isAnswer),
  plans: (value) => [0, 1, 4, 8].includes(value.weeks),
};
const KINDS = /** @type {(keyof Entries)[]} */ (Object.keys(ENTRIES));

/** It fires "change" for what this tab or another has stored. */
class Records extends EventTarget {
  /** @type {Map<string, string>} what storage refused */
  #unsaved = new Map();
  /** Why things are not being stored, or nothing. */
  trouble = "";

  constructor() {
    super();
    this.#keys();
    // A page that comes back from the history missed what happened meanwhile.
    for (const type of ["storage", "pageshow"]) addEventListener(type, () => this.dispatchEvent(new Event("change")));
    addEventListener("beforeunload", (event) => this.#unsaved.size > 0 && event.preventDefault());
  }

  /**
   * @param {Place} place
   * @returns {Draft | undefined}
   */
  draft(place) {
    const draft = this.#read(keyOf("draft", place));
    return isDraft(draft) ? draft : undefined;
  }

  /**
   * Makes the first version the draft, and keeps each other one that differs.
   * @param {Place} place
   * @param {Version[]} versions
   */
  setDraft(place, versions) {
    const distinct = versions.filter(({ text }, i) => i === 0 || (text.trim() && versions.findIndex((other) => other.text === text) === i));
    const [first, ...others] = distinct.map(({ text, time }) => ({ text, time }));
    this.#write(keyOf("draft", place), { ...first, others });
  }

  /** @param {Place} place */
  isSolved(place) {
    return hasTime(this.#read(keyOf("solved", place)));
  }

  /**
   * @param {Place} place
   * @param {number} time
   */
  markSolved(place, time) {
    if (!this.isSolved(place)) this.#write(keyOf("solved", place), { time });
  }

  /** @param {Place} place */
  unmarkSolved(place) {
    this.#write(keyOf("solved", place), null);
  }

  /**
   * @template {keyof Entries} Kind
   * @param {Kind} kind
   * @returns {Entries[Kind][]} in the order of their ids
   */
  entries(kind) {
    const keys = this.#keys().filter((key) => key.startsWith(`${PREFIX}${kind} `));
    return keys.map((key) => this.#read(key)).filter((value) => isEntry(kind, value));
  }

  /**
   * @template {keyof Entries} Kind
   * @param {Kind} kind
   * @param {string} id
   * @returns {Entries[Kind] | undefined}
   */
  entry(kind, id) {
    const value = this.#read(`${PREFIX}${kind} ${id}`);
    return isEntry(kind, value) ? value : undefined;
  }

  /**
   * @template {keyof Entries} Kind
   * @param {Kind} kind
   * @param {Entries[Kind]} value
   */
  setEntry(kind, value) {
    this.#write(`${PREFIX}${kind} ${value.id}`, value);
  }

  /**
   * @param {keyof Entries} kind
   * @param {string} id
   */
  removeEntry(kind, id) {
    this.#write(`${PREFIX}${kind} ${id}`, null);
  }

  /** @returns {Backup} */
  backup() {
    /** @param {string} wanted */
    const all = (wanted) =>
      this.#keys().flatMap((key) => {
        const [kind, problem, language] = key.slice(PREFIX.length).split(" ");
        return kind === wanted ? [{ problem, language, ...this.#read(key) }] : [];
      });
    const entries = Object.fromEntries(KINDS.map((kind) => [kind, this.entries(kind)]));
    return { format: FORMAT, version: VERSION, drafts: all("draft").filter(isDraft), solved: all("solved").filter(hasTime), ...entries };
  }

  /** Whether anything has changed since the reader last saved a file. */
  needsBackup() {
    const { drafts, solved, attempts = [] } = this.backup();
    const last = this.#read(BACKED_UP)?.time ?? 0;
    return [...drafts, ...solved, ...attempts].some(({ time }) => time > last);
  }

  noteBackup() {
    this.#write(BACKED_UP, { time: Date.now() });
  }

  /**
   * Adds a saved file to what is here. Of two drafts the later shows, and the other is kept.
   * @param {string} text
   * @returns {Backup}
   */
  merge(text) {
    const backup = parsed(text);
    if (backup?.format !== FORMAT) throw new Error(NOT_OURS);
    if (backup.version > VERSION) throw new Error("더 새로운 판의 알고노트에서 저장한 파일입니다. 페이지를 새로 고친 뒤 다시 불러오세요.");
    /** @type {(list: unknown, fits: (item: any) => boolean) => boolean} */
    const holds = (list, fits) => Array.isArray(list) && list.every((item) => fits(item) && [item.problem, item.language].every(isWord));
    if (!holds(backup.drafts, isDraft) || !holds(backup.solved, hasTime)) throw new Error(NOT_OURS);
    // Version 1 had no entries.
    const entries = KINDS.flatMap((kind) => [backup[kind] ?? []].flat().map((value) => ({ kind, value })));
    if (!entries.every(({ kind, value }) => isEntry(kind, value))) throw new Error(NOT_OURS);
    for (const { kind, value } of entries) if (value.time > (this.entry(kind, value.id)?.time ?? -1)) this.setEntry(kind, value);
    for (const loaded of backup.drafts) {
      const drafts = [this.draft(loaded) ?? [], loaded].flat().sort((a, b) => b.time - a.time);
      this.setDraft(loaded, [...drafts, ...drafts.flatMap((draft) => draft.others)]);
    }
    for (const mark of backup.solved) this.markSolved(mark, mark.time);
    return backup;
  }

  /** @returns {string[]} */
  #keys() {
    const keys = new Set(this.#unsaved.keys());
    try {
      for (const key of Object.keys(localStorage)) keys.add(key);
    } catch {
      this.trouble = BLOCKED;
    }
    return [...keys].filter((key) => key.startsWith(PREFIX)).sort();
  }

  /**
   * @param {string} key
   * @returns {any}
   */
  #read(key) {
    try {
      return parsed(this.#unsaved.get(key) ?? localStorage.getItem(key) ?? "");
    } catch {
      return undefined;
    }
  }

  /**
   * Also tries again what was refused before.
   * @param {string} key
   * @param {object | null} value
   */
  #write(key, value) {
    this.#unsaved.set(key, JSON.stringify(value));
    this.trouble = "";
    for (const [key, text] of this.#unsaved) {
      try {
        localStorage.setItem(key, text);
        this.#unsaved.delete(key);
      } catch (error) {
        this.trouble = error instanceof DOMException && error.name === "QuotaExceededError" ? FULL : BLOCKED;
      }
    }
    this.dispatchEvent(new Event("change"));
  }
}

/**
 * @param {"draft" | "solved"} kind
 * @param {Place} place
 */
function keyOf(kind, { problem, language }) {
  return `${PREFIX}${kind} ${problem} ${language}`;
}

/**
 * @param {string} text
 * @returns {any} undefined if it is not JSON
 */
function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** @param {unknown} value */
function isWord(value) {
  return typeof value === "string" && /^\S+$/.test(value);
}

/** @param {any} value */
function hasTime(value) {
  return Number.isFinite(value?.time);
}

/** @param {any} value */
function isVersion(value) {
  return hasTime(value) && typeof value.text === "string";
}

/** @param {any} value */
function isDraft(value) {
  return isVersion(value) && Array.isArray(value.others) && value.others.every(isVersion);
}

/** @param {any} value */
function isAnswer(value) {
  return LANGUAGES.includes(value?.language) && typeof value.text === "string" && [value.counterexample, value.call].every((text) => typeof (text ?? "") === "string") && Array.isArray(value.scores ?? []);
}

/**
 * @param {keyof Entries} kind
 * @param {any} value
 */
function isEntry(kind, value) {
  return hasTime(value) && isWord(value.id) && Boolean(ENTRIES[kind](value));
}

export const records = new Records();
