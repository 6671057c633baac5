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

export const CAUSES = {
  stack: "스택 오버플로입니다. 재귀가 기저 조건에 닿는지 확인해 보세요.",
  index: "인덱스가 범위를 벗어났습니다.",
  division: "0으로 나누었습니다.",
  memory: "메모리를 너무 많이 씁니다.",
};

/** @type {Outcome} */
export const TOO_DEEP = { status: "unjudged", cause: "재귀가 이 브라우저의 스택보다 깊어서 여기서는 채점할 수 없습니다.", tooDeep: true };

/** @type {Outcome} */
export const NO_MEMORY = { status: "unjudged", cause: "브라우저가 줄 수 있는 것보다 많은 메모리를 요구해서 여기서는 채점할 수 없습니다.", spent: true };

/**
 * @param {number} code
 * @returns {Outcome}
 */
export function exited(code) {
  if (code % 256 === 0) return { status: "finished" };
  return { status: "crashed", cause: `0이 아닌 종료 코드(${code})로 끝났습니다.` };
}

/**
 * Whether the browser's own stack ran out, in any engine's words.
 * @param {unknown} error
 */
export function isStackOverflow(error) {
  return /call stack size|too much recursion/i.test(String(error));
}
