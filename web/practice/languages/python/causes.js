// Puts the report of harness.py into a reader's words.
import { CAUSES, exited, NO_MEMORY, TOO_DEEP } from "../worker/endings.js";

/** @import { Calls, Outcome } from "../types.js" */
/**
 * @typedef {object} Exception
 * @property {string} kind
 * @property {string} text
 * @property {number | null} line
 * @property {string | null} missing The module that could not be imported, if a judge may have it.
 */

/** @type {Record<string, string>} */
const EXCEPTIONS = {
  AssertionError: "assert의 조건이 거짓입니다.",
  AttributeError: "없는 속성이나 메서드를 썼습니다.",
  EOFError: "입력이 끝났는데 더 읽으려고 했습니다.",
  FileNotFoundError: "없는 파일을 열었습니다. 입력은 표준 입력에서 읽어야 합니다.",
  IndexError: CAUSES.index,
  KeyError: "없는 키를 찾았습니다.",
  ModuleNotFoundError: "없는 모듈을 불러왔습니다.",
  NameError: "정의하지 않은 이름을 썼습니다.",
  RecursionError: "재귀 깊이 제한을 넘었습니다. 기저 조건과 sys.setrecursionlimit을 확인해 보세요.",
  TypeError: "타입이 맞지 않습니다.",
  UnboundLocalError: "값을 넣기 전에 지역 변수를 읽었습니다. global이나 nonlocal이 빠졌을 수 있습니다.",
  ValueError: "값이 알맞지 않습니다.",
  ZeroDivisionError: CAUSES.division,
};

/**
 * @param {{ code?: number, exception?: Exception, recorded?: Calls }} report
 * @returns {Outcome}
 */
export function outcomeOf({ code = 0, exception, recorded }) {
  return { ...(exception ? { ...raised(exception), line: exception.line ?? undefined } : exited(code)), recorded };
}

/**
 * @param {Exception} exception
 * @returns {Outcome}
 */
function raised({ kind, text, missing }) {
  /** @type {(why: string) => Outcome} */
  const unjudged = (why) => ({ status: "unjudged", cause: `${why} 여기서는 채점할 수 없습니다.` });
  if (missing) return unjudged(`브라우저의 Python에는 ${missing} 모듈이 없어서`);
  if (kind === "MemoryError") return NO_MEMORY;
  if (kind === "RecursionError" && text.startsWith("Stack overflow")) return TOO_DEEP;
  if (/index-sized|too large to convert to C|sys\.maxsize|(greater|less) than m..imum/.test(text)) {
    return unjudged("브라우저의 Python은 길이와 인덱스가 32비트라서");
  }
  if (/can't start new thread|not implemented|[Nn]ot supported$|emscripten/.test(text)) {
    return unjudged("브라우저에 없는 운영체제 기능을 써서");
  }
  const detail = text ? `${kind}: ${text}` : kind;
  return { status: "crashed", cause: `${EXCEPTIONS[kind] ?? "예외가 발생했습니다."} (${detail})` };
}
