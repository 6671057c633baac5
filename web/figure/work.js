// The sign that a figure is waiting for something long.
import { button, element, setText } from "./dom.js";

const PHASES = { loading: "불러오는 중", installing: "처음 한 번, 그림 엔진을 빌드하는 중", building: "셀을 빌드하는 중", working: "계산 중" };

export class WorkSign {
  #label = element("span", { role: "status" });
  #progress = element("progress", { "aria-label": "진행률" });
  node = element("div", { class: "algo-work", hidden: "" }, this.#label, this.#progress);

  /** @param {() => void} stop */
  constructor(stop) {
    this.node.append(button("그만두기", stop));
  }

  /** @type {import("./view.js").Report} */
  show = (work) => {
    this.node.hidden = !work;
    setText(this.#label, work ? PHASES[work.phase] : "");
    if (work?.done === undefined) this.#progress.removeAttribute("value");
    else this.#progress.value = work.done;
  };
}
