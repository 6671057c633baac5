// Writes the file that is compiled for a cell.
import { chooseImports, standInsFor } from "./imports.js";
import { namesIn } from "./memory.js";

/** @import { Memory } from "./memory.js" */
/** @import { Declaration, Index, Program } from "./types.js" */

/** GoNB turns a function whose name starts so into one more init. */
const INIT = /^init_/;
const EMPTY_MAIN = "func main() {}";

/**
 * @param {Memory} memory with the cell's own declarations
 * @param {Declaration | undefined} main
 * @param {Index} index
 * @returns {Program}
 */
export function compose(memory, main, index) {
  const all = memory.declarations;
  const code = needed([...all.filter(({ kind }) => kind !== "import"), ...(main ? [main] : [])], memory.changed);
  const imports = chooseImports(all.filter(({ kind }) => kind === "import"), code, index);
  const head = ["package main", ...imports.map(({ path, alias = "" }) => `import ${alias} ${JSON.stringify(path)}`)];
  /** @param {"text" | "unwinding"} form */
  const file = (form) => [...head, ...code.map((each) => asInit(each, each[form])), main ? "" : EMPTY_MAIN].join("\n");
  return {
    text: file("text"),
    unwinding: file("unwinding"),
    origins: [undefined, ...imports.map(({ written }) => written?.origins[0]), ...code.flatMap(({ origins }) => origins)],
    imports: imports.map(({ path }) => path),
    standIns: standInsFor(imports, index),
    runs: code.some((each) => isEntry(each) || (each.kind === "var" && each.calls)),
  };
}

/**
 * Leaves out the functions that nothing calls, unless a change may have broken them. GoNB would say so, and so must we.
 * @param {Declaration[]} code
 * @param {Set<string>} changed
 */
function needed(code, changed) {
  const suspects = grow(code, changed, (each, names) => [...each.uses, ...each.keys].some((name) => names.has(name)), ({ keys }) => keys.flatMap(namesIn));
  /** @param {Declaration} each */
  const isKept = (each) => each.kind !== "func" || isEntry(each) || each.keys[0].includes("~") || suspects.has(each);
  const kept = grow(code, new Set(), (each, names) => isKept(each) || names.has(each.keys[0]), ({ uses }) => uses);
  return code.filter((each) => kept.has(each));
}

/**
 * Takes declarations for as long as their names lead to more.
 * @param {Declaration[]} code
 * @param {Set<string>} first
 * @param {(each: Declaration, names: Set<string>) => boolean} isTaken
 * @param {(each: Declaration) => string[]} namesOf
 */
function grow(code, first, isTaken, namesOf) {
  const names = new Set(first);
  /** @type {Set<Declaration>} */
  const taken = new Set();
  for (let size = -1; size !== taken.size; ) {
    size = taken.size;
    for (const each of code.filter((each) => !taken.has(each) && isTaken(each, names))) {
      taken.add(each);
      for (const name of namesOf(each)) names.add(name);
    }
  }
  return taken;
}

/** @param {Declaration} declaration */
function isEntry({ kind, keys: [key] }) {
  return kind === "func" && (key === "main" || key === "init" || INIT.test(key));
}

/**
 * @param {Declaration} declaration
 * @param {string} text
 */
function asInit({ kind, keys: [key] }, text) {
  return kind === "func" && INIT.test(key) ? text.replace(`func ${key}`, "func init") : text;
}
