// The pane of the call stack, the input and the output.
import { button, drawEach, element } from "../../figure/dom.js";
import { callText } from "./calls.js";

/** @import { Timeline } from "./timeline.js" */

const [MOST_FRAMES, MOST_BYTES] = [12, 2000];

/**
 * @param {string} title
 * @param {HTMLElement} content
 */
function section(title, content) {
  for (const [name, value] of Object.entries({ tabindex: "0", role: "group", "aria-label": title })) content.setAttribute(name, value);
  return element("section", {}, element("div", { class: "algo-heading" }, title), content);
}

/** @param {string} text */
const clipped = (text) => element("pre", {}, text.length > MOST_BYTES ? `${text.slice(0, MOST_BYTES)}…` : text);

export class SidePane {
  #stack = element("div", { class: "algo-stack" });
  #stackSection = section("호출 스택", this.#stack);
  #printed = element("pre");
  node = element("div", { class: "algo-side" });
  #output;
  #goToCaller;

  /**
   * @param {import("./stepper.js").Subject} subject
   * @param {(depth: number) => void} goToCaller
   */
  constructor({ input, output, reply }, goToCaller) {
    this.#output = output;
    this.#goToCaller = goToCaller;
    const answer = reply.expected === undefined ? [] : [section("정답", clipped(reply.expected))];
    this.node.append(this.#stackSection, section(reply.call ? "디버깅 출력" : "지금까지의 출력", this.#printed), ...answer, section(reply.call ? "호출" : "입력", clipped(input)));
  }

  /** @param {Timeline} timeline */
  show(timeline) {
    const { stack, step, recording, at } = timeline.replay;
    this.#stackSection.hidden = recording.calls.length === 0;
    const frames = stack.slice(0, MOST_FRAMES).map((call, depth) => ({ text: callText(call), line: depth ? stack[depth - 1].from : step.line, depth }));
    if (stack.length > MOST_FRAMES) frames.push({ text: `… ${(stack.length - MOST_FRAMES).toLocaleString("ko")}개 더`, line: stack[MOST_FRAMES - 1].from, depth: MOST_FRAMES });
    drawEach(this.#stack, frames, ({ text, line, depth }) => {
      const frame = button(text, () => this.#goToCaller(depth), { title: "이 호출이 다음 호출을 부른 곳으로 가기" });
      frame.append(element("small", {}, ` ${line}번째 줄`));
      return frame;
    });

    const start = Math.max(0, step.printed - MOST_BYTES);
    const fresh = Math.max(start, timeline.position === 0 ? 0 : at === 0 ? step.printed : timeline.stepAt(timeline.position - 1).printed);
    const text = (/** @type {number} */ from, /** @type {number} */ to) => new TextDecoder().decode(this.#output.subarray(from, to));
    this.#printed.replaceChildren(start > 0 ? "…" : "", text(start, Math.min(fresh, step.printed)), element("mark", {}, text(fresh, step.printed)));
  }

  reveal() {
    this.#printed.scrollTop = this.#printed.scrollHeight;
  }
}
