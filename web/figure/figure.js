// One figure: it shows a view, and asks for the next when the reader does something.
import { CellLink, NOT_RUNNING } from "./cell.js";
import { Controls } from "./controls.js";
import { button, element } from "./dom.js";
import { askEngine, loadEngine } from "./engine.js";
import { saveImage } from "./image.js";
import { shareLink } from "./link.js";
import { Panels, tableOf } from "./panels.js";
import { Player } from "./player.js";
import { ChangeQueue } from "./queue.js";

/** @typedef {import("./view.js").View} View */

// Long enough for the first pictures to be painted.
const ENGINE_DELAY_MS = 300;

export class Figure {
  root;
  view;
  #savedView;
  /** @type {import("./view.js").Ask} */
  #ask = askEngine;
  /** @type {CellLink | undefined} */
  #cell;
  #failed = false;

  #queue = new ChangeQueue({
    apply: ({ event, value }, onProgress, signal) => this.#apply({ event, value }, onProgress, signal),
    showProgress: (done) => {
      this.#work.hidden = done === undefined;
      this.#progress.value = done ?? 0;
    },
    settle: () => this.#settle(),
  });
  #controls = new Controls((event, value) => this.#send(event, value, this.#controls.holdsValue(event)));
  #player = new Player((step) => this.#send("step", step, true));
  #panels = new Panels((event, value) => this.#send(event, value, false));

  #title = element("p", { class: "algo-title" });
  #caption = element("p", { class: "algo-caption", role: "status" });
  #error = element("p", { class: "algo-error", role: "alert" });
  #notice = element("p", { class: "algo-notice", role: "status" });
  #progress = element("progress", { "aria-label": "계산 진행률" });
  #work = element("div", { class: "algo-work", hidden: "" }, "계산 중", this.#progress, button("그만두기", () => this.#queue.cancel()));
  #table = element("div", { class: "algo-scroll", tabindex: 0, role: "group", "aria-label": "표" });
  #tableBox = element("details", { class: "algo-table" }, element("summary", {}, "표로 보기"), this.#table);

  /**
   * @param {HTMLElement} root
   * @param {View} view
   * @param {boolean} hasLinks
   */
  constructor(root, view, hasLinks) {
    this.root = root;
    this.view = this.#savedView = view;
    const tools = element("div", { class: "algo-tools" });
    if (view.panels?.some((panel) => panel.chart || panel.scene)) {
      tools.append(button("그림 저장", () => void saveImage(root, this.view.title)));
    }
    if (view.figure && hasLinks) tools.append(button("링크 복사", () => void shareLink(this)));
    if (view.channel) this.#connectToCell(view.channel);

    const plain = root.querySelector(".algo-plain");
    this.#table.append(...(plain?.querySelectorAll("table") ?? []));
    plain?.remove();
    root.append(
      element("div", { class: "algo-head" }, this.#title, tools),
      this.#controls.node,
      this.#player.node,
      this.#notice,
      this.#work,
      this.#caption,
      this.#panels.node,
      this.#tableBox,
    );
    root.classList.add("mathjax_ignore");
    root.setAttribute("role", "group");
    root.setAttribute("aria-label", view.title);
    root.addEventListener("keydown", (event) => {
      if (event.altKey || event.ctrlKey || event.metaKey || event.key === "Escape" || (event.shiftKey && event.key === "Enter")) return;
      // JupyterLab would take plain keys for its own shortcuts, such as deleting the cell.
      event.stopPropagation();
      this.#player.handleKey(event);
    });

    if (view.figure) setTimeout(() => loadEngine().catch((error) => this.notify(error.message)), ENGINE_DELAY_MS);
  }

  /** Draws the current view. */
  draw() {
    this.#paint();
    if (!this.#queue.isBusy) this.#settle();
  }

  /** Frees what a figure that has left the page holds; draw brings it back. */
  release() {
    this.#player.pause();
    this.#queue.cancel();
    this.#panels.release();
    this.#cell?.stop();
  }

  /** @param {...(Node | string)} message */
  notify(...message) {
    this.#notice.replaceChildren(...message);
  }

  /**
   * Shows the view of a link's parameters, or the saved one if they make no sense.
   * @param {import("./view.js").Params} params
   * @returns {Promise<boolean>} whether they did
   */
  async restore(params) {
    this.root.dataset.state = "busy";
    try {
      const { view } = await this.#ask({ figure: this.view.figure ?? "", params }, () => {}, new AbortController().signal);
      const isWhole = view !== undefined && Object.keys(params).every((name) => name in (view.params ?? {}));
      this.view = isWhole ? view : this.#savedView;
      return isWhole;
    } finally {
      this.draw();
    }
  }

  /** @param {string} channel */
  #connectToCell(channel) {
    /** @param {boolean} running */
    const show = (running) => {
      this.#controls.node.disabled = !running;
      if (running) this.notify(button("멈추기", () => this.#cell?.stop()), " 셀이 실행 중입니다. 그대로 두면 저절로 멈춥니다.");
      else this.notify(NOT_RUNNING);
    };
    show(false);
    this.#cell = new CellLink(channel, show);
    this.#ask = this.#cell.ask;
  }

  /**
   * @param {string} event
   * @param {string} value
   * @param {boolean} replaceable
   */
  #send(event, value, replaceable) {
    if (this.#controls.has(event)) this.#player.pause();
    this.root.dataset.state = "busy";
    this.#queue.push({ event, value, replaceable });
  }

  /**
   * @param {{event: string, value: string}} change
   * @param {(done: number) => void} onProgress
   * @param {AbortSignal} signal
   */
  async #apply(change, onProgress, signal) {
    try {
      const request = { figure: this.view.figure ?? "", params: this.view.params ?? {}, ...change };
      const { view, error } = await this.#ask(request, onProgress, signal);
      if (!signal.aborted && !view) throw new Error(error);
      if (!signal.aborted && view) this.view = view;
      this.#failed = false;
      this.#error.remove();
      if (!this.#cell) this.notify();
      // A shorter caption must not pull the picture from under the pointer.
      this.#caption.style.minHeight = `${this.#caption.offsetHeight}px`;
      if (this.root.isConnected) this.#paint();
    } catch (error) {
      this.#failed = true;
      this.#player.pause();
      this.#error.textContent = error instanceof Error ? error.message : String(error);
      if (change.event === "step") this.#player.node.after(this.#error);
      else if (!this.#controls.showError(change.event, this.#error)) this.#panels.node.after(this.#error);
      if (this.#notice.textContent === this.#error.textContent) this.notify();
    }
  }

  #paint() {
    const { view } = this;
    this.#title.textContent = view.title;
    this.#caption.textContent = view.caption;
    // A screen reader cannot keep up with a running player.
    this.#caption.ariaLive = this.#player.isPlaying ? "off" : "polite";
    this.#controls.show(view, (name) => this.#queue.holds(name));
    this.#player.show(view, this.#queue.holds("step"));
    this.#panels.show(view.panels ?? []);
    if (view.table) this.#table.replaceChildren(tableOf(view.table));
    this.#tableBox.hidden = !this.#table.hasChildNodes();
  }

  #settle() {
    this.root.dataset.state = this.#failed ? "error" : "ready";
    this.#player.carryOn();
  }
}
