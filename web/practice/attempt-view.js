// One kept attempt: its verdict, its code and its counterexample.
import { element } from "../figure/dom.js";
import { problemLink } from "./progress.js";
import { listing } from "./reports.js";
import { VERDICTS } from "./schedule.js";
import { SOURCES } from "./sources.js";

/** @param {import("./types.js").Submission} attempt */
export function attemptView({ problem, time, language, text, verdict, counterexample, isExercise, form, call }) {
  const when = new Date(time).toLocaleString("ko", { dateStyle: "medium", timeStyle: "short" });
  const about = [VERDICTS[verdict] ?? verdict, SOURCES[language].label + (form ? " 함수" : ""), when, ...(isExercise ? ["본문의 틀린 프로그램"] : [])];
  return element(
    "details",
    { class: "algo-attempt" },
    element("summary", {}, about.join(" · ")),
    element("div", { class: "algo-sample" }, listing("코드", text), ...(counterexample ? [listing("반례", call ?? counterexample)] : [])),
    element("p", {}, problemLink(problem, counterexample ? "이 코드와 반례를 작업 공간에서 열기" : "이 코드를 작업 공간에서 열기", `#attempt=${time}`)),
  );
}
