// One run of a reader's compiled program, as a WASI process with no files.
import { ConsoleStdout, File, OpenFile, WASI, WASIProcExit } from "@bjorn3/browser_wasi_shim";
import { exited, isStackOverflow, NO_MEMORY, Stop, TOO_DEEP } from "./endings.js";
import { Meter } from "./meter.js";
import { Pages } from "./pages.js";
import { SYSTEM_CALL } from "./rates.js";
import { Streams } from "./streams.js";

/** @import { Job, Outcome, Result } from "../types.js" */

export class Process {
  /** @type {any} The instance's, once it runs. */
  exports;
  /** @type {Meter | undefined} */
  meter;
  /** @type {import("../recording/recorder.js").Recorder | undefined} Of a run that is stepped. */
  recorder;
  #job;
  #rates;
  #bytes = new Uint8Array();
  #view = new DataView(this.#bytes.buffer);

  /**
   * @param {Job} job
   * @param {import("./rates.js").Rates} rates
   */
  constructor(job, rates) {
    this.#job = job;
    this.#rates = rates;
    this.streams = new Streams(job.outputLimit);
  }

  /** The process's memory. */
  get view() {
    // Growing the memory empties earlier views.
    if (this.#bytes.length === 0) {
      this.#bytes = new Uint8Array(this.exports.memory.buffer);
      this.#view = new DataView(this.#bytes.buffer);
    }
    return this.#view;
  }

  /**
   * @param {number} address
   * @param {number} [length] Up to a zero byte, if not given.
   */
  text(address, length) {
    const rest = new Uint8Array(this.view.buffer, address >>> 0);
    return new TextDecoder().decode(rest.subarray(0, length ?? rest.indexOf(0)));
  }

  /**
   * @param {WebAssembly.Module} module
   * @param {object} language
   * @param {WebAssembly.Imports} language.imports Beside WASI's.
   * @param {() => unknown} language.main
   * @param {(error: unknown) => Outcome | undefined} language.diagnose Names a trap or a failing exit.
   * @param {(time: number) => void} onTime
   * @returns {Promise<Result>}
   */
  async run(module, { imports, main, diagnose }, onTime) {
    const wasi = this.#createWasi();
    let instance;
    try {
      instance = await WebAssembly.instantiate(module, { ...imports, wasi_snapshot_preview1: wasi.wasiImport });
    } catch (error) {
      if (error instanceof RangeError) return this.streams.result(NO_MEMORY);
      throw error;
    }
    this.exports = instance.exports;
    wasi.inst = { exports: this.exports };
    const pages = new Pages(this.exports);
    this.meter = new Meter(this.#job, this.#rates, onTime, { exports: this.exports, measure: () => pages.measure(), hooks: pages.hooks });
    let outcome = exited(0);
    try {
      await main();
    } catch (error) {
      outcome = outcomeOf(error, diagnose);
    }
    outcome = this.meter.close(outcome);
    const recorded = this.recorder?.finish();
    if (recorded?.stopped || outcome.status === "timeout" || outcome.isLate) this.#flush();
    return this.streams.result({ ...outcome, recorded });
  }

  /** Shows what a stopped program had printed into its library's buffers. */
  #flush() {
    try {
      this.exports.flushOutput?.();
    } catch {
      // It was stopped at any point, so its library may be in any state.
    }
  }

  #createWasi() {
    const stdin = new OpenFile(Object.assign(new File([]), { data: this.#job.input }));
    // As a file and not a terminal, output is not flushed at each line.
    const stdout = new OpenFile(new File([]));
    const stderr = new ConsoleStdout((bytes) => this.streams.writeError(bytes));
    const wasi = new WASI(["main"], [], [stdin, stdout, stderr], { debug: false });
    const { fd_read, fd_write } = wasi.wasiImport;
    wasi.wasiImport.fd_read = (/** @type {number[]} */ ...args) => {
      this.meter?.spend(SYSTEM_CALL.read);
      return fd_read(...args);
    };
    // The shim's own way copies and allocates too much for a million flushed lines.
    wasi.wasiImport.fd_write = (/** @type {number[]} */ ...args) => {
      const [fd, parts, count, result] = args;
      this.meter?.spend(SYSTEM_CALL.write);
      if (fd !== 1) return fd_write(...args);
      const { view } = this;
      let written = 0;
      for (let part = parts >>> 0, end = part + 8 * count; part < end; part += 8) {
        const length = view.getUint32(part + 4, true);
        this.streams.write(this.#bytes, view.getUint32(part, true), length);
        written += length;
      }
      view.setUint32(result >>> 0, written, true);
      return 0;
    };
    return wasi;
  }
}

/**
 * @param {unknown} error What ended the process.
 * @param {(error: unknown) => Outcome | undefined} diagnose
 * @returns {Outcome}
 */
function outcomeOf(error, diagnose) {
  if (error instanceof Stop) return error.outcome;
  if (isStackOverflow(error)) return TOO_DEEP;
  if (error instanceof WASIProcExit) return (error.code && diagnose(error)) || exited(error.code);
  const outcome = error instanceof WebAssembly.RuntimeError && diagnose(error);
  if (!outcome) throw error;
  return outcome;
}
