// A step's question: the reader predicts a value before seeing it.
import { button, element, labelled } from "./dom.js";

export class Question {
  #send;
  #step = "";
  #isUnsent = false;
  #box = element("input", { type: "text", name: "guess", autocomplete: "off", autocapitalize: "off", spellcheck: "false" });
  #form = element("div", {}, labelled("예상하는 값", this.#box), button("확인", () => this.#guess()), button("답 보기", () => this.sendTyped() || this.#send("reveal", this.#step)));
  #result = element("p", { role: "status" });
  node = element("div", { class: "algo-question", role: "group", "aria-label": "예상해 보기" }, this.#form, this.#result);

  /** @param {import("./view.js").Send} send */
  constructor(send) {
    this.#send = send;
    this.#box.addEventListener("input", () => (this.#isUnsent = true));
    this.#box.addEventListener("keydown", (event) => event.key === "Enter" && !event.isComposing && this.#guess());
  }

  /** @param {import("./view.js").View} view */
  show({ question, params: { step = "0" } = {} }) {
    if (step !== this.#step || !question?.open) this.#box.value = "";
    this.#step = step;
    this.node.hidden = !question;
    this.#form.hidden = !question?.open;
    this.#result.textContent = question?.open ? "" : (question?.result ?? "");
    this.#result.dataset.right = String(question?.right ?? "");
  }

  /** @returns {boolean} whether a guess was typed and not yet sent */
  sendTyped() {
    if (!this.#isUnsent || !this.#box.value.trim()) return false;
    this.#guess();
    return true;
  }

  #guess() {
    this.#isUnsent = false;
    const text = this.#box.value.normalize("NFC").trim();
    if (text) this.#send("guess", text);
    else this.#box.focus();
  }
}
