// Runs Python in Pyodide. Each run starts from a copy of the interpreter's memory, so nothing
// of an earlier program is left, not even of one that died in the middle of the interpreter.
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { loadPyodide } from "pyodide/pyodide.mjs";
import { exited, isStackOverflow, NO_MEMORY, Stop, TOO_DEEP, unjudged } from "../worker/endings.js";
import { Meter } from "../worker/meter.js";
import { RATES, SYSTEM_CALL } from "../worker/rates.js";
import { bytesOf, once, serve } from "../worker/serve.js";
import { Streams } from "../worker/streams.js";
import { heapUsage } from "./heap.js";
import { Probes } from "./probes.js";

/** @import { Files, Outcome, Recipe } from "../types.js" */

const FOLDER = "/judge";
const SIGTERM = 15;
/** Memory never shrinks, so an interpreter that has grown past this is replaced. */
const LARGEST_KEPT_MEMORY = 512 << 20;

/** Thrown when harness.py has reported, which ends its work. */
class Reported extends Error {}

class Interpreter {
  #module;
  #exports;
  #stack;
  #fresh;
  #probes;
  /** @type {{ source: string, memory: Uint8Array } | undefined} */
  #prepared;
  #streams = new Streams(0);
  /** @type {Meter | undefined} */
  #meter;
  /** @type {any} */
  #report;

  /**
   * @param {any} module Emscripten's.
   * @param {WebAssembly.Exports} exports
   */
  constructor(module, exports) {
    this.#module = module;
    this.#exports = exports;
    this.#stack = module.stackSave();
    this.#fresh = this.#copyMemory();
    this.#probes = new Probes(module);
    const { FS } = module;
    for (const name of ["stdin", "stdout", "stderr"]) FS.unlink(`/dev/${name}`);
    this.#addDevice("stdout", (bytes) => this.#streams.write(bytes));
    this.#addDevice("stderr", (bytes) => this.#streams.writeError(bytes));
    this.#addDevice("report", (bytes) => {
      this.#report = JSON.parse(new TextDecoder().decode(bytes));
      throw new Reported();
    });
    FS.mkdir(FOLDER);
    FS.mount(FS.filesystems.MEMFS, {}, FOLDER);
  }

  /**
   * Compiles source and imports its modules, once for all its runs.
   * @param {string} source
   * @returns {import("../types.js").Refusal | undefined}
   */
  prepare(source) {
    if (this.#prepared?.source === source) return undefined;
    this.#restore(this.#fresh, new TextEncoder().encode(source));
    const refusal = this.#call("prepare()");
    if (!refusal) this.#prepared = { source, memory: this.#copyMemory() };
    return refusal;
  }

  /**
   * @param {import("../types.js").Job<Recipe>} job
   * @param {(time: number) => void} onTime
   */
  run(job, onTime) {
    const { artifact, input, recording } = job;
    this.prepare(artifact.source);
    const options = [artifact.deep, recording].map((option) => Number(Boolean(option)));
    const memory = this.#prepared?.memory ?? this.#fresh;
    this.#restore(memory, input);
    this.#streams = new Streams(job.outputLimit);
    const measure = heapUsage(this.#module, memory.length);
    const interrupt = () => this.#module._PyErr_SetInterruptEx(SIGTERM);
    const meter = (this.#meter = new Meter(job, RATES.python, onTime, { exports: this.#exports, measure, interrupt }));
    const recorder = recording && this.#probes.start(recording, () => this.#streams.length);
    let outcome;
    try {
      outcome = this.#outcomeOf(this.#call(`run(${options})`), job.memoryLimit);
    } catch (error) {
      if (error instanceof Stop) outcome = error.outcome;
      else if (isStackOverflow(error)) outcome = TOO_DEEP;
      else throw error;
    }
    this.#meter = undefined;
    const closed = meter.close(outcome);
    // A run mostly ends inside a write, which has let go of the lock that reading its variables needs.
    if (recorder) this.#module._PyGILState_Ensure();
    return this.#streams.result({ spent: this.#module.HEAPU8.length > LARGEST_KEPT_MEMORY, ...closed, recorded: recorder?.finish() });
  }

  /**
   * @param {{ code: number, error?: string, lacks?: string }} report That of harness.py.
   * @param {number} memoryLimit
   * @returns {Outcome}
   */
  #outcomeOf({ code, error = "", lacks }, memoryLimit) {
    if (lacks) return unjudged(lacks);
    if (error.startsWith("RecursionError: Stack overflow")) return TOO_DEEP;
    if (error.startsWith("MemoryError")) {
      // If the browser can give what the limit allows, the program asked for more.
      const canGiveLimit = memoryLimit < 2 ** 31 && this.#module._malloc(memoryLimit) !== 0;
      return canGiveLimit ? { status: "memory", spent: true } : NO_MEMORY;
    }
    return { ...exited(code), ...(error && { sign: error }) };
  }

  /**
   * @param {Uint8Array} memory
   * @param {Uint8Array} input
   */
  #restore(memory, input) {
    this.#module.HEAPU8.set(memory);
    this.#module.stackRestore(this.#stack);
    this.#resetFiles(input);
  }

  /**
   * Calls a function of harness.py, and returns its report if it made one.
   * @param {string} call
   */
  #call(call) {
    const module = this.#module;
    this.#report = undefined;
    try {
      // Pyodide's own runPython would hold JavaScript objects, and give up after an overflow.
      const failed = module._PyRun_SimpleString(module.stringToNewUTF8(`harness.${call}`));
      if (failed) throw new Error(this.#streams.stderr);
    } catch (error) {
      if (!(error instanceof Reported)) throw error;
    }
    return this.#report;
  }

  /** @param {Uint8Array} input */
  #resetFiles(input) {
    const { FS } = this.#module;
    FS.streams.length = 0;
    FS.chdir("/");
    FS.unmount(FOLDER);
    FS.mount(FS.filesystems.MEMFS, {}, FOLDER);
    FS.chdir(FOLDER);
    // A regular file, as on a judge: some programs ask for its size.
    FS.writeFile("/dev/stdin", input, { canOwn: true });
    FS.open("/dev/stdin", "r");
    FS.open("/dev/stdout", "w");
    FS.open("/dev/stderr", "w");
  }

  /**
   * @param {string} name
   * @param {(bytes: Uint8Array) => void} write
   */
  #addDevice(name, write) {
    const { FS } = this.#module;
    const device = FS.makedev(FS.createDevice.major++, 0);
    FS.registerDevice(device, {
      /** @type {(stream: unknown, heap: Int8Array, offset: number, length: number) => number} */
      write: (_stream, heap, offset, length) => {
        this.#meter?.spend(SYSTEM_CALL.write);
        write(new Uint8Array(heap.buffer, offset >>> 0, length));
        return length;
      },
    });
    FS.mkdev(`/dev/${name}`, device);
  }

  /** @returns {Uint8Array} */
  #copyMemory() {
    return this.#module.HEAPU8.slice(0, this.#module._sbrk(0));
  }
}

