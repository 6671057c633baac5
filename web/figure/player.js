// The one player of every figure that has steps.
import { numberBox } from "./controls.js";
import { button, element, labelled } from "./dom.js";

const SPEEDS = [0.5, 1, 2, 4, 16];
const STEP_MS = 900;

export class Player {
  isPlaying = false;
  #send;
  #step = 0;
  #last = 0;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;

  #toggle = button("재생", () => this.#playOrPause(), { class: "algo-play", title: "Space" });
  #scrub = element("input", { type: "range", name: "step", min: 0, "aria-label": "단계" });
  #box = numberBox({ name: "step", "aria-label": "단계 직접 입력" }, (text) => {
    this.pause();
    this.#send(text);
  });
  #total = element("span");
  #speed = element("select", { name: "speed" }, ...SPEEDS.map((value) => element("option", { value }, `${value}배`)));

  node = element(
    "div",
    { class: "algo-player", role: "group", "aria-label": "재생기" },
    element(
      "div",
      {},
      button("처음", () => this.#jump(0), { title: "Home" }),
      button("이전", () => this.#jump(this.#step - 1), { title: "←" }),
      this.#toggle,
      button("다음", () => this.#jump(this.#step + 1), { title: "→" }),
      button("끝", () => this.#jump(this.#last), { title: "End" }),
    ),
    this.#scrub,
    element("div", {}, this.#box.node, this.#total, labelled("속도", this.#speed)),
  );

  /** @param {(step: string) => void} send */
  constructor(send) {
    this.#send = send;
    this.#speed.value = "1";
    this.#scrub.addEventListener("input", () => this.#jump(this.#scrub.valueAsNumber));
  }

  /**
   * @param {import("./view.js").View} view
   * @param {boolean} isAhead whether the reader has asked for another step since
   */
  show({ lastStep = 0, params = {} }, isAhead) {
    this.#last = lastStep;
    this.node.hidden = lastStep === 0;
    this.#scrub.max = String(lastStep);
    this.#total.textContent = `/ ${lastStep.toLocaleString("ko")}`;
    // A box that grew with the step would resize the slider in mid-drag.
    this.#box.node.style.minWidth = `${String(lastStep).length + 3}ch`;
    if (isAhead) return;
    this.#step = Number(params.step ?? 0);
    this.#scrub.valueAsNumber = this.#step;
    this.#box.show(String(this.#step));
  }

  /** Schedules the next step. The figure calls it once it has drawn, so steps never pile up. */
  carryOn() {
    clearTimeout(this.#timer);
    if (this.#step >= this.#last) this.pause();
    if (this.isPlaying) this.#timer = setTimeout(() => this.#go(this.#step + 1), STEP_MS / Number(this.#speed.value));
  }

  pause() {
    clearTimeout(this.#timer);
    this.isPlaying = false;
    this.#toggle.textContent = "재생";
  }

  /** @param {KeyboardEvent} event */
  handleKey(event) {
    const target = /** @type {Element} */ (event.target);
    const usedByTarget = event.key === " " ? "button, summary, select, textarea, input:not([type=range])" : "input, select, textarea, .algo-scroll";
    if (!this.#last || event.defaultPrevented || target.matches(usedByTarget)) return;
    /** @type {Record<string, () => void>} */
    const actions = {
      " ": () => this.#playOrPause(),
      ArrowLeft: () => this.#jump(this.#step - 1),
      ArrowRight: () => this.#jump(this.#step + 1),
      Home: () => this.#jump(0),
      End: () => this.#jump(this.#last),
    };
    const action = actions[event.key];
    if (!action) return;
    event.preventDefault();
    action();
  }

  #playOrPause() {
    if (this.isPlaying) return this.pause();
    this.isPlaying = true;
    this.#toggle.textContent = "정지";
    this.#go(this.#step < this.#last ? this.#step + 1 : 0);
  }

  /** @param {number} step */
  #jump(step) {
    this.pause();
    this.#go(step);
  }

  /** @param {number} step */
  #go(step) {
    this.#step = Math.max(0, Math.min(this.#last, step));
    this.#send(String(this.#step));
  }
}
