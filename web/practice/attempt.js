// What the three buttons do with the reader's source: submit it, run it, and draw its recursion.
import { element } from "../figure/dom.js";
import { openLanguages } from "./languages/index.js";
import { compilerReport, figure, note, report, runReport } from "./reports.js";
import { onSite } from "./site.js";
import { SOURCES } from "./sources.js";

/** @import { Grader, Host } from "./grader.js" */
/** @import { Program } from "./languages/program.js" */
/** @import { Language, Result } from "./types.js" */
/**
 * @typedef {object} Setting
 * @property {Grader} grader
 * @property {Language} language
 * @property {string} source
 * @property {number} seconds A real judge's time limit for the language.
 * @property {AbortSignal} signal
 * @property {(label: string, done?: number) => void} show
 */

const OWN_OUTPUT_LIMIT = 16 << 20;
const ANSWER_TIME_LIMIT_MS = 15_000;

/** @type {ReturnType<typeof openLanguages> | undefined} */
let offered;

/**
 * @param {Language} language
 * @returns {Promise<import("./languages/language.js").Language | undefined>} undefined if it cannot run on this site
 */
export async function runtimeOf(language) {
  if (language === "java") return undefined;
  offered ??= openLanguages(onSite("practice/languages"));
  offered.catch(() => (offered = undefined));
  return (await offered).get(language);
}

/** @param {Language} language */
export function notOffered(language) {
  const { label } = SOURCES[language];
  return language === "java" ? "Java 프로그램은 브라우저에서 실행할 수 없습니다." : `이 사이트에는 ${label} 실행 환경이 들어 있지 않습니다.`;
}

/** @param {number} bytes */
export function megabytes(bytes) {
  return (bytes / 1e6).toFixed(1);
}

/** One press of a button. Its methods throw, in Korean, why the program cannot be run here. */
export class Attempt {
  #setting;
  #timeLimit = 0;

  /** @param {Setting} setting */
  constructor(setting) {
    this.#setting = setting;
  }

  /** @returns {Promise<Result>} */
  submit() {
    const { grader, source, signal, show } = this.#setting;
    return this.#withProgram("compile-error", async (program) => {
      show("테스트를 준비하는 중");
      const host = this.#host(program, "채점하는 중");
      const reply = await grader.ask({ kind: "judge", source, timeLimit: this.#timeLimit }, signal, host);
      if (reply.error) throw new Error(reply.error);
      const timing = `가장 오래 걸린 테스트는 이 기기에서 ${(reply.seconds ?? 0).toFixed(2)}초였습니다. ${this.#limits()}`;
      const notes = { accepted: [note(timing)], "time-limit": [note(this.#limits())] }[reply.verdict ?? ""] ?? [];
      return { nodes: [figure(reply.figure), ...notes], verdict: reply.verdict, line: reply.line, counterexample: reply.input };
    });
  }

  /**
   * @param {string} input
   * @returns {Promise<Result>}
   */
  run(input) {
    const { grader, signal, show } = this.#setting;
    return this.#withProgram(undefined, async (program) => {
      show("실행하는 중");
      const run = await program.run(input, { timeLimit: this.#timeLimit, outputLimit: OWN_OUTPUT_LIMIT, signal });
      const output = new TextDecoder().decode(run.output);
      if (run.status === "unjudged") throw new Error(run.cause);
      if (run.status !== "finished") return { nodes: [runReport(run, output)], line: run.line };
      show("정답과 비교하는 중");
      const patience = new AbortController();
      signal.addEventListener("abort", () => patience.abort());
      setTimeout(() => patience.abort(), ANSWER_TIME_LIMIT_MS);
      const compared = await grader.ask({ kind: "compare", input, output }, patience.signal).catch(() => ({ error: "이 입력의 정답을 구하지 못했습니다" }));
      signal.throwIfAborted();
      return { nodes: [runReport(run, output, compared)] };
    });
  }

  /**
   * @param {string} input empty for a small one of the problem's
   * @returns {Promise<Result>}
   */
  drawRecursion(input) {
    const { grader, signal, show } = this.#setting;
    return this.#withProgram(undefined, async (program) => {
      show("호출을 따라가는 중");
      const { error, figure: markup, line } = await grader.ask({ kind: "recursion", input }, signal, this.#host(program, "호출을 세는 중"));
      if (error) return { nodes: [report("bad", "재귀를 그릴 수 없습니다", element("p", {}, error))], line };
      return { nodes: [figure(markup), note("「내 입력」을 고치고 다시 누르면 그 입력의 호출 트리를 그립니다.")], line };
    });
  }

  #limits() {
    const allowed = `${Number((this.#timeLimit / 1000).toFixed(1))}초`;
    return `제한 시간은 브라우저와 이 기기의 속도에 맞춘 ${allowed}이고, 메모리 제한은 여기서 재지 않습니다.`;
  }

  /**
   * @param {string | undefined} verdict if the source does not compile
   * @param {(program: Program) => Promise<Result>} use
   * @returns {Promise<Result>}
   */
  async #withProgram(verdict, use) {
    const { grader, language, source, seconds, signal, show } = this.#setting;
    show("준비하는 중");
    const runtime = await runtimeOf(language);
    if (!runtime) throw new Error(notOffered(language));
    // A failure is told when the grader is asked.
    void grader.prepare();
    const isKept = await runtime.isKept();
    const starting = `${runtime.label} 실행 환경을 시작하는 중`;
    show(starting);
    await runtime.load({
      signal,
      onProgress(done, total) {
        if (isKept || done >= total) show(starting);
        else show(`${runtime.label} 실행 환경을 받는 중 (${megabytes(done)} / ${megabytes(total)} MB)`, done / total);
      },
    });
    show("컴파일하는 중");
    const built = await runtime.compile(source, { signal });
    if (built.status === "unjudged") throw new Error(built.reason);
    if (built.status === "error") return { nodes: [compilerReport(built)], verdict, line: built.line };
    this.#timeLimit = seconds * 1000 * (await runtime.slowdown());
    return use(built.program);
  }

  /**
   * @param {Program} program
   * @param {string} label of the progress
   * @returns {Host}
   */
  #host(program, label) {
    const { signal, show } = this.#setting;
    const limits = { timeLimit: this.#timeLimit, signal };
    return async ({ kind, input }, details) => {
      if (kind === "run") return program.run(input, { ...limits, ...details });
      if (kind === "trace") return program.trace(input, { ...limits, ...details });
      if (kind === "explain") {
        show("원인을 찾는 중");
        return program.explain(input, limits);
      }
      if (details.Shrinking) show("더 작은 반례를 찾는 중");
      else show(`${label} (${details.Passed + 1} / ${details.Total})`, details.Passed / details.Total);
      return null;
    };
  }
}
