// Runs a built Go program, and names the cause if it dies.
import { CAUSES, NO_MEMORY } from "../worker/endings.js";
import { Process } from "../worker/process.js";

/** @import { Job, Outcome } from "../types.js" */

/** @type {[RegExp, string][]} */
const PANICS = [
  [/stack overflow/, CAUSES.stack],
  [/index out of range|slice bounds out of range/, CAUSES.index],
  [/divide by zero/, CAUSES.division],
  [/nil map|nil pointer/, "nil인 맵이나 포인터를 썼습니다."],
  [/all goroutines are asleep/, "모든 고루틴이 서로를 기다립니다."],
];

/**
 * @param {Job<WebAssembly.Module>} job
 * @param {() => void} started
 */
export function run(job, started) {
  const process = new Process(job);
  const { recorder } = process;
  /** @type {(string | null)[]} */
  let values = [];
  /** @type {Map<number, string>} */
  const names = new Map();
  // probes.go calls these.
  const algonote = {
    wantsEvents: () => Number(recorder.wantsEvents),
    /** @type {(address: number, length: number) => void} */
    value: (address, length) => void values.push(process.text(address, length) || null),
    /** @type {(address: number, length: number) => void} */
    enter(address, length) {
      const name = names.get(address) ?? process.text(address, length);
      names.set(address, name);
      recorder.enter(name, values);
      values = [];
    },
    leave: () => recorder.leave(values.pop()),
  };
  return process.run(
    job.artifact,
    { imports: { algonote }, main: () => process.exports._start(), diagnose: (error) => died(error, process.streams.stderr) },
    started,
  );
}

/**
 * @param {unknown} error
 * @param {string} stderr
 * @returns {Outcome | undefined}
 */
function died(error, stderr) {
  const report = /^(?:panic|fatal error): (.*)[^]*/m.exec(stderr);
  if (!report) return error instanceof WebAssembly.RuntimeError ? { status: "crashed", cause: `프로그램이 비정상적으로 끝났습니다. (${error.message})` } : undefined;
  const [stacks, message] = report;
  if (message.includes("out of memory")) return NO_MEMORY;
  const cause = PANICS.find(([pattern]) => pattern.test(message))?.[1] ?? "패닉으로 끝났습니다.";
  const line = /^\t\W*main\.go:(\d+)/m.exec(stacks)?.[1];
  return { status: "crashed", cause: `${cause} (${message})`, line: line ? Number(line) : undefined, spent: cause === CAUSES.stack };
}
