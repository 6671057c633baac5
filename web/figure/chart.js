// Draws a go-echarts option, adding what JSON cannot hold: the theme and formatters.
import { BarChart, GraphChart, HeatmapChart, LineChart } from "echarts/charts";
import { DataZoomSliderComponent, GridComponent, LegendPlainComponent, TooltipComponent, VisualMapContinuousComponent } from "echarts/components";
import { init, use } from "echarts/core";
import { LabelLayout } from "echarts/features";
import { CanvasRenderer } from "echarts/renderers";
import { CanvasPanel } from "./canvas.js";
import { textWidth } from "./dom.js";
import { safeOption } from "./safe.js";
import { detailOf, tooltipOf } from "./tooltip.js";

use([BarChart, GraphChart, HeatmapChart, LineChart, LabelLayout, CanvasRenderer]);
use([DataZoomSliderComponent, GridComponent, LegendPlainComponent, TooltipComponent, VisualMapContinuousComponent]);

/** @typedef {Record<string, any>} Option */

const ROW_NAMES_PX = 64;
const WIDEST_BAR_PX = 96;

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
 * @param {CSSStyleDeclaration} style
 * @returns {Option}
 */
function dress(saved, style) {
  /** @type {Record<string, string>} */
  const colours = {};
  /** @param {string} variable */
  const resolve = (variable) => (colours[variable] ??= style.getPropertyValue(variable));
  const [ink, muted, rule, wash, paper] = ["ink", "muted", "rule", "wash", "paper"].map((name) => resolve(`--algo-${name}`));

  const option = themed(safeOption(saved), resolve);
  option.animation = false;
  option.textStyle = { color: ink, fontFamily: style.fontFamily };
  option.legend = { ...option.legend, textStyle: { color: ink } };
  option.tooltip = { ...option.tooltip, confine: true, formatter: tooltipOf, backgroundColor: paper, borderColor: rule, textStyle: { color: ink }, className: "algo-tooltip" };
  for (const axis of [...(option.xAxis ?? []), ...(option.yAxis ?? [])]) {
    // Without a margin, 8 and 10 may touch and read 810.
    axis.axisLabel = { color: muted, hideOverlap: true, textMargin: [0, 4], ...(axis.type === "category" ? {} : { formatter: axisNumber }) };
    // Left alone, a long log axis has a tick only every ten powers.
    if (axis.type === "log" && axis.max) axis.interval = Math.ceil(Math.log10(axis.max) / 6);
    axis.axisLine = { lineStyle: { color: rule } };
    axis.splitLine = { lineStyle: { color: wash } };
    axis.nameTextStyle = { color: muted };
  }
  for (const zoom of option.dataZoom ?? []) {
    Object.assign(zoom, { height: 18, bottom: 14, borderColor: rule, showDetail: false, showDataShadow: false, brushSelect: false });
  }
  for (const series of option.series ?? []) {
    if (series.type === "bar") {
      // A lone bar would fill the chart, and read as a box.
      series.barMaxWidth = WIDEST_BAR_PX;
      series.label = { ...series.label, textMargin: [0, 3], formatter: (/** @type {Option} */ point) => point.data.name ?? point.value.toLocaleString("ko") };
    }
    if (series.type === "heatmap" || series.type === "graph") series.emphasis = { itemStyle: { borderColor: resolve("--algo-purple"), borderWidth: 3 } };
    else series.labelLayout = { hideOverlap: true };
  }
  return option;
}

export class ChartPanel extends CanvasPanel {
  #send;

  /** @param {import("./view.js").Send} send */
  constructor(send) {
    super();
    this.#send = send;
  }

  /**
   * Cells keep room for their numbers.
   * @param {import("./view.js").Chart} chart
   * @returns {number}
   */
  leastWidth({ minWidth, option }) {
    const [series] = option.series ?? [];
    const columns = option.xAxis?.[0]?.data?.length;
    if (minWidth || !columns || !["heatmap", "graph"].includes(series?.type)) return minWidth ?? 0;
    const font = `11px ${getComputedStyle(this.node).fontFamily}`;
    const widest = (series.data ?? []).reduce((/** @type {number} */ most, /** @type {Option} */ cell) => Math.max(most, textWidth(cell.value?.[3] ?? "", font)), series.symbolSize ?? 14);
    return ROW_NAMES_PX + columns * Math.ceil(widest + 8);
  }

  /**
   * @param {HTMLElement} node
   * @param {import("./view.js").Chart} chart
   */
  render(node, chart) {
    this.echart ??= init(node).on("click", ({ value }) => this.pick(value));
    const option = dress(chart.option, getComputedStyle(node));
    // The middle of a chart that scrolls may be out of sight.
    if (node.clientWidth > this.node.clientWidth) for (const scale of option.visualMap ?? []) scale.left = 0;
    this.echart.setOption(option, { notMerge: true });
  }

  /** @param {unknown} value of a cell */
  pick(value) {
    const { key } = detailOf(value);
    if (this.chart?.click && key) this.#send(this.chart.click, key);
  }
}
