// The entry of today.js: the front page's offer to start a plan, or to go on with today's lesson and reviews.
import { button, element } from "../figure/dom.js";
import { daysOf } from "./plans.js";
import { catalogue, problemLink, progress } from "./progress.js";
import { records } from "./records.js";
import { warning } from "./reports.js";
import { dayOf } from "./schedule.js";
import { onSite } from "./site.js";

/** @import { Listed } from "./types.js" */

const root = /** @type {HTMLElement} */ (document.querySelector(".book-today"));
const start = [...root.querySelectorAll("a")];

/** @param {Listed[]} listed */
function oneWeek(listed) {
  const rows = /** @type {HTMLTableRowElement[]} */ ([...document.querySelectorAll(".book-week tbody tr")]);
  return rows.map(({ cells: [, lessons, problems] }) => ({
    lessons: [...lessons.querySelectorAll("a")].map((link) => ({ title: link.text, address: link.href })),
    problems: (problems.textContent?.match(/\d+/g) ?? []).filter((number) => listed.some(({ name }) => name === number)),
  }));
}

/** @param {...(Node | string)} parts */
const line = (...parts) => element("div", { class: "algo-bar" }, ...parts);

/** @param {number} weeks 0 for no plan */
function choose(weeks) {
  records.setEntry("plans", { id: "plan", time: Date.now(), weeks });
  /** @type {HTMLElement | null} */ (root.querySelector("a"))?.focus();
}

/** @param {Listed[]} listed */
function show(listed) {
  const stateOf = progress();
  const due = listed.filter(({ name }) => stateOf(name).isDue);
  const reviews = due.length ? [element("a", { href: onSite("practice/review.html").href }, `오늘 다시 풀 문제 ${due.length}개`)] : [];
  const trouble = warning(records.trouble);
  const plan = records.entry("plans", "plan");
  if (!plan?.weeks) {
    const plans = [1, 4, 8].map((weeks) => button(`${weeks}주`, () => choose(weeks)));
    return root.replaceChildren(line(...start, ...reviews, element("span", { class: "algo-plans" }, "계획 세우기: ", ...plans)), trouble);
  }
  const days = plan.weeks === 1 ? oneWeek(listed) : daysOf(listed, plan.weeks);
  // A day that was missed is not skipped.
  const next = days.findIndex(({ problems }) => problems.some((name) => !stateOf(name).solved.length));
  const calendar = `${plan.weeks}주 계획을 세운 지 ${dayOf(Date.now()) - dayOf(plan.time) + 1}일째`;
  const change = button("계획 바꾸기", () => choose(0), { class: "algo-plans" });
  if (next < 0) {
    const mock = element("a", { href: onSite("practice/mock.html").href }, "모의고사 보기");
    return root.replaceChildren(line(mock, ...reviews, `${calendar}, 계획의 문제를 모두 풀었습니다.`, change), trouble);
  }
  const { lessons, problems } = days[next];
  const titled = problems.map((name) => problemLink(name, `${stateOf(name).solved.length ? "✓ " : ""}${listed.find((each) => each.name === name)?.title}`));
  root.replaceChildren(
    line(...lessons.map(({ title, address }, i) => element("a", { href: new URL(address, onSite("")).href }, i ? title : `이어서 하기: ${title}`)), ...reviews, change),
    line(element("span", { class: "algo-note" }, `${calendar}, ${days.length}일 분량 중 ${next + 1}번째의 문제:`), ...titled),
    trouble,
  );
}

// Without the list, the page's own links remain.
catalogue().then((listed) => {
  show(listed);
  records.addEventListener("change", () => show(listed));
}, console.warn);
