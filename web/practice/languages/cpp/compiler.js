// Builds a reader's C++ as the terminal's g++ would, or says why it cannot.
import { globalArrays, placeLargeArrays } from "./arrays.js";
import { LINK, optimiseCommand, STREAMS, translateCommand } from "./commands.js";
import { acceptGnu, judgeForms, withDistinctLongs, zeroArrays } from "./dialect.js";
import { instrument } from "./instrument.js";
import { ownDefinitions } from "./ir.js";
import { hideUnknownNames, membersIn, STANDARDS } from "./names.js";
import { lineWhereOrderMatters } from "./order.js";
import { hugeArray, orderMatters, refusal, tooNarrow, unlinked } from "./refusals.js";

/** @import { Files, Recipe, Refusal } from "../types.js" */
/** @import { Disk } from "../worker/tools.js" */
/** @typedef {{ ir?: string, log: string, isOnlyNarrow?: boolean }} Translation */

/** With the stack and the heap, more would not fit in WebAssembly's memory. */
const LARGEST_ARRAYS = 2 ** 30;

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
    // The prelude has the rest; this header would add much to its download.
    this.#disk.write("usr/include/bits/stdc++.h", source.includes("regex") ? "#include <regex>" : "");
    const { ir, log, isOnlyNarrow } = await this.#translate(source, mode);
    if (!ir) return isOnlyNarrow ? tooNarrow(log) : refusal(source, log);

    const definitions = ownDefinitions(ir);
    const unordered = Number(/^main\.cpp:(\d+):.*\[-Wunsequenced\]/m.exec(log)?.[1]) || lineWhereOrderMatters(source, definitions);
    if (unordered) return orderMatters(unordered);
    const arrays = globalArrays(ir);
    if (arrays.reduce((sum, { bytes }) => sum + bytes, 0) > LARGEST_ARRAYS) return hugeArray(source, arrays[0].name);

    const placed = placeLargeArrays(instrument(ir, definitions));
    this.#disk.write("main.ll", placed.ir);
    // LLVM cannot overwrite a file here.
    for (const output of ["main.o", "main.wasm"]) this.#disk.remove(output);
    const link = [...LINK, `--global-base=${placed.dataStart}`, ...(/__2[34]c(in|out)E|__judge_read_text/.test(ir) ? STREAMS : [])];
    for (const command of [optimiseCommand(mode), link]) {
      const { ok, log } = await this.#disk.run(this.#llvm, command);
      if (!ok) return unlinked(log);
    }
    return this.#disk.read("main.wasm");
  }

  /**
   * Tries C++17 and then C++20. If both fail, the first failure is given.
   * @param {string} source
   * @param {Recipe["mode"]} mode
   * @param {Set<string>} spared
   * @returns {Promise<Translation>}
   */
  async #translate(source, mode, spared = new Set()) {
    /** @type {Map<string, Translation>} */
    const failures = new Map();
    for (const standard of STANDARDS) {
      const text = hideUnknownNames(source, standard, spared);
      const result = failures.get(text) ?? (await this.#translateWidened(text, mode, standard));
      if (result.ir) return result;
      const members = membersIn(text, result.log);
      if (members.some((name) => !spared.has(name))) return this.#translate(source, mode, new Set([...spared, ...members]));
      failures.set(text, result);
    }
    return [...failures.values()][0];
  }

  /**
   * @param {string} text
   * @param {Recipe["mode"]} mode
   * @param {number} standard
   * @returns {Promise<Translation>}
   */
  async #translateWidened(text, mode, standard) {
    const distinct = mode === "plain" && withDistinctLongs(text);
    const typed = distinct && (await this.#clang(distinct, mode, standard));
    if (typed && !typed.ir) return typed;
    const forms = judgeForms(text);
    /** @type {Translation} */
    let result = { log: "" };
    for (const form of forms) {
      result = await this.#clang(form, mode, standard);
      if (result.ir) return result;
    }
    // Errors are told of the types as they were written.
    const written = forms.includes(acceptGnu(text)) ? result : await this.#clang(acceptGnu(text), mode, standard);
    return written.ir ? { log: result.log, isOnlyNarrow: true } : written;
  }

  /**
   * @param {string} text
   * @param {Recipe["mode"]} mode
   * @param {number} standard
   * @returns {Promise<Translation>}
   */
  async #clang(text, mode, standard) {
    this.#disk.write("main.cpp", text);
    const { ok, log } = await this.#disk.run(this.#llvm, translateCommand(mode, standard));
    const start = log.indexOf("; ModuleID");
    if (ok) return { log: log.slice(0, start), ir: log.slice(start) };
    const mended = zeroArrays(text, log);
    return mended === text ? { log } : this.#clang(mended, mode, standard);
  }
}
