// The site's problems, each with how far the reader has come.
import { element } from "../figure/dom.js";
import { records } from "./records.js";
import { dayOf, isFailure, reviewOf } from "./schedule.js";
import { onSite } from "./site.js";
import { draftNames, LANGUAGES } from "./sources.js";

/** @import { Listed, Submission } from "./types.js" */

/** @returns {Promise<Listed[]>} in the order of the lessons */
export async function catalogue() {
  const response = await fetch(onSite("practice/catalogue.json"), { cache: "no-cache" }).catch(() => undefined);
  if (!response?.ok) throw new Error("문제 목록을 받지 못했습니다. 연결을 확인하고 페이지를 새로 고쳐 주세요.");
  return response.json();
}

/** @param {Omit<Submission, "id" | "time">} attempt */
export function keepAttempt(attempt) {
  const time = Date.now();
  const id = `${attempt.problem}@${time}`;
  records.setEntry("attempts", { id, time, ...attempt });
  if (attempt.verdict === "accepted") records.markSolved(attempt, time);
  return id;
}

/** Reads the store once, and returns a function that tells the state of any problem. */
export function progress() {
  const all = records.entries("attempts");
  const today = dayOf(Date.now());
  /** @param {string} problem */
  return (problem) => {
    const attempts = all.filter((attempt) => attempt.problem === problem).sort((a, b) => b.time - a.time);
    const solved = LANGUAGES.filter((language) => records.isSolved({ problem, language }));
    const drafted = LANGUAGES.filter((language) => !solved.includes(language) && draftNames(language).some((name) => records.draft({ problem, language: name })));
    const review = reviewOf(attempts);
    const daysLeft = review?.due === undefined ? undefined : review.due - today;
    return { attempts, solved, drafted, review, daysLeft, isDue: daysLeft !== undefined && daysLeft <= 0, hasFailed: attempts.some(isFailure) };
  };
}

/**
 * @param {string} name
 * @param {string} text
 * @param {string} [hash] what the workspace should open
 */
export function problemLink(name, text, hash = "") {
  return element("a", { href: onSite(`problems/${encodeURIComponent(name)}.html${hash}`).href }, text);
}

/**
 * @param {Listed} problem
 * @param {string} [before] the words before the lesson's title
 * @returns {HTMLElement[]} none if no lesson states it
 */
export function lessonLink({ lesson, lessonAddress }, before = "") {
  return lessonAddress ? [element("a", { href: onSite(lessonAddress).href }, before + lesson)] : [];
}
