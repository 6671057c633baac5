// The pictures and listings of a view, side by side.
import { ChartPanel } from "./chart.js";
import { element, setText } from "./dom.js";
import { ForeignPanel } from "./foreign.js";
import { ListingPanel } from "./listing.js";
import { ScenePanel } from "./scene.js";
import { TabsPanel } from "./tabs.js";
import { TreePanel } from "./tree.js";

/** @typedef {import("./view.js").Panel} Panel */

/**
 * @typedef {object} Body
 * @property {Element} node
 * @property {(panel: Panel) => void} show
 * @property {() => void} [release]
 * @property {string} [folds] what the reader has opened and closed in it
 * @property {() => import("./image.js").Source} [picture]
 * @property {() => Promise<string>} [copy] puts its code on the clipboard, and says how that went
 * @property {{handleKey: (event: KeyboardEvent) => void}} [board] what the arrows play
 */

/**
 * @param {Panel} panel
 * @returns {new (send: import("./view.js").Send, onFold: () => void) => Body}
 */
function kindOf({ chart, scene, tabs }) {
  if (tabs) return TabsPanel;
  if (chart?.foreign) return ForeignPanel;
  if (chart) return chart.option.series?.[0]?.type === "tree" ? TreePanel : ChartPanel;
  return scene ? ScenePanel : ListingPanel;
}

export class Panels {
  node = element("div", { class: "algo-panels" });
  #send;
  #onFold;
  /** @type {{box: HTMLElement, heading: HTMLElement, body: Body}[]} */
  #slots = [];

  /**
   * @param {import("./view.js").Send} send
   * @param {() => void} onFold
   */
  constructor(send, onFold) {
    this.#send = send;
    this.#onFold = onFold;
  }

  /**
   * Reuses each slot whose kind stays, so that charts are not made again.
   * @param {Panel[]} panels
   */
  show(panels) {
    const changed = this.#slots.findIndex((slot, i) => !panels[i] || slot.body.constructor !== kindOf(panels[i]));
    if (changed >= 0) this.#drop(changed);
    // Every box is laid out before a chart measures its own.
    const placed = panels.map((panel, i) => {
      const { box, heading, body } = this.#slots[i] ?? this.#add(panel);
      box.dataset.span = panel.span ?? "half";
      box.style.minWidth = panel.scene?.least ? `min(100%, ${panel.scene.least}px)` : "";
      setText(heading, panel.title ?? "");
      return { body, panel };
    });
    for (const { body, panel } of placed) body.show(panel);
  }

  /** @returns {Record<string, string>} by the panel's index */
  get folds() {
    return Object.fromEntries(this.#slots.flatMap(({ body }, i) => (body.folds ? [[i, body.folds]] : [])));
  }

  set folds(folds) {
    for (const [i, { body }] of this.#slots.entries()) if (body.folds !== undefined) body.folds = folds[i] ?? "";
  }

  /** @returns {boolean} */
  get takesKeys() {
    return this.#slots.some(({ body }) => body.board);
  }

  /** @param {KeyboardEvent} event */
  handleKey(event) {
    this.#slots.find(({ body }) => body.board)?.body.board?.handleKey(event);
  }

  /** @returns {import("./image.js").Picture[]} */
  pictures() {
    return this.#slots.flatMap(({ heading, body }) => (body.picture ? [{ heading, ...body.picture() }] : []));
  }

  /** @returns {Promise<string>} what to tell the reader */
  async copyCode() {
    return this.#slots.find(({ body }) => body.copy)?.body.copy?.() ?? "";
  }

  release() {
    this.#drop(0);
  }

  /** @param {Panel} panel */
  #add(panel) {
    const body = new (kindOf(panel))(this.#send, this.#onFold);
    const heading = element("p", { class: "algo-heading" });
    const slot = { box: element("div", { class: "algo-panel" }, heading, body.node), heading, body };
    this.node.append(slot.box);
    this.#slots.push(slot);
    return slot;
  }

  /** @param {number} first */
  #drop(first) {
    for (const { box, body } of this.#slots.splice(first)) {
      body.release?.();
      box.remove();
    }
  }
}
