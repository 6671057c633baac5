// Our kernel as JupyterLite wants one.
import { askToKeepStorage } from "../../practice/backup.js";
import { onSite } from "../../practice/site.js";
import { withLocalCharts } from "../charts.js";
import { describe } from "../failure.js";
import { Kernel } from "../kernel.js";

/** @import { Toolchain } from "../building/toolchain.js" */
/** @import { Folder, Output, Status } from "../types.js" */

/** As scripts/book/setup/kernelspec.py and notebooks.py have them, so that a notebook opens in both places. */
export const SPEC = { name: "algonote", display_name: "Go (algonote)", language: "go", argv: [], resources: {} };
const LANGUAGE = { name: "go", file_extension: ".go", mimetype: "text/x-go" };
/** JupyterLab draws an output again for each message. */
const PRINT_EVERY_MS = 50;

/**
 * @param {any} BaseKernel JupyterLite's
 * @param {Toolchain} toolchain
 * @param {(location: string) => Folder} folderAt
 * @param {(status?: Status) => void} onStatus is given nothing when a cell ends
 */
export function kernelClass(BaseKernel, toolchain, folderAt, onStatus) {
  return class extends BaseKernel {
    #kernel;
    #running = new AbortController();
    /** @type {Set<string>} */
    #displayed = new Set();
    /** @type {{ name: string, text: string } | undefined} */
    #held;

    /** @param {{ location: string }} options */
    constructor(options) {
      super(options);
      this.#kernel = new Kernel(toolchain, folderAt(options.location));
    }

    interrupt() {
      this.#running.abort();
    }

    dispose() {
      this.interrupt();
      super.dispose();
    }

    async kernelInfoRequest() {
      return { status: "ok", protocol_version: "5.3", implementation: SPEC.name, implementation_version: "1", language_info: LANGUAGE, banner: SPEC.display_name, help_links: [] };
    }

    /** @param {{ code: string, stop_on_error?: boolean }} request */
    async executeRequest({ code, stop_on_error: stopsOnError = true }) {
      const [name, { signal }] = [String(this.executionCount), (this.#running = new AbortController())];
      void askToKeepStorage();
      // A cell that runs again has lost the outputs that it would update.
      this.#displayed.clear();
      const { failure } = await this.#kernel.execute({ name, source: code }, { signal, onStatus, onOutput: (output) => this.#publish(output) });
      onStatus();
      this.#flush();
      const done = { status: "ok", execution_count: this.executionCount, user_expressions: {} };
      if (!failure) return done;
      const error = { ename: "ERROR", evalue: failure.reason, traceback: describe(failure, (cell) => (cell === name ? "" : `셀 [${cell}]의 `)).split("\n") };
      this.publishExecuteError(error);
      // JupyterLite drops the waiting cells after any error, even of a cell tagged raises-exception.
      return stopsOnError ? { ...done, ...error, status: "error" } : done;
    }

    /** @param {{ code: string, cursor_pos: number }} request Jupyter counts in code points */
    async completeRequest({ code, cursor_pos: end }) {
      const cursor = [...code].slice(0, end).join("").length;
      const { start, matches } = await this.#kernel.complete(code, cursor).catch(() => ({ start: cursor, matches: [] }));
      return { status: "ok", matches, cursor_start: [...code.slice(0, start)].length, cursor_end: end, metadata: {} };
    }

    async inspectRequest() {
      return { status: "ok", found: false, data: {}, metadata: {} };
    }

    async isCompleteRequest() {
      return { status: "unknown" };
    }

    // A cell has no input and no widgets here.
    inputReply() {}
    async commOpen() {}
    async commMsg() {}
    async commClose() {}

    /** @param {Output} given */
    #publish(given) {
      const output = withLocalCharts(given, onSite("echarts.js"));
      if (output.type === "stream" && this.#held?.name === output.name) {
        this.#held.text += output.text;
        return;
      }
      this.#flush();
      if (output.type === "stream") {
        this.#held = { name: output.name, text: output.text };
        setTimeout(() => this.#flush(), PRINT_EVERY_MS);
        return;
      }
      const content = { data: output.data, metadata: {}, transient: output.id ? { display_id: output.id } : {} };
      if (output.id && this.#displayed.has(output.id)) this.updateDisplayData(content);
      else this.displayData(content);
      if (output.id) this.#displayed.add(output.id);
    }

    #flush() {
      if (this.#held) this.stream(this.#held);
      this.#held = undefined;
    }
  };
}
