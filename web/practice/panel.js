// The entry of panel.js: it brings the workspace of a problem's page to life.
import { button, element, setText } from "../figure/dom.js";
import { Attempt, runtimeOf } from "./attempt.js";
import { BackupOffer } from "./backup.js";
import { chooseLanguage, chosenLanguage, LANGUAGE_EVENT } from "./choice.js";
import { Desk } from "./desk.js";
import { chosenForm, FormChoice } from "./form.js";
import { Grader } from "./grader.js";
import { Inputs, samplesOf } from "./inputs.js";
import { Layout } from "./layout.js";
import { keepAttempt } from "./progress.js";
import { records } from "./records.js";
import { note, report, warning } from "./reports.js";
import { mistakenProgram, takeRequest } from "./requests.js";
import { describeRuntime } from "./runtime-note.js";
import { showSolutions } from "./solutions.js";
import { LANGUAGES, readSource, saveFile, SOURCES } from "./sources.js";
import { terminalSteps } from "./terminal.js";
import { typingKeys } from "./typing-keys.js";

/** @import { Form, Language, NamedInput, Result } from "./types.js" */

const COUNTEREXAMPLE = "반례";
/** The grader chooses it. */
const SMALL_INPUT = { name: "작은 입력", text: "" };

class Panel {
  #root;
  #form;
  #layout;
  #desk;
  #inputs;
  #grader;
  #forms;
  /** @type {NamedInput[]} the last verdict's counterexample, if it had one */
  #failed = [];
  /** @type {{ name: string, opened: Set<Language> } | undefined} */
  #mistake;
  /** @type {AbortController | undefined} */
  #running;
  /** A press waits for the program that is being opened. */
  #opening = Promise.resolve();

  #doing = element("span", { role: "status" });
  #progress = element("progress", { "aria-label": "진행률" });
  #waiting = element("div", { class: "algo-bar algo-waiting", hidden: "" }, this.#doing, this.#progress, button("그만두기", () => this.#stop()));
  #result = element("div", { class: "algo-result", tabindex: -1, role: "group", "aria-label": "결과" });
  #trouble = warning();
  #runtimeNote = note("");
  #backup = new BackupOffer();

