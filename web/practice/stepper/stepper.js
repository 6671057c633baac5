// The figure of 「한 줄씩 보기」: a player over a recorded run, and the panes that show its current step.
import { button, element, setText } from "../../figure/dom.js";
import { routeKeys } from "../../figure/keys.js";
import { Player } from "../../figure/player.js";
import { commitBeforeButtons } from "../../figure/typing.js";
import { CallTreePane } from "./call-tree.js";
import { Calls, callText } from "./calls.js";
import { Effects } from "./effects.js";
import { landmarksOf, summaryOf } from "./landmarks.js";
import { groupsOf } from "./scope.js";
import { Shapes } from "./shapes.js";
import { SidePane } from "./side.js";
import { SourcePane } from "./source.js";
import { Timeline } from "./timeline.js";
import { Usage } from "./usage.js";
import { VariablesPane } from "./variables.js";

/** @import { Language, Reply } from "../types.js" */
/** @typedef {import("./record.js").Recorded & { language: Language, source: string, input: string, reply: Reply }} Subject */
/** @typedef {{ label: string, what: string, find: (direction: number, from?: number) => number | undefined, part?: unknown }} Followed A line or a cell. */

const MOST_TOLD = 4;
const HINT = "코드의 줄을 누르면 그 줄을 지나는 곳으로, 값을 누르면 그 값이 바뀌는 곳으로 갑니다.";

export class Stepper {
  node = element("div", { class: "algo-figure algo-stepper", "data-state": "ready", role: "group", "aria-label": "한 줄씩 보기" });
  #language;
  #lines;
  #timeline;
  #usage;
  #calls;
  #landmarks;
  #source;
  #side;
  #tree;
  #variables = new VariablesPane((label, path) => this.#follow({ label, what: "바뀌는 곳", find: (direction, from) => this.#timeline.changeOf(path, direction, from), part: this.#timeline.part }));
  #player = new Player(({ move, value }) => this.#goTo(move ? move(this.#timeline.position, this.#timeline.length - 1) : Number(value?.replaceAll(",", ""))), () => false);
  #over = button("호출 건너뛰기", () => this.#jump(this.#timeline.over()));
  #out = button("호출에서 나가기", () => this.#jump(this.#timeline.out()));
  #caption = element("div", { class: "algo-caption", role: "status", tabindex: 0 });
  #following = element("div", { class: "algo-following" }, HINT);
  #tabs = ["변수", "호출 트리"].map((name, i) => button(name, () => this.#openTab(i), { "aria-pressed": String(i === 0) }));
  /** @type {Followed | undefined} */
  #followed;

