// A figure's numbers as text, under 표로 보기.
import { element } from "./dom.js";

/**
 * @param {import("./view.js").Table} table its first row is the heading
 * @param {boolean} isTitled
 * @returns {HTMLTableElement}
 */
function tableOf({ title, rows }, isTitled) {
  const body = (rows ?? []).map((row, i) => element("tr", {}, ...row.map((cell) => element(i ? "td" : "th", {}, cell))));
  return element("table", {}, ...(isTitled && title ? [element("caption", {}, title)] : []), ...body);
}

export class Tables {
  #saved;
  /** @type {import("./view.js").Table[] | undefined} those of the reader's own picture */
  #tables;
  #box = element("div", { class: "algo-scroll", tabindex: 0, role: "group", "aria-label": "표" });
  node = element("details", { class: "algo-table" }, element("summary", {}, "표로 보기"), this.#box);

  /** @param {HTMLTableElement[]} saved a saved view has its tables in the markup only */
  constructor(saved) {
    this.#saved = saved;
    this.node.addEventListener("toggle", () => this.#fill());
  }

  /**
   * @param {import("./view.js").View} view
   * @param {boolean} isSaved
   */
  show({ table, tables = table ? [{ rows: table }] : [] }, isSaved) {
    this.#tables = isSaved ? undefined : tables;
    this.node.hidden = (this.#tables ?? this.#saved).length === 0;
    this.#fill();
  }

  #fill() {
    // Thousands of cells that nobody sees would hold up each picture.
    const shown = this.#tables && (this.node.open ? this.#tables : []);
    this.#box.replaceChildren(...(shown?.map((one) => tableOf(one, shown.length > 1)) ?? this.#saved));
  }
}
