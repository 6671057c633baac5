// g++ works out a call's arguments from the right, and Clang from the left. This finds calls where that matters.
import { tokensOf } from "./dialect.js";
import { RENAMED } from "./names.js";

/** @import { Definition } from "./ir.js" */

/** Stands among the globals that a function changes. */
const INPUT = "<input>";
const READERS = ["scanf", "getchar", "getchar_unlocked", "fread", "fgets"];
const NOT_CALLS = new Set(["if", "for", "while", "switch", "return"]);

/**
 * The line of the first call in which two arguments read input, or one changes a global that another passes.
 * @param {string} source
 * @param {Definition[]} definitions
 */
export function lineWhereOrderMatters(source, definitions) {
  const changes = changesByName(definitions);
  /** @type {{ callee: string, line: number, args: { words: Set<string>, changed: Set<string> }[] }[]} The open brackets. */
  const open = [];
  const tokens = tokensOf(source);
  for (const [i, { text, line }] of tokens.entries()) {
    const callee = text === "(" ? (tokens[i - 1]?.text.replace("std::", "") ?? "") : "";
    for (const { args } of open) {
      const { words, changed } = args[args.length - 1];
      words.add(text);
      for (const name of changes.get(callee) ?? []) changed.add(name);
    }
    if ("([{".includes(text)) open.push({ callee, line, args: [] });
    if ("([{,".includes(text)) open.at(-1)?.args.push({ words: new Set(), changed: new Set() });
    const call = ")]}".includes(text) && open.pop();
    if (!call || !/^(\w+|>)$/.test(call.callee) || NOT_CALLS.has(call.callee)) continue;
    // The library's templates take references, and so read a global only after every argument is worked out.
    const takesValues = call.callee === "printf" || changes.has(call.callee);
    const clashes = call.args.some((one) =>
      call.args.some((other) => other !== one && [...one.changed].some((name) => (name === INPUT ? other.changed.has(name) : takesValues && other.words.has(name)))),
    );
    if (clashes) return call.line;
  }
  return undefined;
}

/**
 * For each function, the plain globals that it or its callees assign.
 * @param {Definition[]} definitions
 */
function changesByName(definitions) {
  const bySymbol = new Map(definitions.map((definition) => [definition.symbol, definition]));
  const changes = new Map(READERS.map((name) => [name, new Set([INPUT])]));
  for (const definition of definitions) {
    const name = definition.name.replace(RENAMED, "");
    const changed = changes.get(name) ?? new Set();
    changes.set(name, changed);
    const reached = new Set([definition]);
    for (const { instructions } of reached) {
      for (const { text, callee = "" } of instructions) {
        const global = /^ {2}store .*, ptr @(?:_ZL\d+)?(\w+), /.exec(text)?.[1];
        if (global) changed.add(global.replace(RENAMED, ""));
        if (READERS.includes(callee) || text.includes("@_ZNSt3__23cinE")) changed.add(INPUT);
        reached.add(bySymbol.get(callee) ?? definition);
      }
    }
  }
  return changes;
}
