// The entry of mock.js: choosing a mock test, sitting it, and its results.
import { button, element, labelled } from "../figure/dom.js";
import { timeLeft } from "./mock/exam.js";
import { FORMS, pickProblems, risingSlots } from "./mock/forms.js";
import { sit } from "./mock/hall.js";
import { scoreOf, showResults } from "./mock/results.js";
import { catalogue, progress } from "./progress.js";
import { records } from "./records.js";
import { note, report, warning } from "./reports.js";

/** @import { Form } from "./mock/forms.js" */
/** @import { Exam, Listed } from "./types.js" */

const root = /** @type {HTMLElement} */ (document.querySelector(".algo-study"));
const alert = warning();
const running = () => records.entries("exams").find(timeLeft);

/**
 * @param {Exam} exam
 * @param {Listed[]} listed
 */
async function open(exam, listed) {
  history.replaceState(null, "", `?test=${exam.id}`);
  if (timeLeft(exam) > 0) await sit(root, exam);
  await showResults(root, exam, listed);
}

/**
 * @param {Form} form
 * @param {Listed[]} listed
 */
function begin({ title, minutes, isHidden, form, slots }, listed) {
  const stateOf = progress();
  const unsolved = listed.filter(({ name }) => !stateOf(name).solved.length);
  if (unsolved.length < slots.length) {
    alert.textContent = `이 형식에는 ${slots.length}문제가 필요한데, 아직 풀지 않은 문제는 ${unsolved.length}개입니다.`;
    return;
  }
  const start = Date.now();
  // Another tab may have begun one.
  const exam = running() ?? { id: String(start), time: start, start, title, minutes, isHidden, form, problems: pickProblems(slots, unsolved, Math.random), answers: {} };
  records.setEntry("exams", exam);
  void open(exam, listed);
}

/** @param {Listed[]} listed */
function ownForm(listed) {
  const count = element("input", { type: "number", required: "", min: 1, max: 10, value: 3 });
  const minutes = element("input", { type: "number", required: "", min: 1, max: 600, value: 90 });
  const hidden = element("input", { type: "checkbox" });
  const fields = [labelled("문제 수 ", count), labelled("시간(분) ", minutes), labelled("끝날 때까지 결과 숨기기 ", hidden)];
  const form = element("form", { class: "algo-bar" }, ...fields, element("button", {}, "시작"));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    begin({ title: "직접 정한 형식", minutes: minutes.valueAsNumber, isHidden: hidden.checked, slots: risingSlots(count.valueAsNumber) }, listed);
  });
  return report("plain", "직접 정하기", form);
}

/** @param {Listed[]} listed */
function offerForms(listed) {
  const forms = FORMS.map((form) => {
    const about = `${form.minutes / 60}시간, ${form.slots.length}문제. ${form.form ? "solution 함수를 완성합니다. " : ""}${form.isHidden ? "끝날 때까지 예제의 결과만 알 수 있습니다." : "제출하면 맞았는지 바로 알려 줍니다."}`;
    return report("plain", form.title, element("div", { class: "algo-bar" }, button("시작", () => begin(form, listed), { "aria-label": `${form.title} 시작` }), about));
  });
  const past = records.entries("exams").reverse().map((exam) => {
    const isJudged = Object.values(exam.answers).every(({ verdict }) => verdict);
    const link = element("a", { href: `?test=${exam.id}` }, `${new Date(exam.start).toLocaleDateString("ko")} ${exam.title}`);
    return element("li", {}, link, `: ${isJudged ? scoreOf(exam) : "열면 채점합니다"}`);
  });
  root.replaceChildren(
    element("p", {}, "아직 풀지 않은 문제를 제목과 힌트 없이 냅니다. 탭을 닫아도 시간은 흐르고, 문제마다 마지막으로 제출한 코드로 채점합니다."),
    alert,
    ...forms,
    ownForm(listed),
    note("세 형식은 2019년부터 2024년까지 응시자들이 전한 기업 코딩 테스트의 시간과 문제 수를 참고했습니다. 어떤 기업과도 관계가 없고, 실제 시험의 형식은 바뀔 수 있습니다."),
    ...(past.length ? [element("h2", {}, "지난 모의고사"), element("ul", {}, ...past)] : []),
  );
}

catalogue().then(
  (listed) => {
    const exam = running() ?? records.entry("exams", new URLSearchParams(location.search).get("test") ?? "");
    return exam ? open(exam, listed) : offerForms(listed);
  },
  (error) => root.replaceChildren(warning(error.message)),
);
