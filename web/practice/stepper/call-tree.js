// The pane of the call tree.
import { button, element, setText } from "../../figure/dom.js";
import { TreePanel } from "../../figure/tree.js";
import { callText } from "./calls.js";

/** @import { TreeData } from "../../figure/tree-layout.js" */
/** @import { CallNode, Calls } from "./calls.js" */

const [MOST_NODES, MOST_CHILDREN] = [160, 12];
/** Of a deep recursion, this many of the outermost and of the innermost open calls are drawn. */
const ENDS_OF_PATH = 5;
const LOOKS = {
  hit: { symbol: "rect", color: "var(--algo-green)", note: "메모 적중" },
  repeat: { symbol: "triangle", color: "var(--algo-orange)", note: "앞선 호출과 인자가 같습니다" },
};

export class CallTreePane {
  #summary = element("p");
  #growth = element("div");
  #tree;
  node = element("div", { class: "algo-calls", hidden: "" }, this.#summary);

  /**
   * @param {(step: number) => void} goTo
   * @param {() => Promise<Node>} drawGrowth
   */
  constructor(goTo, drawGrowth) {
    this.#tree = new TreePanel((_, step) => goTo(Number(step)), () => {});
    const count = button("입력을 키우며 호출 수 세기", async () => {
      this.#growth.replaceChildren(element("p", { role: "status" }, "호출을 세는 중입니다."));
      const drawn = await drawGrowth().catch((error) => element("p", { class: "algo-error", role: "alert" }, error.message));
      this.#growth.replaceChildren(drawn);
      // A figure is drawn a task after it is added.
      setTimeout(() => this.#growth.scrollIntoView({ block: "nearest" }), 100);
    });
    this.#growth.append(count);
    this.node.append(this.#tree.node, this.#growth);
  }

  /**
   * @param {Calls} calls
   * @param {import("./replay.js").Replay} replay
   * @param {{ isPartial: boolean, isEndless: boolean }} run
   */
  show(calls, replay, { isPartial, isEndless }) {
    setText(this.#summary, (isPartial ? "기록한 이 부분에서 " : "") + calls.summary);
    this.#tree.node.hidden = this.#growth.hidden = calls.nodes.length === 0;
    if (calls.nodes.length === 0) return;
    const root = treeOf(calls, calls.nearest[replay.step.call], replay.at, isEndless);
    this.#tree.show({ title: "호출 트리", chart: { option: { series: [{ data: [root] }] }, height: 300, click: "call" } });
  }
}

/**
 * The open calls, and as many of the others as fit, the outer ones first.
 * @param {Calls} calls
 * @param {CallNode | undefined} current
 * @param {number} step
 * @param {boolean} isEndless
 * @returns {TreeData}
 */
function treeOf({ roots }, current, step, isEndless) {
  /** @type {CallNode[]} */
  const path = [];
  for (let node = current; node; node = node.parent) path[node.depth] = node;
  const isOpen = (/** @type {CallNode} */ node) => path[node.depth] === node;
  /** @type {(name: string, node: CallNode) => TreeData} */
  const omitted = (name, { call }) => ({ name, value: { key: String(call.first) }, symbol: "circle", symbolSize: 4, lineStyle: { type: "dotted" } });

  /** @type {TreeData} */
  const top = { name: "" };
  /** @type {[TreeData, CallNode[], level: number][]} */
  const waiting = [[top, roots, 0]];
  let room = MOST_NODES;
  for (const [parent, children, level] of waiting) {
    const open = children.find(isOpen);
    if (open?.depth === ENDS_OF_PATH && path.length > 2 * ENDS_OF_PATH + 1) {
      const between = omitted(`… ${(path.length - 2 * ENDS_OF_PATH).toLocaleString("ko")}번 더 겹침`, open);
      parent.children = [between];
      waiting.push([between, [path[path.length - ENDS_OF_PATH]], level + 1]);
    } else if (!open && (room <= 0 || level > Math.min(path.length, 2 * ENDS_OF_PATH + 1) + ENDS_OF_PATH)) {
      const isLost = isEndless && children.some(({ call }) => call.last === undefined);
      parent.children = [isLost ? { ...omitted("… 돌아오지 않음", children[0]), symbolSize: 8, itemStyle: { color: "var(--algo-red)" } } : omitted("…", children[0])];
    } else {
      const next = open ? children.indexOf(open) : children.findLastIndex(({ call }) => call.first <= step);
      const first = Math.max(0, Math.min(next - MOST_CHILDREN / 2, children.length - MOST_CHILDREN));
      const shown = children.slice(first, first + MOST_CHILDREN);
      room -= shown.length;
      parent.children = shown.map((node) => {
        const data = dataOf(node, node === current, isOpen(node), step);
        if (node.children.length > 0) waiting.push([data, node.children, level + 1]);
        return data;
      });
      const after = children.length - first - shown.length;
      if (first > 0) parent.children.unshift(omitted(`… ${first.toLocaleString("ko")}번`, children[first - 1]));
      if (after > 0) parent.children.push(omitted(`… ${after.toLocaleString("ko")}번`, children[first + shown.length]));
    }
  }
  return top.children?.length === 1 ? top.children[0] : top;
}

/**
 * @param {CallNode} node
 * @param {boolean} isCurrent
 * @param {boolean} isOpen
 * @param {number} step
 * @returns {TreeData}
 */
function dataOf({ call, again }, isCurrent, isOpen, step) {
  const look = again && LOOKS[again];
  const result = call.result !== undefined && step >= (call.last ?? Infinity) ? ` = ${call.result}` : "";
  const color = isOpen ? "var(--algo-blue)" : (look?.color ?? (call.first > step ? "var(--algo-rule)" : "var(--algo-muted)"));
  return {
    name: callText(call) + result,
    value: { key: String(call.first), note: look?.note },
    symbol: isCurrent ? "diamond" : (look?.symbol ?? (call.first > step ? undefined : "circle")),
    symbolSize: isCurrent ? 14 : 8,
    itemStyle: { color },
    lineStyle: isOpen ? { color: "var(--algo-blue)", width: 2 } : { type: call.first > step ? "dashed" : undefined },
  };
}
