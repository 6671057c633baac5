// The files of Python: Pyodide, and its memory once it has started and imported the usual modules.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { Binary } from "../worker/binary.js";
import { countWork } from "../worker/counting.js";
import { licence, TOOLCHAINS } from "../packing/places.js";

const PYODIDE = join(TOOLCHAINS, "node_modules", "pyodide");
const REWRITERS = ["binary", "counting", "instructions"].map((name) => `../worker/${name}.js`);
const USUAL_MODULES = "bisect, collections, copy, decimal, fractions, heapq, itertools, math, operator, re, string, typing";

/** @type {import("../packing/cache.js").Packer} */
export const python = {
  label: "Python",
  needsPackages: true,
  inputs: () => [...ownModules(), ...REWRITERS].map((name) => readFileSync(join(import.meta.dirname, name))),
  notices: () => ({
    "Pyodide, with instructions added to its WebAssembly that count its work; its source is at https://github.com/pyodide/pyodide": licence("MPL-2.0"),
    "CPython, in Pyodide": licence("Python"),
    "Emscripten and musl, in Pyodide": licence("Emscripten"),
    "The libraries of CPython's modules, in Pyodide": licence("Python-libraries"),
  }),
  async pack() {
    const { loadPyodide } = await import(pathToFileURL(join(PYODIDE, "pyodide.mjs")).href);
    const pyodide = await loadPyodide({ _makeSnapshot: true, env: { PYTHONHASHSEED: "0" } });
    for (const name of ownModules()) pyodide.FS.writeFile(name, readFileSync(join(import.meta.dirname, name)));
    pyodide.runPython(`import harness, platform, ${USUAL_MODULES}`);
    const version = pyodide.runPython("platform.python_version()");
    // No package can be loaded, so none is listed.
    const lock = { ...JSON.parse(readFileSync(join(PYODIDE, "pyodide-lock.json"), "utf8")), packages: {} };
    const files = {
      "python.wasm": countWork(new Binary(readFileSync(join(PYODIDE, "pyodide.asm.wasm")))),
      "stdlib.zip": readFileSync(join(PYODIDE, "python_stdlib.zip")),
      "lock.json": Buffer.from(JSON.stringify(lock)),
      snapshot: pyodide.makeMemorySnapshot(),
    };
    return { version, files };
  },
};

function ownModules() {
  return readdirSync(import.meta.dirname).filter((name) => name.endsWith(".py"));
}
