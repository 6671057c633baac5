// A mock test as it is stored. Its clock is its start, so closing the tab stops nothing.
import { Attempt } from "../attempt.js";
import { Grader } from "../grader.js";
import { keepAttempt } from "../progress.js";
import { records } from "../records.js";
import { onSite } from "../site.js";

/** @import { Answer, Exam, Result } from "../types.js" */

/** @param {Exam} exam */
export function timeLeft({ start, minutes, isEnded }) {
  return isEnded ? 0 : Math.max(0, start + minutes * 60_000 - Date.now());
}

/**
 * Changes the stored test, which another tab may have changed too.
 * @param {Exam} exam
 * @param {(stored: Exam) => Partial<Exam>} change
 */
export function update(exam, change) {
  const stored = current(exam);
  records.setEntry("exams", { ...stored, ...change(stored), time: Date.now() });
}

/** @param {Exam} exam */
export function current(exam) {
  return records.entry("exams", exam.id) ?? exam;
}

/**
 * @param {Exam} exam
 * @param {string} problem
 * @param {Answer} answer
 */
export function setAnswer(exam, problem, answer) {
  update(exam, ({ answers }) => ({ answers: { ...answers, [problem]: answer } }));
}

/**
 * @param {string} problem
 * @returns {Promise<HTMLElement>} its workspace, as its own page has it
 */
export async function workspaceOf(problem) {
  const response = await fetch(onSite(`problems/${encodeURIComponent(problem)}.html`)).catch(() => undefined);
  const root = response?.ok && new DOMParser().parseFromString(await response.text(), "text/html").querySelector(".algo-practice");
  if (!(root instanceof HTMLElement)) throw new Error("문제를 받지 못했습니다. 연결을 확인하고 다시 눌러 보세요.");
  return root;
}

/** @param {HTMLElement} workspace */
export function graderOf({ dataset }) {
  return new Grader(dataset.problem ?? "", dataset.program);
}

/**
 * Judges an answer, and keeps it in 오답노트. It throws, and keeps nothing, if the page could not try.
 * @param {Exam} exam
 * @param {string} problem
 * @param {Answer} answer
 * @param {Pick<import("../attempt.js").Setting, "grader" | "signal" | "show">} setting
 * @returns {Promise<Result>}
 */
export async function grade(exam, problem, answer, setting) {
  const { language, text, form } = answer;
  const result = await new Attempt({ ...setting, language, source: text, form }).submit();
  setting.signal.throwIfAborted();
  const { verdict = "unjudged", counterexample, call, scores } = result;
  keepAttempt({ problem, language, text, verdict, counterexample, form, call });
  // Another tab may have handed in a later one.
  if (current(exam).answers[problem]?.text === text) setAnswer(exam, problem, { ...answer, verdict, counterexample, call, scores });
  return result;
}
