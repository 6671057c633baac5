// A mock test while it runs: the clock, and a button for each problem.
import { button, element, setText } from "../../figure/dom.js";
import { records } from "../records.js";
import { warning } from "../reports.js";
import { current, timeLeft, update, workspaceOf } from "./exam.js";
import { openSheet } from "./sheet.js";

/**
 * @param {HTMLElement} root
 * @param {import("../types.js").Exam} exam
 * @returns {Promise<void>} settles when the test is over
 */
export function sit(root, exam) {
  const clock = element("strong", { role: "timer", class: "algo-clock" });
  const alert = warning();
  const trouble = warning();
  const boxes = exam.problems.map(() => element("div"));
  /** @type {(() => void)[]} */
  const stops = [];

  /** @param {number} chosen */
  async function open(chosen) {
    for (const [i, box] of boxes.entries()) [box.hidden, tabs[i].ariaPressed] = [i !== chosen, String(i === chosen)];
    alert.textContent = "";
    if (boxes[chosen].hasChildNodes()) return;
    try {
      const workspace = await workspaceOf(exam.problems[chosen]);
      if (boxes[chosen].hasChildNodes()) return;
      boxes[chosen].append(workspace);
      stops.push(openSheet(workspace, exam, exam.problems[chosen]));
    } catch (error) {
      alert.textContent = /** @type {Error} */ (error).message;
    }
  }

  function end() {
    const missing = exam.problems.filter((problem) => !current(exam).answers[problem]).length;
    if (confirm(`${missing ? `제출하지 않은 문제가 ${missing}개 있습니다. ` : ""}시험을 끝낼까요?`)) update(exam, () => ({ isEnded: true }));
  }

  const tabs = exam.problems.map((_, i) => button("", () => open(i)));
  root.replaceChildren(element("div", { class: "algo-bar algo-hall" }, ...tabs, clock, button("시험 끝내기", end)), alert, trouble, ...boxes);
  document.body.classList.add("algo-workspace-page");
  void open(0);

  return new Promise((resolve) => {
    const timer = setInterval(tick, 1000);
    records.addEventListener("change", tick);
    tick();

    function tick() {
      const stored = current(exam);
      const left = timeLeft(stored);
      setText(clock, `남은 시간 ${new Date(left).toISOString().slice(11, 19)}`);
      setText(trouble, records.trouble && `${records.trouble} 시험이 끝날 때까지 이 탭을 닫지 마세요.`);
      for (const [i, tab] of tabs.entries()) setText(tab, `문제 ${i + 1}${stored.answers[exam.problems[i]] ? " (제출함)" : ""}`);
      if (left > 0) return;
      clearInterval(timer);
      records.removeEventListener("change", tick);
      for (const stop of stops) stop();
      document.body.classList.remove("algo-workspace-page");
      resolve();
    }
  });
}