/**
 * CPython picks its way of calling C functions by what the engine supports.
 * This puts the browser's choice in the snapshot, in place of that of the Node.js that made it.
 * @param {any} module Emscripten's, before the snapshot is restored.
 * @param {Uint8Array} snapshot
 */
function keepTrampoline(module, snapshot) {
  const address = module.__PyRuntime + module.HEAP32[module.__PyEM_EMSCRIPTEN_TRAMPOLINE_OFFSET / 4];
  const memoryStart = new DataView(snapshot.buffer).getUint32(4, true);
  snapshot.set(module.HEAPU8.subarray(address, address + 4), memoryStart + address);
  return module;
}

/** @param {Files} files */
async function startInterpreter(files) {
  // Pyodide fetches and compiles its own files; here they are at hand already.
  const module = /** @type {WebAssembly.Module} */ (files["python.wasm"]);
  globalThis.fetch = async () => new Response(/** @type {Blob} */ (files["stdlib.zip"]));
  /** @type {WebAssembly.Exports} */
  let exports = {};
  /** @type {Promise<never>} Pyodide would only log the failure, and wait for ever. */
  const failure = new Promise((_, fail) => {
    WebAssembly.instantiateStreaming = (_, imports) =>
      WebAssembly.instantiate(module, imports).then(
        (instance) => (({ exports } = instance), { module, instance }),
        (error) => (fail(error), failure),
      );
  });
  const snapshot = await bytesOf(files["snapshot"]);
  const loading = loadPyodide({
    indexURL: "file:///",
    createPyodideModule: async (/** @type {unknown} */ settings) => keepTrampoline(await createPyodideModule(settings), snapshot),
    lockFileContents: await /** @type {Blob} */ (files["lock.json"]).text(),
    _loadSnapshot: snapshot,
  });
  const { _module } = await Promise.race([loading, failure]);
  return new Interpreter(_module, exports);
}

serve((files) => {
  const interpreter = once(() => startInterpreter(files));
  return {
    async warmUp() {
      await interpreter();
    },
    /** @returns {Promise<import("../types.js").Build<Recipe>>} */
    async build(recipe) {
      return (await interpreter()).prepare(recipe.source) ?? { status: "compiled", artifact: recipe };
    },
    async run(job, onTime) {
      return (await interpreter()).run(job, onTime);
    },
  };
});
