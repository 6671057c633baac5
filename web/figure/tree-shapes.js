// Draws a placed tree as SVG. All that looks alike is one path, since a wheel has thousands of nodes.
import { svgElement } from "./dom.js";
import { safeColour } from "./safe.js";
import { LABEL_OFFSET } from "./tree-layout.js";

/** @typedef {import("./tree-layout.js").Place} Place */

export const LABEL_PX = 11;

/** @type {Record<string, string>} */
const DASHES = { dashed: "4 3", dotted: "1 2" };

/** @type {Record<string, [x: number, y: number][]>} corners, for a radius of 1 */
const POLYGONS = {
  rect: [[-1, -1], [1, -1], [1, 1], [-1, 1]],
  diamond: [[0, -1], [1, 0], [0, 1], [-1, 0]],
  triangle: [[0, -1], [1, 1], [-1, 1]],
  // The one symbol that is given as a path.
  path: Array.from({ length: 10 }, (_, i) => [Math.sin((i * Math.PI) / 5) / (1 + (i % 2)), -Math.cos((i * Math.PI) / 5) / (1 + (i % 2))]),
};

/**
 * @param {number} x
 * @param {number} y
 * @returns {string}
 */
function point(x, y) {
  return `${x.toFixed(1)} ${y.toFixed(1)}`;
}

/**
 * @param {Place} place
 * @param {string} symbol
 * @param {number} radius
 * @returns {string}
 */
function outline({ x, y }, symbol, radius) {
  const corners = POLYGONS[symbol.split(":")[0] ?? ""];
  if (corners) return `M${corners.map(([dx, dy]) => point(x + dx * radius, y + dy * radius)).join("L")}Z`;
  return `M${point(x - radius, y)}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0Z`;
}

/**
 * @param {Place[]} places
 * @param {boolean} isWheel
 * @returns {SVGElement[]}
 */
export function pathsOf(places, isWheel) {
  /** @type {[Map<string, string>, Map<string, string>]} path data by its paint */
  const [edges, nodes] = [new Map(), new Map()];
  /** @type {(layer: Map<string, string>, paint: import("./dom.js").Attributes, path: string) => void} */
  const add = (layer, paint, path) => {
    const key = JSON.stringify(paint);
    layer.set(key, (layer.get(key) ?? "") + path);
  };
  for (const place of places) {
    const { parent, x, y, isFolded, data } = place;
    const { symbol, symbolSize = isWheel ? 5 : 8, itemStyle = {}, lineStyle = {} } = data;
    const color = safeColour(itemStyle.color) ?? "var(--algo-blue)";
    // A node with no style of its own is hollow, unless it hides children. Any that does wears a ring.
    const isHollow = !symbol && !isFolded && !isWheel;
    add(nodes, { fill: isHollow ? "var(--algo-paper)" : color, stroke: isHollow ? color : undefined, "stroke-width": 1.5 }, outline(place, symbol ?? "circle", symbolSize / 2 - Number(isHollow) / 2));
    if (isFolded) add(nodes, { fill: "none", stroke: color }, outline(place, "circle", 6.5));
    if (!parent) continue;
    const middle = (parent.end + x) / 2;
    const way = isWheel ? "L" : `C${point(middle, parent.y)} ${point(middle, y)} `;
    const paint = { fill: "none", stroke: safeColour(lineStyle.color) ?? "var(--algo-rule)", "stroke-width": lineStyle.width ?? 1, "stroke-dasharray": DASHES[lineStyle.type ?? ""] };
    add(edges, paint, `M${point(parent.end, parent.y)}${way}${point(x, y)}`);
  }
  return [...edges, ...nodes].map(([paint, d]) => svgElement("path", { ...JSON.parse(paint), d }));
}

/**
 * @param {{x: number, y: number, name?: string}} node
 * @returns {SVGElement}
 */
export function drawLabel({ x, y, name = "" }) {
  return svgElement("text", { x: x + LABEL_OFFSET, y, "dominant-baseline": "central" }, name);
}
