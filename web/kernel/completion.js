// Completes a name. It knows names and not types, so after a value's dot it offers every member in reach.
import { nameOf } from "./imports.js";
import { namesIn } from "./memory.js";

/** @import { Memory } from "./memory.js" */
/** @import { Index } from "./types.js" */

const PREDECLARED = `break case chan const continue default defer else for func go if import interface map range return select struct switch
  type var any append bool byte cap clear close copy delete error false float64 int int64 iota len make max min new nil panic recover rune
  string true uint uint64`.split(/\s+/);

/**
 * @param {string} source
 * @param {number} cursor
 * @param {Memory} memory
 * @param {Index} index
 * @returns {{ start: number, matches: string[] }}
 */
export function complete(source, cursor, memory, index) {
  const [, owner, dot, typed] = /** @type {string[]} */ (/(?:([\p{L}\p{N}_]*)(\.))?([\p{L}\p{N}_]*)$/u.exec(source.slice(0, cursor).replace(/^.*\n/s, "")));
  const start = cursor - typed.length;
  const { declarations } = memory;
  const rest = source.slice(0, start) + source.slice(cursor);
  const imports = declarations.filter(({ kind }) => kind === "import");
  const packages = Object.values(index.packages);

  function selectable() {
    const written = index.packages[imports.find((each) => nameOf(each, index) === owner)?.path ?? ""];
    const named = written ? [written] : packages.filter(({ name }) => name === owner);
    if (named.length > 0) return named.flatMap(({ names }) => names);
    const mentioned = new Set([...namesIn(rest), ...declarations.flatMap(({ uses }) => uses)]);
    const own = declarations.flatMap(({ kind, keys, uses }) => (kind === "type" ? uses : keys.flatMap((key) => key.split("~").slice(1))));
    const selected = [...rest.matchAll(/\.([\p{L}_][\p{L}\p{N}_]*)/gu)].map((match) => match[1]);
    return [...own.filter((name) => !PREDECLARED.includes(name)), ...selected, ...packages.flatMap(({ name, members }) => (mentioned.has(name) ? members : []))];
  }

  function inScope() {
    const code = rest.replace(/"(\\.|[^"\\\n])*"|`[^`]*`|\/\/.*|\.[\p{L}\p{N}_]+/gu, " ");
    return [...declarations.flatMap(({ keys }) => keys), ...namesIn(code), ...packages.map(({ name }) => name), ...PREDECLARED];
  }

  const matches = [...new Set(dot ? selectable() : inScope())].filter((name) => name.startsWith(typed) && !/^\d|~/.test(name));
  return { start, matches: matches.sort() };
}
