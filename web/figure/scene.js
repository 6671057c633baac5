// Draws a scene as SVG.
import { afterDrawing, drawEach, element, prefersStillness, scrollToShow, setText, setViewBox, svgElement } from "./dom.js";
import { safeColour } from "./safe.js";
import { TouchInput } from "./touch.js";

/** @typedef {import("./view.js").Shape} Shape */

const TRAVEL_MS = 380;

/** @type {Record<string, string>} what a finger must know, as an upright drag scrolls the page */
const FINGER_HINTS = { paint: "손가락으로 끌 때는 옆으로 시작하세요.", swipe: "위아래로 밀려면 먼저 판을 한 번 누르세요." };

/**
 * @param {string | undefined} name
 * @returns {string}
 */
function colour(name) {
  return (name && safeColour(`var(--algo-${name})`)) || "none";
}

/**
 * @param {Shape} shape
 * @returns {SVGElement}
 */
function drawShape({ path, x = 0, y = 0, w = 0, h = 0, round, fill, stroke, line = 1, dashed, text, size = 14, bold, ink = "ink", tip }) {
  const paint = {
    fill: colour(fill),
    stroke: colour(stroke),
    "stroke-width": line,
    "stroke-dasharray": dashed ? "5 3" : undefined,
    "vector-effect": "non-scaling-stroke",
  };
  if (path) return svgElement("path", { d: path, "stroke-linecap": "square", ...paint });
  const group = svgElement("g", { transform: `translate(${x} ${y})` });
  if (tip) group.append(svgElement("title", {}, tip));
  if (fill || stroke) group.append(svgElement("rect", { width: w, height: h, rx: round, ...paint }));
  if (text) {
    const centred = { x: w / 2, y: h / 2, "text-anchor": "middle", "dominant-baseline": "central" };
    group.append(svgElement("text", { ...centred, "font-size": size, "font-weight": bold ? 700 : undefined, fill: colour(ink) }, text));
  }
  return group;
}

/**
 * Lifts a box from its old place, carries it across the top and sets it down.
 * @param {Element} node
 * @param {Shape} from
 * @param {Shape} to
 */
function travel(node, from, to) {
  const stops = [[from.x, from.y], [from.x, 0], [to.x, 0], [to.x, to.y]];
  node.animate(stops.map(([x = 0, y = 0]) => ({ transform: `translate(${x}px, ${y}px)` })), { duration: TRAVEL_MS, easing: "ease-in-out" });
}

/**
 * Moves a shape straight from its old place.
 * @param {Element} node
 * @param {Shape} from
 * @param {Shape} to
 */
function slide(node, { x: fromX = 0, y: fromY = 0 }, { x = 0, y = 0, path }) {
  const [left, top] = path ? [0, 0] : [x, y];
  const stops = [[left + fromX - x, top + fromY - y], [left, top]];
  node.animate(stops.map(([dx, dy]) => ({ transform: `translate(${dx}px, ${dy}px)` })), { duration: TRAVEL_MS / 2, easing: "ease-out" });
}

