// Lines of code, a call stack or a list.
import { element } from "./dom.js";
import { highlighted } from "./highlight.js";

export class ListingPanel {
  node = element("div", { class: "algo-listing algo-scroll", tabindex: 0, role: "group" });

  /**
   * @param {import("./view.js").Panel} panel
   * @param {import("../practice/types.js").Language} [language] to colour it as
   */
  show({ title = "", listing = [] }, language) {
    this.node.ariaLabel = title;
    const lines = listing.map(({ number, text, mark }) => {
      const attributes = { "data-mark": mark, "data-number": number, "aria-current": mark === "current" ? "step" : undefined };
      const line = element("div", attributes, ...(language && !mark ? highlighted(text, language) : [text]));
      // A line that wraps goes on under its own indentation.
      line.style.setProperty("--indent", `${text.length - text.trimStart().length}ch`);
      return line;
    });
    this.node.replaceChildren(element("div", {}, ...lines));
    const current = lines.find((line) => line.ariaCurrent);
    if (current) this.node.scrollTop = current.offsetTop - this.node.clientHeight / 2;
  }
}