  /**
   * @param {Subject} subject
   * @param {() => Promise<Node>} drawGrowth
   */
  constructor(subject, drawGrowth) {
    const { parts, language } = subject;
    const source = subject.source.replace(/\r\n?/g, "\n");
    const timeline = (this.#timeline = new Timeline(parts));
    this.#language = language;
    this.#lines = source.split("\n");
    this.#usage = new Usage(source);
    this.#calls = parts.map((recording) => new Calls(recording));
    this.#landmarks = landmarksOf(subject, timeline, this.#calls[parts.length - 1]);
    const visited = new Set(parts.flatMap(({ steps }) => steps.map(({ line }) => line)));
    this.#source = new SourcePane(source, language, visited, (line) => this.#follow({ label: `${line}번째 줄`, what: "지나는 곳", find: (direction, from) => timeline.passOf(line, direction, from) }));
    this.#side = new SidePane(subject, (depth) => depth > 0 && this.#jump(timeline.part.start + Math.max(0, timeline.replay.stack[depth - 1].first - 1)));
    this.#tree = new CallTreePane((step) => this.#jump(timeline.part.start + step), drawGrowth);

    const landmarks = this.#landmarks.map(({ name, position, showsTree }) => {
      const go = () => (this.#jump(position), this.#openTab(showsTree ? 1 : 0));
      return button(name, go, { class: "algo-landmark" });
    });
    const hasCalls = this.#calls.some(({ nodes }) => nodes.length > 0);
    this.#over.hidden = this.#out.hidden = this.#tabs[1].hidden = !hasCalls;
    const state = element("div", { class: "algo-state" }, element("div", { class: "algo-tabs" }, ...this.#tabs, legend()), this.#variables.node, this.#tree.node);
    this.node.append(
      element("div", { class: "algo-jumps" }, element("span", { class: "algo-title" }, summaryOf(subject, timeline)), ...landmarks),
      element("div", { class: "algo-steering" }, this.#player.node, element("div", { class: "algo-jumps" }, this.#over, this.#out)),
      this.#caption,
      element("div", { class: "algo-views" }, this.#source.node, state, this.#side.node),
      this.#following,
    );
    routeKeys(this.node, [this.#player]);
    commitBeforeButtons(this.node);
    this.#draw();
    // It has no size until the panel shows it.
    new ResizeObserver(() => this.#reveal()).observe(this.#source.node);
  }

  /** @param {number} tab */
  #openTab(tab) {
    for (const [i, pane] of [this.#variables, this.#tree].entries()) {
      pane.node.hidden = i !== tab;
      this.#tabs[i].ariaPressed = String(i === tab);
    }
    this.#draw();
  }

  /**
   * Goes to the next place of a line or a cell, or else to its last, and offers the others.
   * @param {Followed} followed
   */
  #follow(followed) {
    const { label, what, find } = (this.#followed = followed);
    const answer = element("span", { role: "status" });
    /** @type {(target: number | undefined, otherwise: string) => void} */
    const go = (target, otherwise) => (setText(answer, target === undefined ? otherwise : ""), this.#jump(target));
    this.#following.replaceChildren(
      element("b", {}, label),
      button(`◀ 앞서 ${what}`, () => go(find(-1), "더 앞에는 없습니다.")),
      button(`뒤에 ${what} ▶`, () => go(find(1), "더 뒤에는 없습니다.")),
      answer,
    );
    go(find(1) ?? find(-1, this.#timeline.position + 1), `기록에는 ${what}이 없습니다.`);
  }

  /** @param {number | undefined} position */
  #jump(position) {
    this.#player.pause();
    this.#goTo(position ?? this.#timeline.position);
  }

  /** @param {number} position */
  #goTo(position) {
    if (Number.isInteger(position)) this.#timeline.seek(position);
    const hadFocus = this.node.contains(document.activeElement);
    this.#draw();
    // The button that had it may have been drawn anew, and the arrow keys must go on working.
    if (hadFocus && !this.node.contains(document.activeElement)) this.node.focus({ preventScroll: true });
    if (this.node.checkVisibility?.() ?? this.node.isConnected) this.#player.carryOn();
    else this.#player.pause();
  }

  #draw() {
    const timeline = this.#timeline;
    const { replay, part, position } = timeline;
    // A cell is known only within one part of a run.
    if (this.#followed?.part && this.#followed.part !== part) this.#following.replaceChildren(HINT);
    const groups = groupsOf(replay, this.#usage);
    const effects = new Effects(replay, groups, this.#lines[replay.step.line - 1] ?? "", this.#language === "python");
    this.#player.show({ version: 1, title: "", caption: "", panels: [], lastStep: timeline.length - 1, params: { step: String(position) } }, false);
    this.#source.show(replay.step.line);
    this.#side.show(timeline);
    this.#out.ariaDisabled = String(replay.step.call < 0);
    this.#caption.ariaLive = this.#player.isPlaying ? "off" : "polite";
    this.#caption.replaceChildren(...this.#tell(effects));
    if (this.#tree.node.hidden) {
      const shapes = new Shapes(replay, this.#usage, effects, groups);
      this.#variables.show(groups.map(({ title, variables }) => ({ title, shapes: variables.map((variable) => shapes.of(variable)) })));
    } else {
      const run = { isPartial: timeline.parts.length > 1, isEndless: this.#landmarks.some(({ showsTree }) => showsTree) };
      this.#tree.show(this.#calls[timeline.parts.indexOf(part)], replay, run);
    }
    this.#reveal();
  }

  #reveal() {
    for (const pane of [this.#source, this.#variables, this.#side]) pane.reveal();
  }

  /**
   * @param {Effects} effects
   * @returns {HTMLElement[]}
   */
  #tell({ writes, reads, strays }) {
    const { replay, part, position } = this.#timeline;
    const { step, at, recording } = replay;
    const [call, previous] = [recording.calls[step.call], recording.calls[recording.steps[at - 1]?.call]];
    const isEntering = call?.first === at && call.args !== undefined;
    /** @type {(call: import("../languages/recording/types.js").Call) => string} */
    const returned = (call) => `${callText(call)} ${call.result === undefined ? "끝남" : `→ ${call.result} 반환`}`;
    /** @type {(kind: string, texts: Iterable<string | false | undefined>, title?: string) => HTMLElement[]} */
    const phrase = (kind, texts, title = "") => {
      const all = [...texts].filter(Boolean);
      return all.length ? [element("span", { "data-kind": kind }, title + all.slice(0, MOST_TOLD).join(", ") + (all.length > MOST_TOLD ? " 등" : ""))] : [];
    };
    return [
      element("b", {}, `${step.line}번째 줄`),
      ...phrase("note", [at === 0 && part.skipped > 0 && `여기까지 ${part.skipped.toLocaleString("ko")}단계는 기록하지 않았습니다.`]),
      ...phrase("stray", [[...strays].slice(0, MOST_TOLD).join(" ")]),
      ...phrase("stray", this.#landmarks.filter((landmark) => landmark.position === position).map(({ says }) => says)),
      ...phrase("call", [isEntering && `${callText(call)} 호출`, this.#timeline.isResuming(position) && returned(previous)]),
      ...phrase("written", isEntering || (at === 0 && part.skipped > 0) ? [] : writes, "쓴 값: "),
      ...phrase("read", reads, "읽은 칸: "),
      ...phrase("call", [call?.last === at && returned(call)]),
    ];
  }
}

function legend() {
  return element("small", { class: "algo-legend" }, element("span", { class: "algo-box", "data-mark": "written" }, "쓴 칸"), element("span", { class: "algo-box", "data-mark": "read" }, "읽은 칸"));
}
