// The name that javac demands for the file, and the class to run, by the rules of internal/judge/language/java.go.

/** Comments and literals come first, so that the words in them are passed over. */
const TOKEN = /\/\/[^\n]*|\/\*.*?\*\/|""".*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|[\p{L}\p{N}_$.]+|[{}]/gsu;
const DECLARATIONS = ["class", "interface", "enum", "record"];

/** @param {string} source */
export function namesOf(source) {
  let [prefix, current, publicClass, mainClass, previous] = ["", "", "", "", ""];
  let [depth, isPublic] = [0, false];
  for (const [token] of source.matchAll(TOKEN)) {
    if (token[0] === "/") continue;
    if (token === "{") [depth, isPublic] = [depth + 1, false];
    else if (token === "}") depth--;
    else if (depth === 0 && token === "public") isPublic = true;
    else if (depth === 0 && previous === "package") prefix = `${token}.`;
    else if (depth === 0 && DECLARATIONS.includes(previous)) {
      current = token;
      if (isPublic) publicClass = token;
    } else if (depth === 1 && previous === "void" && token === "main" && (!mainClass || current === "Main")) mainClass = current;
    previous = token;
  }
  return { file: publicClass || "Main", mainClass: (prefix + (mainClass || "Main")).replaceAll(".", "/") };
}

/**
 * The first line of the reader's that a compiler's message or a stack trace names.
 * @param {string} file Without its ending.
 * @param {string} text
 */
export function blamedLine(file, text) {
  const line = text.split(`${file}.java:`).slice(1).map((rest) => /^\d+/.exec(rest)).find(Boolean);
  return line ? Number(line[0]) : undefined;
}
