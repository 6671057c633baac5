// Says why a cell failed, and at which of the reader's own lines.

/** @import { Ending, Failure, Fault, Index, Program } from "./types.js" */

/** Where a cell's file stands, for the compiler and for the running program. */
export const CELL_FOLDER = "/cell";
export const CELL_FILE = `${CELL_FOLDER}/main.go`;
/** Set with %env, it replaces the usual limit on a cell's time. */
export const SECONDS_VARIABLE = "ALGONOTE_SECONDS";

export const NOT_COMPILED = "컴파일 오류가 있습니다.";
const PLACE = /\/cell\/main\.go:(\d+)(?::\d+)?/g;
const MOST_FRAMES = 5;

/** @type {Record<string, string>} */
const CAUSES = {
  stack: "스택 오버플로: 재귀가 기저 조건에 닿지 않거나 너무 깊어서 셀을 멈췄습니다.",
  memory: "메모리를 너무 많이 써서 셀을 멈췄습니다.",
  flood: "출력이 너무 많아서 셀을 멈췄습니다. 끝나지 않는 반복이 없는지 살펴보세요.",
  time: `제한 시간이 지나도 끝나지 않아 셀을 멈췄습니다. 끝나지 않는 반복이 없는지 살펴보세요. 원래 오래 걸리는 셀이라면 맨 위에 %env ${SECONDS_VARIABLE} 300을 적어 300초로 늘릴 수 있습니다.`,
  interrupt: "실행을 중단했습니다.",
};

export const INTERRUPTED = { reason: CAUSES.interrupt, faults: [] };

/** A failure of the reader's cell, and not of the kernel. */
export class CellError extends Error {
  /**
   * @param {string} reason
   * @param {Fault[]} [faults]
   */
  constructor(reason, faults = []) {
    super(reason);
    this.faults = faults;
  }
}

/** @param {string} what with its particle */
export function needsLab(what) {
  return `브라우저에서는 ${what} 쓸 수 없습니다. 노트북을 내려받아 내 컴퓨터에서 make lab으로 열면 됩니다.`;
}

/**
 * @param {string} log the compiler's or the linker's
 * @param {Program} program
 * @param {Index} index
 */
export function compileError(log, program, index) {
  const faults = log.trim().split(/\n(?!\t)/).map((entry) => {
    const [, line, message = entry] = /^\/cell\/main\.go:(\d+)(?::\d+)?: (.*)/s.exec(entry) ?? [];
    return { ...placeOf(Number(line), program), message: message.replace(PLACE, (_, other) => `line ${placeOf(Number(other), program).line ?? "?"}`) };
  });
  const absent = faults.flatMap(({ message, source }) => {
    const name = /^undefined: (\w+)$/.exec(message)?.[1];
    return name && new RegExp(`\\b${name}\\.[A-Z]`).test(source ?? "") ? (index.absent.find((path) => path.split("/").at(-1) === name) ?? []) : [];
  });
  return new CellError(absent.length > 0 ? `${NOT_COMPILED} ${needsLab(`${absent[0]} 패키지를`)}` : NOT_COMPILED, faults);
}

/**
 * @param {Ending} ending
 * @param {Program} program
 * @returns {Failure | undefined}
 */
export function runFailure({ status, cause, lastWords }, program) {
  if (cause) return { reason: CAUSES[cause] ?? `브라우저가 셀을 실행하지 못했습니다. (${cause})`, faults: [] };
  if (status === 0) return undefined;
  if (!lastWords) return { reason: `프로그램이 종료 코드 ${status}로 끝났습니다.`, faults: [] };
  const lines = new Set([...lastWords.matchAll(PLACE)].map((match) => Number(match[1])));
  const [innermost, ...callers] = [...lines].slice(0, MOST_FRAMES).map((line) => placeOf(line, program));
  const message = lastWords.split(/\n\ngoroutine |\n\[signal /)[0].trim();
  return { reason: "실행 중에 오류가 나서 멈췄습니다.", faults: [{ ...innermost, message }, ...callers.map((place) => ({ ...place, message: "여기서 호출했습니다" }))] };
}

/**
 * A failure as text: its reason on the first line, and then each fault.
 * @param {Failure} failure
 * @param {(cell: string) => string} whose what goes before a line's number, such as "앞 셀의 "
 */
export function describe({ reason, faults }, whose) {
  const lines = faults.map(({ cell, line, message, source }) => `${cell === undefined ? "" : `${whose(cell)}${line}번째 줄: `}${message}${source ? `\n    ${source}` : ""}`);
  return [reason, ...lines].join("\n");
}

/**
 * @param {number} line of the program's file
 * @param {Program} program
 * @returns {Omit<Fault, "message">}
 */
function placeOf(line, { origins, text }) {
  return origins[line - 1] ? { ...origins[line - 1], source: text.split("\n")[line - 1].trim() } : {};
}
