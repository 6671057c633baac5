// Builds a reader's C++ as a judge's g++ would, or says why it cannot.
import { compileCommand, LINK } from "./commands.js";
import { acceptGnu, judgeForms, zeroArrays } from "./dialect.js";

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
    const includesAll = source.includes("bits/stdc++.h");
    let precompiled = true;
    /** @type {(text: string) => ReturnType<Disk["run"]>} */
    const compile = async (text) => {
      this.#disk.write("main.cpp", text);
      // LLVM cannot overwrite a file here.
      for (const output of ["main.o", "main.wasm"]) this.#disk.remove(output);
      const result = await this.#disk.run(this.#llvm, compileCommand("main", mode, precompiled));
      const mended = zeroArrays(text, result.log);
      if (mended !== text) return compile(mended);
      if (result.ok || includesAll || !precompiled || !NAME_CLASH.test(result.log)) return result;
      // The clash may be with a header that the program never asked for.
      precompiled = false;
      return compile(text);
    };
    // The prelude has the rest; this header would add much to its download.
    this.#disk.write("usr/include/bits/stdc++.h", source.includes("regex") ? "#include <regex>" : "");

    const forms = judgeForms(source);
    let failure = "";
    for (const form of forms) {
      const { ok, log } = await compile(form);
      if (ok) return this.#link();
      failure = log;
    }
    // The reader is shown errors in the text as it was written.
    const written = acceptGnu(source);
    const { ok, log } = forms.at(-1) === written ? { ok: false, log: failure } : await compile(written);
    if (ok) return unjudged("브라우저에서는 long이 32비트라서", failure);
    if (ONLY_ELSEWHERE.test(log)) return unjudged("브라우저의 Clang에 없는 기능을 써서", log);
    if (!includesAll && NAME_CLASH.test(log)) return unjudged("표준 라이브러리와 겹치는 이름이 있어서(이름을 바꾸면 됩니다)", log);
    const line = /(?:^|included from )main\.cpp:(\d+):/m.exec(log)?.[1];
    return line ? { status: "error", message: log, line: Number(line) } : unjudged("컴파일러가 멈춰서", log);
  }

  /** @returns {Promise<Uint8Array<ArrayBuffer> | Refusal>} */
  async #link() {
    const { ok, log } = await this.#disk.run(this.#llvm, LINK);
    if (ok) return this.#disk.read("main.wasm");
    // The reader's own functions have parameter lists; the system's have C names.
    const isReadersFault = /undefined symbol: (main|__main_\w+|(?!std::).*\(.*)$/m.test(log);
    return isReadersFault ? { status: "error", message: log } : unjudged("브라우저에 없는 함수나 너무 큰 배열을 써서", log);
  }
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
