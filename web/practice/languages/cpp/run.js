// Runs a built C++ program, and names the cause if it dies.
import { NO_MEMORY, Stop } from "../worker/endings.js";
import { Process } from "../worker/process.js";
import { RATES } from "../worker/rates.js";
import { checkImports } from "./checks.js";
import { STACK_BYTES } from "./commands.js";
import { readArguments } from "./signatures.js";
import { CALLS_PER_STACK } from "./wrappers.js";

/** @import { Job, Outcome } from "../types.js" */
/**
 * @typedef {object} Executable
 * @property {WebAssembly.Module} module
 * @property {import("./signatures.js").OwnFunction[]} recorded
 * @property {boolean} chainsStacks
 * @property {boolean} catches Whether the source has a catch.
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
export function run(job, onTime) {
  const { module, recorded, chainsStacks, catches } = job.artifact;
  const process = new Process(job, RATES.cpp);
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
    ...checkImports(process),
    ...recordingImports(process, recorded),
    hop: chainsStacks ? new Suspending(hop) : hop,
    thrown: (/** @type {number} */ type) => stop(thrown(process.text(type), catches)),
    noMemory: () => stop(NO_MEMORY),
  };
  return process.run(
    module,
    { imports: { algonote }, main: () => call("_start"), diagnose: (error) => trapped(error, process, catches) },
    onTime,
  );
}

/**
 * @param {Process} process
 * @param {Executable["recorded"]} recorded
 */
function recordingImports(process, recorded) {
  const { recorder } = process;
  /** @type {(bigint | number)[]} */
  let values = [];
  /** @param {bigint | number} value */
  const note = (value) => void (recorder.wantsEvents && values.push(value));
  return {
    integer: note,
    real: note,
    /** @param {number} callee */
    enter(callee) {
      recorder.enter(recorded[callee].name, readArguments(recorded[callee], values, process.view));
      values = [];
    },
    leave: () => recorder.leave(values.pop()?.toString()),
  };
}

/**
 * @param {string} type The exception's, mangled or not.
 * @param {boolean} catches
 * @returns {Outcome}
 */
function thrown(type, catches) {
  if (catches) return { status: "unjudged", cause: "브라우저에서는 C++ 예외를 catch할 수 없어서 여기서는 채점할 수 없습니다." };
  if (type.includes("bad_alloc")) return NO_MEMORY;
  const name = /[a-z]+(_[a-z]+)+/.exec(type)?.[0];
  return { status: "crashed", cause: `잡지 않은 예외${name ? `(${name})` : ""}로 끝났습니다.` };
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
  const assertion = /Assertion failed: .*\(main\.cpp: .*: (\d+)\)/.exec(stderr);
  if (assertion) return { status: "crashed", cause: "assert의 조건이 거짓입니다.", line: Number(assertion[1]) };
  const stackLeft = process.exports.__stack_pointer.value;
  if (stackLeft < 4096 || stackLeft > STACK_BYTES) return { status: "crashed", sign: "stack overflow", spent: true };
  if (/by zero/i.test(error.message)) return { status: "crashed", sign: "divide by zero" };
  if (/out of bounds/i.test(error.message)) return { status: "crashed", cause: "잘못된 메모리에 접근했습니다. 인덱스의 범위와 재귀의 기저 조건을 확인해 보세요." };
  return { status: "crashed", cause: `프로그램이 비정상적으로 끝났습니다. (${error.message})` };
}
