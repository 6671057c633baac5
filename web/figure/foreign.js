// Draws any go-echarts chart as its author set it, in the theme's colours.
import { scriptAddress } from "./assets.js";
import { CanvasPanel } from "./canvas.js";
import { element } from "./dom.js";
import { safeForeignOption } from "./safe.js";

/** @typedef {Record<string, any>} Option */

const NOT_LOADED = "이 차트를 그릴 스크립트(echarts.js)를 불러오지 못했습니다. 페이지를 새로 고쳐 보세요.";

/** @type {Promise<unknown> | undefined} */
let loading;

/** @returns {Promise<unknown>} */
function loadECharts() {
  loading ??= new Promise((resolve, reject) => {
    const script = element("script", { src: scriptAddress("echarts.js") });
    script.onload = resolve;
    script.onerror = () => {
      loading = undefined;
      reject(new Error(NOT_LOADED));
    };
    document.head.append(script);
  });
  return loading;
}

/**
 * @param {CSSStyleDeclaration} style
 * @returns {Option}
 */
function themeOf(style) {
  /** @param {string} name */
  const colour = (name) => style.getPropertyValue(`--algo-${name}`);
  const [ink, muted, rule, wash, paper] = ["ink", "muted", "rule", "wash", "paper"].map(colour);
  const textStyle = { color: ink };
  const line = { lineStyle: { color: rule } };
  const axis = { axisLine: line, axisTick: line, axisLabel: { color: muted }, nameTextStyle: { color: muted }, splitLine: { lineStyle: { color: wash } }, splitArea: { areaStyle: { color: [paper, wash] } } };
  const label = { color: ink, textBorderColor: paper, textBorderWidth: 2 };
  return {
    darkMode: colour("scheme") === "dark",
    color: ["blue", "orange", "green", "purple", "red", "tile-9", "tile-6", "tile-11", "gray-cell"].map(colour),
    textStyle: { fontFamily: style.fontFamily },
    title: { textStyle, subtextStyle: { color: muted } },
    legend: { textStyle, pageTextStyle: textStyle, inactiveColor: rule },
    tooltip: { backgroundColor: paper, borderColor: rule, textStyle },
    visualMap: { textStyle },
    dataZoom: { textStyle, borderColor: rule },
    calendar: { itemStyle: { color: paper, borderColor: rule }, dayLabel: textStyle, monthLabel: textStyle },
    radar: { ...axis, splitLine: line, axisName: { color: muted } },
    gauge: { title: textStyle, detail: textStyle, axisLabel: { color: muted } },
    boxplot: { itemStyle: { color: paper } },
    ...Object.fromEntries(["categoryAxis", "valueAxis", "logAxis", "timeAxis"].map((name) => [name, axis])),
    ...Object.fromEntries(["bar", "line", "scatter", "pie", "funnel", "sankey", "graph", "tree", "markLine"].map((name) => [name, { label }])),
  };
}

export class ForeignPanel extends CanvasPanel {
  #error = element("p", { class: "algo-error", role: "alert" });

  /**
   * @param {HTMLElement} node
   * @param {import("./view.js").Chart} chart
   */
  render(node, chart) {
    const init = globalThis.algonoteECharts;
    if (!init) return void loadECharts().then(() => this.draw(), (error) => this.#fail(error.message));
    const option = safeForeignOption(chart.option);
    option.animation = false;
    this.#error.remove();
    this.echart?.dispose();
    this.echart = init(node, themeOf(getComputedStyle(node)));
    try {
      this.echart.setOption(option);
    } catch (error) {
      this.#fail(`ECharts가 이 차트의 설정을 그리지 못했습니다.\n${error instanceof Error ? error.message : error}`);
    }
  }

  /** @param {string} message */
  #fail(message) {
    this.#error.textContent = message;
    this.node.prepend(this.#error);
  }
}
