// A panel that ECharts draws: its size, and when to draw. chart.js and foreign.js say what.
import { ChartCursor } from "./chart-cursor.js";
import { element } from "./dom.js";

/** @typedef {import("./view.js").Chart} Chart */

export class CanvasPanel {
  #canvas = element("div", { class: "algo-chart", role: "application", tabindex: 0 });
  #frame = element("div", { class: "algo-scroll" }, this.#canvas);
  #cursor = new ChartCursor(this, this.#canvas, this.#frame);
  node = element("div", {}, this.#frame, this.#cursor.hint, this.#cursor.spoken);
  /** @type {import("echarts/core").ECharts | undefined} */
  echart;
  /** @type {Chart | undefined} */
  chart;
  // A chart with no width, as in a hidden tab or while JupyterLab changes theme, is drawn once it has one.
  #isDrawn = false;
  #resizing = new ResizeObserver(() => (this.#isDrawn ? this.#fit() : this.draw()));

  constructor() {
    this.#resizing.observe(this.#canvas);
    // A plain wheel scrolls the page; with Ctrl, as a pinch sends it, it zooms.
    /** @param {Event} event */
    const passChart = (event) => {
      if (!(event instanceof WheelEvent) || event.ctrlKey) return;
      event.stopPropagation();
      // VS Code scrolls its notebook only when it hears of the wheel.
      this.#frame.dispatchEvent(new WheelEvent(event.type, event));
    };
    for (const type of ["wheel", "mousewheel"]) this.#canvas.addEventListener(type, passChart, { capture: true, passive: true });
  }

  /** @param {import("./view.js").Panel} panel */
  show({ title, chart }) {
    if (!chart) return;
    this.chart = chart;
    this.#canvas.ariaLabel = title || "그래프";
    this.#canvas.style.height = `${chart.height}px`;
    this.#canvas.style.minWidth = `${this.leastWidth(chart)}px`;
    this.draw();
    if (this.#isDrawn) return;
    // Observing anew reports the next width, even if it is the one from before.
    this.#resizing.disconnect();
    this.#resizing.observe(this.#canvas);
  }

  /** @returns {import("./image.js").Source} */
  picture() {
    return { node: this.#canvas, chart: this.echart };
  }

  release() {
    this.#resizing.disconnect();
    this.echart?.dispose();
    this.chart = undefined;
  }

  /**
   * @param {Chart} chart
   * @returns {number} pixels below which it scrolls sideways
   */
  leastWidth(chart) {
    return chart.minWidth ?? 0;
  }

  /**
   * Sets the option, on an instance that it makes if there is none.
   * @type {(node: HTMLElement, chart: Chart) => void}
   */
  render() {}

  /**
   * Acts on the item that the reader chose.
   * @type {(value: unknown) => void}
   */
  pick() {}

  draw() {
    this.#isDrawn = this.#canvas.clientWidth > 0;
    if (!this.chart || !this.#isDrawn) return;
    // Resizing would draw the old chart once more.
    if (this.#needsFitting) this.echart?.clear();
    this.#fit();
    this.render(this.#canvas, this.chart);
    this.#cursor.refresh();
  }

  /** @returns {boolean} */
  get #needsFitting() {
    const { clientWidth, clientHeight } = this.#canvas;
    return clientWidth > 0 && (this.echart?.getWidth() !== clientWidth || this.echart.getHeight() !== clientHeight);
  }

  #fit() {
    if (this.#needsFitting) this.echart?.resize();
  }
}
