// The menus that narrow the list of problems.
import { element, labelled } from "../figure/dom.js";

const STATES = { new: "안 푼 문제", drafted: "작성 중", failed: "틀린 문제", due: "복습할 문제", solved: "해결" };

/** Each row has its difficulty and its states in its data, and stands in a list under its topic. */
export class Filters {
  #lists = /** @type {HTMLElement[]} */ ([...document.querySelectorAll(".algo-problem-list")]);
  #topic = menu(this.#lists.map((list, i) => [String(i), list.previousElementSibling?.textContent ?? ""]));
  #difficulty = menu(["1", "2", "3", "4", "5"].map((level) => [level, `${level}/5`]));
  #state = menu(Object.entries(STATES));
  #count = element("span", { class: "algo-note", role: "status" });
  root = element("div", { class: "algo-bar" }, labelled("주제 ", this.#topic), labelled("난이도 ", this.#difficulty), labelled("상태 ", this.#state), this.#count);

  constructor() {
    this.root.addEventListener("change", () => this.apply());
  }

  apply() {
    const [topic, difficulty, state] = [this.#topic, this.#difficulty, this.#state].map(({ value }) => value);
    let count = 0;
    for (const [i, list] of this.#lists.entries()) {
      const rows = [...list.querySelectorAll("li")];
      for (const row of rows) {
        const { difficulty: level, states = "" } = row.dataset;
        row.hidden = Boolean((topic && topic !== String(i)) || (difficulty && difficulty !== level) || (state && !states.split(" ").includes(state)));
        if (!row.hidden) count++;
      }
      list.hidden = /** @type {HTMLElement} */ (list.previousElementSibling).hidden = rows.every((row) => row.hidden);
    }
    this.#count.textContent = topic || difficulty || state ? `조건에 맞는 문제 ${count}개` : "";
  }
}

/** @param {string[][]} options each a value and its label */
function menu(options) {
  return element("select", {}, new Option("전체", ""), ...options.map(([value, label]) => new Option(label, value)));
}
