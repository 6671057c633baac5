// The pane of variables.
import { drawEach, element, scrollToShow } from "../../figure/dom.js";

/** @import { Cell, Head, Shape } from "./shapes.js" */
/** @import { Path } from "./timeline.js" */

const HINTS = { read: "읽은 칸", written: "쓴 칸", stray: "잘못된 인덱스" };

export class VariablesPane {
  node = element("div", { class: "algo-variables algo-scroll", tabindex: 0, role: "group", "aria-label": "변수" });

  /** @param {(label: string, path: Path) => void} follow */
  constructor(follow) {
    this.node.addEventListener("click", ({ target }) => {
      const { label, path } = /** @type {HTMLElement | null} */ (/** @type {Element} */ (target).closest("[data-path]"))?.dataset ?? {};
      if (label && path) follow(label, JSON.parse(path));
    });
  }

  /** @param {{ title: string, shapes: Shape[] }[]} groups */
  show(groups) {
    const sections = drawEach(this.node, groups.map(({ title }) => title), (title) => element("section", {}, element("div", { class: "algo-heading" }, title), element("div"), element("div")));
    for (const [i, { shapes }] of groups.entries()) {
      drawEach(sections[i].children[1], shapes.filter((shape) => shape.cell), drawValue);
      drawEach(sections[i].children[2], shapes.filter((shape) => !shape.cell), drawContainer);
    }
  }

  /** Scrolls to the cell that matters most. */
  reveal() {
    const cell = ["stray", "written", "read"].map((mark) => this.node.querySelector(`.algo-container [data-mark=${mark}]`)).find(Boolean) ?? this.node.querySelector("[data-mark]");
    if (!cell) return;
    const [frame, box] = [this.node.getBoundingClientRect(), cell.getBoundingClientRect()];
    const [top, left] = [box.top - frame.top + this.node.scrollTop, box.left - frame.left + this.node.scrollLeft];
    scrollToShow(this.node, "scrollTop", top - 40, top + box.height + 24);
    scrollToShow(this.node, "scrollLeft", left < frame.width - 60 ? 0 : left - 60, left + box.width + 16);
  }
}

/** @param {Shape} shape */
function drawName({ label, path }) {
  return element("button", { type: "button", class: "algo-name", "data-label": label, "data-path": JSON.stringify(path), title: "바뀌는 곳으로 가기" }, label);
}

/** @param {Shape} shape */
function drawValue(shape) {
  return element("div", { class: "algo-value" }, drawName(shape), drawCell("span", /** @type {Cell} */ (shape.cell)));
}

/** @param {Shape} shape */
function drawContainer(shape) {
  const { note = "", lines = [], table } = shape;
  const drawn = lines.map((cells) => element("div", { class: "algo-cells" }, ...cells.map((cell) => element("div", {}, element("small", {}, cell.head.text), drawCell("span", cell), element("b", {}, cell.head.pointers ? `▲${cell.head.pointers}` : "")))));
  const node = element("div", { class: "algo-container", "data-levels": lines.length > 1 ? "" : undefined }, element("div", {}, drawName(shape), element("small", {}, note)), ...drawn);
  if (!table) return node;
  const top = element("tr", {}, element("td"), ...table.heads.map((head) => drawHead(head, "col")));
  const rows = table.rows.map(({ head, mark, cells }) => element("tr", {}, drawHead(head, "row", mark), ...cells.map((cell) => drawCell("td", cell))));
  node.append(element("table", {}, top, ...rows));
  return node;
}

/**
 * @param {Head} head
 * @param {"col" | "row"} scope
 * @param {Cell["mark"]} [mark]
 */
function drawHead({ text, pointers }, scope, mark) {
  return element("th", { scope, "data-mark": mark }, element("b", {}, pointers ? pointers + (scope === "row" ? "▶" : "▼") : ""), text);
}

/**
 * @param {"span" | "td"} tag
 * @param {Cell} cell
 */
function drawCell(tag, { text, mark, label, path, isBlank, isFill }) {
  const title = label && (mark ? `${label} (${HINTS[mark]})` : label);
  return element(tag, { class: isBlank ? undefined : "algo-box", "data-mark": mark, "data-fill": isFill ? "" : undefined, "data-label": label, "data-path": path && JSON.stringify(path), title }, text);
}
