// Carries out GoNB's special lines, in GoNB's words where it has any.
import { CellError, needsLab } from "./failure.js";
import { Memory } from "./memory.js";
import { resolvePath } from "./running/files.js";

/** @import { Command } from "./lines.js" */
/** @import { Kind } from "./memory.js" */
/** @import { Folder, Output } from "./types.js" */
/** @typedef {{ memory: Memory, env: Record<string, string>, folder: Folder }} State What outlives a cell. */

const NATIVE_ONLY = "test wasm widgets widgets_hb cd goflags version with_inputs with_password track untrack goworkfix capture %script %bash %sh %gx".split(" ");
/** @type {[Kind, string][]} */
const HEADINGS = [["import", "Imports"], ["const", "Constants"], ["type", "Types"], ["var", "Variables"], ["func", "Functions"]];
const HELP = `\`%%\` 아래의 코드가 \`main\`이 되고, 그 위의 선언은 다음 셀에도 남습니다.

| 줄 | 하는 일 |
|---|---|
| \`%ls\` | 남아 있는 선언을 보여 줍니다 |
| \`%rm 이름\`, \`%reset\` | 선언 하나를, 또는 모두를 지웁니다 |
| \`%args\`, \`%env\` | 프로그램의 인자와 환경 변수를 정합니다 |
| \`%exec 함수\` | 그 함수를 실행합니다 |
| \`%%writefile 파일\` | 셀의 나머지를 파일로 씁니다 |

GoNB의 다른 명령과 \`!\`로 시작하는 줄은 내 컴퓨터의 \`make lab\`에서만 됩니다.`;

/**
 * @param {{ commands: Command[], content?: string }} cell
 * @param {State} state
 * @param {(output: Output) => void} onOutput
 * @returns {Promise<string[]>} the program's arguments
 */
export async function runCommands({ commands, content }, state, onOutput) {
  /** @type {(text: string, name?: "stdout" | "stderr") => void} */
  const say = (text, name = "stdout") => onOutput({ type: "stream", name, text });
  /** @type {string[]} */
  let args = [];
  for (const { words: [name, ...rest], origin, text } of commands) {
    /** @param {string} reason */
    const refusal = (reason) => new CellError(reason, [{ ...origin, message: text }]);
    if (name === "!") throw refusal(needsLab("!로 시작하는 셸 명령을"));
    if (NATIVE_ONLY.includes(name)) throw refusal(needsLab(`%${name} 명령을`));
    switch (name) {
      case "%":
      case "main":
      case "args":
        args = rest;
        break;
      case "exec":
        if (rest.length === 0) throw refusal("%exec 뒤에 실행할 함수의 이름을 적으세요.");
        args = rest.slice(1);
        break;
      case "env": {
        const setting = rest.length === 1 ? rest[0].split(/=(.*)/s, 2) : rest;
        if (setting.length !== 2) throw refusal("%env 뒤에 환경 변수의 이름과 값을 적으세요.");
        state.env[setting[0]] = setting[1];
        say(`Set: ${setting[0]}=${JSON.stringify(setting[1])}\n`);
        break;
      }
      case "reset":
        if (rest.length > 0) break;
        state.memory = new Memory();
        say("* State reset: all memorized declarations discarded.\n");
        break;
      case "ls":
      case "list":
        for (const html of listing(state.memory)) onOutput({ type: "display", data: { "text/html": html } });
        break;
      case "rm":
      case "remove":
        for (const key of rest) {
          const kind = HEADINGS.find(([kind]) => state.memory.remove(kind, key))?.[0];
          if (kind) say(`. removed ${kind} ${key}\n`);
          else say(`. key ${JSON.stringify(key)} not found in any definition, not removed\n`, "stderr");
        }
        break;
      case "%writefile":
        if (content === undefined || rest.length !== (rest[0] === "-a" ? 2 : 1)) throw refusal("%%writefile은 셀의 첫 줄에, 파일 이름과 함께 적습니다.");
        say(await writeFile(state.folder, rest, content), "stderr");
        break;
      case "help":
        onOutput({ type: "display", data: { "text/markdown": HELP } });
        break;
      case "autoget":
      case "noautoget":
        break;
      default:
        say(`"%${name}" unknown or not implemented yet.`, "stderr");
    }
  }
  return args;
}

/** @param {Memory} memory */
function listing(memory) {
  const lists = HEADINGS.flatMap(([kind, heading]) => {
    const items = memory.keys(kind).map((key) => `<li><pre>${key.replaceAll("<", "&lt;")}</pre></li>`);
    return items.length > 0 ? [`<h4>${heading}</h4>`, "<ul>", ...items, "</ul>"].join("\n") : [];
  });
  return ["<h3>Memorized Definitions</h3>\n", ...lists];
}

/**
 * @param {Folder} folder
 * @param {string[]} words
 * @param {string} content
 */
async function writeFile(folder, words, content) {
  const name = words[words.length - 1];
  const path = resolvePath(folder.path, name);
  const appends = words.length > 1;
  const before = appends ? ((await folder.read())[path] ?? []) : [];
  await folder.write({ [path]: Uint8Array.from([...before, ...new TextEncoder().encode(`${content}\n`)]) });
  return `Cell contents ${appends ? "appended" : "written"} to ${JSON.stringify(name)}.\n`;
}
