// How to be graded where the page cannot do it, from getting the command onwards.
import { element, labelled } from "../figure/dom.js";
import { onSite } from "./site.js";
import { SOURCES } from "./sources.js";

/** @import { Language } from "./types.js" */

/** @type {Record<string, string>} */
const SYSTEM_NAMES = { "windows-amd64": "Windows", "darwin-arm64": "macOS (Apple 칩)", "darwin-amd64": "macOS (Intel)", "linux-amd64": "Linux" };

/** @type {Record<Language, string>} */
const TOOLS = { python: "Python 3", cpp: "g++나 clang++", java: "JDK", go: "Go" };

/**
 * @param {string} system
 * @param {string} check the command's arguments
 */
function commands(system, check) {
  const address = onSite(`practice/command/algonote-${system}`).href;
  if (system.startsWith("windows")) return `curl.exe -fLo algonote.exe "${address}.exe"\n.\\algonote.exe ${check}`;
  return `curl -fLo algonote '${address.replaceAll("'", "%27")}'\nchmod +x algonote\n./algonote ${check}`;
}

/**
 * @param {DOMStringMap} problem the panel's data
 * @param {{ language: Language, form: import("./types.js").Form }} answer
 * @returns {HTMLElement[]}
 */
export function terminalSteps({ problem, systems, notebook }, { language, form }) {
  const { file } = SOURCES[language];
  const check = `check ${problem} ${form ? "--function " : ""}${file}`;
  const saving = `컴퓨터의 터미널에서 채점할 수 있습니다(${TOOLS[language]} 필요). 「코드 저장」을 눌러 ${file} 파일을 받고,`;
  const lines = element("pre", { class: "algo-commands", tabindex: 0 });
  if (notebook) {
    lines.textContent = `./grader ${check}`;
    const lesson = element("a", { href: notebook }, "본문");
    return [
      element("p", {}, `${saving} 출제자에게 이 문제의 채점기를 받아 같은 폴더에서 실행하세요. grader 자리에는 받은 파일의 이름을 적습니다.`),
      lines,
      element("p", {}, lesson, "의 노트북을 내려받아 Go 함수로 채점받을 수도 있습니다."),
    ];
  }
  if (!systems) {
    lines.textContent = `go build ./cmd/algonote\n./algonote ${check}`;
    return [element("p", {}, `${saving} 이 사이트를 만든 사람에게 받은 알고노트 폴더에 넣은 뒤 거기서 실행하세요. 채점기를 빌드하려면 Go가 있어야 합니다.`), lines];
  }
  const offered = systems.split(" ");
  const menu = element("select", {}, ...offered.map((system) => new Option(SYSTEM_NAMES[system], system)));
  const likely = /Mac/.test(navigator.userAgent) ? "darwin" : /X11/.test(navigator.userAgent) ? "linux" : "windows";
  menu.value = offered.find((system) => system.startsWith(likely)) ?? offered[0];
  const write = () => (lines.textContent = commands(menu.value, check));
  menu.addEventListener("change", write);
  write();
  return [element("p", {}, `${saving} 그 폴더에서 다음을 실행하세요. 채점기는 한 번만 받으면 됩니다.`), element("div", { class: "algo-bar" }, labelled("운영체제 ", menu)), lines];
}
