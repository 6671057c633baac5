// The entry of panel.js: it brings every .algo-practice on the page to life.
import { button, element, setText } from "../figure/dom.js";
import { Attempt, megabytes, notOffered, runtimeOf } from "./attempt.js";
import { BackupOffer } from "./backup.js";
import { chooseLanguage, chosenLanguage, LANGUAGE_EVENT } from "./choice.js";
import { Desk } from "./desk.js";
import { Grader } from "./grader.js";
import { INPUT, records } from "./records.js";
import { note, report } from "./reports.js";
import { onSite } from "./site.js";
import { showSolutions } from "./solutions.js";
import { LANGUAGES, readSource, saveFile, SOURCES } from "./sources.js";
import { terminalSteps } from "./terminal.js";
import { typingKeys } from "./typing-keys.js";

/** @import { Language, Result } from "./types.js" */

class Panel {
  #root;
  #form;
  #desk;
  #grader;
  /** @type {HTMLTextAreaElement} */
  #input;
  #sample;
  /** @type {AbortController | undefined} */
  #running;
  /** A press waits for the file that is being opened. */
  #opening = Promise.resolve();

  #doing = element("span", { role: "status" });
  #progress = element("progress", { "aria-label": "진행률" });
  #waiting = element("div", { class: "algo-bar algo-waiting", hidden: "" }, this.#doing, this.#progress, button("그만두기", () => this.#stop()));
  #result = element("div", { class: "algo-result", tabindex: -1, role: "group", "aria-label": "결과" });
  #trouble = element("p", { class: "algo-alert", role: "alert" });
  #runtimeNote = note("");
  #solved = element("span", { class: "algo-solved" });
  #backup = new BackupOffer();

