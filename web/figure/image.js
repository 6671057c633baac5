// Saves a figure's pictures, with their headings, as one PNG.
import { element } from "./dom.js";

/** @typedef {{node: Element, chart?: import("echarts/core").ECharts}} Source an SVG, or a chart and its element */
/** @typedef {Source & {heading: HTMLElement}} Picture */

const SCALE = 2;
// The most that Safari on a phone gives a canvas.
const MOST_PIXELS = 16_000_000;
const HEADING_HEIGHT = 24;
const MARGIN = 16;
const TITLE_HEIGHT = 36;

/**
 * An SVG on its own has no style sheet, so its colours are written into it.
 * @param {SVGSVGElement} svg
 * @returns {Promise<HTMLImageElement>}
 */
async function imageOf(svg) {
  const style = getComputedStyle(svg);
  const copy = /** @type {SVGSVGElement} */ (svg.cloneNode(true));
  copy.style.fontFamily = style.fontFamily;
  for (const node of copy.querySelectorAll("*")) {
    for (const name of ["fill", "stroke"]) {
      const variable = node.getAttribute(name)?.match(/^var\((.+)\)$/)?.[1];
      if (variable) node.setAttribute(name, style.getPropertyValue(variable));
    }
  }
  const image = element("img", { src: `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(copy))}` });
  await image.decode();
  return image;
}

/**
 * Places the pictures as the page does, or one under another if any is larger than the frame it scrolls in.
 * @param {Picture[]} pictures
 * @returns {(Source & {heading: string, box: DOMRect, at: DOMRect})[]} at is the heading's place
 */
function arrange(pictures) {
  const placed = pictures.map(({ node, chart, heading }) => ({ node, chart, heading: heading.textContent ?? "", box: node.getBoundingClientRect(), at: heading.getBoundingClientRect() }));
  const frames = pictures.flatMap(({ node }) => node.closest(".algo-scroll") ?? []);
  if (frames.every((frame) => frame.scrollWidth <= frame.clientWidth && frame.scrollHeight <= frame.clientHeight)) return placed;
  let top = 0;
  return placed.map(({ box, at, ...rest }) => {
    const stacked = { ...rest, at: new DOMRect(0, top, at.width, HEADING_HEIGHT), box: new DOMRect(0, top + HEADING_HEIGHT, box.width, box.height) };
    top = stacked.box.bottom + MARGIN;
    return stacked;
  });
}

/**
 * @param {HTMLElement} root
 * @param {string} title
 * @param {Picture[]} shown
 */
export async function saveImage(root, title, shown) {
  const style = getComputedStyle(root);
  const pictures = arrange(shown);
  const boxes = pictures.flatMap(({ box, at, heading }) => (heading ? [box, at] : [box]));
  const left = Math.min(...boxes.map((box) => box.left)) - MARGIN;
  const top = Math.min(...boxes.map((box) => box.top)) - MARGIN - TITLE_HEIGHT;
  const width = Math.max(...boxes.map((box) => box.right)) + MARGIN - left;
  const height = Math.max(...boxes.map((box) => box.bottom)) + MARGIN - top;

  const scale = Math.min(SCALE, Math.sqrt(MOST_PIXELS / width / height));
  const canvas = element("canvas", { width: Math.ceil(width * scale), height: Math.ceil(height * scale) });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.fillStyle = style.backgroundColor;
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.scale(scale, scale);
  context.fillStyle = style.color;
  context.textBaseline = "top";
  context.font = `bold 16px ${style.fontFamily}`;
  context.fillText(title, MARGIN, MARGIN, width - 2 * MARGIN);
  context.font = `13px ${style.fontFamily}`;
  for (const { node, chart, box, heading, at } of pictures) {
    const source = node instanceof SVGSVGElement ? await imageOf(node) : chart?.renderToCanvas({ pixelRatio: scale });
    if (source) context.drawImage(source, box.left - left, box.top - top, box.width, box.height);
    context.fillText(heading, at.left - left, at.top - top, at.width);
  }
  element("a", { href: canvas.toDataURL(), download: `${title}.png` }).click();
}
