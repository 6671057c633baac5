// Lines of code, a call stack or a list.
import { afterDrawing, drawEach, element } from "./dom.js";
import { highlighted } from "./highlight.js";

/** @typedef {import("../practice/types.js").Language} Language */

/**
 * @param {import("./view.js").Line & {language?: Language}} line
 * @returns {HTMLElement}
 */
function drawLine({ number, text, mark, language }) {
  const attributes = { "data-mark": mark, "data-number": number, "aria-current": mark === "current" ? "step" : undefined };
  const line = element("div", attributes, ...(language && !mark ? highlighted(text, language) : [text]));
  // A line that wraps goes on under its own indentation.
  line.style.setProperty("--indent", `${text.length - text.trimStart().length}ch`);
  return line;
}

export class ListingPanel {
  #lines = element("div");
  node = element("div", { class: "algo-listing algo-scroll", tabindex: 0, role: "group" }, this.#lines);

  /**
   * @param {import("./view.js").Panel} panel
   * @param {Language} [language] to colour it as
   */
  show({ title = "", listing = [] }, language) {
    this.node.ariaLabel = title;
    const current = drawEach(this.#lines, listing.map((line) => ({ ...line, language })), drawLine).find((line) => line.ariaCurrent);
    if (current instanceof HTMLElement) afterDrawing(() => (this.node.scrollTop = current.offsetTop - this.node.clientHeight / 2));
  }
}
