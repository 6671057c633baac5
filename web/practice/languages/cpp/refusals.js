// Why a program was not built: a compile error where g++ would give one too, and otherwise unjudged.
import { tokensOf } from "./dialect.js";
import { headerOf, includesUnsurveyed, RENAMED } from "./names.js";

/** @import { Refusal } from "../types.js" */

const ONLY_ELSEWHERE = new RegExp(
  [
    /'(ext\/|bits\/(?!std)|sys\/|tr[12]\/|\w+intrin\.h).*file not found/,
    /error: .*(__gnu_|__builtin_|_Find_|__float128|_unlocked'|\b(j?thread|rlimit)\b|\basm\b)/,
    /error: variable-sized object may not be initialized/,
  ]
    .map((pattern) => pattern.source)
    .join("|"),
);
const NOT_CONSTANT = /error: .*(variable length array|constant (expression|size))/;
const MATH_CALL = /\b(pow|sqrt|log|log2|log10|ceil|floor|round|abs)\s*\(/;
const TOO_LARGE = "배열이 너무 큽니다. 브라우저가 줄 수 있는 메모리를 넘어서";

/**
 * @param {string} source
 * @param {string} log Clang's, of a failed translation.
 * @returns {Refusal}
 */
export function refusal(source, log) {
  const error = firstError(log);
  const line = Number(/^main\.cpp:(\d+):/m.exec(log.slice(log.indexOf(error)))?.[1]);
  const missing = new RegExp(`error: (?:use of undeclared identifier|no \\w+ named|unknown type name) '(\\w+)${RENAMED}'`).exec(error)?.[1];

  if (/array is too large|exceeds .*maximum/.test(error)) return unjudged(TOO_LARGE, line);
  if (NOT_CONSTANT.test(error) && MATH_CALL.test(source)) {
    return unjudged("pow 같은 함수의 값을 상수로 쓰는 것은 g++만 허용합니다. 계산한 값을 직접 적어 주세요. 지금 코드는", line);
  }
  if (ONLY_ELSEWHERE.test(log) || (missing && includesUnsurveyed(source))) return unjudged("브라우저의 Clang에 없는 기능을 써서", line, log);
  if (!line) return unjudged("컴파일러가 멈춰서", line, log);
  // The two libraries ask different things of the reader's types.
  if (!error.startsWith("main.cpp")) return unjudged("표준 라이브러리 안에서 컴파일 에러가 났습니다. g++의 라이브러리에서도 그런지는 알 수 없어서", line, log);

  const header = missing && headerOf(missing);
  const advice = header ? `${missing}의 헤더가 빠졌습니다. #include <${header}> 줄을 추가하세요.\n\n` : "";
  return { status: "error", message: advice + quoting(source, log), line };
}

/** @param {string} log Of the source with a 64-bit long. */
export function tooNarrow(log) {
  return unjudged("브라우저에서는 long이 32비트라서", 0, log);
}

/** @param {number} line */
export function orderMatters(line) {
  return unjudged("한 식 안에서 계산하는 순서에 따라 결과가 달라집니다. g++는 함수의 인자를 오른쪽부터 계산하니 문장을 나누어 주세요. 지금 코드는", line);
}

/**
 * @param {string} source
 * @param {string} name
 */
export function hugeArray(source, name) {
  return unjudged(TOO_LARGE, tokensOf(source).find(({ text }) => text === name.replace(RENAMED, ""))?.line ?? 0);
}

/**
 * @param {string} log The optimiser's or the linker's.
 * @returns {Refusal}
 */
export function unlinked(log) {
  // The reader's own functions have parameter lists; the system's have C names.
  if (/undefined symbol: (main|__main_\w+|(?!std::).*\(.*)$/m.test(log)) return { status: "error", message: log.replaceAll(RENAMED, "") };
  return /memory too small/.test(log) ? unjudged(TOO_LARGE, 0) : unjudged("브라우저에 없는 기능을 써서", 0, log);
}

/**
 * Clang saw a rewritten source, so its messages get the reader's own lines here.
 * @param {string} source
 * @param {string} log
 */
function quoting(source, log) {
  const lines = source.split("\n");
  return log
    .replace(new RegExp(`(${RENAMED}'.*); did you mean.*(\\n.*note: .*declared here)?`, "g"), "$1")
    .replaceAll(RENAMED, "")
    .replace(/^main\.cpp:(\d+):\d+:(.*)/gm, (_, line, text) => `main.cpp:${line}:${text}\n${line.padStart(5)} | ${lines[line - 1] ?? ""}`);
}

/** @param {string} log */
function firstError(log) {
  return log.split("\n").find((line) => line.includes("error: ")) ?? "";
}

/**
 * @param {string} why
 * @param {number} line 0 or NaN if there is none.
 * @param {string} [log]
 * @returns {Refusal}
 */
function unjudged(why, line, log) {
  const evidence = log ? ` (${firstError(log).replace(/^.*?(?=error: )/, "").replaceAll(RENAMED, "")})` : "";
  return { status: "unjudged", reason: `${line ? `${line}번째 줄: ` : ""}${why} 여기서는 채점할 수 없습니다.${evidence}` };
}
