// Runs a built Go program.
import { NO_MEMORY } from "../worker/endings.js";
import { Process } from "../worker/process.js";
import { RATES } from "../worker/rates.js";

/** @import { Job, Outcome } from "../types.js" */

/** What the stack may grow to where there is no memory limit. */
const LARGEST_STACK = 256 << 20;
const STACK_OVERFLOW = /^fatal error: stack overflow/m;

/**
 * @param {Job<WebAssembly.Module>} job
 * @param {(time: number) => void} onTime
 */
export async function run(job, onTime) {
  const process = new Process(job, RATES.go);
  const { recorder } = process;
  /** @type {(string | null)[]} */
  let values = [];
  /** @type {Map<number, string>} */
  const names = new Map();
  // probes.go calls these.
  const algonote = {
    // As in the terminal: a stack grows by copying, and must overflow within the memory limit.
    largestStack: () => Math.min(job.memoryLimit / 4, LARGEST_STACK),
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
  const result = await process.run(
    job.artifact,
    { imports: { algonote }, main: () => process.exports._start(), diagnose: (error) => died(error, process.streams.stderr) },
    onTime,
  );
  // The time may run out while Go lists the millions of calls.
  return STACK_OVERFLOW.test(result.stderr) ? { ...result, ...overflowed } : result;
}

/** @type {Outcome} */
const overflowed = { status: "crashed", sign: "stack overflow", cause: undefined, needs: undefined, near: undefined, spent: true };

/**
 * @param {unknown} error
 * @param {string} stderr
 * @returns {Outcome | undefined}
 */
function died(error, stderr) {
  if (/^fatal error: .*out of memory/m.test(stderr)) return NO_MEMORY;
  return error instanceof WebAssembly.RuntimeError ? { status: "crashed", sign: error.message } : undefined;
}
