// One code cell on a lesson's page: its buttons, its editor and its outputs.
import { button, element } from "../../figure/dom.js";
import { askToKeepStorage } from "../../practice/backup.js";
import { Editor } from "../../practice/editor.js";
import { records } from "../../practice/records.js";
import { INTERRUPTED } from "../failure.js";
import { describeStatus } from "../status.js";
import { Outputs } from "./outputs.js";

/** @import { Watch } from "../kernel.js" */
/** @import { Cell, Failure, Fault, Result } from "../types.js" */
/** @import { Edit } from "./edit.js" */
/**
 * @typedef {object} Runner
 * @property {() => void} prepare
 * @property {(cell: Cell, watch: Watch) => Promise<Result>} run
 * @property {(name: string) => CellView | undefined} find
 */

const NOT_RUN = "고친 코드입니다. 「실행」을 누르면 결과가 바뀝니다.";
const NEEDS_HIDDEN = "이 셀에는 공개하지 않은 코드가 필요합니다.";
const HELP = "Shift+Enter로 실행합니다. %% 위에는 함수와 타입을 선언하고, %% 아래에는 실행할 문장을 적습니다. 고친 코드는 이 브라우저에 남습니다.";

export class CellView {
  #root;
  #name;
  #edit;
  #runner;
  #status;
  #revert;
  #stop = button("중단", () => this.#running?.abort(), { hidden: "" });
  /** The book's code and outputs, as the page came. */
  #book;
  #code = element("div", { class: "algo-cell-code" });
  #others = element("div", { class: "algo-cell-others" });
  #output = element("div", { class: "algo-cell-output" });
  /** @type {Editor | undefined} */
  #editor;
  /** @type {AbortController | undefined} */
  #running;
  /** The text that the outputs come from. */
  #shownText;

