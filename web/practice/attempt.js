// What the three buttons do with the reader's source: submit it, run it, and step through it.
import { element } from "../figure/dom.js";
import { openLanguages } from "./languages/index.js";
import { patienceFor } from "./languages/program.js";
import { compilerReport, figure, note, report, runReport, runsReport, scoreList, seconds } from "./reports.js";
import { onSite } from "./site.js";
import { SOURCES } from "./sources.js";

/** @import { Grader, Host } from "./grader.js" */
/** @import { Program } from "./languages/program.js" */
/** @import { Limits, Run } from "./languages/types.js" */
/** @import { Language, Reply, Request, Result } from "./types.js" */
/**
 * @typedef {object} Setting
 * @property {Grader} grader
 * @property {Language} language
 * @property {string} source
 * @property {import("./types.js").Form} [form]
 * @property {AbortSignal} signal
 * @property {(label: string, done?: number) => void} show
 */

/** @type {ReturnType<typeof openLanguages> | undefined} */
let offered;

/**
 * @param {Language} language
 * @returns {Promise<import("./languages/language.js").Language | undefined>} undefined if it cannot run on this site
 */
export async function runtimeOf(language) {
  offered ??= openLanguages(onSite("practice/languages"));
  offered.catch(() => (offered = undefined));
  return (await offered).get(language);
}

/** @param {Language} language */
export function notOffered(language) {
  return `이 사이트에는 ${SOURCES[language].label} 실행 환경이 들어 있지 않습니다.`;
}

/** @param {number} bytes */
export function megabytes(bytes) {
  return (bytes / 1e6).toFixed(1);
}

/** @returns {Promise<typeof import("./stepper/main.js")>} */
async function loadStepper() {
  return import(onSite(`practice/stepper.js?v=${STEPPER_VERSION}`).href).catch(() => {
    throw new Error("「한 줄씩 보기」를 받지 못했습니다. 연결을 확인하고 페이지를 새로 고쳐 주세요.");
  });
}

/** One press of a button. Its methods throw, in Korean, why the program cannot be run here. */
export class Attempt {
  #setting;
  /** @type {Partial<Limits>} Those that the grader gave for the last run. */
  #limits = {};
  /** @type {Run | undefined} */
  #lastRun;

  /** @param {Setting} setting */
  constructor(setting) {
    this.#setting = setting;
  }

