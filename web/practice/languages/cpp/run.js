// Runs a built C++ program, and names the cause if it dies.
import { NO_MEMORY, Stop, unjudged } from "../worker/endings.js";
import { Process } from "../worker/process.js";
import { RATES } from "../worker/rates.js";
import { Checks, UNSET } from "./checks.js";
import { STACK_BYTES } from "./commands.js";
import { steppingImports } from "./containers.js";
import { CALLS_PER_STACK } from "./wrappers.js";

/** @import { Job, Outcome, Result } from "../types.js" */
/**
 * @typedef {object} Executable
 * @property {WebAssembly.Module} module
 * @property {import("../recording/probes.js").Sites} [sites] Of a build that is stepped.
 * @property {boolean} chainsStacks
 * @property {boolean} catches Whether the source has a catch.
 * @property {boolean} explains Whether it looks for the cause of a rejection.
 */

/** Several times what the largest input needs; deeper recursion is taken for endless. */
const DEEPEST_CALL = 6_000_000;

/** JavaScript Promise Integration, which gives each `promising` call a stack of its own. */
const { Suspending, promising } = /** @type {any} */ (WebAssembly);
export const canChainStacks = Boolean(Suspending);

/**
 * @param {Job<Executable>} job
 * @param {(time: number) => void} onTime
 */
export async function run(job, onTime) {
  const result = await runOnce(job, onTime, false);
  if (!job.artifact.explains || !["finished", "crashed", "flooded"].includes(result.status)) return result;
  // The library reads memory unchecked, so see whether what fills unset variables mattered.
  const other = await runOnce(job, onTime, true);
  // What the clock stopped shows no difference.
  if (other.isLate) return { ...result, isLate: true };
  /** @param {Result} run */
  const summary = ({ status, explanation, output }) => [status, explanation?.sign, new TextDecoder().decode(output)].join();
  return summary(result) === summary(other) || other.needs ? result : { ...result, explanation: UNSET };
}

/**
 * @param {Job<Executable>} job
 * @param {(time: number) => void} onTime
 * @param {boolean} fillsZeros
 * @returns {Promise<Result>}
 */
async function runOnce(job, onTime, fillsZeros) {
  const { module, sites, chainsStacks, catches, explains } = job.artifact;
  const process = new Process(job, RATES.cpp);
  const checks = new Checks(process, explains);
  /** @param {string} name */
  const call = (name) => (chainsStacks ? promising(process.exports[name]) : process.exports[name])();

  let stacks = 0;
  /** @param {number} callee */
  const hop = async (callee) => {
    if (++stacks * CALLS_PER_STACK > DEEPEST_CALL) throw new Stop({ status: "crashed", sign: "stack overflow", spent: true });
    // Once suspended, the caller takes none of JavaScript's stack.
    await null;
    await call(String(callee));
    stacks--;
  };
  /** @type {(outcome: Outcome) => never} */
  const stop = (outcome) => {
    throw new Stop(outcome);
  };
  const algonote = {
    ...checks.imports,
    hop: chainsStacks ? new Suspending(hop) : hop,
    thrown: (/** @type {number} */ type) => stop(thrown(process.text(type), catches)),
    noMemory: () => stop(NO_MEMORY),
  };
  const stepping = sites && job.recording ? steppingImports(process, job.recording, sites) : {};
  const main = () => {
    if (fillsZeros) process.exports.fillZeros();
    return call("_start");
  };
  const result = await process.run(module, { imports: { algonote, stepping }, main, diagnose: (error) => trapped(error, process, catches) }, onTime);
  if (!process.exports) return result;
  // The terminal gives the stack half of the memory limit.
  const isPastStack = STACK_BYTES - process.exports.lowestStack.value > job.memoryLimit / 2;
  if (isPastStack && result.status === "finished") return { ...result, status: "crashed", sign: "stack overflow" };
  if (result.status === "crashed" && !result.sign?.startsWith("exit")) result.line ??= checks.line;
  if (explains) result.explanation ??= checks.suspicion();
  return result;
}

/**
 * @param {string} type The exception's, mangled or not.
 * @param {boolean} catches
 * @returns {Outcome}
 */
function thrown(type, catches) {
  if (catches) return unjudged("브라우저에서는 C++ 예외를 catch할 수 없어서");
  if (type.includes("bad_alloc")) return NO_MEMORY;
  return { status: "crashed", sign: `uncaught exception ${/[a-z]+(_[a-z]+)+/.exec(type)?.[0] ?? ""}` };
}

/**
 * @param {unknown} error
 * @param {Process} process
 * @param {boolean} catches
 * @returns {Outcome | undefined}
 */
function trapped(error, process, catches) {
  if (!(error instanceof WebAssembly.RuntimeError)) return undefined;
  const { stderr } = process.streams;
  const exception = /(\w+) was thrown in -fno-exceptions mode/.exec(stderr);
  if (exception) return thrown(exception[1], catches);
  const stackLeft = process.exports.__stack_pointer.value;
  if (stackLeft < 4096 || stackLeft > STACK_BYTES) return { status: "crashed", sign: "stack overflow", spent: true };
  return { status: "crashed", sign: /unreachable/i.test(error.message) ? "aborted" : error.message };
}
