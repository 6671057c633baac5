// A mock test that is over: the score, each counterexample, and the lesson to read again.
import { element } from "../../figure/dom.js";
import { lessonLink, problemLink } from "../progress.js";
import { records } from "../records.js";
import { listing, note, report, scoreList, toneOf, warning } from "../reports.js";
import { VERDICTS } from "../schedule.js";
import { draftNames, LANGUAGES } from "../sources.js";
import { current, grade, graderOf, workspaceOf } from "./exam.js";

/** @import { Exam, Listed } from "../types.js" */

/** @param {Exam} exam */
export function scoreOf({ problems, answers }) {
  const verdicts = problems.flatMap((problem) => (answers[problem] ? [answers[problem].verdict ?? "unjudged"] : []));
  const count = (/** @type {string} */ wanted) => verdicts.filter((verdict) => verdict === wanted).length;
  return `${problems.length}문제 중 ${count("accepted")}문제 정답${count("unjudged") ? `, ${count("unjudged")}문제는 채점하지 못함` : ""}`;
}

/**
 * Judges what is not judged yet, so a tab that was closed meanwhile goes on.
 * @param {HTMLElement} root
 * @param {Exam} exam
 * @param {Listed[]} listed
 */
export async function showResults(root, exam, listed) {
  const status = element("p", { role: "status" });
  root.replaceChildren(status);
  /** @type {Record<string, Node[]>} the judge's figures, or why there are none */
  const found = {};
  for (const [i, problem] of exam.problems.entries()) {
    const answer = current(exam).answers[problem];
    if (!answer || answer.verdict) continue;
    const show = (/** @type {string} */ label) => void (status.textContent = `문제 ${i + 1}: ${label}`);
    try {
      found[problem] = (await grade(exam, problem, answer, { grader: graderOf(await workspaceOf(problem)), signal: new AbortController().signal, show })).nodes;
    } catch (error) {
      found[problem] = [note(/** @type {Error} */ (error).message)];
    }
  }
  const { answers } = current(exam);
  const attempts = records.entries("attempts");
  const reports = exam.problems.map((problem, i) => {
    const known = listed.find(({ name }) => name === problem);
    const { verdict = "unjudged", counterexample, call, scores, text } = answers[problem] ?? {};
    const title = `문제 ${i + 1}. ${known?.title ?? problem}: ${text === undefined ? "제출하지 않음" : (VERDICTS[verdict] ?? verdict)}`;
    const kept = attempts.findLast((attempt) => attempt.problem === problem && attempt.text === text);
    const drafts = LANGUAGES.flatMap(draftNames).flatMap((language) => records.draft({ problem: `${problem}@${exam.id}`, language })?.text ?? []);
    const code = [...new Set([...(text === undefined ? [] : [text]), ...drafts])].map((each) => listing(each === text ? "제출한 코드" : "쓰다 만 코드", each));
    return report(
      toneOf(verdict),
      title,
      ...(found[problem] ?? [...scoreList(scores), ...(counterexample ? [listing("반례", call ?? counterexample)] : [])]),
      ...(code.length ? [element("details", {}, element("summary", {}, "내 코드"), ...code)] : []),
      element("div", { class: "algo-bar" }, problemLink(problem, "작업 공간에서 열기", kept ? `#attempt=${kept.time}` : ""), ...(known ? lessonLink(known, "다시 읽을 장: ") : [])),
    );
  });
  root.replaceChildren(element("h2", {}, scoreOf(current(exam))), warning(records.trouble), ...reports, element("p", {}, element("a", { href: location.pathname }, "다른 모의고사 보기")));
}
