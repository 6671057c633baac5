// Reads the reader's own functions out of LLVM's text form of a program, before it is optimised.

/**
 * @typedef {object} Instruction
 * @property {string} text
 * @property {number} line Of the reader's source.
 * @property {string} [result] The name of its value.
 * @property {string} [callee]
 * @property {Argument[]} args Of a call.
 */
/** @typedef {{ text: string, value: string, isPointer: boolean }} Argument */
/** @typedef {{ symbol: string, name: string, text: string, instructions: Instruction[] }} Definition */

const DEFINITION = /^define [^@]*@("[^"]*"|[^(]*)\(.* !dbg !(\d+) \{\n[^]*?^\}/gm;
const CALL = /^ {2}(?:\S+ = )?call [^@]*?@("[^"]*"|[^(]*)\((.*)\)/;

/**
 * @param {string} ir With line tables.
 * @returns {Definition[]}
 */
export function ownDefinitions(ir) {
  const metadata = new Map(Array.from(ir.matchAll(/^!(\d+) = (.*)/gm), ([, number, text]) => [number, text]));
  /** @type {(number: string | undefined, field: string) => string | undefined} */
  const read = (number, field) => new RegExp(`\\b${field}: [!"]?([^",)]*)`).exec(metadata.get(number ?? "") ?? "")?.[1];

  const written = [...ir.matchAll(DEFINITION)].filter(
    ([, , number]) => read(read(number, "file"), "filename") === "main.cpp" && !read(number, "flags")?.includes("Artificial"),
  );
  return written.map(([text, symbol, number]) => ({
    symbol,
    name: read(number, "name") ?? "",
    text,
    instructions: text.split("\n").map((text) => {
      const [, callee, list = ""] = CALL.exec(text) ?? [];
      const line = Number(read(/, !dbg !(\d+)/.exec(text)?.[1], "line") ?? 0);
      return { text, line, result: /^ {2}(%\S+) = /.exec(text)?.[1], callee, args: splitList(list).map(readArgument) };
    }),
  }));
}

/**
 * @param {string} ir
 * @returns {Map<string, string>} The constant strings, by their globals' names.
 */
export function stringsOf(ir) {
  return new Map(Array.from(ir.matchAll(/^(@\S+) = .* constant \[\d+ x i8\] c"(.*)\\00"/gm), ([, name, text]) => [name, text]));
}

/**
 * Splits at the commas that stand outside brackets and quotes.
 * @param {string} list
 */
export function splitList(list) {
  const items = [""];
  let depth = 0;
  for (const [piece] of list.matchAll(/"[^"]*"|, |[^]/g)) {
    if ("([{".includes(piece)) depth++;
    if (")]}".includes(piece)) depth--;
    if (piece === ", " && depth === 0) items.push("");
    else items[items.length - 1] += piece;
  }
  return list ? items : [];
}

/**
 * @param {string} text A type, attributes and a value.
 * @returns {Argument}
 */
export function readArgument(text) {
  const value = / ((?:getelementptr|inttoptr) .*|[%@]".*"|\S+)$/.exec(text)?.[1] ?? "";
  return { text, value, isPointer: text.startsWith("ptr ") };
}
