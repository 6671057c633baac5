// The steps where a run went wrong, and what can be said of the run as a whole.
import { callText } from "./calls.js";

/** @import { Calls } from "./calls.js" */
/** @import { Subject } from "./stepper.js" */
/** @import { Timeline } from "./timeline.js" */
/** @typedef {{ name: string, position: number, says: string, showsTree?: boolean }} Landmark */

/** The grader cuts the answer off at this length. */
const LONGEST_EXPECTED = 20_000;
const CALLS_TOLD = 6;

/** @param {number} number */
const commas = (number) => number.toLocaleString("ko");

/**
 * @param {Subject} subject
 * @param {Timeline} timeline
 * @param {Calls} lastCalls Of its last part.
 * @returns {Landmark[]} The earliest cause first.
 */
export function landmarksOf(subject, timeline, lastCalls) {
  const { plain, reply, isCutShort } = subject;
  const { replay, start } = timeline.parts[timeline.parts.length - 1];
  const { repeat, stopped } = replay.recording;
  const end = timeline.length - 1;
  const isFinished = plain.status === "finished" || Boolean(plain.near && !plain.sign);
  if (isFinished && !reply.reason && !reply.error) return [];

  /** @type {Landmark[]} */
  const found = [];
  for (const part of timeline.parts) {
    for (const { step, index } of part.replay.strays) {
      const name = index < 0 ? "음수 인덱스" : "범위 밖 인덱스";
      if (!found.some((other) => other.name === name)) found.push({ name, position: part.start + step, says: "" });
    }
  }
  const runaway = !isFinished && lastCalls.runaway(timeline.stepAt(end).call);
  if (repeat) {
    const says = `${commas(repeat.period)}단계마다 같은 줄에 같은 값으로 돌아옵니다. 반복을 끝내야 할 값이 왜 그대로인지 살펴보세요.`;
    found.push({ name: "되풀이되는 곳", position: start + repeat.from + repeat.period, says });
  } else if (runaway) {
    found.push({ name: "끝나지 않는 재귀", position: start + runaway[CALLS_TOLD].first, says: runawayText(runaway), showsTree: true });
  } else if (isCutShort && !stopped && (plain.status === "crashed" || plain.sign)) {
    // A stray subscript at the same step is the same fault.
    return [...found.filter(({ position }) => position !== end), { name: "오류가 난 곳", position: end, says: reply.reason ?? "" }];
  } else if (isCutShort) {
    found.push({ name: "멈춘 곳", position: end, says: stopped ? "" : (reply.reason ?? "") });
  } else if (isFinished && reply.reason) {
    found.push(...(reply.call ? [wrongResult(subject, timeline)] : wrongOutput(subject, timeline)));
  }
  return found;
}

/** @param {import("../languages/recording/types.js").Call[]} chain */
function runawayText(chain) {
  const told = chain.slice(0, CALLS_TOLD).map(callText).join(" → ");
  const isCircular = chain.at(-1)?.identity !== undefined && chain.slice(0, -1).some(({ identity }) => identity === chain.at(-1)?.identity);
  const advice = isCircular ? "끝나지 않은 호출을 같은 인자로 다시 부릅니다. 기저 조건이나 방문 표시가 빠졌는지" : "입력이 작은데도 그렇다면, 재귀를 멈추는 기저 조건이 없거나 거기에 닿지 못하는지";
  return `${told} → … 호출이 돌아오지 않은 채 ${commas(chain.length)}번 겹쳤습니다. ${advice} 살펴보세요.`;
}

/**
 * @param {Subject} subject Of a function.
 * @param {Timeline} timeline
 * @returns {Landmark}
 */
function wrongResult({ reply: { call, reason = "" } }, timeline) {
  const { replay, start } = timeline.parts[timeline.parts.length - 1];
  const last = replay.recording.calls.filter(({ name, parent }) => name === "solution" && parent < 0).at(-1 - (call?.later ?? 0))?.last;
  return { name: "틀린 값을 반환한 곳", position: Math.min(start + (last ?? Infinity), timeline.length - 1), says: reason };
}

/**
 * @param {Subject} subject
 * @param {Timeline} timeline
 * @returns {Landmark[]}
 */
function wrongOutput({ output, reply: { expected = "", reason = "" } }, timeline) {
  const text = new TextDecoder().decode(output);
  const answers = expected.match(/\S+/g) ?? [];
  let [place, offset] = [0, text.length];
  for (const { 0: word, index } of text.matchAll(/\S+/g)) {
    if (!isSame(word, answers[place])) {
      offset = index;
      break;
    }
    place++;
  }
  if (expected.length >= LONGEST_EXPECTED && place >= answers.length - 1) return [];
  const bytes = new TextEncoder().encode(text.slice(0, offset)).length;
  const isMissing = offset === text.length;
  const position = isMissing ? timeline.length - 1 : timeline.find(1, ({ printed }) => printed > bytes, -1);
  // It may have been printed in the steps that were left out.
  if (position === undefined || timeline.parts.some(({ start }) => start > 0 && start === position)) return [];
  return [{ name: isMissing ? "출력이 모자란 곳" : "처음 틀린 출력", position, says: reason }];
}

/**
 * @param {string} word
 * @param {string | undefined} answer
 */
function isSame(word, answer = "") {
  return word === answer || (answer.includes(".") && Math.abs(Number(word) - Number(answer)) <= 1e-9 * Math.max(1, Math.abs(Number(answer))));
}

/**
 * How the run ended, and which of its steps are left out.
 * @param {Subject} subject
 * @param {Timeline} timeline
 */
export function summaryOf({ plain, reply }, { parts }) {
  const [first, last] = [parts[0], parts[parts.length - 1]];
  const { stopped, total, steps } = last.replay.recording;
  const outcome = reply.error ? "정답과는 비교하지 못했습니다." : reply.reason ? "이 입력에서 틀립니다." : "이 입력에서는 맞습니다.";
  const ending = {
    repeat: "같은 상태가 되풀이되어 멈췄습니다.",
    steps: `${commas(total)}단계가 지나도 끝나지 않아 멈췄습니다.`,
    depth: "호출이 너무 깊이 겹쳐서 멈췄습니다.",
    finished: outcome,
    crashed: "이 입력에서 런타임 에러가 납니다.",
    timeout: "제한 시간 안에 끝나지 않습니다.",
    memory: "메모리 제한을 넘습니다.",
    flooded: "출력이 너무 많아 멈췄습니다.",
    unjudged: plain.near ? outcome : "끝까지 실행하지 못했습니다.",
  }[stopped ?? plain.status];
  if (last.skipped) return `${ending} 전체 ${commas(total)}단계 가운데 처음 ${commas(last.start)}단계와 마지막 ${commas(steps.length)}단계만 기록했습니다.`;
  return !stopped && total > first.replay.recording.steps.length && first === last ? `${ending} 처음 ${commas(steps.length)}단계만 기록했습니다.` : ending;
}
