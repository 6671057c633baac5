// Builds elements. Text only ever becomes text nodes, never markup.

/** @typedef {Record<string, string | number | undefined>} Attributes */

/**
 * @template {Element} E
 * @param {E} node
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 * @returns {E}
 */
function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined) node.setAttribute(name, String(value));
  }
  node.append(...children);
  return node;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {...(Node | string)} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {...(Node | string)} children
 * @returns {SVGElementTagNameMap[Tag]}
 */
export function svgElement(tag, attributes = {}, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * @param {string} label
 * @param {() => void} onClick
 * @param {Attributes} [attributes]
 * @returns {HTMLButtonElement}
 */
export function button(label, onClick, attributes = {}) {
  const node = element("button", { type: "button", ...attributes }, label);
  node.addEventListener("click", onClick);
  return node;
}

/**
 * @param {string} text
 * @param {HTMLElement} input
 * @returns {HTMLLabelElement}
 */
export function labelled(text, input) {
  return element("label", {}, element("span", {}, text), input);
}

/**
 * Leaves the same text alone, which spares the browser a layout.
 * @param {Element} node
 * @param {string} text
 */
export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/**
 * Setting even the same value would lay out all of an SVG's text again.
 * @param {Element} node
 * @param {string} viewBox
 */
export function setViewBox(node, viewBox) {
  if (node.getAttribute("viewBox") !== viewBox) node.setAttribute("viewBox", viewBox);
}

/**
 * Puts off what measures the page until every panel is drawn, so that one layout serves all.
 * @param {() => void} measure
 */
export function afterDrawing(measure) {
  queueMicrotask(measure);
}

/** @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();

/**
 * Gives a parent one child for each item, and keeps the children whose items are as they were.
 * @template T
 * @param {Element} parent
 * @param {T[]} items
 * @param {(item: T) => Element} draw
 * @returns {Element[]}
 */
export function drawEach(parent, items, draw) {
  const before = [...parent.children];
  for (const spare of before.splice(items.length)) spare.remove();
  return items.map((item, i) => {
    const [old, text] = [before[i], JSON.stringify(item)];
    if (old && drawnFrom.get(old) === text) return old;
    const node = draw(item);
    drawnFrom.set(node, text);
    if (old) old.replaceWith(node);
    else parent.append(node);
    return node;
  });
}

/** @returns {boolean} */
export function prefersStillness() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/**
 * Scrolls a frame no further than it takes to show a stretch of its content. If not all of it fits, its end shows.
 * @param {HTMLElement} frame
 * @param {"scrollLeft" | "scrollTop"} offset
 * @param {number} start
 * @param {number} end
 */
export function scrollToShow(frame, offset, start, end) {
  const size = offset === "scrollLeft" ? frame.clientWidth : frame.clientHeight;
  frame[offset] = Math.max(end - size, Math.min(start, frame[offset]));
}

const ruler = /** @type {CanvasRenderingContext2D} */ (element("canvas").getContext("2d"));

/**
 * @param {string} text
 * @param {string} font as CSS writes it
 * @returns {number} pixels
 */
export function textWidth(text, font) {
  ruler.font = font;
  return ruler.measureText(text).width;
}
