// Where a method's jumps go, and the blocks and loops that can stand for them.

/** @import { Code, Instruction } from "../types.js" */
/** @typedef {{ from: number, to: number, isLoop: boolean }} Span The instructions from `from` up to `to`. */
/**
 * @typedef {object} Flow
 * @property {Set<number>} leaders The instructions that are reached other than from the one before, or begin a handler's cover.
 * @property {Map<number, number>} loops By its first instruction, the one after a loop's last jump back.
 * @property {Map<number, number>} skips By the target of jumps forward, the first of them.
 */

const NOWHERE = /** @type {number[]} */ ([]);

/** @param {Instruction} instruction */
export function targetsOf({ op, arg }) {
  if (op === "select") return [arg.otherwise, ...arg.cases.map(([, target]) => target)];
  return op === "jump" ? [arg] : op === "branch" ? [arg.target] : NOWHERE;
}

/**
 * @param {Code} code
 * @returns {Flow}
 */
export function flowOf({ instructions, handlers }) {
  /** @type {Flow} */
  const { leaders, loops, skips } = { leaders: new Set([0]), loops: new Map(), skips: new Map() };
  /** @type {(from: number, target: number) => void} */
  const add = (from, target) => {
    leaders.add(target);
    if (target <= from) loops.set(target, from + 1);
    else skips.set(target, Math.min(skips.get(target) ?? from, from));
  };
  instructions.forEach((instruction, i) => targetsOf(instruction).forEach((target) => add(i, target)));
  for (const { from, to, target } of handlers) {
    add(from, target);
    leaders.add(from).add(to);
  }
  for (const end of loops.values()) leaders.add(end);
  return { leaders, loops, skips };
}

/**
 * Spans that nest, outer ones first, such that each jump leaves a block or repeats a loop. Each begins and ends at a leader.
 * @param {Flow} flow
 * @returns {Span[] | undefined} undefined if a jump enters a loop in its middle
 */
export function spansOf({ leaders, loops, skips }) {
  const spans = Array.from(loops, ([from, to]) => ({ from, to, isLoop: true })).sort((a, b) => b.from - a.from);
  for (const outer of spans) {
    for (const inner of spans) if (inner.from > outer.from && inner.from < outer.to) outer.to = Math.max(outer.to, inner.to);
  }
  for (const [to, first] of [...skips].sort(([a], [b]) => a - b)) {
    if (spans.some((span) => span.isLoop && first < span.from && span.from < to && to < span.to)) return undefined;
    let from = first;
    while (!leaders.has(from)) from--;
    for (const span of spans) if (span.from < from && from < span.to && span.to <= to) from = span.from;
    spans.push({ from, to, isLoop: false });
  }
  return spans.sort((a, b) => a.from - b.from || b.to - a.to || Number(a.isLoop) - Number(b.isLoop));
}
