// The ways in which a run ends that all languages share.

/** @import { Outcome } from "../types.js" */

/** Thrown from a call that a program made, to end it there. */
export class Stop extends Error {
  /** @param {Outcome} outcome */
  constructor(outcome) {
    super(outcome.status);
    this.outcome = outcome;
  }
}

/**
 * @param {string} why Ends as a reason does, with 어서 or the like.
 * @returns {Outcome}
 */
export function unjudged(why) {
  return { status: "unjudged", cause: `${why} 여기서는 채점할 수 없습니다.` };
}

/** @type {Outcome} */
export const TOO_DEEP = { ...unjudged("재귀가 이 브라우저의 스택보다 깊어서"), needs: "deep" };

/** @type {Outcome} */
export const NO_MEMORY = { ...unjudged("브라우저가 줄 수 있는 것보다 많은 메모리를 요구해서"), spent: true };

/**
 * @param {number} patience In milliseconds.
 * @returns {Outcome}
 */
export function tooLate(patience) {
  const waited = `${Math.round(patience / 1000)}초를 기다려도 실행이 끝나지 않았습니다.`;
  return { ...unjudged(`${waited} 프로그램이 느린 것인지 이 기기가 바쁜 것인지 알 수 없어서`), isLate: true };
}

/**
 * @param {number} code
 * @returns {Outcome}
 */
export function exited(code) {
  return code % 256 === 0 ? { status: "finished" } : { status: "crashed", sign: `exit status ${code & 255}` };
}

/**
 * Whether the browser's own stack ran out, in any engine's words.
 * @param {unknown} error
 */
export function isStackOverflow(error) {
  return /call stack size|too much recursion/i.test(String(error));
}
