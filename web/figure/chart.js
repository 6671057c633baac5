// Draws a go-echarts option, adding what JSON cannot hold: the theme and formatters.
import { BarChart, GraphChart, HeatmapChart, LineChart, TreeChart } from "echarts/charts";
import { DataZoomSliderComponent, GridComponent, LegendPlainComponent, TooltipComponent, VisualMapContinuousComponent } from "echarts/components";
import { init, use } from "echarts/core";
import { LabelLayout } from "echarts/features";
import { CanvasRenderer } from "echarts/renderers";
import { element, prefersStillness } from "./dom.js";
import { detailOf, tooltipOf } from "./tooltip.js";

use([BarChart, GraphChart, HeatmapChart, LineChart, TreeChart, LabelLayout, CanvasRenderer]);
use([DataZoomSliderComponent, GridComponent, LegendPlainComponent, TooltipComponent, VisualMapContinuousComponent]);

/** @typedef {Record<string, any>} Option */

const FOLD_MS = { moving: 250, still: 1 };

/**
 * Copies an option with its CSS variables resolved. Only colours are touched.
 * @param {any} value
 * @param {(variable: string) => string} resolve
 * @param {string} [key]
 * @returns {any}
 */
function themed(value, resolve, key = "") {
  if (typeof value === "string") return /color$/i.test(key) ? value.replace(/^var\((.+)\)$/, (_, name) => resolve(name)) : value;
  if (Array.isArray(value)) return value.map((item) => themed(item, resolve, key));
  if (value === null || typeof value !== "object") return value;
  /** @type {Option} */
  const copy = {};
  for (const name in value) copy[name] = themed(value[name], resolve, name);
  return copy;
}

/**
 * @param {number} value
 * @returns {string}
 */
function axisNumber(value) {
  if (Math.abs(value) < 1e6) return value.toLocaleString("ko");
  const [mantissa, exponent] = value.toExponential(2).split("e");
  const power = String(Number(exponent)).replace(/\d/g, (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹".charAt(Number(digit)));
  return `${Number(mantissa) === 1 ? "" : `${Number(mantissa)}×`}10${power}`;
}

/**
 * @param {Option} saved
 * @param {HTMLElement} node
 * @param {() => number} treeMotion milliseconds for a tree's nodes to reach their places
 * @returns {Option}
 */
function dress(saved, node, treeMotion) {
  const style = getComputedStyle(node);
  /** @type {Record<string, string>} */
  const colours = {};
  /** @param {string} variable */
  const resolve = (variable) => (colours[variable] ??= style.getPropertyValue(variable));
  const [ink, muted, rule, wash, paper] = ["ink", "muted", "rule", "wash", "paper"].map((name) => resolve(`--algo-${name}`));

  const option = themed(saved, resolve);
  option.animation = false;
  option.textStyle = { color: ink, fontFamily: style.fontFamily };
  option.legend.textStyle = { color: ink };
  Object.assign(option.tooltip, { confine: true, formatter: tooltipOf, backgroundColor: paper, borderColor: rule, textStyle: { color: ink }, className: "algo-tooltip" });
  for (const axis of [...(option.xAxis ?? []), ...(option.yAxis ?? [])]) {
    axis.axisLabel = { color: muted, hideOverlap: true, ...(axis.type === "category" ? {} : { formatter: axisNumber }) };
    // Left alone, a long log axis has a tick only every ten powers.
    if (axis.type === "log" && axis.max) axis.interval = Math.ceil(Math.log10(axis.max) / 6);
    axis.axisLine = { lineStyle: { color: rule } };
    axis.splitLine = { lineStyle: { color: wash } };
    axis.nameTextStyle = { color: muted };
  }
  for (const zoom of option.dataZoom ?? []) {
    Object.assign(zoom, { height: 18, bottom: 14, borderColor: rule, showDetail: false, showDataShadow: false, brushSelect: false });
  }
  for (const series of option.series) {
    series.labelLayout = { hideOverlap: true };
    if (series.type === "bar") series.label.formatter = (/** @type {Option} */ point) => point.data.name ?? point.value.toLocaleString("ko");
    // On a touch screen, a drag must scroll the page.
    if (series.roam && matchMedia("(pointer: coarse)").matches) series.roam = "scale";
    if (series.type === "tree") Object.assign(series, { animation: true, animationDuration: 0, animationDurationUpdate: treeMotion });
    if (series.layout === "radial") series.symbol = "circle";
  }
  return option;
}

export class ChartPanel {
  node = element("div", { class: "algo-chart", role: "img" });
  /** @type {import("echarts/core").ECharts | undefined} */
  #echart;
  /** @type {import("./view.js").Chart | undefined} */
  #chart;
  #send;
  #isFolding = false;
  // A new tree stands at once. Only a fold moves, and must: with no motion at all ECharts throws.
  #treeMotion = () => (this.#isFolding ? FOLD_MS[prefersStillness() ? "still" : "moving"] : 0);
  // A chart with no width, as in a hidden tab or while JupyterLab changes theme, is drawn once it has one.
  #isDrawn = false;
  #resizing = new ResizeObserver(() => (this.#isDrawn ? this.#fit() : this.#draw()));

  /** @param {import("./view.js").Send} send */
  constructor(send) {
    this.#send = send;
    this.#resizing.observe(this.node);
    this.node.addEventListener("pointerdown", () => (this.#isFolding = true));
    // A plain wheel scrolls the page; with Ctrl, as a pinch sends it, it zooms.
    for (const type of ["wheel", "mousewheel"]) {
      this.node.addEventListener(type, (event) => event instanceof WheelEvent && !event.ctrlKey && event.stopPropagation(), { capture: true, passive: true });
    }
  }

  /** @param {import("./view.js").Panel} panel */
  show({ title, chart }) {
    this.#chart = chart;
    this.node.ariaLabel = title ?? "그래프";
    this.node.style.height = `${chart?.height}px`;
    this.#draw();
    if (this.#isDrawn) return;
    // Observing anew reports the next width, even if it is the one from before.
    this.#resizing.disconnect();
    this.#resizing.observe(this.node);
  }

  release() {
    this.#resizing.disconnect();
    this.#echart?.dispose();
  }

  #draw() {
    this.#isDrawn = this.node.clientWidth > 0;
    if (!this.#chart || !this.#isDrawn) return;
    this.#echart ??= init(this.node).on("click", ({ value }) => {
      const { key } = detailOf(value);
      if (this.#chart?.click && key) this.#send(this.#chart.click, key);
    });
    this.#isFolding = false;
    // Cleared first, or ECharts would morph the old tree into the new one.
    this.#echart.clear();
    this.#fit();
    this.#echart.setOption(dress(this.#chart.option, this.node, this.#treeMotion));
  }

  #fit() {
    const { clientWidth, clientHeight } = this.node;
    const fits = this.#echart?.getWidth() === clientWidth && this.#echart.getHeight() === clientHeight;
    if (clientWidth > 0 && !fits) this.#echart?.resize();
  }
}
