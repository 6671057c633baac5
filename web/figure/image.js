// Saves a figure's pictures, with their headings, as one PNG.
import { getInstanceByDom } from "echarts/core";
import { element } from "./dom.js";

const SCALE = 2;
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
 * @param {HTMLElement} root
 * @param {string} title
 */
export async function saveImage(root, title) {
  const style = getComputedStyle(root);
  const pictures = [...root.querySelectorAll(".algo-scene svg, .algo-chart")].map((node) => {
    const heading = node.closest(".algo-panel")?.firstElementChild ?? node;
    return { node, box: node.getBoundingClientRect(), heading: heading.textContent ?? "", at: heading.getBoundingClientRect() };
  });
  const boxes = pictures.flatMap(({ box, at, heading }) => (heading ? [box, at] : [box]));
  const left = Math.min(...boxes.map((box) => box.left)) - MARGIN;
  const top = Math.min(...boxes.map((box) => box.top)) - MARGIN - TITLE_HEIGHT;
  const width = Math.max(...boxes.map((box) => box.right)) + MARGIN - left;
  const height = Math.max(...boxes.map((box) => box.bottom)) + MARGIN - top;

  const canvas = element("canvas", { width: Math.ceil(width * SCALE), height: Math.ceil(height * SCALE) });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.fillStyle = style.backgroundColor;
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.scale(SCALE, SCALE);
  context.fillStyle = style.color;
  context.textBaseline = "top";
  context.font = `bold 16px ${style.fontFamily}`;
  context.fillText(title, MARGIN, MARGIN, width - 2 * MARGIN);
  context.font = `13px ${style.fontFamily}`;
  for (const { node, box, heading, at } of pictures) {
    const source =
      node instanceof SVGSVGElement ? await imageOf(node) : getInstanceByDom(/** @type {HTMLElement} */ (node))?.renderToCanvas({ pixelRatio: SCALE });
    if (source) context.drawImage(source, box.left - left, box.top - top, box.width, box.height);
    context.fillText(heading, at.left - left, at.top - top, at.width);
  }
  element("a", { href: canvas.toDataURL(), download: `${title}.png` }).click();
}
