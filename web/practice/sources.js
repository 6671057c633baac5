// A source file in each language: its name, how a new one begins, and reading one from disk.

/** @import { Language } from "./types.js" */

/** @type {Record<Language, { label: string, file: string, endings: RegExp, skeleton: string }>} */
export const SOURCES = {
  python: { label: "Python", file: "main.py", endings: /\.py$/i, skeleton: "import sys\n\ninput = sys.stdin.readline\n\n" },
  cpp: {
    label: "C++",
    file: "main.cpp",
    endings: /\.(cpp|cc|cxx|c\+\+)$/i,
    skeleton: "#include <iostream>\nusing namespace std;\n\nint main() {\n    ios::sync_with_stdio(false);\n    cin.tie(nullptr);\n    \n}\n",
  },
  java: {
    label: "Java",
    file: "Main.java",
    endings: /\.java$/i,
    skeleton:
      "import java.io.*;\nimport java.util.*;\n\npublic class Main {\n    public static void main(String[] args) throws IOException {\n" +
      "        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));\n        \n    }\n}\n",
  },
  go: {
    label: "Go",
    file: "main.go",
    endings: /\.go$/i,
    skeleton:
      'package main\n\nimport (\n\t"bufio"\n\t"fmt"\n\t"os"\n)\n\nfunc main() {\n\tin, out := bufio.NewReader(os.Stdin), bufio.NewWriter(os.Stdout)\n' +
      "\tdefer out.Flush()\n\tvar n int\n\tfmt.Fscan(in, &n)\n\t\n}\n",
  },
};

export const LANGUAGES = /** @type {Language[]} */ (Object.keys(SOURCES));

/**
 * Each form has a draft of its own, which is stored under this name in place of the language.
 * @param {Language} language
 * @param {import("./types.js").Form} form
 */
export function draftName(language, form) {
  return form ? `${language}-${form}` : language;
}

/** @param {Language} language */
export function draftNames(language) {
  return [language, draftName(language, "function")];
}

const LARGEST_KB = 512;

/**
 * @param {File} file
 * @returns {Promise<{ language: Language, text: string }>}
 */
export async function readSource(file) {
  const language = LANGUAGES.find((name) => SOURCES[name].endings.test(file.name));
  if (!language) throw new Error(`${file.name}: 이름이 .py, .cpp, .java, .go로 끝나는 파일만 열 수 있습니다.`);
  if (file.size > LARGEST_KB * 1024) throw new Error(`${file.name}: ${LARGEST_KB} KB보다 큰 파일은 열 수 없습니다.`);
  const text = decoded(new Uint8Array(await file.arrayBuffer()));
  if (text.includes("\0")) throw new Error(`${file.name}: 텍스트 파일이 아닙니다.`);
  return { language, text: text.replace(/\r\n?/g, "\n") };
}

/**
 * Editors on Korean Windows also save in UTF-16 and in CP949.
 * @param {Uint8Array} bytes
 * @returns {string}
 */
export function decoded(bytes) {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return new TextDecoder("utf-16le").decode(bytes);
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return new TextDecoder("utf-16be").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("euc-kr").decode(bytes);
  }
}

/**
 * Hands the reader a file.
 * @param {string} name
 * @param {string} text
 */
export function saveFile(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
}
