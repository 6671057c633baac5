// A saved view may come from anyone. These keep its strings from acting as markup, styles or addresses.
import { OPTION_NAMES } from "./option-names.js";

/** @typedef {Record<string, any>} Option */

const COLOUR = /^(var\(--algo-[\w-]+\)|#?\w+|(rgb|hsl)a?\([\w.,%/ -]*\))$/i;
const BOOK_COMPONENTS = ["series", "xAxis", "yAxis", "grid", "legend", "dataZoom", "visualMap"];

/**
 * @param {unknown} value
 * @returns {string | undefined} the value, if it is a colour and nothing more
 */
export function safeColour(value) {
  return typeof value === "string" && COLOUR.test(value.trim()) ? value : undefined;
}

/**
 * @param {unknown} value
 * @returns {value is Option}
 */
function isObject(value) {
  return value instanceof Object;
}

/**
 * @param {string} name
 * @param {unknown} value
 * @param {string} parent the name of what holds it
 * @returns {boolean}
 */
function isAllowed(name, value, parent) {
  // go-echarts wraps JavaScript in __f__.
  if (name !== "name" && typeof value === "string" && value.startsWith("__f__")) return false;
  // The author names a legend's series and a dataset's columns. ECharts reads a row as options too, and puts its cursor in a style.
  if (parent === "selected" || parent === "source") return (Array.isArray(value) || !isObject(value)) && name !== "cursor";
  // Elsewhere a link is an address.
  if (name === "link") return parent === "axisPointer";
  // A pattern would be left as an object with no colour in it.
  if (/color$/i.test(name) && isObject(value) && !Array.isArray(value)) return OPTION_NAMES.has(name) && "colorStops" in value;
  return OPTION_NAMES.has(name);
}

/**
 * @param {unknown} value
 * @param {string} name
 * @param {string[]} without further names to leave out, at any depth
 * @returns {any}
 */
function allowedPart(value, name, without) {
  if (Array.isArray(value)) return value.map((item) => allowedPart(item, name, without));
  if (isObject(value)) {
    const kept = Object.entries(value).filter(([key, item]) => isAllowed(key, item, name) && !without.includes(key));
    // A dataset's column may be called "color".
    return Object.fromEntries(kept.map(([key, item]) => [key, allowedPart(item, name === "source" ? "value" : key, without)]));
  }
  if (typeof value !== "string") return value;
  if (/color0?$/i.test(name)) return safeColour(value);
  // A symbol that starts so is fetched. As text, it looks the same with a zero-width space.
  return value.startsWith("image://") ? `\u200b${value}` : value;
}

/**
 * One of the book's charts. Its tooltip is made of elements, so the saved option says only when it shows.
 * @param {Option} saved
 * @returns {Option}
 */
export function safeOption(saved) {
  const components = Object.fromEntries(BOOK_COMPONENTS.filter((name) => saved[name]).map((name) => [name, saved[name]]));
  const tooltip = { show: saved.tooltip?.show !== false, trigger: saved.tooltip?.trigger === "axis" ? "axis" : "item" };
  return { ...allowedPart(components, "", ["tooltip"]), tooltip };
}

/**
 * An author's own chart. Its tooltips are drawn on the canvas, where they hold no markup.
 * @param {Option} saved
 * @returns {Option}
 */
export function safeForeignOption(saved) {
  const option = allowedPart(saved, "", []);
  return { ...option, tooltip: { ...[option.tooltip].flat()[0], renderMode: "richText", confine: true } };
}