  /**
   * @param {HTMLElement} root
   * @param {string} name
   * @param {Edit} edit
   * @param {Runner} runner
   */
  constructor(root, name, edit, runner) {
    this.#root = root;
    this.#name = name;
    this.#edit = edit;
    this.#runner = runner;
    this.#shownText = edit.written.source;
    const [bar, ...parts] = /** @type {HTMLElement[]} */ ([...root.children]);
    const [status, open, run, revert] = /** @type {HTMLButtonElement[]} */ ([...bar.children]);
    this.#status = status;
    this.#revert = revert;
    this.#book = { code: parts.filter((part) => !part.matches(".cell-output")), outputs: parts.filter((part) => part.matches(".cell-output")) };
    bar.onclick = null;
    open.onclick = () => this.open().view.focus();
    run.onclick = () => void this.#run();
    revert.onclick = () => this.#putBack();
    status.after(this.#stop);
    bar.after(this.#others);
    this.#code.addEventListener("keydown", (event) => this.#runOnShiftEnter(event), { capture: true });
    if (edit.isEdited) this.open();
    this.#show();
  }

  /** @param {number} [line] to go to */
  open(line) {
    if (!this.#editor) {
      for (const part of this.#book.code) part.remove();
      const box = element("div");
      this.#code.replaceChildren(box, element("p", {}, HELP));
      this.#others.before(this.#code);
      this.#editor = new Editor(box, { onChange: () => this.#save(), onRun: () => void this.#run() });
      this.#editor.open("go", this.#edit.text);
      this.#show();
    }
    if (line) {
      const { view } = this.#editor;
      view.dispatch({ selection: { anchor: view.state.doc.line(Math.min(line, view.state.doc.lines)).from }, scrollIntoView: true });
      this.#editor.markFault(line);
      view.focus();
    }
    return this.#editor;
  }

  /** @param {KeyboardEvent} event */
  #runOnShiftEnter(event) {
    if (event.key !== "Enter" || !event.shiftKey || event.isComposing) return;
    event.preventDefault();
    event.stopPropagation();
    void this.#run();
  }

  #save() {
    this.#edit.set(this.#editor?.text ?? "");
    this.#runner.prepare();
    this.#show();
  }

  async #run() {
    this.#running?.abort();
    const running = (this.#running = new AbortController());
    const source = this.#edit.text;
    if (this.#edit.isEdited) void askToKeepStorage();
    const isCurrent = () => this.#running === running;
    // The old outputs stay until there are new ones, so that the page does not jump.
    const outputs = new Outputs((box) => isCurrent() && this.#takeOutputs(box));
    this.#root.dataset.state = "busy";
    this.#editor?.markFault();
    this.#show();
    const { failure, isRemembered } = await this.#runner.run(
      { name: this.#name, source },
      { signal: running.signal, onOutput: (output) => outputs.add(output), onStatus: (status) => isCurrent() && (this.#status.textContent = describeStatus(status)) },
    );
    if (!isCurrent()) return;
    if (isRemembered || failure?.faults.some(({ cell }) => cell === this.#name)) this.#edit.noteRun(source, isRemembered);
    outputs.finish(failure && this.#explain(failure, isRemembered));
    if (this.#edit.text === source) this.#editor?.markFault(failure?.faults.find(({ cell }) => cell === this.#name)?.line);
    [this.#running, this.#shownText, this.#root.dataset.state] = [undefined, source, failure ? "error" : "ready"];
    this.#show(failure ? "" : "실행했습니다.");
  }

  /** @param {HTMLElement} box */
  #takeOutputs(box) {
    for (const part of this.#book.outputs) part.remove();
    this.#output.replaceChildren(box);
    if (!this.#output.isConnected) this.#root.append(this.#output);
  }

  /**
   * @param {Failure} failure
   * @param {boolean} hasCompiled
   */
  #explain(failure, hasCompiled) {
    const reason = this.#edit.written.needsHidden && !hasCompiled && failure !== INTERRUPTED ? NEEDS_HIDDEN : failure.reason;
    return element("div", { class: "algo-cell-failure", role: "alert" }, element("p", {}, reason), ...failure.faults.map((fault) => this.#describe(fault)));
  }

  /** @param {Fault} fault */
  #describe({ cell, line, message, source }) {
    const place = `${cell === this.#name ? "" : "앞 셀의 "}${line}번째 줄`;
    const view = this.#runner.find(cell ?? "");
    const where = cell === undefined ? [] : [view ? button(place, () => view.open(line)) : place, ": "];
    return element("pre", { tabindex: 0 }, ...where, message, source ? `\n    ${source}` : "");
  }

  #putBack() {
    this.#running?.abort();
    if (this.#edit.isEdited) this.#edit.set(this.#edit.written.source, { keepsOld: true });
    this.#editor?.view.destroy();
    [this.#running, this.#editor, this.#shownText] = [undefined, undefined, this.#edit.text];
    this.#code.remove();
    this.#output.remove();
    this.#others.before(...this.#book.code);
    this.#root.append(...this.#book.outputs.filter((part) => !part.isConnected));
    delete this.#root.dataset.state;
    this.#show();
    /** @type {HTMLElement} */ (this.#stop.nextElementSibling).focus({ preventScroll: true });
  }

  /** @param {string} text */
  #bringBack(text) {
    this.#edit.set(text, { keepsOld: true });
    this.open().open("go", text);
    this.#show();
  }

  /** @param {string} [news] */
  #show(news = "") {
    const isStale = !this.#running && this.#shownText !== this.#edit.text;
    this.#root.toggleAttribute("data-stale", isStale);
    this.#stop.hidden = !this.#running;
    this.#revert.disabled = !this.#editor && !this.#output.isConnected;
    if (!this.#running) this.#status.textContent = (this.#edit.isEdited && records.trouble) || (isStale ? NOT_RUN : news);
    const when = (/** @type {number} */ time) => new Date(time).toLocaleString("ko", { dateStyle: "medium", timeStyle: "short" });
    this.#others.replaceChildren(...this.#edit.others.map(({ text, time }) => button(`${when(time)}에 쓴 코드 열기`, () => this.#bringBack(text))));
  }
}
