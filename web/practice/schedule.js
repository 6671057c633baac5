// When a failed problem comes back. It follows from the attempts alone, so merged records agree.

/** @import { Submission } from "./types.js" */

/** The days from a failure to the first review, and from each passed review to the next. */
export const INTERVALS = [1, 3, 7, 14];

export const VERDICTS = /** @type {Record<string, string>} */ ({
  accepted: "맞았습니다",
  "wrong-answer": "틀렸습니다",
  "time-limit": "시간 초과",
  "memory-limit": "메모리 초과",
  "output-limit": "출력 초과",
  "runtime-error": "런타임 에러",
  "compile-error": "컴파일 에러",
  unjudged: "채점하지 못함",
});

/**
 * Counts the reader's own calendar days.
 * @param {number} time
 */
export function dayOf(time) {
  return Math.floor((time - new Date(time).getTimezoneOffset() * 60_000) / 86_400_000);
}

/**
 * A typing slip is no failure, and neither is running a lesson's wrong program.
 * @param {Submission} attempt
 */
export function isFailure({ verdict, isExercise }) {
  return !isExercise && !["accepted", "compile-error", "unjudged"].includes(verdict);
}

/**
 * @param {Submission[]} attempts at one problem
 * @returns {{ passed: number, due?: number } | undefined} nothing if none failed, and no day once every review is passed
 */
export function reviewOf(attempts) {
  /** @type {ReturnType<typeof reviewOf>} */
  let review;
  for (const attempt of [...attempts].sort((a, b) => a.time - b.time)) {
    const day = dayOf(attempt.time);
    if (isFailure(attempt)) review = { passed: 0, due: day + INTERVALS[0] };
    else if (attempt.verdict === "accepted" && !attempt.isExercise && review?.due !== undefined && day >= review.due) {
      const passed = review.passed + 1;
      review = { passed, due: passed < INTERVALS.length ? day + INTERVALS[passed] : undefined };
    }
  }
  return review;
}
