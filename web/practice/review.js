// The entry of review.js: 오답노트, which lists the reader's attempts and what is due to be solved again.
import { button, element } from "../figure/dom.js";
import { attemptView } from "./attempt-view.js";
import { backupButton } from "./backup.js";
import { catalogue, lessonLink, problemLink, progress } from "./progress.js";
import { records } from "./records.js";
import { note, warning } from "./reports.js";
import { INTERVALS } from "./schedule.js";

/** @import { Listed } from "./types.js" */
/** @typedef {Listed & ReturnType<ReturnType<typeof progress>>} Tried */

const root = /** @type {HTMLElement} */ (document.querySelector(".algo-study"));

/** @type {[string, (problem: Tried) => boolean][]} */
const SECTIONS = [
  ["오늘 다시 풀 문제", ({ isDue }) => isDue],
  ["나중에 다시 풀 문제", ({ daysLeft = 0 }) => daysLeft > 0],
  ["복습을 마친 문제", ({ review, daysLeft }) => Boolean(review) && daysLeft === undefined],
  ["틀린 적이 없는 문제", ({ review }) => !review],
];

/** @param {Tried} problem */
function card(problem) {
  const { name, title, attempts, review, daysLeft = 0, isDue } = problem;
  const state = review ? [`복습 ${review.passed}/${INTERVALS.length}`, ...(daysLeft > 0 ? [daysLeft === 1 ? "내일" : `${daysLeft}일 뒤`] : [])] : [];
  const forget = () => {
    if (!confirm(`${title}의 제출 기록 ${attempts.length}개를 지울까요? 되돌릴 수 없습니다.`)) return;
    for (const { id } of attempts) records.removeEntry("attempts", id);
  };
  return element(
    "div",
    { class: "algo-report", "data-name": name, "data-tone": isDue ? "bad" : "plain" },
    element("div", { class: "algo-bar" }, element("strong", {}, problemLink(name, title)), element("span", { class: "algo-note" }, state.join(" · ")), ...lessonLink(problem, "본문: "), ...(isDue ? [problemLink(name, "처음부터 다시 풀기", "#review")] : [])),
    element("details", {}, element("summary", {}, `제출 ${attempts.length}번`), ...attempts.map(attemptView), element("div", { class: "algo-bar" }, button("이 문제의 제출 기록 지우기", forget))),
  );
}

/** @param {Listed[]} listed */
function show(listed) {
  const stateOf = progress();
  // A later release of a site may have dropped a problem; its attempts stay.
  const names = new Set(records.entries("attempts").map(({ problem }) => problem));
  const tried = [...names].map((name) => ({ name, title: name, difficulty: 0, lesson: "", lessonAddress: "", ...listed.find((each) => each.name === name), ...stateOf(name) }));
  tried.sort((a, b) => (a.daysLeft ?? 0) - (b.daysLeft ?? 0));
  const [first, ...later] = INTERVALS;
  root.replaceChildren(
    element("p", {}, `틀린 문제는 ${first}일 뒤에 돌아옵니다. 그날 이후에 다시 맞히면 간격이 ${later.join("일, ")}일로 늘어나고, 또 틀리면 처음으로 돌아갑니다.`),
    warning(records.trouble),
    ...(tried.length ? [] : [note("아직 제출한 코드가 없습니다. 문제를 제출하면 코드와 결과, 반례가 여기에 남습니다.")]),
    ...SECTIONS.flatMap(([title, fits]) => (tried.some(fits) ? [element("h2", {}, title), ...tried.filter(fits).map(card)] : [])),
    element("div", { class: "algo-bar" }, backupButton()),
  );
}

catalogue().then(
  (listed) => {
    show(listed);
    records.addEventListener("change", () => show(listed));
  },
  (error) => root.replaceChildren(warning(error.message)),
);
