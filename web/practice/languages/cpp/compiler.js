// Builds a reader's C++ as the terminal's g++ would, or says why it cannot.
import { globalArrays, placeLargeArrays } from "./arrays.js";
import { expandCommand, LINK, optimiseCommand, parseCommand, STREAMS, translateCommand } from "./commands.js";
import { acceptGnu, judgeForms, withDistinctLongs, zeroArrays } from "./dialect.js";
import { instrument } from "./instrument.js";
import { ownDefinitions } from "./ir.js";
import { hideUnknownNames, membersIn, STANDARDS } from "./names.js";
import { lineWhereOrderMatters } from "./order.js";
import { hugeArray, orderMatters, refusal, tooNarrow, unlinked } from "./refusals.js";
import { addProbes, ownLines } from "./stepping.js";

/** @import { Files, Recipe, Refusal } from "../types.js" */
/** @import { Disk } from "../worker/tools.js" */
/** @typedef {{ ir?: string, log: string, isOnlyNarrow?: boolean, form?: Form }} Translation */
/** @typedef {{ text: string, standard: number }} Form A source as Clang accepted it. */

/** With the stack and the heap, more would not fit in WebAssembly's memory. */
const LARGEST_ARRAYS = 2 ** 30;

export class Compiler {
  #llvm;
  #disk;
  /** @type {{ source: string, form?: Form } | undefined} The last plain build. */
  #last;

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
    this.#writeHeaders(source);
    const { ir, log, isOnlyNarrow, form } = await this.#translate(source, mode);
    if (mode === "plain") this.#last = { source, form };
    if (!ir) return isOnlyNarrow ? tooNarrow(log) : refusal(source, log);

    const definitions = ownDefinitions(ir);
    const unordered = Number(/^main\.cpp:(\d+):.*\[-Wunsequenced\]/m.exec(log)?.[1]) || lineWhereOrderMatters(source, definitions);
    if (unordered) return orderMatters(unordered);
    const arrays = globalArrays(ir);
    if (arrays.reduce((sum, { bytes }) => sum + bytes, 0) > LARGEST_ARRAYS) return hugeArray(source, arrays[0].name);
    return this.#link(ir, definitions, mode);
  }

  /**
   * Builds a source that compiles, with the probes of stepping.h.
   * @param {string} source
   * @returns {Promise<{ linked: Uint8Array<ArrayBuffer>, sites: import("../recording/probes.js").Sites } | Refusal>}
   */
  async buildStepped(source) {
    this.#writeHeaders(source);
    const { form } = this.#last?.source === source ? this.#last : await this.#translate(source, "plain");
    if (!form) return { status: "error", message: "" };
    /** @type {(text: string, command: string[]) => Promise<{ ok: boolean, log: string }>} */
    const clang = (text, command) => (this.#disk.write("main.cpp", text), this.#disk.run(this.#llvm, command));
    const expanded = ownLines((await clang(form.text, expandCommand(form.standard))).log);
    const parsed = await clang(expanded, parseCommand(form.standard));
    if (!parsed.ok) return { status: "error", message: parsed.log };
    const { text, sites } = addProbes(expanded, JSON.parse(parsed.log));
    const { ir, log } = await this.#clang(text, "traced", form.standard);
    if (!ir) return { status: "error", message: log };
    const linked = await this.#link(ir, ownDefinitions(ir), "traced");
    return "status" in linked ? linked : { linked, sites };
  }

  /** @param {string} source */
  #writeHeaders(source) {
    // The prelude has the rest; this header would add much to its download.
    this.#disk.write("usr/include/bits/stdc++.h", source.includes("regex") ? "#include <regex>" : "");
  }

  /**
   * @param {string} ir
   * @param {import("./ir.js").Definition[]} definitions
   * @param {Recipe["mode"]} mode
   * @returns {Promise<Uint8Array<ArrayBuffer> | Refusal>}
   */
  async #link(ir, definitions, mode) {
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
    if (ok) return { log: log.slice(0, start), ir: log.slice(start), form: { text, standard } };
    const mended = zeroArrays(text, log);
    return mended === text ? { log } : this.#clang(mended, mode, standard);
  }
}
