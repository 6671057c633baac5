// The boxes that say how an attempt ended. A program's text only ever becomes text nodes.
import { element } from "../figure/dom.js";

const LONGEST_SHOWN = 20_000;

/**
 * @param {"good" | "bad" | "plain"} tone
 * @param {string} title
 * @param {...Node} content
 * @returns {HTMLElement}
 */
export function report(tone, title, ...content) {
  const mark = { good: "✓ ", bad: "✗ ", plain: "" }[tone];
  return element("div", { class: "algo-report", "data-tone": tone }, element("p", {}, element("strong", {}, mark + title)), ...content);
}

/** @param {string} verdict */
export function toneOf(verdict) {
  return verdict === "accepted" ? "good" : verdict === "unjudged" ? "plain" : "bad";
}

/** @param {string} [text] an empty one is out of sight until it is given some */
export function warning(text = "") {
  return element("p", { class: "algo-alert", role: "alert" }, text);
}

/** @param {string} text */
export function note(text) {
  return element("p", { class: "algo-note" }, text);
}

/**
 * @param {string} [markup] as the grader writes it for a notebook, which algonote.js then draws
 * @returns {Node}
 */
export function figure(markup = "") {
  const template = element("template");
  template.innerHTML = markup;
  return template.content.children[0];
}

/**
 * @param {string} label
 * @param {string} text
 */
export function listing(label, text) {
  const shown = text.length > LONGEST_SHOWN ? `${text.slice(0, LONGEST_SHOWN)}\n… (뒤는 생략)` : text;
  return element("div", {}, element("p", {}, element("strong", {}, label)), element("pre", { tabindex: 0 }, shown || (label === "입력" ? "(없음)" : "(출력 없음)")));
}

/**
 * @param {string | undefined} text
 * @param {number} [line]
 * @returns {HTMLElement[]}
 */
function cause(text, line) {
  return text ? [element("p", {}, line ? `${line}번째 줄: ${text}` : text)] : [];
}

/** @param {{ message?: string, line?: number, advice?: string }} refusal */
export function compilerReport({ message, line, advice }) {
  return report("bad", "컴파일 에러", ...cause(line ? `${line}번째 줄을 살펴보세요.` : advice), ...(message ? [listing("컴파일러의 메시지", message)] : []));
}

/**
 * @param {string[]} [scores] a function's accuracy and efficiency
 * @returns {HTMLElement[]}
 */
export function scoreList(scores) {
  return scores ? [element("ul", { class: "algo-scores" }, ...scores.map((score) => element("li", {}, String(score))))] : [];
}

/** @param {number} milliseconds */
export function seconds(milliseconds) {
  return `${Math.max(0.01, Number((milliseconds / 1000).toFixed(2)))}초`;
}

/**
 * @param {import("./languages/types.js").Run} run
 * @param {import("./types.js").Reply} reply
 * @param {Partial<import("./languages/types.js").Limits>} limits
 */
export function runReport(run, reply, { timeLimit, memoryLimit = 0 }) {
  const { call } = reply;
  const asides = [["디버깅 출력", call?.prints ?? ""], ["오류 출력", (call ?? run).stderr]];
  const stderr = asides.flatMap(([label, text]) => (text.trim() ? [listing(label, text)] : []));
  const mine = call ? listing("반환값", call.returned || "(없음)") : listing("내 출력", new TextDecoder().decode(run.output));
  /** @type {(title: string, why?: string, tone?: "bad" | "plain") => HTMLElement} */
  const stopped = (title, why, tone = "bad") => report(tone, title, ...cause(why, reply.line), mine, ...stderr);
  if (run.status === "timeout") return stopped("시간 초과", timeLimit ? `제한 시간 ${seconds(timeLimit)}를 넘겨서 멈췄습니다.` : undefined);
  if (run.status === "memory") return stopped("메모리 초과", `메모리를 ${memoryLimit / 2 ** 20} MB보다 많이 써서 멈췄습니다.`);
  if (run.status === "flooded") return stopped("출력 초과", "출력이 너무 많아 멈췄습니다.");
  if (run.status === "crashed" || (run.near && run.sign)) return stopped("런타임 에러", reply.reason);
  if (run.status === "unjudged" && !run.near) return stopped("여기서는 끝까지 실행할 수 없습니다", reply.reason ?? run.cause, "plain");

  const time = `예상 실행 시간 ${seconds(run.time)}`;
  const rest = [...stderr, ...(run.cause ? [note(run.cause)] : [])];
  if (reply.error) return report("plain", `실행 결과 (${time})`, mine, ...rest, note(`정답과는 비교하지 못했습니다. ${reply.error}`));
  const both = element("div", { class: "algo-sample" }, mine, listing("정답", reply.expected ?? ""));
  if (reply.reason) return report("bad", "이 입력에서 틀립니다", ...cause(reply.reason), both, ...rest);
  return report(run.near ? "plain" : "good", `${run.near ? "출력은 정답과 같습니다" : "이 입력에서는 맞습니다"} (${time})`, both, ...rest);
}

/**
 * One line for each input, with the first that is not right unfolded.
 * @param {(import("./types.js").NamedInput & { report: HTMLElement, call?: string })[]} runs
 * @param {number} wanted how many inputs there were, which is more if a run took too long
 * @returns {HTMLElement[]}
 */
export function runsReport(runs, wanted) {
  const notRight = runs.filter(({ report }) => report.dataset.tone !== "good");
  const unfolded = notRight[0] ?? (runs.length === 1 ? runs[0] : undefined);
  const folds = runs.map((run) => {
    const title = /** @type {HTMLElement} */ (run.report.firstElementChild);
    title.replaceWith(run.call ? listing("호출", run.call) : listing("입력", run.text));
    const summary = element("summary", {}, `${run.name}: `, ...title.childNodes);
    return element("details", { class: "algo-run", "data-tone": run.report.dataset.tone, open: run === unfolded ? "" : undefined }, summary, run.report);
  });
  const skipped = wanted > runs.length ? ` 시간이 오래 걸려서 나머지 ${wanted - runs.length}개는 실행하지 않았습니다.` : "";
  const advice = notRight.length ? "" : " 채점할 때는 큰 입력과 경계 입력도 확인합니다.";
  return [note(`입력 ${runs.length}개 중 ${runs.length - notRight.length}개에서 정답을 확인했습니다.${skipped}${advice}`), ...folds];
}
