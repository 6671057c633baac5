// Places the nodes of a tree that are in sight.
import { textWidth } from "./dom.js";

/**
 * A node of go-echarts's tree series, as internal/view/plot/tree.go fills it.
 * @typedef {object} TreeData
 * @property {string} [name]
 * @property {unknown} [value]
 * @property {string} [symbol]
 * @property {number} [symbolSize]
 * @property {{color?: string}} [itemStyle]
 * @property {{color?: string, width?: number, type?: string}} [lineStyle]
 * @property {boolean} [collapsed]
 * @property {TreeData[]} [children]
 */

/**
 * @typedef {object} Place
 * @property {TreeData} data
 * @property {string} path the indexes that lead to it, which name it in the next view too
 * @property {Place | undefined} parent
 * @property {Place[]} children those in sight
 * @property {boolean} isFolded
 * @property {number} depth
 * @property {number} row each leaf has one of its own; a parent is midway between its children
 * @property {number} x
 * @property {number} y
 * @property {number} end where its label ends and its edges start
 */

/** @typedef {{width: number, height: number}} Size */

export const LABEL_OFFSET = 10;
const MARGIN = 10;
const EDGE = { shortest: 14, longest: 120 };
const ROW = { lowest: 15, highest: 32, together: 330 };

/**
 * @param {TreeData} root
 * @param {Set<string>} toggled the paths of the nodes that the reader has folded or unfolded
 * @returns {Place[]} parents first
 */
export function placesOf(root, toggled) {
  /** @type {Place[]} */
  const places = [];
  let rows = 0;
  /** @type {(data: TreeData, path: string, parent?: Place) => Place} */
  const visit = (data, path, parent) => {
    const children = data.children ?? [];
    const isFolded = children.length > 0 && Boolean(data.collapsed) !== toggled.has(path);
    /** @type {Place} */
    const place = { data, path, parent, isFolded, children: [], depth: parent ? parent.depth + 1 : 0, row: 0, x: 0, y: 0, end: 0 };
    places.push(place);
    if (!isFolded) place.children = children.map((child, i) => visit(child, `${path}/${i}`, place));
    const [first, last] = [place.children[0], place.children.at(-1)];
    place.row = first && last ? (first.row + last.row) / 2 : rows++;
    return place;
  };
  visit(root, "");
  return places;
}

/**
 * @param {Place[]} places
 * @param {(place: Place) => number} measure
 * @returns {number}
 */
function most(places, measure) {
  return places.reduce((largest, place) => Math.max(largest, measure(place)), 0);
}

/**
 * Left to right, each level as wide as its labels. Nothing else enters a leaf's row and edges start
 * where labels end, so no label meets another or an edge. It grows past the room rather than crowd.
 * @param {Place[]} places
 * @param {number} room pixels
 * @param {string} font
 * @returns {Size}
 */
export function layOutAcross(places, room, font) {
  /** @type {number[]} the widest label of each level that has edges after it */
  const widths = [];
  for (const place of places) {
    place.end = LABEL_OFFSET + Math.ceil(textWidth(place.data.name ?? "", font)) + 3;
    if (place.children.length > 0) widths[place.depth] = Math.max(widths[place.depth] ?? 0, place.end);
  }
  let sum = MARGIN;
  const starts = [sum, ...widths.map((width) => (sum += width))];
  const spare = places.reduce((least, { depth, end }) => (depth ? Math.min(least, (room - (starts[depth] ?? 0) - end) / depth) : least), EDGE.longest);
  const edge = Math.max(EDGE.shortest, Math.floor(spare));
  const rows = most(places, ({ row }) => row) + 1;
  const rowHeight = Math.max(ROW.lowest, Math.min(ROW.highest, ROW.together / rows));
  for (const place of places) {
    place.x = (starts[place.depth] ?? 0) + place.depth * edge;
    place.end += place.x;
    place.y = MARGIN + (place.row + 0.5) * rowHeight;
  }
  return { width: most(places, ({ end }) => end), height: Math.ceil(2 * MARGIN + rows * rowHeight) };
}

/**
 * Outwards from the root, with no labels.
 * @param {Place[]} places
 * @param {number} side pixels
 * @returns {Size}
 */
export function layOutWheel(places, side) {
  const rows = most(places, ({ row }) => row) + 1;
  const ring = (side / 2 - MARGIN) / (most(places, ({ depth }) => depth) || 1);
  for (const place of places) {
    const angle = (2 * Math.PI * (place.row + 0.5)) / rows;
    place.x = place.end = side / 2 + place.depth * ring * Math.sin(angle);
    place.y = side / 2 - place.depth * ring * Math.cos(angle);
  }
  return { width: side, height: side };
}
