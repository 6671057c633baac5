// The Go program that knows a problem. It asks the page to run the reader's program, and replies.
import { download, untilAborted } from "../figure/download.js";
import { onSite } from "./site.js";

/** @import { Question, Reply, Request } from "./types.js" */
/** @typedef {(question: Question, details: any) => Promise<object | null>} Host */

const UNREACHABLE = "채점기를 받지 못했습니다. 연결을 확인하고 페이지를 새로 고쳐 주세요.";
const NO_FAULT = "제출한 코드의 잘못은 아닙니다.";
/** How long the grader may work between two questions. Its own solution has a few seconds of that. */
const PATIENCE_MS = 45_000;

/** @type {Map<string, Promise<WebAssembly.Module>>} */
const modules = new Map();
const workerAddress = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));

export class Grader {
  #problem;
  #address;

  /**
   * @param {string} problem
   * @param {string} [program] the cell's, for an author's problem
   */
  constructor(problem, program) {
    this.#problem = problem;
    this.#address = onSite(program ? `programs/${program}.bin` : `practice/grader.bin?v=${GRADER_VERSION}`);
  }

  /** @returns {Promise<WebAssembly.Module>} */
  prepare() {
    const { href, search } = this.#address;
    // A cell's program keeps its name from one release of the site to the next.
    const module = modules.get(href) ?? compile(href, search ? "default" : "no-cache");
    modules.set(href, module);
    module.catch(() => modules.delete(href));
    return module;
  }

  /**
   * Each request has a worker of its own, so stopping it leaves nothing behind.
   * @param {Request} request
   * @param {AbortSignal} signal
   * @param {Host} host
   * @returns {Promise<Reply>}
   */
  async ask(request, signal, host) {
    const module = await untilAborted(this.prepare(), signal);
    const worker = new Worker(workerAddress);
    /** @type {ReturnType<typeof setTimeout> | undefined} */
    let timer;
    /** @type {Promise<Reply>} */
    const reply = new Promise((resolve, reject) => {
      const wait = () => (timer = setTimeout(() => reject(tooSlow()), PATIENCE_MS));
      wait();
      worker.onerror = ({ message }) => reject(stopped(message));
      /** @param {MessageEvent<Question>} event */
      worker.onmessage = ({ data }) => {
        clearTimeout(timer);
        const details = JSON.parse(data.details);
        if (data.kind === "reply") return resolve(details);
        if (data.kind === "ended") return reject(stopped(details));
        host(data, details).then((result) => {
          const output = result && "output" in result ? result.output : new Uint8Array();
          worker.postMessage({ answer: JSON.stringify(result && { ...result, output: undefined }), output });
          wait();
        }, reject);
      };
    });
    worker.postMessage({ module, problem: this.#problem, request: JSON.stringify(request) });
    return untilAborted(reply, signal).finally(() => {
      clearTimeout(timer);
      worker.terminate();
    });
  }
}

function tooSlow() {
  return new Error(`${PATIENCE_MS / 1000}초를 기다려도 이 문제의 정답을 구하지 못했습니다. ${NO_FAULT} 다시 해도 같으면 출제자에게 알려 주세요.`);
}

/** @param {string} cause Only the problem's author can use it. */
function stopped(cause) {
  console.warn(cause);
  return new Error(`이 문제의 정답을 구하는 프로그램이 브라우저에서 멈췄습니다. ${NO_FAULT} 다시 해도 같으면 출제자에게 알려 주세요.`);
}

/**
 * @param {string} address
 * @param {RequestCache} cache
 * @returns {Promise<WebAssembly.Module>}
 */
async function compile(address, cache) {
  const packed = await download(address, cache).catch(() => undefined);
  if (!packed) throw new Error(UNREACHABLE);
  if (packed[0] !== 0x1f) {
    // The site says why a cell has no program, but some hosts answer for a missing file with a page.
    const text = new TextDecoder().decode(packed).trim();
    throw new Error(text.startsWith("<") ? UNREACHABLE : text);
  }
  return WebAssembly.compile(await new Response(new Response(packed).body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer());
}