  /** @param {HTMLElement} root */
  constructor(root) {
    const { problem = "", program, name = "" } = root.dataset;
    const form = /** @type {HTMLFormElement} */ (root.querySelector(".algo-solve"));
    this.#root = root;
    this.#form = form;
    this.#grader = new Grader(problem, program);
    this.#input = form.input;
    this.#sample = `${root.querySelector(".algo-sample pre")?.textContent ?? ""}\n`.trimStart();
    this.#input.value ||= records.draft({ problem: name, language: INPUT })?.text ?? this.#sample;

    const box = this.#part(".algo-editor");
    const hadFocus = box.contains(document.activeElement);
    box.replaceChildren();
    this.#desk = new Desk(box, name, form.language.value, () => this.#run());
    const { view } = this.#desk.editor;
    if (hadFocus) view.focus();
    this.#part(".algo-typing-keys").append(...typingKeys(view));
    this.#part(".algo-problem-title > p").after(this.#solved);
    form.append(this.#trouble, this.#waiting, this.#result, this.#desk.others, this.#backup.root, this.#runtimeNote);
    const solutions = root.querySelector("details.algo-solutions");
    if (solutions instanceof HTMLDetailsElement) showSolutions(solutions, () => this.#desk.language);

    form.addEventListener("submit", (event) => {
      event.preventDefault();
      void this.#attempt((attempt) => attempt.submit(), true);
    });
    form.run.addEventListener("click", () => this.#run());
    // A sample's tree is often too large to read.
    form.recursion.addEventListener("click", () => this.#attempt((attempt) => attempt.drawRecursion(this.#input.value === this.#sample ? "" : this.#ownInput())));
    form.download.addEventListener("click", () => saveFile(SOURCES[this.#desk.language].file, this.#desk.editor.text));
    form.file.addEventListener("change", () => (this.#opening = this.#openFile()));
    this.#input.addEventListener("input", () => this.#storeInput());
    form.language.addEventListener("change", () => this.#choose(form.language.value));
    form.addEventListener("focusin", () => this.#warmUp());
    // Another panel's choice must not end this one's work.
    addEventListener(LANGUAGE_EVENT, () => this.#running || this.#switchTo(chosenLanguage()));
    records.addEventListener("change", () => this.#showRecords());
    this.#showRecords();
    void this.#describeRuntime();
  }

  /** @param {string} selector */
  #part(selector) {
    return /** @type {HTMLElement} */ (this.#root.querySelector(selector));
  }

  /** @param {Language} language */
  #choose(language) {
    this.#switchTo(language);
    chooseLanguage(language);
  }

  /** @param {Language} language */
  #switchTo(language) {
    this.#form.language.value = language;
    if (language === this.#desk.language) return;
    this.#desk.open(language);
    this.#clear();
    void this.#describeRuntime();
  }

  async #openFile() {
    const [file] = this.#form.file.files;
    if (!file) return;
    // So that choosing the same file again, once edited, is a change.
    this.#form.file.value = "";
    this.#clear();
    try {
      const { language, text } = await readSource(file);
      this.#choose(language);
      this.#desk.load(text);
    } catch (error) {
      this.#part(".algo-alert").textContent = /** @type {Error} */ (error).message;
    }
  }

  /** Ends what is running, and takes away the last result. */
  #clear() {
    this.#running?.abort();
    this.#running = undefined;
    this.#waiting.hidden = true;
    this.#result.replaceChildren();
    this.#part(".algo-alert").textContent = "";
    this.#desk.editor.markFault();
    this.#root.dataset.state = "idle";
    delete this.#root.dataset.verdict;
  }

  #stop() {
    this.#clear();
    this.#result.append(note("그만두었습니다."));
    this.#result.focus({ preventScroll: true });
  }

  #storeInput() {
    const place = { problem: this.#desk.place.problem, language: INPUT };
    records.setDraft(place, [{ text: this.#input.value, time: Date.now() }, ...(records.draft(place)?.others ?? [])]);
  }

  #ownInput() {
    return this.#input.value.replace(/(?<=[^\n])$/, "\n");
  }

  #run() {
    void this.#attempt((attempt) => attempt.run(this.#ownInput()));
  }

  /**
   * @param {(attempt: Attempt) => Promise<Result>} act
   * @param {boolean} [isSubmission]
   */
  async #attempt(act, isSubmission) {
    this.#clear();
    this.#root.dataset.state = "busy";
    await this.#opening;
    this.#running?.abort();
    this.#root.dataset.state = "busy";
    const { signal } = (this.#running = new AbortController());
    const { language, editor, place } = this.#desk;
    const source = editor.text;
    /** @type {(label: string, done?: number) => void} */
    const show = (label, done) => void (signal.aborted || this.#showWork(label, done));
    /** @type {Result} */
    const result = await act(new Attempt({ grader: this.#grader, language, source, signal, show })).catch((error) => ({
      nodes: [report("plain", isSubmission ? "여기서는 채점할 수 없습니다" : "여기서는 실행할 수 없습니다", element("p", {}, error.message))],
      verdict: isSubmission ? "unjudged" : undefined,
    }));
    if (signal.aborted) return;
    if (result.verdict === "accepted") records.markSolved(place, Date.now());
    this.#showResult(result);
    if (editor.text === source) editor.markFault(result.line);
    void this.#backup.askToKeep();
    void this.#describeRuntime();
  }

  /**
   * @param {string} label
   * @param {number} [done]
   */
  #showWork(label, done) {
    this.#waiting.hidden = false;
    // A screen reader cannot keep up with a count.
    this.#doing.ariaLive = done ? "off" : "polite";
    this.#doing.textContent = label;
    if (done === undefined) this.#progress.removeAttribute("value");
    else this.#progress.value = done;
  }

  /** @param {Result} result */
  #showResult({ nodes, verdict, counterexample }) {
    const hasPressed = this.#form.querySelector(".algo-bar:focus-within");
    const isTyping = this.#form.querySelector(":is(.algo-editor, .algo-input):focus-within");
    this.#running = undefined;
    this.#waiting.hidden = true;
    this.#result.replaceChildren(...nodes);
    if (counterexample) this.#result.append(element("div", { class: "algo-bar" }, button("반례를 내 입력에 넣기", () => this.#useInput(counterexample))));
    if (verdict === "unjudged") this.#result.append(report("plain", "다른 방법으로 채점받기", ...terminalSteps(this.#root.dataset, this.#desk.language), this.#solvedSwitch()));
    if (verdict) this.#root.dataset.verdict = verdict;
    this.#root.dataset.state = verdict ? "done" : "idle";
    if (hasPressed) this.#result.focus({ preventScroll: true });
    // A reader who went on typing, or scrolled away, is left where they are.
    const { top } = this.#result.getBoundingClientRect();
    if (!isTyping && top > innerHeight * 0.6 && top < innerHeight * 1.1) scrollBy(0, top - innerHeight * 0.5);
  }

  /** @param {string} text */
  #useInput(text) {
    this.#input.value = text;
    this.#storeInput();
    this.#input.focus();
  }

  #solvedSwitch() {
    const { place } = this.#desk;
    const box = element("input", { type: "checkbox" });
    box.checked = records.isSolved(place);
    box.addEventListener("change", () => (box.checked ? records.markSolved(place, Date.now()) : records.unmarkSolved(place)));
    return element("label", {}, box, " 거기서 맞았으면 푼 문제로 표시하기");
  }

  #showRecords() {
    const { problem } = this.#desk.place;
    this.#solved.textContent = LANGUAGES.some((language) => records.isSolved({ problem, language })) ? "✓ 해결" : "";
    const warning = records.trouble && `${records.trouble} 페이지를 떠나기 전에 「코드 저장」으로 파일을 받아 두세요.`;
    setText(this.#trouble, warning);
  }

  async #describeRuntime() {
    const { language } = this.#desk;
    const runtime = await runtimeOf(language).catch(() => null);
    const isKept = await runtime?.isKept();
    // A language that is kept is of no use offline without its page. web/offline/loader.js listens.
    if (isKept) dispatchEvent(new Event("algonote-solving"));
    if (language !== this.#desk.language) return;
    /** @type {(path: string, text: string) => HTMLElement} */
    const link = (path, text) => element("a", { href: onSite(`practice/${path}LICENSES.txt`).href }, text);
    const size = runtime && !isKept ? ` 처음 실행할 때 ${megabytes(runtime.bytes)} MB를 받고, 연결 없이도 풀 수 있게 책과 함께 이 기기에 저장합니다.` : "";
    const about = runtime ? `${runtime.label} ${runtime.version}, 이 브라우저 안에서 실행합니다.${size}` : `${notOffered(language)} 「제출」을 누르면 다른 방법을 안내합니다.`;
    this.#runtimeNote.replaceChildren(runtime === null ? "" : about, " 라이선스: ", link("", "편집기"), ...(runtime ? [", ", link("languages/", "언어")] : []));
  }

  // Only a language that the reader has used before: nothing large is fetched unasked.
  async #warmUp() {
    try {
      const runtime = await runtimeOf(this.#desk.language);
      if (await runtime?.isKept()) await Promise.all([runtime?.load(), this.#grader.prepare()]);
    } catch {
      // It is told when the reader presses a button.
    }
  }
}

for (const root of document.querySelectorAll(".algo-practice")) new Panel(/** @type {HTMLElement} */ (root));
