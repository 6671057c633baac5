// Keeps an editor and the reader's stored draft the same, whatever other tabs and files do to it.
import { button, element } from "../figure/dom.js";
import { Editor } from "./editor.js";
import { records } from "./records.js";
import { draftName, SOURCES } from "./sources.js";

/** @import { Form, Language, Version } from "./types.js" */

export class Desk {
  editor;
  /** Offers the versions that were kept from being overwritten. */
  others = element("div", { class: "algo-others" });
  #problem;
  /** @type {Language} */
  language;
  onOpen = () => {};
  /** @type {Record<Language, string> | undefined} only in the function form */
  #starters;
  /** @type {string | undefined} the stored text that the editor last showed or wrote */
  #known;
  /** @type {string | undefined} the text of the last file opened, which is safe on disk */
  #fromFile;

  /**
   * @param {HTMLElement} parent
   * @param {string} problem
   * @param {Language} language
   * @param {() => void} onRun
   */
  constructor(parent, problem, language, onRun) {
    this.#problem = problem;
    this.language = language;
    this.editor = new Editor(parent, { onChange: () => this.#store(this.editor.text), onRun });
    this.open(language);
    records.addEventListener("change", () => {
      const draft = records.draft(this.place);
      // Storage that was cleared takes nothing out of the editor.
      if (draft && draft.text !== this.#known) this.open(this.language);
      else this.#showOthers();
    });
  }

  get place() {
    return { problem: this.#problem, language: draftName(this.language, this.form) };
  }

  /** @returns {Form} */
  get form() {
    return this.#starters && "function";
  }

  /** How a new draft begins. */
  get skeleton() {
    return this.#starters?.[this.language] ?? SOURCES[this.language].skeleton;
  }

  /** @param {Record<Language, string> | undefined} starters those of the function, or none for a program */
  useStarters(starters) {
    if (starters === this.#starters) return;
    this.#starters = starters;
    this.open(this.language);
  }

  /** @param {Language} language */
  open(language) {
    this.language = language;
    this.#known = records.draft(this.place)?.text;
    this.editor.open(language, this.#known ?? this.skeleton);
    this.#showOthers();
    this.onOpen();
  }

  /**
   * Shows a file's text, and keeps the draft that it replaces.
   * @param {string} text
   */
  load(text) {
    this.#replace(text, this.editor.text !== this.#fromFile);
    this.#fromFile = text;
  }

  /**
   * @param {string} text
   * @param {boolean} keepsDraft
   */
  #replace(text, keepsDraft) {
    this.#store(text, keepsDraft);
    this.editor.open(this.language, text);
  }

  /**
   * @param {string} text
   * @param {boolean} [keepsDraft]
   */
  #store(text, keepsDraft) {
    const draft = records.draft(this.place);
    // One that this tab has not seen yet is another tab's work.
    const kept = draft && (keepsDraft || draft.text !== this.#known) ? [draft] : [];
    this.#known = text;
    records.setDraft(this.place, [{ text, time: Date.now() }, ...kept, ...(draft?.others ?? [])]);
  }

  /** @param {Version} unwanted */
  #discard(unwanted) {
    const draft = records.draft(this.place);
    if (draft && confirm("보관된 코드를 지울까요? 되돌릴 수 없습니다.")) {
      records.setDraft(this.place, [draft, ...draft.others.filter(({ text }) => text !== unwanted.text)]);
    }
  }

  #showOthers() {
    const rows = (records.draft(this.place)?.others ?? []).map((version) => {
      const when = new Date(version.time).toLocaleString("ko", { dateStyle: "medium", timeStyle: "short" });
      return element(
        "div",
        { class: "algo-bar" },
        element("span", { class: "algo-note" }, `보관된 코드: ${when}, ${version.text.trimEnd().split("\n").length}줄`),
        button("지금 코드와 맞바꾸기", () => this.#replace(version.text, true)),
        button("지우기", () => this.#discard(version)),
      );
    });
    this.others.replaceChildren(...rows);
  }
}