  /** @returns {Promise<Result>} */
  submit() {
    return this.#withProgram("compile-error", async (program) => {
      this.#setting.show("테스트를 준비하는 중");
      const reply = await this.#ask({ kind: "judge" }, program, "채점하는 중");
      if (reply.error) throw new Error(reply.error);
      const { verdict, line, input, call, scores } = reply;
      const limit = `제한 시간은 ${seconds(this.#limits.timeLimit ?? 0)}입니다. 시간은 프로그램이 한 연산의 양으로 계산하므로 이 기기의 속도와는 상관이 없습니다.`;
      const timing = `가장 오래 걸린 테스트의 예상 실행 시간은 ${seconds(1000 * (reply.seconds ?? 0))}이고, ${limit}`;
      const notes = { accepted: [note(timing)], "time-limit": [note(limit)] }[verdict ?? ""] ?? [];
      return { nodes: [...scoreList(scores), figure(reply.figure), ...notes], verdict, line, counterexample: input, call: call?.text, scores };
    });
  }

  /**
   * @param {import("./types.js").NamedInput[]} inputs
   * @returns {Promise<Result>}
   */
  run(inputs) {
    const { form, signal, show } = this.#setting;
    return this.#withProgram(undefined, async (program) => {
      const runs = [];
      for (const { name, text } of inputs.length ? inputs : [{ name: "빈 입력", text: "" }]) {
        const label = `실행하는 중 (${name})`;
        show(label);
        this.#lastRun = /** @type {Run | undefined} */ (undefined);
        /** @type {Reply} */
        const reply = await this.#ask({ kind: "run", input: text }, program, label).catch((error) => ({ error: error.message }));
        if (form && !(this.#lastRun && reply.call)) {
          runs.push({ name, text, line: undefined, report: report("plain", "이 입력으로는 호출할 수 없습니다", note(reply.error ?? "")) });
          continue;
        }
        // A program runs even where its problem's grader does not.
        const run = this.#lastRun ?? (await program.run(text, { signal }));
        runs.push({ name, text, call: reply.call?.text, line: reply.line, report: runReport(run, reply, this.#limits) });
        // One such wait is enough.
        if (run.status === "timeout" || run.isLate) break;
      }
      const failed = runs.find(({ report }) => report.dataset.tone === "bad");
      return { nodes: runsReport(runs, inputs.length), line: failed?.line, failedOn: failed?.name };
    });
  }

  /**
   * @param {string} input empty for a small one of the problem's
   * @returns {Promise<Result>}
   */
  step(input) {
    const { grader, language, source, form, signal, show } = this.#setting;
    return this.#withProgram(undefined, async (program) => {
      show("한 줄씩 실행하는 중");
      const { countCalls, recordRun, Stepper } = await loadStepper();
      /** @type {Awaited<ReturnType<typeof recordRun>> | undefined} */
      let recorded;
      /** @type {Host} */
      const host = async ({ kind, input: bytes }, limits) => {
        const given = new TextDecoder().decode(bytes);
        if (kind === "count") return countCalls(program, given, signal, source);
        input = given;
        return (recorded = await recordRun(program, { source, input }, { ...limits, signal })).plain;
      };
      /** @type {Reply} */
      const reply = await grader.ask({ kind: "step", input, language, source, form }, signal, host).catch((error) => ({ error: error.message }));
      if (form ? !reply.call : !recorded && !input) throw new Error(reply.error);
      // A program is stepped even where its problem's grader does not run.
      recorded ??= await recordRun(program, { source, input }, { signal });
      if ("refusal" in recorded) return { nodes: [report("plain", "한 줄씩 볼 수 없습니다", element("p", {}, recorded.refusal))], line: reply.line };
      const drawGrowth = async () => {
        const { error, figure: markup } = await grader.ask({ kind: "growth", language, source, form }, signal, host);
        if (error) throw new Error(error);
        return figure(markup);
      };
      return { nodes: [new Stepper({ ...recorded, language, source, input: reply.call?.text ?? input, reply }, drawGrowth).node], line: reply.line };
    });
  }

  /**
   * @param {string | undefined} verdict if the source does not compile
   * @param {(program: Program) => Promise<Result>} use
   * @returns {Promise<Result>}
   */
  async #withProgram(verdict, use) {
    const { grader, language, source, form, signal, show } = this.#setting;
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
    const { attached, error } = form ? await grader.ask({ kind: "attach", language, source, form }, signal, async () => null) : /** @type {Reply} */ ({});
    if (error) throw new Error(error);
    if (attached?.missing) return { nodes: [compilerReport({ advice: attached.missing })], verdict };
    const built = await runtime.compile(attached?.text ?? source, { signal });
    if (built.status === "unjudged") throw new Error(built.reason);
    if (built.status === "compiled") return use(built.program);
    const line = attached && (built.line ?? 0) > attached.lines ? undefined : built.line;
    return { nodes: [compilerReport({ message: built.message, line, advice: attached?.misfit })], verdict, line };
  }

  /**
   * @param {Pick<Request, "kind" | "input">} request
   * @param {Program} program
   * @param {string} label of the progress
   */
  #ask(request, program, label) {
    const { grader, language, source, form, signal, show } = this.#setting;
    /** @type {[label: string, done?: number]} */
    let doing = [label];
    /** @param {number} time */
    const onTime = (time) => {
      const { timeLimit = 0 } = this.#limits;
      const used = `예상 실행 시간 ${(time / 1000).toFixed(1)}초, 제한 ${seconds(timeLimit)} (최대 ${seconds(patienceFor(timeLimit))} 기다립니다)`;
      if (time > 0) show(`${doing[0]} · ${used}`, doing[1] || Math.min(time / timeLimit, 1));
    };
    /** @type {Host} */
    const host = async ({ kind, input }, details) => {
      if (kind === "run") {
        this.#limits = details;
        // One such wait is enough.
        if (!this.#lastRun?.isLate) this.#lastRun = await program.run(input, { ...details, signal, onTime });
        return this.#lastRun;
      }
      if (kind === "explain") {
        show("원인을 찾는 중");
        return program.explain(input, { timeLimit: this.#limits.timeLimit, signal });
      }
      doing = details.Shrinking ? ["더 작은 반례를 찾는 중"] : [`${label} (${details.Passed + 1} / ${details.Total})`, details.Passed / details.Total];
      show(...doing);
      return null;
    };
    return grader.ask({ ...request, language, source, form }, signal, host);
  }
}
