// One listing in several languages. The reader's choice is the one that the practice panels use.
import { chooseLanguage, chosenLanguage, LANGUAGE_EVENT } from "../practice/choice.js";
import { button, element } from "./dom.js";
import { ListingPanel } from "./listing.js";

/** @typedef {import("./view.js").Tab} Tab */

/** @type {Map<string, import("../practice/types.js").Language>} */
const LANGUAGES = new Map([["python", "python"], ["c++", "cpp"], ["java", "java"], ["go", "go"]]);

/** @param {Tab} tab */
const languageOf = ({ name }) => LANGUAGES.get(name.toLowerCase());

let panelsMade = 0;

export class TabsPanel {
  #id = `algo-tabs-${++panelsMade}`;
  #bar = element("div", { class: "algo-tabs", role: "tablist", "aria-label": "코드의 언어" });
  #listing = new ListingPanel();
  node = element("div", {}, this.#bar, this.#listing.node);
  /** @type {Tab[]} */
  #tabs = [];
  /** @type {HTMLButtonElement[]} */
  #buttons = [];
  #selected = 0;
  #released = new AbortController();

  constructor() {
    Object.assign(this.#listing.node, { id: this.#id, role: "tabpanel" });
    this.#bar.addEventListener("keydown", (event) => this.#handleKey(event));
    const follow = () => {
      this.#selectChosen();
      this.#draw();
    };
    addEventListener(LANGUAGE_EVENT, follow, { signal: this.#released.signal });
  }

  /** @param {import("./view.js").Panel} panel */
  show({ tabs = [] }) {
    const isSame = tabs.length === this.#tabs.length && tabs.every(({ name }, i) => name === this.#tabs[i]?.name);
    this.#tabs = tabs;
    if (!isSame) {
      this.#buttons = tabs.map(({ name }, i) => button(name, () => this.#pick(i), { role: "tab", "aria-controls": this.#id }));
      this.#bar.replaceChildren(...this.#buttons);
      this.#selected = 0;
      this.#selectChosen();
    }
    this.#draw();
  }

  release() {
    this.#released.abort();
  }

  /** @returns {Promise<string>} what to tell the reader */
  async copy() {
    const { name = "", listing } = this.#tabs[this.#selected] ?? {};
    try {
      await navigator.clipboard.writeText((listing ?? []).map(({ text }) => `${text}\n`).join(""));
      return `${name} 코드를 복사했습니다.`;
    } catch {
      getSelection()?.selectAllChildren(this.#listing.node);
      return "브라우저가 복사를 막았습니다. 코드를 선택해 두었으니 직접 복사하세요.";
    }
  }

  #selectChosen() {
    const chosen = this.#tabs.findIndex((tab) => languageOf(tab) === chosenLanguage());
    if (chosen >= 0) this.#selected = chosen;
  }

  /** @param {number} index */
  #pick(index) {
    const tab = this.#tabs[index];
    const language = tab && languageOf(tab);
    const { top } = this.#bar.getBoundingClientRect();
    if (language) chooseLanguage(language);
    this.#selected = index;
    this.#draw();
    // The listings above have changed their heights too.
    scrollBy({ top: this.#bar.getBoundingClientRect().top - top, behavior: "instant" });
  }

  /** @param {KeyboardEvent} event */
  #handleKey(event) {
    const count = this.#tabs.length;
    const index = { ArrowLeft: this.#selected + count - 1, ArrowRight: this.#selected + 1, Home: 0, End: count - 1 }[event.key];
    if (index === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    this.#pick(index % count);
    this.#buttons[this.#selected]?.focus();
  }

  #draw() {
    for (const [i, tab] of this.#buttons.entries()) {
      tab.ariaSelected = String(i === this.#selected);
      tab.tabIndex = i === this.#selected ? 0 : -1;
    }
    const tab = this.#tabs[this.#selected];
    if (tab) this.#listing.show({ title: `${tab.name} 코드`, listing: tab.listing ?? [] }, languageOf(tab));
  }
}
