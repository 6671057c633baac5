// A tree that the reader folds, zooms and walks, by pointer or keyboard.
// It is drawn here because ECharts spaces a tree's nodes without looking at their labels.
import { afterDrawing, drawEach, element, scrollToShow, setText, setViewBox, svgElement } from "./dom.js";
import { describe, detailOf } from "./tooltip.js";
import { layOutAcross, layOutWheel, placesOf } from "./tree-layout.js";
import { drawLabel, LABEL_PX, pathsOf } from "./tree-shapes.js";

/** @typedef {import("./tree-layout.js").Place} Place */

const ZOOM = { least: 0.25, most: 12, step: 1.25 };
const REACH_PX = 14;
const DRAG_PX = 5;
const CONTEXT_PX = 40;

export class TreePanel {
  #paths = svgElement("g");
  #labels = svgElement("g", { fill: "var(--algo-ink)", "font-size": LABEL_PX, "text-rendering": "geometricPrecision" });
  #ring = svgElement("circle", { class: "algo-cursor", r: 9, fill: "none" });
  #svg = svgElement("svg", { role: "application", tabindex: 0 }, svgElement("g", {}, this.#paths, this.#labels), this.#ring);
  #frame = element("div", { class: "algo-scroll" }, this.#svg);
  #tooltip = element("div", { class: "algo-tooltip", role: "status", hidden: "" });
  #hint = element("p", { class: "algo-hint algo-keys" });
  node = element("div", { class: "algo-tree" }, this.#frame, this.#tooltip, this.#hint);
  #send;
  #onFold;
  /** @type {import("./view.js").Chart | undefined} */
  #chart;
  /** @type {Place[]} */
  #places = [];
  /** @type {Set<string>} */
  #toggled = new Set();
  /** The path of the keyboard's node. */
  #cursor = "";
  #size = { width: 0, height: 0 };
  #zoom = 1;
  #room = 0;
  #font = "";
  #dragged = 0;
  // Drawing changes the height, which an observer may not do while it is being told.
  #resizing = new ResizeObserver(() => requestAnimationFrame(() => this.#fit()));

  /**
   * @param {import("./view.js").Send} send
   * @param {() => void} onFold
   */
  constructor(send, onFold) {
    this.#send = send;
    this.#onFold = onFold;
    const svg = this.#svg;
    this.#resizing.observe(this.node);
    svg.addEventListener("pointerdown", () => (this.#dragged = 0));
    svg.addEventListener("pointermove", (event) => this.#point(event));
    svg.addEventListener("pointerleave", (event) => event.pointerType === "mouse" && this.#describe(undefined));
    svg.addEventListener("click", (event) => this.#click(event));
    svg.addEventListener("keydown", (event) => this.#type(event));
    svg.addEventListener("focus", () => svg.matches(":focus-visible") && this.#goTo(this.#atCursor));
    svg.addEventListener("blur", () => this.#describe(undefined));
    svg.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
  }

  /** @param {import("./view.js").Panel} panel */
  show({ title, chart }) {
    // The same chart comes again with a new theme, which SVG follows by itself.
    if (chart === this.#chart) return;
    this.#chart = chart;
    this.#toggled.clear();
    this.#svg.ariaLabel = title || "트리";
    setText(this.#hint, `방향키로 옮기고 Enter로 ${chart?.click ? "고릅니다" : "접거나 펼칩니다"}. +와 -로 확대하고 축소합니다.`);
    this.#describe(undefined);
    this.#drawAnew();
  }

  /** @returns {import("./image.js").Source} */
  picture() {
    return { node: this.#svg };
  }

  /** @returns {string} the nodes that the reader has folded or unfolded, as a link holds them: "r.0_r.0.2" */
  get folds() {
    return [...this.#toggled].map((path) => `r${path.replaceAll("/", ".")}`).join("_");
  }

  set folds(text) {
    this.#toggled = new Set(text.match(/r[.\d]*/g)?.map((path) => path.slice(1).replaceAll(".", "/")));
    this.#drawAnew();
  }

  release() {
    this.#resizing.disconnect();
  }

  /** @returns {Place | undefined} the cursor's node, or the nearest above it that is in sight */
  get #atCursor() {
    return this.#places.findLast(({ path }) => `${this.#cursor}/`.startsWith(`${path}/`));
  }

  /** Draws in the room that it last had, which is mostly still right. */
  #drawAnew() {
    this.#draw();
    afterDrawing(() => this.#fit() || this.#follow());
  }

  /** @returns {boolean} whether the room has changed, so that it drew again */
  #fit() {
    if (this.node.clientWidth === this.#room) return false;
    this.#room = this.node.clientWidth;
    this.#font = `${LABEL_PX}px ${getComputedStyle(this.node).fontFamily}`;
    this.#draw();
    this.#follow();
    return true;
  }

  /** Scrolls to where the reader or the run is. */
  #follow() {
    if (this.#svg.matches(":focus-visible")) return this.#goTo(this.#atCursor);
    const current = this.#places.find(({ data }) => data.symbol === "diamond");
    if (current || this.#zoom === 1) this.#bringIntoSight(current ?? this.#atCursor);
  }

  #draw() {
    const series = this.#chart?.option.series[0];
    if (!this.#chart || !this.#room) return;
    const isWheel = series.layout === "radial";
    this.#places = placesOf(series.data[0], this.#toggled);
    this.#size = isWheel
      ? layOutWheel(this.#places, Math.min(this.#room - 1, this.#chart.height))
      : layOutAcross(this.#places, this.#room - 1, this.#font);
    setViewBox(this.#svg, `0 0 ${this.#size.width} ${this.#size.height}`);
    this.#paths.replaceChildren(...pathsOf(this.#places, isWheel));
    drawEach(this.#labels, isWheel ? [] : this.#places.map(({ x, y, data }) => ({ x, y, name: data.name })), drawLabel);
    this.#scale();
  }

  #scale() {
    this.#svg.style.width = `${this.#size.width * this.#zoom}px`;
    // Zooming in must not push the page down.
    this.#frame.style.height = this.#zoom > 1 ? `${Math.max(this.#size.height, this.#chart?.height ?? 0)}px` : "";
  }

  /**
   * @param {number} factor
   * @param {{x: number, y: number}} fixed the point of the tree that stays where it is
   */
  #zoomBy(factor, fixed) {
    const before = this.#onScreen(fixed);
    this.#zoom = Math.max(ZOOM.least, Math.min(ZOOM.most, this.#zoom * factor));
    this.#scale();
    const after = this.#onScreen(fixed);
    this.#frame.scrollBy(after.x - before.x, after.y - before.y);
  }

  /**
   * @param {{x: number, y: number}} point
   * @returns {{x: number, y: number}}
   */
  #onScreen({ x, y }) {
    const { left, top } = this.#svg.getBoundingClientRect();
    return { x: left + x * this.#zoom, y: top + y * this.#zoom };
  }

  /**
   * @param {MouseEvent} event
   * @returns {{x: number, y: number}}
   */
  #inTree({ clientX, clientY }) {
    // A slide scales its figure too.
    const { left, top, width } = this.#svg.getBoundingClientRect();
    const scale = width / this.#size.width;
    return { x: (clientX - left) / scale, y: (clientY - top) / scale };
  }

  /**
   * @param {MouseEvent} event
   * @returns {Place | undefined} the node whose symbol or label is nearest, if any is near
   */
  #placeAt(event) {
    const { x, y } = this.#inTree(event);
    let [nearest, least] = [/** @type {Place | undefined} */ (undefined), REACH_PX / this.#zoom];
    for (const place of this.#places) {
      const distance = Math.hypot(Math.max(0, place.x - x, x - place.end), place.y - y);
      if (distance < least) [nearest, least] = [place, distance];
    }
    return nearest;
  }

  /** @param {PointerEvent} event */
  #point(event) {
    if (event.pointerType === "touch") return;
    if (event.buttons === 1) {
      this.#dragged += Math.hypot(event.movementX, event.movementY);
      this.#frame.scrollBy(-event.movementX, -event.movementY);
    }
    const place = this.#placeAt(event);
    this.#svg.style.cursor = place && (this.#chart?.click || place.data.children) ? "pointer" : "";
    this.#describe(place);
  }

  /** @param {MouseEvent} event */
  #click(event) {
    const place = this.#dragged < DRAG_PX ? this.#placeAt(event) : undefined;
    if (place) this.#activate(place);
    this.#describe(place && this.#atCursor);
  }

  /** @param {WheelEvent} event */
  #wheel(event) {
    // A plain wheel scrolls the page; with Ctrl, as a pinch sends it, it zooms.
    if (!event.ctrlKey) return;
    event.preventDefault();
    this.#zoomBy(ZOOM.step ** Math.max(-1, Math.min(1, -event.deltaY / 30)), this.#inTree(event));
    this.#describe(undefined);
  }

  /** @param {KeyboardEvent} event */
  #type(event) {
    const place = this.#atCursor;
    if (!place || event.altKey || event.ctrlKey || event.metaKey || (event.shiftKey && event.key === "Enter")) return;
    const level = this.#places.filter(({ depth }) => depth === place.depth);
    /** @param {Place | undefined} to */
    const move = (to) => (this.#cursor = (to ?? place).path);
    /** @type {Record<string, () => void>} */
    const actions = {
      ArrowLeft: () => move(place.parent),
      ArrowRight: () => (place.isFolded ? this.#activate(place) : move(place.children[0])),
      ArrowUp: () => move(level[level.indexOf(place) - 1]),
      ArrowDown: () => move(level[level.indexOf(place) + 1]),
      Home: () => move(this.#places[0]),
      Enter: () => this.#activate(place),
      "+": () => this.#zoomBy(ZOOM.step, place),
      "=": () => this.#zoomBy(ZOOM.step, place),
      "-": () => this.#zoomBy(1 / ZOOM.step, place),
      0: () => this.#zoomBy(1 / this.#zoom, place),
    };
    const action = actions[event.key];
    if (!action) return;
    event.preventDefault();
    action();
    this.#goTo(this.#atCursor);
    this.#ring.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  /**
   * Sends the node to the figure if it wants it, and else folds or unfolds it.
   * @param {Place} place
   */
  #activate({ path, data }) {
    this.#cursor = path;
    const { key } = detailOf(data.value);
    if (this.#chart?.click) return void (key && this.#send(this.#chart.click, key));
    if (!data.children) return;
    if (!this.#toggled.delete(path)) this.#toggled.add(path);
    this.#onFold();
    this.#draw();
    this.#bringIntoSight(this.#atCursor);
  }

  /** @param {Place | undefined} place */
  #goTo(place) {
    if (!place) return;
    this.#ring.setAttribute("cx", String(place.x));
    this.#ring.setAttribute("cy", String(place.y));
    this.#bringIntoSight(place);
    this.#describe(place);
  }

  /**
   * Shows the node, with its children as far as there is room.
   * @param {Place | undefined} place
   */
  #bringIntoSight(place) {
    if (!place) return;
    const [start, y] = [place.x * this.#zoom - CONTEXT_PX, place.y * this.#zoom];
    const end = place.children.reduce((right, child) => Math.max(right, child.end), place.end) * this.#zoom;
    scrollToShow(this.#frame, "scrollLeft", start, Math.min(end, start + this.#frame.clientWidth));
    scrollToShow(this.#frame, "scrollTop", y - CONTEXT_PX, y + CONTEXT_PX);
  }

  /** @param {Place | undefined} place */
  #describe(place) {
    const tooltip = this.#tooltip;
    tooltip.hidden = !place;
    if (!place) return;
    const names = [];
    for (let above = /** @type {Place | undefined} */ (place); above; above = above.parent) names.unshift(above.data.name ?? "");
    if (names.length > 12) names.splice(1, names.length - 11, "…");
    tooltip.replaceChildren(describe(names.join(" › ") + (place.isFolded ? " (접힘)" : ""), detailOf(place.data.value)));
    const box = (tooltip.offsetParent ?? this.node).getBoundingClientRect();
    const { x, y } = this.#onScreen(place);
    // To the left, where it hides no child.
    const left = Math.max(0, Math.min(box.width - tooltip.offsetWidth, x - box.left - tooltip.offsetWidth));
    const fitsBelow = y + REACH_PX + tooltip.offsetHeight < Math.min(innerHeight, box.bottom);
    tooltip.style.left = `${left}px`;
    tooltip.style.top = `${y - box.top + (fitsBelow ? REACH_PX : -REACH_PX - tooltip.offsetHeight)}px`;
  }
}
