// Answers an author's own figure by running the cell's program in a worker.
import { startWorker } from "./assets.js";
import { untilAborted } from "./download.js";
import { ProgramFile } from "./program-file.js";

/** @typedef {import("./view.js").Responder} Responder */
/** @typedef {import("./view.js").Outcome} Outcome */

const TIME_LIMIT_S = 10;
const CAUSE_LINES = 6;

const TOO_LONG = `${TIME_LIMIT_S}초가 지나도 끝나지 않아 멈췄습니다. 무한 루프가 있거나 입력이 너무 큰지 확인하세요.`;
const DAMAGED = "이 그림의 프로그램을 실행하지 못했습니다. 페이지를 새로 고치거나 셀을 다시 실행하세요.";
export const UNTRUSTED = "이 그림은 노트북을 쓴 사람의 코드로 움직입니다. 믿을 수 있는 노트북이면 이 셀을 실행하거나, 명령 팔레트에서 Trust Notebook을 고르세요.";
const DIFFERS = "브라우저에서 다시 그린 그림이 저장된 그림과 다릅니다. 셀이 파일이나 시계, 난수를 읽으면 이렇게 됩니다.";

/** What every run on this page takes for the time. */
const clock = Date.now();

/**
 * @param {string} file
 * @returns {string}
 */
function unreadable(file) {
  return `브라우저에서는 파일을 읽을 수 없어 그림을 바꿀 수 없습니다: ${file}\n읽는 내용을 셀의 코드에 직접 적으세요.`;
}

/**
 * Says why a run gave no reply.
 * @param {Outcome} outcome
 * @returns {string}
 */
function causeOf({ stderr = "", thrown = "", file }) {
  if (/call stack|too much recursion|stack overflow|stack exceeds/i.test(thrown + stderr)) {
    return "재귀가 너무 깊어 스택 오버플로가 일어났습니다. 기저 조건을 확인하거나 입력을 줄이세요. 브라우저의 스택은 셀을 실행할 때보다 작습니다.";
  }
  if (/out of memory/i.test(thrown + stderr)) return "메모리가 모자라 멈췄습니다. 입력을 줄이세요.";
  if (file) return unreadable(file);
  const panic = stderr.search(/^(panic|fatal error): /m);
  if (panic >= 0) return `셀의 코드에서 패닉이 일어났습니다.\n${stderr.slice(panic).split("\n\n")[0]}`;
  return ["프로그램이 이 그림을 그리기 전에 끝났습니다.", ...(stderr + thrown).trim().split("\n").slice(-CAUSE_LINES)].join("\n").trim();
}

/**
 * It takes one request at a time.
 * @implements {Responder}
 */
export class Program {
  #id;
  #figure;
  #savedDigest;
  #file;
  #isTrusted;
  /** @type {Promise<Worker> | undefined} */
  #worker;
  /** @type {string | undefined} empty if the browser draws the saved picture; unknown until it has tried */
  #caveat;

  /**
   * @param {{program?: string, figure?: string, digest?: string}} saved
   * @param {boolean} isTrusted if not, nothing is fetched or run
   */
  constructor({ program = "", figure = "", digest }, isTrusted) {
    this.#isTrusted = isTrusted;
    this.#id = program;
    this.#figure = figure;
    this.#savedDigest = digest;
    this.#file = ProgramFile.of(program);
  }

  async prepare() {
    await this.#load();
  }

  /** @type {Responder["ask"]} */
  async ask(request, report, signal) {
    const onBuilding = () => report({ phase: "building" });
    report({ phase: "loading" });
    this.#file.addEventListener("building", onBuilding);
    const worker = await untilAborted(this.#load(), signal).finally(() => this.#file.removeEventListener("building", onBuilding));
    report({ phase: "working" });
    if (this.#caveat === undefined) {
      const { reply, file } = await this.#run(worker, { figure: this.#figure, params: {} }, signal);
      const isSame = reply.view?.digest === this.#savedDigest;
      if (!isSame && file) throw new Error(unreadable(file));
      this.#caveat = isSame ? "" : DIFFERS;
    }
    const { reply, file } = await this.#run(worker, request, signal);
    // The figure caught the panic, and would pass on Go's own words for a missing file system.
    if (file && reply.error?.includes("not implemented")) throw new Error(unreadable(file));
    return { ...reply, caveat: this.#caveat };
  }

  release() {
    this.#worker?.then((worker) => worker.terminate(), () => {});
    this.#worker = undefined;
  }

  /** @returns {Promise<Worker>} */
  #load() {
    this.#worker ??= this.#launch().catch((error) => {
      this.#worker = undefined;
      throw error;
    });
    return this.#worker;
  }

  /** @returns {Promise<Worker>} */
  async #launch() {
    if (!this.#isTrusted) throw new Error(UNTRUSTED);
    // Seeded by the program, so that a link shows its reader the same random picture.
    const worker = startWorker({ packed: await this.#file.read(), cell: { figure: this.#figure, seed: parseInt(this.#id.slice(0, 8), 16), clock } });
    return new Promise((resolve, reject) => {
      const fail = () => {
        worker.terminate();
        this.#file = ProgramFile.of(this.#id);
        reject(new Error(DAMAGED));
      };
      worker.onerror = fail;
      worker.onmessage = ({ data }) => (data.ready ? resolve(worker) : fail());
    });
  }

  /**
   * @param {Worker} worker
   * @param {import("./view.js").Request} request
   * @param {AbortSignal} signal
   * @returns {Promise<{reply: import("./view.js").Reply, file?: string}>}
   */
  async #run(worker, request, signal) {
    /** @type {ReturnType<typeof setTimeout> | undefined} */
    let timer;
    /** @type {Promise<Outcome>} */
    const running = new Promise((resolve, reject) => {
      timer = setTimeout(() => reject(new Error(TOO_LONG)), TIME_LIMIT_S * 1000);
      worker.onmessage = ({ data }) => resolve(data);
      worker.onerror = ({ message }) => resolve({ thrown: message });
      worker.postMessage(JSON.stringify(request));
    });
    try {
      const outcome = await untilAborted(running, signal);
      if (!outcome.reply) throw new Error(causeOf(outcome));
      return { reply: JSON.parse(outcome.reply), file: outcome.file };
    } catch (error) {
      // Nothing else stops a loop.
      this.release();
      throw error;
    } finally {
      clearTimeout(timer);
    }
  }
}
