// Splits a cell into GoNB's special lines and a file of Go, by GoNB's rules.

/** @import { Cell, Origin } from "./types.js" */
/** @typedef {{ words: string[], origin: Origin, text: string }} Command A shell's first word is "!". */

const MAIN = /^(%main|%%($|[ \t]))/;
const WHOLE_CELL = /^%%(writefile|script|bash|sh|gx)(\s|$)/;
const OPEN_MAIN = ["func main() {", "\tflag.Parse()"];
/** @type {Record<string, string>} */
const ESCAPES = { n: "\n", t: "\t" };

/**
 * @param {Cell} cell
 * @returns {{ commands: Command[], go: string, origins: Origin[], hasGo: boolean, content?: string }}
 *   content is what follows a command that takes the whole cell
 */
export function splitCell({ name, source }) {
  const lines = source.replaceAll("\0", "\ufffd").split(/\r?\n/);
  /** @type {Command[]} */
  const commands = [];
  const go = ["package main"];
  const origins = [{ cell: name, line: 1 }];
  let [hasGo, isInMain] = [false, false];
  for (let i = 0; i < lines.length; i++) {
    const origin = { cell: name, line: i + 1 };
    /** @param {string[]} written */
    const write = (...written) => written.forEach((line) => (go.push(line), origins.push(origin)));
    let text = withoutPrefix(lines[i]);
    if (!/^[%!]./.test(text)) {
      hasGo ||= lines[i].trim() !== "";
      if (!lines[i].startsWith("package")) write(lines[i]);
      continue;
    }
    if (i === 0 && WHOLE_CELL.test(text)) {
      return { commands: [{ words: wordsOf(text.slice(1)), origin, text }], go: go[0], origins, hasGo, content: lines.slice(1).join("\n") };
    }
    while (text.endsWith("\\") && i + 1 < lines.length) text = `${text.slice(0, -1)} ${withoutPrefix(lines[++i])}`;
    const words = text[0] === "!" ? ["!"] : wordsOf(text.slice(1));
    if (words.length > 0) commands.push({ words, origin, text });
    if (MAIN.test(text)) {
      write(...OPEN_MAIN);
      isInMain = true;
    } else if (words[0] === "exec" && words[1]) write(...OPEN_MAIN, `\t${words[1]}()`, "}");
  }
  if (isInMain) {
    go.push("", "}");
    origins.push(...Array(2).fill({ cell: name, line: lines.length }));
  }
  return { commands, go: go.join("\n"), origins, hasGo };
}

/** @param {string} line */
function withoutPrefix(line) {
  return line.replace(/^\/\/gonb:/, "");
}

/**
 * Double quotes keep spaces in a word.
 * @param {string} text
 */
function wordsOf(text) {
  /** @type {(all: string, quoted: string) => string} */
  const unquote = (_, quoted) => quoted.replace(/\\(.)/g, (_, sign) => ESCAPES[sign] ?? sign);
  return (text.match(/(?:"(?:\\.|[^"\\])*"?|[^\s"])+/g) ?? []).map((word) => word.replace(/"((?:\\.|[^"\\])*)"?/g, unquote));
}
