// The tooltips of charts, built as elements so that labels stay text.
import { element } from "./dom.js";

/** @typedef {Record<string, any>} Point what ECharts tells a formatter */

/**
 * @param {unknown} value of a node or a cell
 * @returns {import("./view.js").Detail}
 */
export function detailOf(value) {
  const last = Array.isArray(value) ? value.at(-1) : value;
  return last instanceof Object ? last : {};
}

/**
 * @param {string} exponents
 * @returns {HTMLElement}
 */
function boardOf(exponents) {
  const tiles = Array.from(exponents, (digit) => {
    const power = parseInt(digit, 36);
    return element("span", { style: `background: var(--algo-tile-${Math.min(power, 12)})` }, power ? String(2 ** power) : "");
  });
  const side = Math.sqrt(tiles.length);
  return element("div", { class: "algo-board", style: `--side: ${side}; font-size: ${Math.min(12, 100 / side)}px` }, ...tiles);
}

/**
 * @param {Point} point
 * @returns {HTMLElement}
 */
function countOf({ data, value, seriesName }) {
  const count = data?.name ?? (typeof value === "number" ? value.toLocaleString("ko") : "–");
  return element("div", {}, `${seriesName}: `, element("b", {}, count));
}

/**
 * @param {Point | Point[]} points several on an axis, or one node or cell
 * @returns {HTMLElement}
 */
export function tooltipOf(points) {
  if (Array.isArray(points)) return element("div", {}, element("b", {}, points[0]?.axisValueLabel), ...points.map(countOf));
  return describe(points.name, detailOf(points.data?.value));
}

/**
 * @param {string} name of a node or a cell
 * @param {import("./view.js").Detail} detail
 * @returns {HTMLElement}
 */
export function describe(name, { note = "", board }) {
  return element("div", {}, element("b", {}, name), element("div", {}, note), board ? boardOf(board) : "");
}
