// The pane of the reader's source.
import { element, scrollToShow } from "../../figure/dom.js";
import { highlighted } from "../../figure/highlight.js";

export class SourcePane {
  node = element("div", { class: "algo-listing algo-scroll", tabindex: 0, role: "group", "aria-label": "코드" });
  #lines;
  /** @type {HTMLElement | undefined} */
  #current;

  /**
   * @param {string} source
   * @param {import("../types.js").Language} language
   * @param {Set<number>} visited The lines that have a step.
   * @param {(line: number) => void} follow
   */
  constructor(source, language, visited, follow) {
    this.#lines = source.trimEnd().replaceAll("\t", "    ").split("\n").map((text, i) => {
      const line = element("div", { "data-number": i + 1, "data-visited": visited.has(i + 1) ? "" : undefined }, ...highlighted(text, language));
      line.style.setProperty("--indent", `${text.length - text.trimStart().length}ch`);
      line.addEventListener("click", () => getSelection()?.isCollapsed !== false && follow(i + 1));
      return line;
    });
    this.node.append(element("div", {}, ...this.#lines));
  }

  /** @param {number} line */
  show(line) {
    for (const name of ["data-mark", "aria-current"]) this.#current?.removeAttribute(name);
    this.#current = this.#lines[line - 1];
    this.#current?.setAttribute("data-mark", "current");
    this.#current?.setAttribute("aria-current", "step");
  }

  reveal() {
    if (!this.#current) return;
    const { offsetTop, offsetHeight } = this.#current;
    const margin = this.node.clientHeight / 4;
    scrollToShow(this.node, "scrollTop", offsetTop - margin, offsetTop + offsetHeight + margin);
  }
}
