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
function listing(label, text) {
  const shown = text.length > LONGEST_SHOWN ? `${text.slice(0, LONGEST_SHOWN)}\n… (뒤는 생략)` : text;
  return element("div", {}, element("p", {}, element("strong", {}, label)), element("pre", { tabindex: 0 }, shown || "(출력 없음)"));
}

/**
 * @param {string | undefined} text
 * @param {number} [line]
 * @returns {HTMLElement[]}
 */
function cause(text, line) {
  return text ? [element("p", {}, line ? `${line}번째 줄: ${text}` : text)] : [];
}

/** @param {{ message: string, line?: number }} refusal */
export function compilerReport({ message, line }) {
  return report("bad", "컴파일 에러", ...cause(line ? `${line}번째 줄을 살펴보세요.` : ""), listing("컴파일러의 메시지", message));
}

/**
 * @param {import("./languages/types.js").Run} run
 * @param {string} output
 * @param {import("./types.js").Reply} [compared] for a run that finished
 */
export function runReport(run, output, compared) {
  const stderr = run.stderr.trim() ? [listing("오류 출력", run.stderr)] : [];
  const mine = listing("내 출력", output);
  const seconds = `${(run.time / 1000).toFixed(2)}초`;
  if (run.status === "timeout") return report("bad", "시간 초과", ...cause(`${seconds} 안에 끝나지 않아 멈췄습니다.`), ...stderr);
  if (run.status === "flooded") return report("bad", "출력 초과", ...cause("출력이 너무 많아 멈췄습니다."), mine, ...stderr);
  if (!compared) return report("bad", "런타임 에러", ...cause(run.cause, run.line), mine, ...stderr);
  if (compared.error) return report("plain", `실행 결과 (${seconds})`, mine, ...stderr, note(`정답과는 비교하지 못했습니다. ${compared.error}`));
  const both = element("div", { class: "algo-sample" }, mine, listing("정답", compared.expected ?? ""));
  if (compared.reason) return report("bad", "이 입력에서 틀립니다", ...cause(compared.reason), both, ...stderr);
  return report("good", `이 입력에서는 맞습니다 (${seconds})`, both, ...stderr);
}
