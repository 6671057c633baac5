// The recorded calls as a tree, and which of them were made before.

/** @import { Call, Recording } from "../languages/recording/types.js" */
/**
 * @typedef {object} CallNode
 * @property {Call} call
 * @property {CallNode | undefined} parent
 * @property {CallNode[]} children
 * @property {number} depth
 * @property {"hit" | "repeat"} [again] A hit gave the earlier result without making the earlier calls.
 */

/** A recursion that a failing run is this deep in, with no return, is taken for endless. */
const ENDLESS_DEPTH = 500;

/** @param {Call} call */
export function callText({ name, args }) {
  return `${name}(${args?.join(", ") ?? "…"})`;
}

export class Calls {
  /** @type {CallNode[]} */
  roots = [];
  /** @type {CallNode[]} */
  nodes = [];
  /** @type {(CallNode | undefined)[]} For each recorded call, its own node or that of the nearest caller with one. */
  nearest = [];

  /** @param {Recording} recording */
  constructor({ calls, functions, steps }) {
    const recursive = functions.filter(({ depth }) => depth > 1);
    this.isRecursive = recursive.length > 0;
    // Helpers would hide a recursion's shape.
    this.names = (this.isRecursive ? recursive : functions).map(({ name }) => name).filter((name) => name !== "main");
    for (const call of calls) {
      if (call.first >= steps.length) break;
      const parent = this.nearest[call.parent];
      const node = this.names.includes(call.name) ? { call, parent, children: [], depth: parent ? parent.depth + 1 : 0 } : undefined;
      this.nearest.push(node ?? parent);
      if (!node) continue;
      this.nodes.push(node);
      (parent?.children ?? this.roots).push(node);
    }
    this.#markRepeats();
  }

  get summary() {
    if (this.nodes.length === 0) return "직접 정의한 함수를 부르지 않았습니다.";
    const count = (/** @type {CallNode["again"]} */ again) => this.nodes.filter((node) => node.again === again).length;
    const [hits, repeats] = [count("hit"), count("repeat")];
    const sentences = [`${this.names.join(", ")} 호출은 ${this.nodes.length.toLocaleString("ko")}번입니다.`];
    if (hits) sentences.push(`그중 ${hits.toLocaleString("ko")}번은 메모 적중입니다(초록 네모): 앞서 구한 값을 더 부르지 않고 돌려주었습니다.`);
    if (repeats) sentences.push(`${hits ? "" : "그중 "}${repeats.toLocaleString("ko")}번은 앞선 호출과 인자가 같은데 다시 실행했습니다(주황 세모).`);
    return sentences.join(" ");
  }

  /**
   * The calls that are open at the end, the outermost first, if there are too many.
   * @param {number} lastCall
   */
  runaway(lastCall) {
    const chain = [];
    for (let node = this.nearest[lastCall]; node; node = node.parent) chain.push(node.call);
    return chain.length >= ENDLESS_DEPTH ? chain.reverse() : undefined;
  }

  /** Only where equal arguments are seen to give equal results. A function that gives none works on something else. */
  #markRepeats() {
    /** @type {Map<string, CallNode>} */
    const firsts = new Map();
    const impure = new Set();
    for (const node of this.nodes) {
      const { identity, result, name, isCached, last } = node.call;
      if (isCached) node.again = "hit";
      if (isCached || identity === undefined || last === undefined) continue;
      const first = firsts.get(identity);
      if (result === undefined || (first && first.call.result !== result)) impure.add(name);
      if (first) node.again = first.children.length > 0 && node.children.length === 0 ? "hit" : "repeat";
      else firsts.set(identity, node);
    }
    for (const node of this.nodes) if (impure.has(node.call.name) && !node.call.isCached) node.again = undefined;
  }
}
