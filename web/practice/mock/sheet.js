// One problem of a running mock test: its workspace, with nothing that names or explains it.
import { element } from "../../figure/dom.js";
import { Attempt } from "../attempt.js";
import { chooseLanguage, chosenLanguage } from "../choice.js";
import { Desk } from "../desk.js";
import { chosenForm, FormChoice } from "../form.js";
import { samplesOf } from "../inputs.js";
import { Layout } from "../layout.js";
import { note, report, scoreList, toneOf } from "../reports.js";
import { VERDICTS } from "../schedule.js";
import { saveFile, SOURCES } from "../sources.js";
import { typingKeys } from "../typing-keys.js";
import { current, grade, graderOf, setAnswer, timeLeft } from "./exam.js";

/** @import { Exam } from "../types.js" */

const TELLING = ".algo-problem-title, .algo-hints, .algo-grading, .algo-stepping, .algo-file";

/**
 * @param {HTMLElement} root a workspace that is on the page
 * @param {Exam} exam
 * @param {string} problem
 */
export function openSheet(root, exam, problem) {
  const grader = graderOf(root);
  for (const part of root.querySelectorAll(TELLING)) part.remove();
  /** @param {string} selector */
  const part = (selector) => /** @type {HTMLElement} */ (root.querySelector(selector));
  const form = /** @type {HTMLFormElement} */ (part(".algo-solve"));
  const samples = samplesOf(root);
  const layout = new Layout(root);
  const status = element("p", { class: "algo-note", role: "status" });
  const result = element("div", { class: "algo-result" });
  /** @type {AbortController | undefined} */
  let running;

  /** @param {(setting: Parameters<typeof grade>[3]) => Promise<Node[]>} work */
  async function act(work) {
    running?.abort();
    const { signal } = (running = new AbortController());
    root.dataset.state = "busy";
    result.replaceChildren();
    layout.show("result");
    await forms.ready;
    const nodes = await work({ grader, signal, show: (label) => void (signal.aborted || (status.textContent = label)) }).catch((error) => [
      report("plain", "여기서는 실행할 수 없습니다", element("p", {}, error.message)),
    ]);
    if (signal.aborted) return;
    status.textContent = "";
    result.replaceChildren(...nodes);
    root.dataset.state = "idle";
  }

  /** @param {Parameters<typeof grade>[3]} setting */
  async function runSamples(setting) {
    const { nodes, line } = await new Attempt({ ...setting, language: desk.language, source: desk.editor.text, form: desk.form }).run(samples);
    desk.editor.markFault(line);
    return nodes;
  }

  /** @param {Parameters<typeof grade>[3]} setting */
  async function handIn(setting) {
    if (timeLeft(current(exam)) === 0) return [note("시험이 끝나서 제출할 수 없습니다.")];
    const answer = { language: desk.language, text: desk.editor.text, form: desk.form };
    setAnswer(exam, problem, answer);
    if (exam.isHidden) return [report("plain", "제출했습니다", note("지금은 예제만 실행합니다. 마지막으로 제출한 코드를 시험이 끝난 뒤에 채점합니다.")), ...(await runSamples(setting))];
    const { verdict = "unjudged", nodes, scores } = await grade(exam, problem, answer, setting);
    if (verdict === "compile-error") return nodes;
    const tone = toneOf(verdict);
    return [report(tone, VERDICTS[verdict] ?? verdict, ...scoreList(scores), note(tone === "bad" ? "반례는 시험이 끝난 뒤에 보여 드립니다." : ""))];
  }

  form.hidden = false;
  form.language.value = chosenLanguage();
  // A draft of its own, so that earlier work on the problem stays out of sight.
  const desk = new Desk(part(".algo-solve .algo-editor"), `${problem}@${exam.id}`, form.language.value, () => act(runSamples));
  const forms = new FormChoice(root, grader, desk, () => result.replaceChildren());
  // Where the function could not be had, the menu stays, to try again.
  void forms.use(exam.form ?? chosenForm()).then(() => (forms.label.hidden = Boolean(exam.form && desk.form)));
  part(".algo-typing-keys").append(...typingKeys(desk.editor.view));
  part(".algo-outcome").append(status, result);
  part(".algo-belongings").append(desk.others);
  form.run.addEventListener("click", () => act(runSamples));
  form.download.addEventListener("click", () => saveFile(SOURCES[desk.language].file, desk.editor.text));
  form.language.addEventListener("change", () => {
    desk.open(form.language.value);
    chooseLanguage(desk.language);
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    void act(handIn);
  });
  return () => running?.abort();
}
