// The entry of list.js: the reader's marks on the list of problems, and their file.
import { element } from "../figure/dom.js";
import { backupButton, loadBackup } from "./backup.js";
import { Filters } from "./filters.js";
import { progress } from "./progress.js";
import { INPUT, records } from "./records.js";
import { warning } from "./reports.js";
import { SOURCES } from "./sources.js";

const rows = [...document.querySelectorAll(".algo-problem-list li")].map((item) => ({
  item,
  failed: item.appendChild(element("span", { class: "algo-failed" })),
  problem: item.getAttribute("data-name") ?? "",
  drafted: item.appendChild(element("span", { class: "algo-drafted" })),
  solved: item.appendChild(element("span", { class: "algo-solved" })),
}));
const filters = new Filters();
const count = element("p");
const status = element("p", { class: "algo-note", role: "status" });
const refusal = warning();
const trouble = warning();
const picker = element("input", { type: "file" });

/**
 * @param {string} mark
 * @param {import("./types.js").Language[]} languages
 */
function marked(mark, languages) {
  return languages.length ? `${mark} (${languages.map((language) => SOURCES[language].label).join(", ")})` : "";
}

function show() {
  const stateOf = progress();
  for (const { item, problem, failed, drafted, solved } of rows) {
    const state = stateOf(problem);
    const isSolved = state.solved.length > 0;
    const holds = { new: !isSolved, drafted: state.drafted.length > 0, failed: state.hasFailed && !isSolved, due: state.isDue, solved: isSolved };
    item.setAttribute("data-states", Object.entries(holds).flatMap(([name, is]) => (is ? [name] : [])).join(" "));
    failed.textContent = holds.due ? "↻ 복습할 때" : holds.failed ? "✗ 틀림" : "";
    solved.textContent = marked("✓ 해결", state.solved);
    drafted.textContent = marked("✎ 작성 중", state.drafted);
  }
  filters.apply();
  count.textContent = `${rows.length}문제 중 ${rows.filter(({ solved }) => solved.textContent).length}문제를 풀었습니다.`;
  trouble.textContent = records.trouble;
}

async function load() {
  const [file] = picker.files ?? [];
  if (!file) return;
  picker.value = status.textContent = refusal.textContent = "";
  try {
    const { drafts, solved, files } = await loadBackup(file);
    status.textContent = `코드 ${drafts.filter(({ language }) => language !== INPUT).length}개와 푼 기록 ${solved.length}개를 지금의 기록에 합쳤습니다. 코드가 서로 다르면 나중 것이 열리고, 다른 것은 편집기 아래에 남습니다.`;
    if (files.length > 0) status.append(` JupyterLab의 파일 ${files.length}개도 불러왔습니다.`);
  } catch (error) {
    refusal.textContent = `${file.name}: ${/** @type {Error} */ (error).message}`;
  }
}

document.querySelector(".algo-progress")?.append(
  count,
  element("p", { class: "algo-note" }, "코드와 푼 기록은 이 브라우저에만 저장됩니다. 다른 기기로 옮기거나 보관하려면 파일로 저장하세요."),
  element("div", { class: "algo-bar" }, backupButton(), element("label", { class: "algo-file" }, "기록 불러오기", picker)),
  status,
  refusal,
  trouble,
  filters.root,
);
picker.addEventListener("change", load);
records.addEventListener("change", show);
show();
