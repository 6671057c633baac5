// Runs a built Go program.
import { NO_MEMORY } from "../worker/endings.js";
import { Process } from "../worker/process.js";
import { RATES } from "../worker/rates.js";
import { steppingImports } from "./containers.js";

/** @import { Job, Outcome } from "../types.js" */
/** @typedef {{ module: WebAssembly.Module, sites?: import("../recording/probes.js").Sites }} Executable */

/** What the stack may grow to where there is no memory limit. */
const LARGEST_STACK = 256 << 20;
const STACK_OVERFLOW = /^fatal error: stack overflow/m;

/**
 * @param {Job<Executable>} job
 * @param {(time: number) => void} onTime
 */
export async function run(job, onTime) {
  const process = new Process(job, RATES.go);
  const { module, sites } = job.artifact;
  // probes.go calls this.
  const algonote = {
    // As in the terminal: a stack grows by copying, and must overflow within the memory limit.
    largestStack: () => Math.min(job.memoryLimit / 4, LARGEST_STACK),
  };
  const stepping = sites && job.recording ? steppingImports(process, job.recording, sites) : {};
  const result = await process.run(
    module,
    { imports: { algonote, stepping }, main: () => process.exports._start(), diagnose: (error) => died(error, process.streams.stderr) },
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
