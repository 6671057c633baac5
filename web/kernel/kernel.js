// A Go kernel with GoNB's rules. It remembers declarations, and builds and runs a new program for each cell.
import { untilAborted } from "../figure/download.js";
import { runCommands } from "./commands.js";
import { complete } from "./completion.js";
import { compose } from "./compose.js";
import { digest } from "./digest.js";
import { CELL_FILE, CELL_FOLDER, CellError, compileError, INTERRUPTED, NOT_COMPILED, runFailure, SECONDS_VARIABLE } from "./failure.js";
import { splitCell } from "./lines.js";
import { Memory } from "./memory.js";
import { keepProgram } from "./programs.js";
import { runCell } from "./running/clock.js";

/** @import { Toolchain } from "./building/toolchain.js" */
/** @import { Cell, Declaration, Folder, Origin, Outline, Output, Program, Result, Status } from "./types.js" */
/** @typedef {{ signal: AbortSignal, onOutput: (output: Output) => void, onStatus: (status: Status) => void }} Watch */

const USUAL_SECONDS = 30;
const FILE_PACKAGES = ["os", "io/ioutil", "path/filepath", "text/template", "html/template"];
const MISPLACED = " 실행할 문장은 %% 줄 아래에 적습니다.";

export class Kernel {
  #toolchain;
  /** @type {import("./commands.js").State} */
  #state;

  /**
   * @param {Toolchain} toolchain
   * @param {Folder} folder
   */
  constructor(toolchain, folder) {
    this.#toolchain = toolchain;
    this.#state = { memory: new Memory(), env: {}, folder };
  }

  /**
   * Runs one cell. The next must wait for its result.
   * @param {Cell} cell
   * @param {Watch} watch
   * @param {Cell[]} [earlier] cells whose declarations it takes first, without running them
   * @returns {Promise<Result>}
   */
  async execute(cell, watch, earlier = []) {
    const { signal, onOutput, onStatus } = watch;
    const unwatch = this.#toolchain.watch(onStatus);
    let isRemembered = false;
    try {
      if (earlier.length > 0) await this.#recall(earlier, signal);
      const split = splitCell(cell);
      const args = await runCommands(split, this.#state, onOutput);
      if (!split.hasGo) return { isRemembered: true };
      onStatus({ phase: "building" });
      const [index, [outline]] = await untilAborted(Promise.all([this.#toolchain.index(), this.#toolchain.outline([split.go])]), signal);
      if (outline.errors.length > 0) throw syntaxError(outline, split.origins, cell);
      const { main, others } = declarationsOf(outline, split.origins);
      const memory = this.#state.memory.with(others);
      const program = compose(memory, main, index);
      const built = await untilAborted(this.#toolchain.build(program), signal);
      if (built.log !== undefined) throw compileError(built.log, program, index);
      memory.changed.clear();
      this.#state.memory = memory;
      isRemembered = true;
      return { isRemembered, failure: built.binary && (await this.#run(program, built.binary, args, watch)) };
    } catch (error) {
      if (signal.aborted) return { isRemembered, failure: INTERRUPTED };
      const reason = error instanceof Error ? error.message : String(error);
      return { isRemembered, failure: { reason, faults: error instanceof CellError ? error.faults : [] } };
    } finally {
      unwatch();
    }
  }

  /**
   * @param {string} source
   * @param {number} cursor
   */
  async complete(source, cursor) {
    return complete(source, cursor, this.#state.memory, await this.#toolchain.index());
  }

  /**
   * A cell that cannot be read gives nothing, as if it had failed.
   * @param {Cell[]} cells
   * @param {AbortSignal} signal
   */
  async #recall(cells, signal) {
    const splits = cells.map(splitCell);
    const outlines = await untilAborted(this.#toolchain.outline(splits.map(({ go }) => go)), signal);
    for (const [i, split] of splits.entries()) {
      await runCommands(split, this.#state, () => {}).catch(() => {});
      this.#state.memory = this.#state.memory.with(declarationsOf(outlines[i], split.origins).others);
    }
    this.#state.memory.changed.clear();
  }

  /**
   * @param {Program} program
   * @param {Uint8Array<ArrayBuffer>} binary
   * @param {string[]} args
   * @param {Watch} watch
   */
  async #run(program, binary, args, { signal, onOutput, onStatus }) {
    const { env, folder } = this.#state;
    const id = digest(program.text);
    const usesFiles = program.imports.some((path) => FILE_PACKAGES.includes(path));
    const [module, files] = await untilAborted(Promise.all([WebAssembly.compile(binary), usesFiles ? folder.read() : {}]), signal);
    const launch = {
      module,
      args,
      env: { ...env, GONB_TMP_DIR: CELL_FOLDER, GONB_DIR: folder.path, ALGONOTE_PROGRAM: id },
      files: { ...files, [CELL_FILE]: new TextEncoder().encode(program.text) },
      folder: folder.path,
    };
    onStatus({ phase: "running" });
    const ending = await runCell(() => this.#toolchain.takeThread(), launch, {
      signal,
      seconds: Number(env[SECONDS_VARIABLE]) > 0 ? Number(env[SECONDS_VARIABLE]) : USUAL_SECONDS,
      onOutput(output) {
        if (output.type === "display" && String(output.data["text/html"]).includes(`data-program="${id}"`)) keepProgram(id, binary);
        onOutput(output);
      },
    });
    this.#toolchain.readyThread();
    if (ending.changes) await folder.write(ending.changes);
    return runFailure(ending, program);
  }
}

/**
 * @param {Outline} outline
 * @param {Origin[]} origins of the lines that were outlined
 * @returns {{ main?: Declaration, others: Declaration[] }}
 */
function declarationsOf({ declarations }, origins) {
  const all = declarations.map((each) => ({ ...each, origins: each.text.split("\n").map((_, i) => origins[each.line - 1 + i]) }));
  /** @param {Declaration} each */
  const isMain = (each) => each.kind === "func" && each.keys[0] === "main";
  return { main: all.findLast(isMain), others: all.filter((each) => !isMain(each)) };
}

/**
 * @param {Outline} outline
 * @param {Origin[]} origins
 * @param {Cell} cell
 */
function syntaxError({ errors }, origins, { source }) {
  const faults = errors.map(({ line, message }) => {
    const origin = origins[Math.min(line, origins.length) - 1];
    return { ...origin, message, source: source.split("\n")[origin.line - 1].trim() };
  });
  return new CellError(NOT_COMPILED + (faults[0].message.startsWith("expected declaration") ? MISPLACED : ""), faults);
}
