// Builds a reader's C++ as a judge's g++ would, or says why it cannot.
import { compileCommand, FAST_STREAMS, LINK } from "./commands.js";
import { acceptGnu, judgeForms, renameClashes, zeroArrays } from "./dialect.js";

/** @import { Files, Recipe, Refusal } from "../types.js" */
/** @import { Disk } from "../worker/tools.js" */

const NAME_CLASH = /error: (reference to .* is ambiguous|redefinition|redeclaration|conflicting)[^]*\/usr\/include|\/usr\/include.*expanded from macro/;
const ONLY_ELSEWHERE = new RegExp(
  [
    /'(ext\/|bits\/(?!std)|sys\/|tr[12]\/|\w+intrin\.h).*file not found/,
    /error: .*(__gnu_|__builtin_|_Find_|__float128|_unlocked'|\b(j?thread|rlimit)\b|\basm\b)/,
    /error: variable-sized object may not be initialized/,
    /^\/usr\/include.*error.*\n.*# *error/,
  ]
    .map((pattern) => pattern.source)
    .join("|"),
  "m",
);

export class Compiler {
  #llvm;
  #disk;

  /**
   * @param {Files[string]} llvm
   * @param {Disk} disk
   */
  constructor(llvm, disk) {
    this.#llvm = llvm;
    this.#disk = disk;
  }

  /**
   * @param {string} source
   * @param {Recipe["mode"]} mode
   * @returns {Promise<Uint8Array<ArrayBuffer> | Refusal>}
   */
  async build(source, mode) {
    let precompiled = true;
    /** @type {(text: string) => ReturnType<Disk["run"]>} */
    const compile = async (text) => {
      this.#disk.write("main.cpp", text);
      // LLVM cannot overwrite a file here.
      for (const output of ["main.o", "main.wasm"]) this.#disk.remove(output);
      const result = await this.#disk.run(this.#llvm, compileCommand("main", mode, precompiled));
      const mended = zeroArrays(text, result.log);
      if (mended !== text) return compile(mended);
      if (result.ok || !precompiled || !isDoubtfulClash(source, result.log)) return result;
      const renamed = renameClashes(text, result.log);
      if (renamed !== text) {
        const attempt = await compile(renamed);
        if (attempt.ok) return attempt;
      }
      precompiled = false;
      return compile(text);
    };
    // The prelude has the rest; this header would add much to its download.
    this.#disk.write("usr/include/bits/stdc++.h", source.includes("regex") ? "#include <regex>" : "");

    const forms = judgeForms(source);
    let failure = "";
    for (const form of forms) {
      const { ok, log } = await compile(form);
      if (ok) return this.#link(/\bc(in|out)\b/.test(source) ? FAST_STREAMS : []);
      failure = log;
    }
    // The reader is shown errors in the text as it was written.
    const written = acceptGnu(source);
    const { ok, log } = forms.at(-1) === written ? { ok: false, log: failure } : await compile(written);
    if (ok) return unjudged("브라우저에서는 long이 32비트라서", failure);
    if (ONLY_ELSEWHERE.test(log)) return unjudged("브라우저의 Clang에 없는 기능을 써서", log);
    if (isDoubtfulClash(source, log)) return unjudged("표준 라이브러리와 겹치는 이름이 있어서(이름을 바꾸면 됩니다)", log);
    const line = /(?:^|included from )main\.cpp:(\d+):/m.exec(log)?.[1];
    return line ? { status: "error", message: log, line: Number(line) } : unjudged("컴파일러가 멈춰서", log);
  }

  /**
   * @param {string[]} extras
   * @returns {Promise<Uint8Array<ArrayBuffer> | Refusal>}
   */
  async #link(extras) {
    const { ok, log } = await this.#disk.run(this.#llvm, [...LINK, ...extras]);
    if (ok) return this.#disk.read("main.wasm");
    // The reader's own functions have parameter lists; the system's have C names.
    const isReadersFault = /undefined symbol: (main|__main_\w+|(?!std::).*\(.*)$/m.test(log);
    return isReadersFault ? { status: "error", message: log } : unjudged("브라우저에 없는 함수나 너무 큰 배열을 써서", log);
  }
}

/**
 * Whether a name clashed with a header that g++ might not have read.
 * @param {string} source
 * @param {string} log
 */
function isDoubtfulClash(source, log) {
  const isAskedFor =
    source.includes("bits/stdc++.h") ||
    (source.includes("<algorithm>") && log.includes("/__algorithm/")) ||
    (/<(cmath|math\.h)>/.test(source) && log.includes("/math.h"));
  return !isAskedFor && NAME_CLASH.test(log);
}

/**
 * @param {string} why
 * @param {string} log
 * @returns {Refusal}
 */
function unjudged(why, log) {
  const firstError = log.split("\n").find((line) => line.includes("error: "));
  return { status: "unjudged", reason: `${why} 여기서는 채점할 수 없습니다. (${firstError})` };
}
