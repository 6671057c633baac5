// The form of an answer: a program that reads standard input, or a function that the judge calls.
import { element } from "../figure/dom.js";
import { runtimeOf } from "./attempt.js";
import { note } from "./reports.js";
import { LANGUAGES } from "./sources.js";

/** @import { Desk } from "./desk.js" */
/** @import { Grader } from "./grader.js" */
/** @import { Description, Form } from "./types.js" */

const KEY = "algonote.form";

/** @returns {Form} one setting for the whole site */
export function chosenForm() {
  try {
    return localStorage.getItem(KEY) === "function" ? "function" : undefined;
  } catch {
    return undefined;
  }
}

/** @param {Form} form */
function chooseForm(form) {
  try {
    localStorage.setItem(KEY, form ?? "program");
  } catch {
    // The choice then holds for this page.
  }
}

/** A workspace's menu of the two forms, and what its statement says of the function. */
export class FormChoice {
  /** Settles once the desk has the last form asked for, or the reader has been told why not. */
  ready = Promise.resolve();
  #menu = element("select", { name: "form", autocomplete: "off" }, new Option("표준 입출력", ""), new Option("함수", "function"));
  label = element("label", {}, "풀이 방식 ", this.#menu);
  #status = element("p", { class: "algo-notice", role: "status" });
  #box = element("div", { class: "algo-function", hidden: "" });
  #signature = element("pre", { tabindex: 0 });
  #root;
  #grader;
  #desk;
  /** @type {Description | undefined} */
  #description;
  /** @type {AbortController | undefined} */
  #asking;

  /**
   * @param {HTMLElement} root
   * @param {Grader} grader
   * @param {Desk} desk
   * @param {() => void} onChoose
   */
  constructor(root, grader, desk, onChoose) {
    this.#root = root;
    this.#grader = grader;
    this.#desk = desk;
    root.querySelector(".algo-solve .algo-bar > label")?.after(this.label);
    root.querySelector(".algo-solve .algo-notice")?.after(this.#status);
    root.querySelector(".algo-statement > :is(.algo-sample, .algo-limits)")?.before(this.#box);
    desk.onOpen = () => this.#showSignature();
    this.#menu.addEventListener("change", () => {
      const form = this.#menu.value ? "function" : undefined;
      chooseForm(form);
      onChoose();
      void this.use(form);
    });
  }

  /**
   * Opens that form's draft. It is not remembered as the reader's choice.
   * @param {Form} form
   */
  use(form) {
    this.#asking?.abort();
    const { signal } = (this.#asking = new AbortController());
    this.#menu.value = form ?? "";
    this.#status.textContent = form && !this.#description ? "함수의 꼴을 불러오는 중입니다." : "";
    const described = form ? this.#describe(signal) : Promise.resolve(undefined);
    /** @type {(description: Description | undefined, said: string) => void} */
    const show = (description, said) => void (signal.aborted || this.#show(description, said));
    return (this.ready = described.then((description) => show(description, ""), (error) => show(undefined, error.message)));
  }

  /** @param {AbortSignal} signal */
  async #describe(signal) {
    if (this.#description) return this.#description;
    // A site with no language has no grader either.
    if (!(await Promise.all(LANGUAGES.map(runtimeOf))).some(Boolean)) throw new Error("이 사이트에는 실행 환경이 없어서, 함수 방식은 터미널의 show와 check에 --function을 붙여서 씁니다.");
    const reply = await this.#grader.ask({ kind: "describe", language: this.#desk.language, source: "" }, signal, async () => null);
    if (!reply.function) throw new Error(reply.error ?? `${reply.reason}.`);
    this.#box.replaceChildren(...explained(reply.function, this.#signature));
    return (this.#description = reply.function);
  }

  /**
   * @param {Description | undefined} description
   * @param {string} said
   */
  #show(description, said) {
    this.#status.textContent = said;
    this.#box.hidden = !description;
    this.#root.dataset.form = this.#menu.value = description ? "function" : "";
    this.#desk.useStarters(description?.starters);
  }

  #showSignature() {
    this.#signature.textContent = this.#description?.signatures[this.#desk.language] ?? "";
  }
}

/**
 * @param {Description} description
 * @param {HTMLElement} signature
 */
function explained({ notes, parameters, samples }, signature) {
  const heading = (/** @type {string} */ text) => element("p", {}, element("strong", {}, text));
  const head = element("tr", {}, ...[...parameters, "반환값"].map((name) => element("th", { scope: "col" }, name)));
  // The grader breaks long values into lines for a terminal.
  const rows = samples.map((sample) => element("tr", {}, ...[...sample.arguments, sample.result].map((value) => element("td", {}, value.replaceAll("\n  ", " ")))));
  const table = element("div", { tabindex: 0, role: "group", "aria-label": "입출력 예" }, element("table", {}, element("thead", {}, head), element("tbody", {}, ...rows)));
  return [
    heading("함수"),
    signature,
    element("ul", {}, ...notes.map((text) => element("li", {}, text.replace(/니다$/, "니다.")))),
    ...(samples.length ? [heading("입출력 예"), table] : []),
    note("「내 입력」에는 문제의 입력 형식대로 적으세요. 인자로 바꾸어 호출합니다."),
  ];
}
