// Turns the pointer and the keyboard on a scene into events. See Touch in internal/view/figure/view.go.
import { svgElement } from "./dom.js";

/** @typedef {[row: number, column: number]} Cell */

const SWIPE_PX = 24;
// A finger that moves less has tapped.
const TAP_PX = 12;

/** @type {Record<string, {name: string, by: Cell}>} */
const ARROWS = {
  ArrowLeft: { name: "left", by: [0, -1] },
  ArrowDown: { name: "down", by: [1, 0] },
  ArrowRight: { name: "right", by: [0, 1] },
  ArrowUp: { name: "up", by: [-1, 0] },
};

export class TouchInput {
  #svg;
  #send;
  /** @type {Required<import("./view.js").Touch> | undefined} */
  #touch;
  /** @type {Cell} the keyboard's place, and where a drag last was */
  #cell = [0, 0];
  /** @type {PointerEvent | undefined} */
  #pressed;
  /** @type {"undecided" | "unbegun" | "inside" | "outside"} where a painting drag is */
  #stroke = "unbegun";
  #cursor = svgElement("rect", { class: "algo-cursor", fill: "none" });

  /**
   * @param {SVGSVGElement} svg
   * @param {import("./view.js").Send} send
   */
  constructor(svg, send) {
    this.#svg = svg;
    this.#send = send;
    svg.append(this.#cursor);
    svg.addEventListener("pointerdown", (event) => this.#press(event));
    svg.addEventListener("pointermove", (event) => this.#drag(event));
    svg.addEventListener("pointerup", (event) => this.#lift(event));
    svg.addEventListener("pointercancel", () => (this.#pressed = undefined));
    svg.addEventListener("keydown", (event) => this.handleKey(event));
  }

  /** @returns {boolean} whether the arrows play it, rather than move its cursor */
  get isSwiped() {
    return this.#touch?.mode === "swipe";
  }

  /** @param {import("./view.js").Touch | undefined} touch */
  use(touch) {
    this.#touch = touch && { x: 0, y: 0, w: 0, h: 0, rows: 1, columns: 1, ...touch };
    this.#svg.dataset.touch = touch?.mode ?? "none";
    if (touch) this.#svg.tabIndex = 0;
    else this.#svg.removeAttribute("tabindex");
    this.#moveTo(this.#cell);
  }

  /** @param {PointerEvent} event */
  #press(event) {
    if (!this.#touch || event.button !== 0) return;
    this.#pressed = event;
    this.#svg.setPointerCapture(event.pointerId);
    // A finger may be about to scroll, which the browser tells by cancelling it.
    if (event.pointerType === "touch") this.#stroke = "undecided";
    else this.#beginStroke(event);
  }

  /** @param {PointerEvent} event */
  #beginStroke(event) {
    const cell = this.#cellAt(event);
    this.#stroke = cell ? "inside" : "unbegun";
    if (this.#touch?.mode === "paint" && cell) this.#visit(cell);
  }

  /** @param {PointerEvent} event */
  #drag(event) {
    if (!this.#pressed || this.#touch?.mode !== "paint") return;
    if (this.#stroke === "undecided") {
      const [across, along] = [Math.abs(event.clientX - this.#pressed.clientX), Math.abs(event.clientY - this.#pressed.clientY)];
      if (across < TAP_PX || across < 2 * along || this.#svg.closest(".algo-scroll")) return;
      this.#beginStroke(this.#pressed);
    }
    const cell = this.#cellAt(event);
    if (!cell) {
      if (this.#stroke === "inside") this.#stroke = "outside";
      return;
    }
    if (this.#stroke === "unbegun") this.#visit(cell);
    else if (String(cell) !== String(this.#cell)) this.#visit(cell, this.#stroke === "inside" ? this.#cell : [...this.#cell, "jump"]);
    this.#stroke = "inside";
  }

  /** @param {PointerEvent} event */
  #lift(event) {
    const pressed = this.#pressed;
    this.#pressed = undefined;
    if (!pressed || !this.#touch) return;
    const [dx, dy] = [event.clientX - pressed.clientX, event.clientY - pressed.clientY];
    if (this.#stroke === "undecided" && Math.hypot(dx, dy) < TAP_PX) this.#beginStroke(pressed);
    // A board takes upright swipes while it has the focus, and else lets them scroll.
    if (this.isSwiped) this.#svg.focus({ preventScroll: true });
    if (this.#touch.mode === "swipe" && Math.hypot(dx, dy) >= SWIPE_PX) {
      const [across, along] = [dx < 0 ? "left" : "right", dy < 0 ? "up" : "down"];
      this.#send(this.#touch.event, Math.abs(dx) > Math.abs(dy) ? across : along);
    }
    if (this.#touch.mode !== "click") return;
    const [from, to] = [this.#cellAt(pressed), this.#cellAt(event)];
    if (to) this.#visit(to, from && String(from) !== String(to) ? from : []);
  }

  /** @param {KeyboardEvent} event */
  handleKey(event) {
    const arrow = ARROWS[event.key];
    if (!this.#touch || event.altKey || event.ctrlKey || event.metaKey) return;
    if (arrow && this.#touch.mode === "swipe") this.#send(this.#touch.event, arrow.name);
    else if (arrow) this.#moveTo([this.#cell[0] + arrow.by[0], this.#cell[1] + arrow.by[1]]);
    else if (event.key === "Enter" && !event.shiftKey && this.#touch.mode !== "swipe") this.#visit(this.#cell);
    else return;
    event.preventDefault();
    if (this.#touch.mode !== "swipe") this.#cursor.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  /**
   * @param {Cell} cell
   * @param {(number | string)[]} [from]
   */
  #visit(cell, from = []) {
    if (this.#touch) this.#send(this.#touch.event, [...cell, ...from].join(" "));
    this.#moveTo(cell);
  }

  /** @param {Cell} cell */
  #moveTo([row, column]) {
    if (!this.#touch) return;
    const { x, y, w, h, rows, columns } = this.#touch;
    this.#cell = [Math.max(0, Math.min(rows - 1, row)), Math.max(0, Math.min(columns - 1, column))];
    const box = { x: x + this.#cell[1] * w, y: y + this.#cell[0] * h, width: w, height: h };
    for (const [name, value] of Object.entries(box)) this.#cursor.setAttribute(name, String(value));
  }

  /**
   * @param {PointerEvent} event
   * @returns {Cell | undefined}
   */
  #cellAt({ clientX, clientY }) {
    if (!this.#touch) return undefined;
    const { x, y, w, h, rows, columns } = this.#touch;
    const point = new DOMPoint(clientX, clientY).matrixTransform(this.#svg.getScreenCTM()?.inverse());
    const [row, column] = [Math.floor((point.y - y) / h), Math.floor((point.x - x) / w)];
    return row >= 0 && row < rows && column >= 0 && column < columns ? [row, column] : undefined;
  }
}
