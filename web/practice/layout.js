// Which parts of the workspace are in sight: a phone's tabs, and the stage on which a program is stepped.
import { button, element } from "../figure/dom.js";

const PANES = { statement: "문제", code: "코드", result: "결과" };

/** @typedef {keyof typeof PANES} Pane */

export class Layout {
  #root;
  #tabs = Object.entries(PANES).map(([pane, label]) => button(label, () => this.show(/** @type {Pane} */ (pane)), { value: pane }));
  #stage = element("div", { class: "algo-stage", hidden: "", tabindex: -1, role: "group", "aria-label": "프로그램 따라가기" });
  /** @type {Partial<Record<string, number>>} how far down each pane was left */
  #scrolled = {};

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#root = root;
    root.querySelector(".algo-statement")?.before(element("nav", { class: "algo-panes", "aria-label": "화면 고르기" }, ...this.#tabs));
    root.append(this.#stage);
    this.show("statement");
  }

  /**
   * A wide screen shows every pane, whichever is chosen.
   * @param {Pane} pane
   */
  show(pane) {
    const { dataset } = this.#root;
    const before = dataset.shown;
    if (before) this.#scrolled[before] = scrollY;
    dataset.shown = pane;
    for (const tab of this.#tabs) tab.ariaPressed = String(tab.value === pane);
    if (before && before !== pane && this.#tabs[0].offsetParent) scrollTo({ top: pane === "result" ? 0 : (this.#scrolled[pane] ?? 0), behavior: "instant" });
  }

  /**
   * @param {Node[]} nodes take the whole workspace, until the reader goes back
   * @param {string} about
   */
  present(nodes, about) {
    const back = button("← 코드로 돌아가기", () => {
      this.dismiss();
      this.show("code");
      /** @type {HTMLElement | null} */ (this.#root.querySelector("[name=step]"))?.focus();
    });
    this.#stage.hidden = false;
    this.#stage.replaceChildren(element("div", { class: "algo-bar" }, back, element("span", { class: "algo-note" }, about)), ...nodes);
    this.#stage.focus({ preventScroll: true });
    scrollTo({ top: 0, behavior: "instant" });
  }

  dismiss() {
    this.#stage.hidden = true;
    this.#stage.replaceChildren();
  }
}
