// One figure: it shows a view, and asks for the next when the reader does something.
import { Controls } from "./controls.js";
import { button, element, setText } from "./dom.js";
import { engine, ENGINE_FAILED } from "./engine.js";
import { saveImage } from "./image.js";
import { routeKeys } from "./keys.js";
import { DAMAGED_LINK, keepAddress, shareLink } from "./link.js";
import { notches } from "./notches.js";
import { Panels } from "./panels.js";
import { Player } from "./player.js";
import { Program, UNTRUSTED } from "./program.js";
import { Question } from "./question.js";
import { ChangeQueue } from "./queue.js";
import { Tables } from "./tables.js";
import { commitBeforeButtons, commitTyping } from "./typing.js";
import { WorkSign } from "./work.js";

/** @typedef {import("./view.js").View} View */
/** @typedef {import("./queue.js").Change} Change */

// Long enough for the first pictures to be painted.
const ENGINE_DELAY_MS = 300;
const NARROW_PX = 556;

const OLD_LIVE = "예전 판으로 저장한 그림입니다. 움직이려면 JupyterLab에서 이 셀을 다시 실행하세요.";
const STOPPED = "그만두었습니다. 바꾸기 전의 그림입니다.";

export class Figure {
  root;
  view;
  savedView;
  /** Whether it shows the reader's own changes, and not just what was saved or linked. */
  isChanged = false;
  /** @type {import("./view.js").Responder} */
  #responder;
  #failed = false;
  /** @type {{event: string, value: string, message: string} | undefined} typed text that another control may yet make right */
  #refused;

