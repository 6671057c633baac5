// A figure's controls, as native labelled inputs.
import { button, element, labelled } from "./dom.js";
import { lineBox, numberBox } from "./typing.js";

/** @typedef {import("./view.js").Control} Control */

/**
 * @typedef {object} Widget
 * @property {HTMLElement} node
 * @property {(control: Control, value: string) => void} [show] absent if it holds no value
 */

/** @typedef {(control: Control, send: (value: string) => void) => Widget} WidgetMaker */

/**
 * A phone's number pad has no minus key.
 * @param {HTMLInputElement} box
 * @param {number} least
 */
function allowMinus(box, least) {
  box.inputMode = least < 0 ? "text" : "numeric";
}

/**
 * An author's control may keep its name and become another. What a widget cannot change in place is here.
 * @param {Control} control
 * @returns {string}
 */
function formOf({ kind, label, options, hint, below }) {
  return JSON.stringify([kind, label, hint, below, kind === "slider" ? [] : options]);
}

/**
 * @param {Control} control
 * @param {(value: string) => void} send
 * @returns {HTMLSelectElement}
 */
function selectOf({ name, options = [] }, send) {
  const select = element("select", { name }, ...options.map((text, value) => element("option", { value }, text)));
  select.addEventListener("change", () => send(select.value));
  return select;
}

/** @type {Record<Control["kind"], WidgetMaker>} */
const makers = {
  slider(control, send) {
    const range = element("input", { type: "range", name: control.name });
    const box = numberBox({ name: control.name, "aria-label": `${control.label} 직접 입력` }, send);
    let stops = control.options;
    range.addEventListener("input", () => send(stops?.[range.valueAsNumber] ?? range.value));
    return {
      node: element("div", {}, labelled(control.label, range), box.node),
      show({ min = 0, max = 0, options }, value) {
        stops = options;
        range.min = String(min);
        range.max = String(max);
        range.value = stops ? String(stops.findLastIndex((stop) => BigInt(stop) <= BigInt(value))) : value;
        range.ariaValueText = value;
        allowMinus(box.node, Number(stops?.[0] ?? min));
        box.show(value);
      },
    };
  },

  number({ name, label }, send) {
    const box = numberBox({ name }, send);
    return {
      node: element("div", {}, labelled(label, box.node)),
      show({ min = 0 }, value) {
        allowMinus(box.node, min);
        box.show(value);
      },
    };
  },

  line({ name, label, hint }, send) {
    const box = lineBox({ name, placeholder: hint }, send);
    return { node: element("div", {}, labelled(label, box.node)), show: (_, value) => box.show(value) };
  },

  choice(control, send) {
    const select = selectOf(control, send);
    return { node: element("div", {}, labelled(control.label, select)), show: (_, value) => (select.value = value) };
  },

  menu(control, send) {
    const select = selectOf(control, send);
    select.prepend(element("option", { value: "", disabled: "" }, "고르기…"));
    return { node: element("div", {}, labelled(control.label, select)), show: () => (select.value = "") };
  },

  toggle({ name, label }, send) {
    const box = element("input", { type: "checkbox", name });
    box.addEventListener("change", () => send(box.checked ? "1" : "0"));
    return { node: element("div", {}, element("label", {}, box, label)), show: (_, value) => (box.checked = value === "1") };
  },

  button({ name, label }, send) {
    return { node: element("div", {}, button(label, () => send(""), { name })) };
  },

  text({ name, label, hint, below }, send) {
    const area = element("textarea", { name, rows: 5, placeholder: hint, spellcheck: "false", wrap: "off", "aria-label": label });
    area.addEventListener("input", () => send(area.value));
    let shown = "";
    return {
      node: element("details", { open: below ? "" : undefined }, element("summary", {}, label), area),
      // What the reader typed stays until the figure's own input changes.
      show(_, value) {
        if (value !== shown && document.activeElement !== area) area.value = value;
        shown = value;
      },
    };
  },
};

export class Controls {
  #mainRow = element("div", { class: "algo-row" });
  #foldedRow = element("div", { class: "algo-row" });
  #summary = element("summary", {}, "더 조절하기");
  #fold = element("details", { class: "algo-more" }, this.#summary, this.#foldedRow);
  node = element("fieldset", { class: "algo-controls", "aria-label": "그림 조절" }, this.#mainRow, this.#fold);
  #send;
  /** @type {Map<string, Widget & {form: string}>} */
  #widgets = new Map();

  /** @param {import("./view.js").Send} send */
  constructor(send) {
    this.#send = send;
  }

  /**
   * @param {string} name
   * @returns {boolean}
   */
  has(name) {
    return this.#widgets.has(name);
  }

  /**
   * @param {string} name
   * @returns {boolean}
   */
  holdsValue(name) {
    return this.#widgets.get(name)?.show !== undefined;
  }

  /**
   * @param {string} name
   * @returns {boolean} whether it is a box for a line, which is work to type again
   */
  takesLine(name) {
    return this.#widgets.get(name)?.node.matches(".algo-line") ?? false;
  }

  /**
   * Updates the inputs in place, so that focus and a drag survive.
   * @param {import("./view.js").View} view
   * @param {(name: string) => boolean} isAhead whether the reader has changed a control since
   */
  show({ controls = [], params = {} }, isAhead) {
    this.node.hidden = controls.length === 0;
    const folded = controls.filter(({ below }) => below);
    this.#fold.hidden = folded.length === 0;
    this.#summary.dataset.holds = folded.map(({ label }) => label).join(", ");
    for (const [name, widget] of this.#widgets) {
      if (controls.some((control) => control.name === name && formOf(control) === widget.form)) continue;
      widget.node.remove();
      this.#widgets.delete(name);
    }
    for (const [i, control] of controls.entries()) {
      const widget = this.#widgets.get(control.name) ?? this.#add(control, controls.slice(i + 1));
      widget.node.querySelector("[aria-invalid]")?.removeAttribute("aria-invalid");
      if (!isAhead(control.name)) widget.show?.(control, params[control.name] ?? "");
    }
  }

  /**
   * Opens the fold if a control in it differs between two views.
   * @param {import("./view.js").View} view
   * @param {import("./view.js").View} usual
   */
  unfoldChanged({ controls = [], params = {} }, usual) {
    if (controls.some(({ name, below }) => below && params[name] !== usual.params?.[name])) this.#fold.open = true;
  }

  /**
   * @param {string} name
   * @param {HTMLElement} message
   * @returns {boolean} whether there is such a control to put the message beside
   */
  showError(name, message) {
    const widget = this.#widgets.get(name);
    widget?.node.append(message);
    if (this.#fold.contains(message)) this.#fold.open = true;
    widget?.node.querySelector("textarea, input[type=text]")?.setAttribute("aria-invalid", "true");
    return widget !== undefined;
  }

  /**
   * @param {Control} control
   * @param {Control[]} later the controls that follow it
   * @returns {Widget}
   */
  #add(control, later) {
    const widget = makers[control.kind](control, (value) => this.#send(control.name, value));
    widget.node.className = `algo-control algo-${control.kind}`;
    const row = control.below ? this.#foldedRow : this.#mainRow;
    const next = later.map(({ name }) => this.#widgets.get(name)?.node).find((node) => node?.parentNode === row);
    row.insertBefore(widget.node, next ?? null);
    this.#widgets.set(control.name, { ...widget, form: formOf(control) });
    return widget;
  }
}
