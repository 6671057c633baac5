// The one player of every figure that has steps.
import { button, element, labelled, setText } from "./dom.js";
import { numberBox } from "./typing.js";

/**
 * Where a button leads. It is worked out late, as a value typed just before may change both numbers.
 * @typedef {(step: number, last: number) => number} Move
 */

/** @type {Record<"first" | "back" | "next" | "end" | "stay" | "onward", Move>} */
const MOVES = {
  first: () => 0,
  back: (step) => Math.max(0, step - 1),
  next: (step, last) => Math.min(last, step + 1),
  end: (_, last) => last,
  stay: (step) => step,
  onward: (step, last) => (step < last ? step + 1 : 0),
};

const SPEEDS = [0.5, 1, 2, 4, 16];
const STEP_MS = 900;

export class Player {
  isPlaying = false;
  #send;
  #sendGuess;
  #step = 0;
  #last = 0;
  #isAsking = false;
  #skipsQuestions = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;

  #toggle = button("재생", () => this.#playOrPause(), { class: "algo-play", title: "Space" });
  #scrub = element("input", { type: "range", name: "step", min: 0, "aria-label": "단계" });
  #box = numberBox({ name: "step", "aria-label": "단계 직접 입력" }, (text) => this.#pick(text));
  #total = element("span");
  #speed = element("select", { name: "speed" }, ...SPEEDS.map((value) => element("option", { value }, `${value}배`)));

  node = element(
    "div",
    { class: "algo-player", role: "group", "aria-label": "재생기" },
    element(
      "div",
      { class: "algo-moves" },
      button("처음", () => this.#jump(MOVES.first), { title: "Home" }),
      button("이전", () => this.#jump(MOVES.back), { title: "←" }),
      this.#toggle,
      button("다음", () => this.#next(), { title: "→" }),
      button("끝", () => this.#jump(MOVES.end), { title: "End" }),
    ),
    this.#scrub,
    element("div", {}, this.#box.node, this.#total, labelled("속도", this.#speed)),
  );

  /**
   * @param {(change: import("./queue.js").Change) => void} send
   * @param {() => boolean} sendGuess sends a guess that was typed without Enter, if there is one
   */
  constructor(send, sendGuess) {
    this.#send = send;
    this.#sendGuess = sendGuess;
    this.#speed.value = "1";
    this.#scrub.addEventListener("input", () => this.#pick(this.#scrub.value));
  }

  /** @returns {boolean} */
  get takesKeys() {
    return this.#last > 0;
  }

  /**
   * @param {import("./view.js").View} view
   * @param {boolean} isAhead whether the reader has asked for another step since
   */
  show({ lastStep = 0, params = {}, question }, isAhead) {
    this.#isAsking = question?.open ?? false;
    this.#last = lastStep;
    this.node.hidden = lastStep === 0;
    this.#scrub.max = String(lastStep);
    setText(this.#total, `/ ${lastStep.toLocaleString("ko")}`);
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
    if (this.#step >= this.#last || (this.#isAsking && !this.#skipsQuestions)) this.pause();
    if (this.isPlaying) this.#timer = setTimeout(() => this.#play(MOVES.next), STEP_MS / Number(this.#speed.value));
  }

  pause() {
    clearTimeout(this.#timer);
    this.isPlaying = false;
    setText(this.#toggle, "재생");
  }

  /** @param {KeyboardEvent} event */
  handleKey(event) {
    /** @type {Record<string, () => void>} */
    const actions = {
      " ": () => this.#playOrPause(),
      ArrowLeft: () => this.#jump(MOVES.back),
      ArrowRight: () => this.#next(),
      Home: () => this.#jump(MOVES.first),
      End: () => this.#jump(MOVES.end),
    };
    const action = actions[event.key];
    if (!action) return;
    event.preventDefault();
    action();
  }

  /** Plays to the end without stopping to ask. */
  playThrough() {
    this.#start(true);
    this.carryOn();
  }

  #playOrPause() {
    if (this.isPlaying) return this.pause();
    if (this.#sendGuess()) return;
    this.#start(this.#isAsking);
    this.#play(this.#isAsking ? MOVES.stay : MOVES.onward);
  }

  /** @param {boolean} skipsQuestions */
  #start(skipsQuestions) {
    this.isPlaying = true;
    this.#toggle.textContent = "정지";
    this.#skipsQuestions = skipsQuestions;
  }

  // After a guess it stays, or the reader would never see whether it was right.
  #next() {
    if (!this.#sendGuess()) this.#jump(MOVES.next);
  }

  /** @param {Move} move */
  #play(move) {
    this.#send({ event: this.#skipsQuestions ? "reveal" : "step", move });
  }

  /** @param {Move} move */
  #jump(move) {
    this.pause();
    this.#send({ event: "step", move });
  }

  /** @param {string} value */
  #pick(value) {
    this.pause();
    this.#send({ event: "step", value, replaceable: true });
  }
}