  #work = new WorkSign(() => this.#stop());
  #queue = new ChangeQueue({
    apply: (change, report, signal) => this.#apply(change, report, signal),
    showWork: this.#work.show,
    settle: () => this.#settle(),
  });
  #controls = new Controls((event, value) => this.#send({ event, value, replaceable: this.#controls.holdsValue(event) }));
  #player = new Player((change) => this.#send(change), () => this.#question.sendTyped());
  #question = new Question((event, value) => this.#send({ event, value }));
  #panels = new Panels(
    (event, value) => this.#send({ event, value }),
    () => {
      this.isChanged = true;
      keepAddress(this);
    },
  );
  #tables;

  #title = element("p", { class: "algo-title" });
  #caption = element("p", { class: "algo-caption", role: "status" });
  #error = element("p", { class: "algo-error", role: "alert" });
  #notice = element("p", { class: "algo-notice", role: "status" });
  #caveat = element("p", { class: "algo-caveat", role: "status" });

  /**
   * @param {HTMLElement} root
   * @param {View} view
   * @param {boolean} hasLinks
   */
  constructor(root, view, hasLinks) {
    this.root = root;
    this.view = this.savedView = view;
    // web/renderer marks the figures of an untrusted notebook.
    const isTrusted = !root.hasAttribute("data-untrusted");
    this.#responder = view.program ? new Program(view, isTrusted) : notches;

    const plain = root.querySelector(".algo-plain");
    this.#tables = new Tables([...(plain?.querySelectorAll("table") ?? [])]);
    plain?.remove();
    root.append(
      element("div", { class: "algo-head" }, this.#title, this.#tools(hasLinks)),
      this.#controls.node,
      this.#player.node,
      this.#notice,
      this.#caveat,
      this.#work.node,
      this.#caption,
      this.#question.node,
      this.#panels.node,
      this.#tables.node,
    );
    root.classList.add("mathjax_ignore");
    root.setAttribute("role", "group");
    root.setAttribute("aria-label", view.title);
    routeKeys(root, [this.#player, this.#panels]);
    commitBeforeButtons(root);

    if (view.program && !isTrusted) {
      this.#controls.node.disabled = true;
      this.notify(UNTRUSTED);
    } else if (view.program) {
      this.#prepareOnReach();
    } else if (view.figure) {
      setTimeout(() => engine.prepare().catch((error) => this.notify(error.message)), ENGINE_DELAY_MS);
    } else if (view.channel) {
      this.#controls.node.disabled = true;
      this.notify(OLD_LIVE);
    }
  }

  /** @returns {Record<string, string>} what the reader has opened and closed in its trees */
  get folds() {
    return this.#panels.folds;
  }

  /** Draws the current view. */
  draw() {
    this.#paint();
    if (!this.#queue.isBusy) this.#settle();
  }

  /** Plays once the reader can see it, and stops when it is scrolled away. */
  playInSight() {
    // On a phone the controls would push what moves off the first screen.
    if (this.root.clientWidth < NARROW_PX) this.#panels.node.after(this.#controls.node);
    let hasStarted = false;
    const observer = new IntersectionObserver((entries) => {
      if (entries.at(-1)?.isIntersecting) {
        if (!this.isChanged) this.#player.playThrough();
        hasStarted = true;
      } else if (hasStarted) {
        this.#player.pause();
        observer.disconnect();
      }
    });
    observer.observe(this.root);
  }

  /** Frees what a figure that has left the page holds; draw brings it back. */
  release() {
    this.#player.pause();
    this.#queue.cancel();
    this.#panels.release();
    this.#responder.release();
  }

  /** @param {string} message */
  notify(message) {
    this.#notice.textContent = message;
  }

  /** Takes back what it said of an engine that has since loaded. */
  forgetEngineFailure() {
    if (this.#notice.textContent === ENGINE_FAILED) this.notify("");
    if (!this.#failed || this.#error.textContent !== ENGINE_FAILED) return;
    this.#clearError();
    if (!this.#queue.isBusy) this.draw();
  }

  /**
   * Shows the view of a link's parameters, or the saved one if they make no sense.
   * @param {import("./view.js").Params | undefined} params undefined if the link is known to be damaged
   * @param {Record<string, string>} folds
   */
  restore(params, folds) {
    this.#player.pause();
    commitTyping(this.root);
    this.#queue.cancel();
    this.isChanged = false;
    this.#refused = undefined;
    if (params) {
      this.root.dataset.state = "busy";
      this.#queue.push({ event: "", params, folds });
    } else {
      this.#showView(this.savedView, DAMAGED_LINK);
      if (!this.#queue.isBusy) this.#settle();
    }
  }

  /**
   * @param {boolean} hasLinks
   * @returns {HTMLElement}
   */
  #tools(hasLinks) {
    const tools = element("div", { class: "algo-tools" });
    /** @type {(label: string, action: () => Promise<void>) => void} */
    const add = (label, action) => {
      const onClick = async () => {
        this.#player.pause();
        commitTyping(this.root);
        if (await this.#queue.finished()) await action();
      };
      tools.append(button(label, onClick));
    };
    if (this.view.panels?.some((panel) => panel.chart || panel.scene)) add("그림 저장", () => saveImage(this.root, this.view.title, this.#panels.pictures()));
    if (!this.view.lastStep && this.view.panels?.some((panel) => panel.tabs)) add("코드 복사", async () => this.notify(await this.#panels.copyCode()));
    if (this.view.figure && hasLinks) add("링크 복사", () => shareLink(this));
    return tools;
  }

  // A program is megabytes that a reader who only looks does not need.
  #prepareOnReach() {
    const reached = new AbortController();
    const prepare = () => {
      reached.abort();
      // A failure is told when the reader does something.
      this.#responder.prepare().catch(() => {});
    };
    for (const { node } of [this.#controls, this.#player, this.#question]) {
      for (const type of ["pointermove", "pointerdown", "focusin"]) node.addEventListener(type, prepare, { signal: reached.signal });
    }
  }

  /** @param {Change} change */
  #send(change) {
    commitTyping(this.root);
    if (this.#controls.has(change.event)) this.#player.pause();
    this.isChanged = true;
    this.root.dataset.state = "busy";
    this.#queue.push(change);
  }

  #stop() {
    this.#player.pause();
    this.#queue.cancel();
    this.root.focus({ preventScroll: true });
    this.#showView(this.view, STOPPED);
  }

  /**
   * @param {Change} change
   * @param {import("./view.js").Report} report
   * @param {AbortSignal} signal
   * @returns {Promise<boolean>} false if it failed
   */
  async #apply({ event, value, move, params: linked, folds = {} }, report, signal) {
    const { figure = "", params = {}, lastStep = 0 } = this.view;
    if (move) value = String(move(Number(params.step ?? 0), lastStep));
    /** @param {import("./view.js").Params} params */
    const ask = (params) => this.#responder.ask({ figure, params, event, value }, report, signal);
    let refused = event !== this.#refused?.event && this.#controls.holdsValue(event) ? this.#refused : undefined;
    try {
      let reply = refused && (await ask({ ...params, [refused.event]: refused.value }));
      refused = refused && reply?.error ? { ...refused, message: reply.error } : undefined;
      if (!reply?.view && !signal.aborted) reply = await ask(linked ?? params);
      if (signal.aborted) return true;
      const { view, error = "", caveat = "" } = reply ?? {};
      this.#caveat.textContent = caveat;
      this.#refused = !view && this.#controls.takesLine(event) ? { event, value: value ?? "", message: error } : refused;
      if (linked && view) this.#controls.unfoldChanged(view, this.savedView);
      if (linked && !(view && Object.keys(linked).every((name) => name in (view.params ?? {})))) this.#showView(this.savedView, DAMAGED_LINK);
      else if (view) this.#showView(view, "");
      else throw new Error(error);
      if (linked && view === this.view) this.#panels.folds = folds;
      if (refused && this.#controls.has(refused.event)) this.#showError(refused.event, refused.message);
      return true;
    } catch (error) {
      if (!signal.aborted) this.#showError(event, error instanceof Error ? error.message : String(error));
      return signal.aborted;
    }
  }

  /**
   * @param {View} view
   * @param {string} notice
   */
  #showView(view, notice) {
    this.view = view;
    this.#clearError();
    this.notify(notice);
    // A shorter caption must not pull the picture from under the pointer.
    this.#caption.style.minHeight = `${this.#caption.offsetHeight}px`;
    if (this.root.isConnected) this.#paint();
    if (this.isChanged) keepAddress(this);
  }

  /**
   * @param {string} event that failed; empty for a link
   * @param {string} message
   */
  #showError(event, message) {
    this.#failed = true;
    this.#player.pause();
    this.#error.textContent = message;
    if (["", "step", "reveal", "guess"].includes(event)) this.#player.node.after(this.#error);
    else if (!this.#controls.showError(event, this.#error)) this.#panels.node.after(this.#error);
    this.notify("");
  }

  #clearError() {
    this.#failed = false;
    this.#error.remove();
  }

  #paint() {
    const { view } = this;
    const focused = this.root.querySelector(":focus");
    setText(this.#title, view.title);
    this.#caption.textContent = view.caption;
    // A screen reader cannot keep up with a running player.
    this.#caption.ariaLive = this.#player.isPlaying ? "off" : "polite";
    this.#controls.show(view, (name) => this.#queue.holds(name) || name === this.#refused?.event);
    this.#player.show(view, this.#queue.holds("step"));
    this.#question.show(view);
    this.#panels.show(view.panels ?? []);
    this.#tables.show(view, view === this.savedView);
    // The keys stay with the figure when what had them goes.
    if (focused?.getClientRects().length === 0) this.root.focus({ preventScroll: true });
  }

  #settle() {
    this.root.dataset.state = this.#failed ? "error" : "ready";
    this.#player.carryOn();
  }
}