export class ScenePanel {
  #shapes = svgElement("g");
  #svg = svgElement("svg", {}, this.#shapes);
  #strip = svgElement("svg", { class: "algo-frozen", "aria-hidden": "true" });
  #sheet = element("div", {}, this.#svg);
  #frame = element("div", {}, this.#sheet);
  #hint = element("p", { class: "algo-hint" });
  #pins = element("p", { class: "algo-pins", "aria-hidden": "true", hidden: "" });
  node = element("div", { class: "algo-scene" }, this.#frame, this.#pins, this.#hint);
  /** @type {{pin: string, node: Element}[]} */
  #pinned = [];
  #resizing = new ResizeObserver(() => requestAnimationFrame(() => this.#showOverflow()));
  #touch;
  #wasTouched = false;
  /** @type {Map<string | undefined, Shape>} */
  #keyed = new Map();

  /** @param {import("./view.js").Send} send */
  constructor(send) {
    this.#touch = new TouchInput(this.#svg, (event, value) => {
      this.#wasTouched = true;
      send(event, value);
    });
    this.#frame.addEventListener("scroll", () => this.#showOverflow());
    this.#resizing.observe(this.#frame);
  }

  release() {
    this.#resizing.disconnect();
  }

  /** @returns {TouchInput | undefined} */
  get board() {
    return this.#touch.isSwiped ? this.#touch : undefined;
  }

  /** @returns {import("./image.js").Source} */
  picture() {
    return { node: this.#svg };
  }

  /** @param {import("./view.js").Panel} panel */
  show({ scene }) {
    if (!scene) return;
    const { width, height, pixels = width, scroll, least, touch } = scene;
    setViewBox(this.#svg, `-2 -2 ${width + 4} ${height + 4}`);
    this.#svg.style.width = least ? "100%" : `${pixels}px`;
    this.#sheet.style.width = least ? `clamp(${least}px, 100%, ${pixels}px)` : "";
    this.#svg.role = touch ? "application" : "img";
    this.#svg.ariaLabel = touch ? `${scene.label}. ${touch.hint}` : scene.label;
    this.#frame.className = scroll ? "algo-scroll" : "";
    // Scenes saved before they could say so have their row names left of the cells.
    const frozen = scroll ? (scene.frozen ?? touch?.x ?? 0) : 0;
    const scale = pixels / (width + 4);
    this.#freeze(scene, frozen, scale);
    const forFingers = !scroll && matchMedia("(pointer: coarse)").matches ? FINGER_HINTS[touch?.mode ?? ""] : undefined;
    setText(this.#hint, [forFingers, touch?.hint].filter(Boolean).join(" "));
    this.#touch.use(touch);

    const nodes = drawEach(this.#shapes, scene.shapes, drawShape);
    const moved = nodes.flatMap((node, i) => {
      const shape = /** @type {Shape} */ (scene.shapes[i]);
      const from = this.#keyed.get(shape.key);
      if (from && shape.slides && (from.x !== shape.x || from.y !== shape.y) && !prefersStillness()) slide(node, from, shape);
      return from && !shape.slides && from.w === shape.w && from.x !== shape.x ? [{ node, from, shape }] : [];
    });
    // Several at once is a jump in time, not a move.
    if (moved.length === 1 && !prefersStillness()) moved.forEach(({ node, from, shape }) => travel(node, from, shape));
    this.#keyed = new Map(scene.shapes.filter((shape) => shape.key).map((shape) => [shape.key, shape]));

    const focus = scene.shapes.find((shape) => shape.focus);
    // What the reader has just touched must stay under the finger.
    if (focus && scroll && !this.#wasTouched) {
      const { x = 0, w = 0 } = focus;
      afterDrawing(() => {
        const shown = this.#svg.clientWidth / (width + 4);
        scrollToShow(this.#frame, "scrollLeft", (x - frozen - w) * shown, (x + 2 * w) * shown);
      });
    }
    this.#wasTouched = false;
    this.#pinned = scene.shapes.flatMap(({ pin }, i) => (pin ? [{ pin, node: /** @type {Element} */ (nodes[i]) }] : []));
    afterDrawing(() => this.#showOverflow());
  }

  /** Names, at each edge, the pointers that are scrolled out beyond it. */
  #showOverflow() {
    const overflows = this.#frame.className !== "" && this.#frame.scrollWidth > this.#frame.clientWidth;
    // Without cells to take the keys, the frame takes them to scroll.
    if (overflows && !this.#svg.hasAttribute("tabindex")) this.#frame.tabIndex = 0;
    else this.#frame.removeAttribute("tabindex");
    this.#pins.hidden = this.#pinned.length === 0 || !overflows;
    if (this.#pins.hidden) return;
    const { left, right } = this.#frame.getBoundingClientRect();
    /** @param {(box: DOMRect) => boolean} isBeyond */
    const named = (isBeyond) => this.#pinned.filter(({ node }) => isBeyond(node.getBoundingClientRect())).map(({ pin }) => pin).join(", ");
    const [before, after] = [named((box) => box.left < left), named((box) => box.right > right)];
    this.#pins.replaceChildren(element("span", {}, before && `← ${before}`), element("span", {}, after && `${after} →`));
  }

  /**
   * Lays a copy of the scene's left edge over it, which stays while the rest scrolls.
   * @param {import("./view.js").Scene} scene
   * @param {number} frozen
   * @param {number} scale
   */
  #freeze({ shapes, height }, frozen, scale) {
    const pixels = frozen && (frozen + 2) * scale;
    this.#frame.style.scrollPaddingLeft = `${pixels}px`;
    if (!frozen) return this.#strip.remove();
    setViewBox(this.#strip, `-2 -2 ${frozen + 2} ${height + 4}`);
    this.#strip.style.width = `${pixels}px`;
    drawEach(this.#strip, shapes.filter(({ x = 0 }) => x < frozen), drawShape);
    if (!this.#strip.parentNode) this.#svg.after(this.#strip);
  }
}
