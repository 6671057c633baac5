// Draws what one run of a cell prints and displays.
import { marked } from "marked";
import { element } from "../../figure/dom.js";
import { onSite } from "../../practice/site.js";
import { withLocalCharts } from "../charts.js";

/** @import { Output } from "../types.js" */

// eslint-disable-next-line no-control-regex
const TERMINAL_COLOUR = /\x1b\[[0-9;]*m/g;

/** @param {string} html the reader's own, whose scripts run as they would in Jupyter */
const fragment = (html) => document.createRange().createContextualFragment(html);

/** @type {Record<string, (content: string) => Node>} the first that an output has is drawn */
const FORMS = {
  "text/html": fragment,
  "text/markdown": (text) => fragment(marked.parse(text, { async: false })),
  "image/svg+xml": (svg) => element("img", { src: `data:image/svg+xml,${encodeURIComponent(svg)}`, alt: "셀이 그린 그림" }),
  "image/png": (base64) => element("img", { src: `data:image/png;base64,${base64}`, alt: "셀이 그린 그림" }),
  "text/javascript": (script) => element("script", {}, `{${script}\n}`),
  "text/plain": (text) => element("pre", {}, text),
};

export class Outputs {
  #box = element("div");
  #onFirst;
  #isShown = false;
  /** @type {Map<string, HTMLElement>} */
  #byId = new Map();
  /** @type {{ name: string, code: HTMLElement } | undefined} the last output, if it is a stream */
  #stream;

  /** @param {(box: HTMLElement) => void} onFirst is to put the box on the page */
  constructor(onFirst) {
    this.#onFirst = onFirst;
  }

  /** @param {Output} given */
  add(given) {
    this.#reveal();
    const output = withLocalCharts(given, onSite("echarts.js"));
    if (output.type === "stream") {
      if (this.#stream?.name !== output.name) {
        this.#stream = { name: output.name, code: element("code") };
        this.#box.append(element("div", { class: `cell-output cell-output-${output.name}` }, element("pre", { tabindex: 0 }, this.#stream.code)));
      }
      this.#stream.code.append(output.text.replace(TERMINAL_COLOUR, ""));
      return;
    }
    let place = this.#byId.get(output.id ?? "");
    if (!place) {
      this.#stream = undefined;
      place = this.#box.appendChild(element("div", { class: "cell-output cell-output-display" }));
    }
    if (output.id) this.#byId.set(output.id, place);
    const kind = Object.keys(FORMS).find((kind) => kind in output.data);
    place.replaceChildren(kind ? FORMS[kind](String(output.data[kind])) : "");
  }

  /** @param {HTMLElement} [last] */
  finish(last) {
    this.#reveal();
    if (last) this.#box.append(last);
  }

  #reveal() {
    if (!this.#isShown) this.#onFirst(this.#box);
    this.#isShown = true;
  }
}
