// Runs a program with a recorder and without, and keeps the recording only if the two runs agree.

/** @import { Program } from "../languages/program.js" */
/** @import { Plan, Recording } from "../languages/recording/types.js" */
/** @import { Limits, Run } from "../languages/types.js" */
/**
 * @typedef {object} Recorded
 * @property {Recording[]} parts The whole run, or its start and its end.
 * @property {Uint8Array} output
 * @property {boolean} isCutShort Whether the last step is one that failed or was stopped.
 * @property {Run} plain The run without a recorder.
 */

/** @type {Plan} */
const PLAN = { from: 0, keep: 100_000, mostSteps: 5_000_000, mostDepth: 2500, stopsAtRepeat: true };
/** Enough to see that a program which the recorder stopped was not about to end. */
const SHORT_TIME_LIMIT = 50;
/** The same for a recursion, in milliseconds by the clock: an endless one takes long to fill a judge's stack. */
const SHORT_PATIENCE = 1500;
const ADVANCING_LOOP = /\bfor\b.*(\bin\b|\brange\b|\([^;]*[^:]:[^:]|begin\()|\b(for|while)\b.*([sS]can|cin|input|[rR]ead|get(line|char)|has[NM])/;

/**
 * @param {Program} program
 * @param {{ source: string, input: string }} subject
 * @param {Partial<Limits> & { signal?: AbortSignal }} limits Of the plain run.
 * @param {Partial<Plan>} [sizes] In place of the usual ones.
 * @returns {Promise<Recorded | { plain: Run, refusal: string }>}
 */
export async function recordRun(program, { source, input }, limits, sizes) {
  const lines = source.split(/\r\n?|\n/);
  const advancingLines = lines.flatMap((text, i) => (ADVANCING_LOOP.test(text) ? [i + 1] : []));
  /** @param {Partial<Plan>} changes */
  const record = (changes) => program.record(input, { ...PLAN, advancingLines, lastLine: lines.length, ...sizes, ...changes }, { signal: limits.signal, outputLimit: limits.outputLimit });
  let stepped = await record({});
  const stopped = stepped.recorded?.stopped;
  const briefly = stopped === "depth" ? { patience: SHORT_PATIENCE } : stopped && { timeLimit: SHORT_TIME_LIMIT };
  const plain = await program.run(input, { ...limits, ...briefly });
  // What repeated was only the part that the recorder watches.
  const stopsAtRepeat = !hasEnded(plain);
  if (stepped.recorded?.repeat && !stopsAtRepeat) stepped = await record({ stopsAtRepeat });

  const { recorded, output } = stepped;
  if (!recorded?.steps.length) return { plain, refusal: stepped.cause ?? "실행한 줄이 없습니다." };
  const differs = { plain, refusal: "한 줄씩 실행한 결과가 그냥 실행한 결과와 다릅니다. 난수나 시각처럼 실행할 때마다 달라지는 값을 쓰면 이렇게 됩니다." };
  if (!agree(stepped, plain)) return differs;
  const whole = { parts: [recorded], output, plain, isCutShort: stepped.status !== "finished" || Boolean(recorded.stopped) };
  if (recorded.steps.length === recorded.total) return whole;

  const half = Math.ceil(recorded.steps.length / 2);
  // The end may hold larger tables than the start, and then fewer of its steps fit.
  for (let keep = half; keep >= 1; ) {
    const again = await record({ from: recorded.total - keep, keep, stopsAtRepeat });
    const end = again.recorded;
    if (!end?.steps.length) break;
    if (!agree(again, stepped) || (!end.stopped && end.total !== recorded.total)) return differs;
    if (end.repeat || end.steps.length === keep) return { ...whole, parts: [{ ...recorded, steps: recorded.steps.slice(0, half) }, end] };
    keep = Math.floor(end.steps.length / 2);
  }
  return { ...whole, isCutShort: false };
}

/**
 * Counts the calls of each function, and keeps no step.
 * @param {Program} program
 * @param {string} input
 * @param {AbortSignal} signal
 * @param {string} [source] The reader's, if the program has more.
 */
export async function countCalls(program, input, signal, source) {
  const { recorded, ...run } = await program.record(input, { ...PLAN, keep: 0, lastLine: source?.split("\n").length }, { signal });
  return { ...run, stopped: recorded?.stopped, functions: recorded?.functions };
}

/** @param {Run & { recorded?: Recording }} run */
function hasEnded({ status, near, recorded }) {
  return !recorded?.stopped && (status === "finished" || status === "crashed" || near !== undefined);
}

/**
 * A run that was stopped, or that died with its output in a buffer, has printed only the start.
 * @param {Run & { recorded?: Recording }} a
 * @param {Run & { recorded?: Recording }} b
 */
function agree(a, b) {
  const [shorter, longer] = a.output.length <= b.output.length ? [a, b] : [b, a];
  if (shorter.output.some((byte, i) => byte !== longer.output[i])) return false;
  const crashed = (/** @type {Run} */ run) => run.status === "crashed" || Boolean(run.near && run.sign);
  if (hasEnded(a) && hasEnded(b) && crashed(a) !== crashed(b)) return false;
  return shorter.output.length === longer.output.length || !hasEnded(shorter) || crashed(shorter);
}