  /** @param {HTMLElement} root */
  constructor(root) {
    const { problem = "", program, name = "" } = root.dataset;
    const form = /** @type {HTMLFormElement} */ (root.querySelector(".algo-solve"));
    this.#root = root;
    this.#form = form;
    form.hidden = false;
    form.language.value = chosenLanguage();
    this.#layout = new Layout(root);
    this.#grader = new Grader(problem, program);
    this.#desk = new Desk(this.#part(".algo-solve .algo-editor"), name, form.language.value, () => this.#run());
    this.#forms = new FormChoice(root, this.#grader, this.#desk, () => this.#leaveDraft());
    void this.#forms.use(chosenForm());
    this.#inputs = new Inputs(name, samplesOf(root), (edited) => this.#offerSubjects(edited));
    this.#offerSubjects();

    this.#part(".algo-typing-keys").append(...typingKeys(this.#desk.editor.view));
    this.#part(".algo-alert").after(this.#trouble);
    this.#part(".algo-outcome").append(this.#waiting, this.#result);
    this.#part(".algo-belongings").append(this.#desk.others, this.#inputs.root, this.#backup.root, this.#runtimeNote);
    const solutions = root.querySelector("details.algo-solutions");
    if (solutions instanceof HTMLDetailsElement) showSolutions(solutions, () => this.#desk.language);

    form.addEventListener("submit", (event) => {
      event.preventDefault();
      void this.#submit();
    });
    form.run.addEventListener("click", () => this.#run());
    /** @type {HTMLElement} */ (form.elements.namedItem("step")).addEventListener("click", () => this.#step());
    form.download.addEventListener("click", () => saveFile(SOURCES[this.#desk.language].file, this.#desk.editor.text));
    form.file.addEventListener("change", () => this.#open(() => this.#readFile()));
    form.language.addEventListener("change", () => {
      this.#choose(form.language.value);
      this.#openMistake();
    });
    form.addEventListener("focusin", () => this.#warmUp());
    // Another tab's choice must not end this one's work.
    addEventListener(LANGUAGE_EVENT, () => this.#running || this.#switchTo(chosenLanguage()));
    addEventListener("hashchange", () => this.#followLink());
    records.addEventListener("change", () => this.#showRecords());
    this.#showRecords();
    this.#followLink();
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
    this.#leaveDraft();
    void this.#describeRuntime();
  }

  #leaveDraft() {
    this.#clear();
    this.#part(".algo-notice").textContent = "";
  }

  #followLink() {
    const { kind, name } = takeRequest();
    if (!kind) return;
    this.#mistake = kind === "mistake" ? { name, opened: new Set() } : undefined;
    if (kind === "mistake") this.#openMistake();
    if (kind === "review") this.#open(async () => this.#load(this.#desk.skeleton, "복습입니다. 예전 코드를 보지 않고 처음부터 풀어 보세요."));
    if (kind === "attempt") this.#open(() => this.#openAttempt(name));
  }

  /**
   * @param {string} text
   * @param {string} notice
   */
  #load(text, notice) {
    this.#desk.load(text);
    this.#part(".algo-notice").textContent = notice + (this.#desk.others.hasChildNodes() ? " 쓰던 코드는 아래에 보관했습니다." : "");
  }

  /** @param {string} time */
  async #openAttempt(time) {
    const attempt = records.entry("attempts", `${this.#desk.place.problem}@${time}`);
    if (!attempt) throw new Error("이 브라우저에는 그 제출 기록이 없습니다.");
    await this.#forms.use(attempt.form);
    if (this.#desk.form !== attempt.form) return;
    this.#choose(attempt.language);
    this.#load(attempt.text, "예전에 제출한 코드입니다.");
    this.#offerCounterexample(attempt.counterexample);
  }

  /** @param {string} [text] */
  #offerCounterexample(text) {
    this.#failed = text ? [{ name: COUNTEREXAMPLE, text }] : [];
    this.#offerSubjects(COUNTEREXAMPLE);
  }

  /** Once in each language, so that coming back to one keeps the reader's repairs. */
  #openMistake() {
    const { language } = this.#desk;
    const mistake = this.#mistake;
    if (!mistake || mistake.opened.has(language) || (mistake.opened.size > 0 && this.#desk.form)) return;
    this.#open(async () => {
      const text = await mistakenProgram(this.#root.dataset.problem ?? "", mistake.name, language);
      await this.#forms.use(undefined);
      if (language !== this.#desk.language || this.#desk.form) return;
      mistake.opened.add(language);
      this.#load(text, "본문의 틀린 프로그램입니다. 제출해서 반례를 받고, 「한 줄씩 보기」로 틀린 곳을 찾아 고쳐 보세요.");
    });
  }

  async #readFile() {
    const [file] = this.#form.file.files;
    if (!file) return;
    // So that choosing the same file again, once edited, is a change.
    this.#form.file.value = "";
    const { language, text } = await readSource(file);
    this.#mistake = undefined;
    this.#part(".algo-notice").textContent = "";
    this.#choose(language);
    this.#desk.load(text);
  }

  /** @param {() => Promise<void>} load puts another program in the editor, or throws why not */
  #open(load) {
    this.#clear();
    this.#layout.show("code");
    this.#opening = this.#forms.ready.then(load).catch((error) => void (this.#part(".algo-alert").textContent = error.message));
  }

  /** Ends what is running. */
  #rest() {
    this.#running?.abort();
    this.#running = undefined;
    this.#waiting.hidden = true;
    this.#root.dataset.state = this.#root.dataset.verdict ? "done" : "idle";
  }

  /** Also takes away the last result. */
  #clear() {
    delete this.#root.dataset.verdict;
    this.#rest();
    this.#layout.dismiss();
    this.#result.replaceChildren();
    this.#part(".algo-alert").textContent = "";
    this.#desk.editor.markFault();
  }

  #stop() {
    this.#clear();
    this.#result.append(note("그만두었습니다."));
    this.#result.focus({ preventScroll: true });
  }

  #subjects() {
    return [...this.#failed, SMALL_INPUT, ...this.#inputs.all];
  }

  /** @param {string} [wanted] the input that 「한 줄씩 보기」 should now take */
  #offerSubjects(wanted) {
    const menu = /** @type {HTMLSelectElement} */ (this.#form.subject);
    const names = this.#subjects().map(({ name }) => name);
    const chosen = [wanted, menu.value].find((name) => name && names.includes(name)) ?? names[0];
    menu.replaceChildren(...names.map((name) => new Option(name, name, false, name === chosen)));
  }

  async #run() {
    this.#clear();
    const result = await this.#attempt((attempt) => attempt.run(this.#inputs.all), "여기서는 실행할 수 없습니다");
    if (!result) return;
    this.#offerSubjects(result.failedOn);
    this.#showResult(result.nodes);
  }

  /** The verdict stays, to come back to. */
  async #step() {
    const { name, text } = this.#subjects().find(({ name }) => name === this.#form.subject.value) ?? SMALL_INPUT;
    const result = await this.#attempt((attempt) => attempt.step(text), "여기서는 실행할 수 없습니다");
    if (!result) return;
    const [first] = result.nodes;
    if (!(first instanceof Element && first.matches(".algo-report"))) return this.#layout.present(result.nodes, `입력: ${name}`);
    this.#root.dataset.state = "idle";
    delete this.#root.dataset.verdict;
    this.#showResult(result.nodes);
  }

  async #submit() {
    this.#clear();
    const result = await this.#attempt((attempt) => attempt.submit(), "여기서는 채점할 수 없습니다");
    if (!result) return;
    const { nodes, counterexample, call, verdict = "unjudged", language, source, form } = result;
    const isExercise = (!form && this.#mistake?.opened.has(language)) || undefined;
    keepAttempt({ problem: this.#desk.place.problem, language, text: source, verdict, counterexample, isExercise, form, call });
    this.#offerCounterexample(counterexample);
    if (counterexample) nodes.unshift(this.#counterexampleBar(counterexample));
    if (verdict === "unjudged") nodes.push(report("plain", "다른 방법으로 채점받기", ...terminalSteps(this.#root.dataset, this.#desk), this.#solvedSwitch()));
    if (verdict === "accepted") nodes.push(this.#wayOn());
    Object.assign(this.#root.dataset, { verdict, state: "done" });
    this.#showResult(nodes);
    void this.#backup.askToKeep();
  }

  /**
   * @param {(attempt: Attempt) => Promise<Result>} act
   * @param {string} failure the title of the report if it throws
   * @returns {Promise<(Result & { language: Language, source: string, form: Form }) | undefined>} nothing if it was stopped
   */
  async #attempt(act, failure) {
    this.#root.dataset.state = "busy";
    await Promise.all([this.#opening, this.#forms.ready]);
    this.#rest();
    this.#root.dataset.state = "busy";
    this.#layout.show("result");
    const { signal } = (this.#running = new AbortController());
    const { language, form, editor } = this.#desk;
    const source = editor.text;
    /** @type {(label: string, done?: number) => void} */
    const show = (label, done) => void (signal.aborted || this.#showWork(label, done));
    /** @type {Result} */
    const result = await act(new Attempt({ grader: this.#grader, language, source, form, signal, show })).catch((error) => ({
      nodes: [report("plain", failure, element("p", {}, error.message))],
    }));
    if (signal.aborted) return undefined;
    // What the attempt left may still use its signal.
    this.#running = undefined;
    this.#rest();
    if (editor.text === source) editor.markFault(result.line);
    void this.#backup.askToKeep();
    void this.#describeRuntime();
    return { ...result, language, source, form };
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

  /** @param {Node[]} nodes */
  #showResult(nodes) {
    this.#result.replaceChildren(...nodes);
    // A reader who went on typing is left where they are.
    if (this.#form.querySelector(".algo-actions:focus-within")) this.#result.focus({ preventScroll: true });
  }

  /** @param {string} counterexample */
  #counterexampleBar(counterexample) {
    const said = element("span", { class: "algo-note", role: "status" }, "「한 줄씩 보기」를 누르면 이 반례를 따라가 봅니다.");
    const keep = button("반례를 내 입력에 넣기", () => {
      this.#inputs.add(counterexample);
      said.textContent = "넣었습니다. 이제 「실행」이 이 입력도 확인합니다.";
    });
    return element("div", { class: "algo-bar" }, keep, said);
  }

  /** Opens the explanation and the model solution beside the editor, and offers the next problem. */
  #wayOn() {
    const folds = /** @type {HTMLDetailsElement[]} */ ([...this.#root.querySelectorAll(".algo-explanation, .algo-solutions")]);
    const statement = this.#part(".algo-statement");
    for (const fold of folds) fold.open = true;
    if (folds.length) statement.scrollTop = folds[0].offsetTop;
    const read = () => {
      this.#layout.show("statement");
      folds[0].scrollIntoView({ block: "start" });
      folds[0].querySelector("summary")?.focus({ preventScroll: true });
    };
    const next = /** @type {HTMLElement} */ (this.#part(".algo-next").cloneNode(true));
    next.textContent = next.title || next.textContent;
    return element("div", { class: "algo-bar algo-way-on" }, ...(folds.length ? [button("해설과 모범 풀이 보기", read)] : []), next);
  }

  #solvedSwitch() {
    const place = { ...this.#desk.place, language: this.#desk.language };
    const box = element("input", { type: "checkbox" });
    box.checked = records.isSolved(place);
    box.addEventListener("change", () => (box.checked ? records.markSolved(place, Date.now()) : records.unmarkSolved(place)));
    return element("label", {}, box, " 거기서 맞았으면 푼 문제로 표시하기");
  }

  #showRecords() {
    const { problem } = this.#desk.place;
    const isSolved = LANGUAGES.some((language) => records.isSolved({ problem, language }));
    this.#root.toggleAttribute("data-solved", isSolved);
    setText(this.#part(".algo-solved"), isSolved ? "✓ 해결" : "");
    setText(this.#trouble, records.trouble && `${records.trouble} 페이지를 떠나기 전에 「코드 저장」으로 파일을 받아 두세요.`);
  }

  async #describeRuntime() {
    const { language } = this.#desk;
    const words = await describeRuntime(language);
    if (language === this.#desk.language) this.#runtimeNote.replaceChildren(...words);
  }

  // Only a language that the reader has used before: nothing large is fetched unasked.
  async #warmUp() {
    try {
      const runtime = await runtimeOf(this.#desk.language);
      if (await runtime?.isKept()) await Promise.all([runtime?.warmUp(), this.#grader.prepare()]);
    } catch {
      // It is told when the reader presses a button.
    }
  }
}

new Panel(/** @type {HTMLElement} */ (document.querySelector(".algo-practice")));
