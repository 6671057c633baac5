// The inputs that 실행 runs: the problem's samples, and those that the reader has saved.
import { button, element } from "../figure/dom.js";
import { INPUT, records } from "./records.js";

/** @import { NamedInput } from "./types.js" */

/** @param {string} text */
const ended = (text) => text.replace(/(?<=[^\n])$/, "\n");

/**
 * @param {HTMLElement} workspace
 * @returns {NamedInput[]}
 */
export function samplesOf(workspace) {
  const shown = workspace.querySelectorAll(".algo-statement .algo-sample > :first-child pre");
  return [...shown].map((sample, i) => ({ name: `예제 ${i + 1}`, text: ended(sample.textContent ?? "") }));
}

export class Inputs {
  #list = element("div");
  root = element("div", { class: "algo-inputs" }, this.#list, element("div", { class: "algo-bar" }, button("입력 추가", () => this.#addBox("").focus())));
  #place;
  #samples;
  #onEdit;
  /** @type {string[]} the stored texts that this tab last showed or wrote */
  #known = [];

  /**
   * @param {string} problem
   * @param {NamedInput[]} samples
   * @param {(name?: string) => void} onEdit is told which input the reader is writing, if any
   */
  constructor(problem, samples, onEdit) {
    this.#place = { problem, language: INPUT };
    this.#samples = samples;
    this.#onEdit = onEdit;
    this.#show();
    records.addEventListener("change", () => {
      const stored = this.#stored();
      // Storage that was cleared takes nothing off the page.
      if (stored.length === 0 || String(stored) === String(this.#known)) return;
      this.#show();
      onEdit();
    });
  }

  /** @returns {NamedInput[]} those that hold anything */
  get all() {
    const own = this.#boxes().map((box) => ({ name: box.ariaLabel ?? "", text: ended(box.value) }));
    return [...this.#samples, ...own.filter(({ text }) => text.trim())];
  }

  /**
   * Saves an input, unless the reader has it already.
   * @param {string} text
   */
  add(text) {
    const boxes = this.#boxes();
    const box = boxes.find(({ value }) => ended(value) === text) ?? boxes.find(({ value }) => !value.trim()) ?? this.#addBox("");
    box.value = text;
    this.#store(box);
  }

  #boxes() {
    return [...this.#list.querySelectorAll("textarea")];
  }

  #stored() {
    const draft = records.draft(this.#place);
    return draft ? [draft, ...draft.others].map(({ text }) => text) : [];
  }

  #show() {
    this.#known = this.#stored();
    this.#list.replaceChildren();
    for (const text of this.#known.length ? this.#known : [""]) this.#addBox(text);
  }

  /** @param {string} text */
  #addBox(text) {
    const box = element("textarea", { rows: 3, spellcheck: "false", autocapitalize: "off", autocomplete: "off", placeholder: "여기에 적은 입력도 예제와 함께 실행합니다." });
    box.value = text;
    box.addEventListener("input", () => this.#store(box));
    const remove = () => {
      if (this.#boxes().length > 1) row.remove();
      else box.value = "";
      this.#number();
      this.#store();
      this.#boxes().at(-1)?.focus();
    };
    const row = element("div", { class: "algo-input" }, element("div", { class: "algo-bar" }, element("span"), button("입력 지우기", remove)), box);
    this.#list.append(row);
    this.#number();
    return box;
  }

  #number() {
    for (const [i, box] of this.#boxes().entries()) {
      const title = /** @type {HTMLElement} */ (box.parentElement?.querySelector("span"));
      box.ariaLabel = title.textContent = `내 입력 ${i + 1}`;
    }
  }

  /** @param {HTMLTextAreaElement} [edited] */
  #store(edited) {
    // One that this tab has not seen yet is another tab's work.
    for (const text of this.#stored()) if (!this.#known.includes(text)) this.#addBox(text);
    const texts = [...new Set(this.#boxes().map(({ value }) => value))].filter((text) => text.trim());
    this.#known = texts.length ? texts : [""];
    records.setDraft(this.#place, this.#known.map((text) => ({ text, time: Date.now() })));
    this.#onEdit(edited?.ariaLabel ?? undefined);
  }
}
