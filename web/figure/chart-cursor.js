// Walks a chart's points or cells with the keyboard, showing the tooltip of each.
import { element, scrollToShow, setText } from "./dom.js";

/** @type {Record<string, [across: number, down: number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const MARGIN_PX = 80;

export class ChartCursor {
  hint = element("p", { class: "algo-hint algo-keys" });
  spoken = element("p", { class: "algo-spoken", role: "status" });
  #panel;
  #node;
  #frame;
  #index = 0;
  #series = 0;

  /**
   * @param {import("./canvas.js").CanvasPanel} panel
   * @param {HTMLElement} node
   * @param {HTMLElement} frame
   */
  constructor(panel, node, frame) {
    this.#panel = panel;
    this.#node = node;
    this.#frame = frame;
    node.addEventListener("keydown", (event) => this.#type(event));
    node.addEventListener("focus", () => this.refresh());
    node.addEventListener("blur", () => this.#hide());
  }

  /** Shows the cursor again on a new drawing, if the keyboard is here. */
  refresh() {
    setText(this.hint, this.#panel.chart?.click ? "방향키로 옮기고 Enter로 고릅니다." : "방향키로 값을 하나씩 봅니다.");
    if (this.#node.matches(":focus-visible")) this.#show();
  }

  /** @returns {Record<string, any>[]} */
  get #allSeries() {
    return this.#panel.chart?.option.series ?? [];
  }

  /** @returns {any[]} */
  get #items() {
    return this.#allSeries[this.#series]?.data ?? [];
  }

  /** @returns {boolean} whether an item's value starts with its column and row */
  get #isGrid() {
    const { type, coordinateSystem } = this.#allSeries[this.#series] ?? {};
    return type === "heatmap" || (type === "graph" && coordinateSystem === "cartesian2d");
  }

  /** @param {KeyboardEvent} event */
  #type(event) {
    if (event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
    const arrow = ARROWS[event.key];
    if (arrow) this.#move(...arrow);
    else if (event.key === "Home") this.#index = 0;
    else if (event.key === "End") this.#index = Infinity;
    else if (event.key === "Enter") this.#panel.pick(this.#items[this.#index]?.value);
    else return;
    event.preventDefault();
    this.#show();
  }

  /**
   * @param {number} across
   * @param {number} down
   */
  #move(across, down) {
    if (this.#isGrid) {
      const [column, row] = this.#items[this.#index]?.value ?? [];
      // Cells may be missing, so it takes the nearest that way, in the same line if there is one.
      const distances = this.#items.map(({ value: [x, y] }) => {
        const [ahead, aside] = [(x - column) * across + (y - row) * down, Math.abs((x - column) * down + (y - row) * across)];
        return ahead > 0 ? ahead + 1000 * aside : Infinity;
      });
      const least = distances.reduce((a, b) => Math.min(a, b), Infinity);
      if (least < Infinity) this.#index = distances.indexOf(least);
    } else if (down && this.#allSeries.length > 1) {
      this.#series += down;
    } else {
      this.#index += across + down;
    }
  }

  #show() {
    const { echart, chart } = this.#panel;
    this.#series = Math.max(0, Math.min(this.#allSeries.length - 1, this.#series));
    this.#index = Math.max(0, Math.min(this.#items.length - 1, this.#index));
    const item = this.#items[this.#index];
    if (!echart || item === undefined) return;
    const at = { seriesIndex: this.#series, dataIndex: this.#index };
    echart.dispatchAction({ type: "downplay" });
    echart.dispatchAction({ type: "highlight", ...at });
    echart.dispatchAction({ type: "showTip", ...at });
    const tooltip = /** @type {HTMLElement | null} */ (this.#node.querySelector(".algo-tooltip"));
    this.spoken.textContent = chart?.foreign ? `${item?.name ?? ""} ${item?.value ?? item}` : (tooltip?.innerText ?? "");
    const share = this.#isGrid ? (item.value[0] + 0.5) / chart?.option.xAxis?.[0]?.data?.length : this.#index / this.#items.length;
    const x = share * this.#node.clientWidth;
    scrollToShow(this.#frame, "scrollLeft", x - MARGIN_PX, x + MARGIN_PX);
  }

  #hide() {
    if (!this.#panel.chart) return;
    for (const type of ["downplay", "hideTip"]) this.#panel.echart?.dispatchAction({ type });
  }
}
