// The thread that outlines, compiles and links. The compiler and the linker are those of the page's Go judge.
import { Disk } from "../../practice/languages/worker/tools.js";
import { CELL_FILE } from "../failure.js";
import { unpackLibrary } from "./library.js";

/** @import { Outline, Program } from "../types.js" */
/** @typedef {{ log?: string, binary?: Uint8Array<ArrayBuffer> }} Built A program that need not run has neither. */

// A tool's memory is dropped whole when it ends, so collecting only costs time.
const ENVIRONMENT = ["GOOS=js", "GOARCH=wasm", "GOROOT=/go", "PWD=/", "GOGC=off", "GOMEMLIMIT=1GiB"];
const COMPILE = ["compile", "-p", "main", "-pack", "-complete", "-importcfg", "/compile.cfg", "-o", "/main.a", "/support.go", CELL_FILE];
const LINK = ["link", "-s", "-w", "-importcfg", "/link.cfg", "-o", "/main.wasm", "/main.a"];
/** @type {Record<string, number>} what each tool usually takes */
const MEGABYTES = { outline: 8, compile: 48, link: 320 };

export class Builder {
  #disk = new Disk({});
  /** @type {Record<string, WebAssembly.Module>} */
  #tools = {};
  #packages = "";

  /**
   * Takes a tool, the file that goes with every cell, or a part of the library.
   * @param {string} name
   * @param {Blob} content
   */
  async add(name, content) {
    const bytes = new Uint8Array(await content.arrayBuffer());
    if (name.endsWith(".wasm")) this.#tools[name.slice(0, -".wasm".length)] = await WebAssembly.compile(bytes);
    else if (name.endsWith(".go")) this.#disk.write(name, bytes);
    else {
      for (const [path, archive] of Object.entries(unpackLibrary(bytes))) {
        this.#disk.write(`pkg/${path}.a`, archive);
        this.#packages += `packagefile ${path}=/pkg/${path}.a\n`;
      }
    }
  }

  /**
   * @param {string[]} sources
   * @returns {Promise<Outline[]>}
   */
  async outline(sources) {
    this.#disk.write("cells", sources.join("\0"));
    const { ok, log } = await this.#run(["outline", "/cells", "/outlines"]);
    if (!ok) throw new Error(log);
    return JSON.parse(new TextDecoder().decode(this.#disk.read("outlines")));
  }

  /**
   * @param {Pick<Program, "unwinding" | "standIns" | "runs">} program
   * @returns {Promise<Built>}
   */
  async build({ unwinding, standIns, runs }) {
    this.#disk.write(CELL_FILE.slice(1), unwinding);
    this.#disk.write("link.cfg", this.#packages);
    this.#disk.write("compile.cfg", this.#packages + Object.entries(standIns).map(([path, standIn]) => `importmap ${path}=${standIn}\n`).join(""));
    for (const command of runs ? [COMPILE, LINK] : [COMPILE]) {
      const { ok, log } = await this.#run(command);
      if (!ok) return { log };
    }
    return runs ? { binary: this.#disk.read("main.wasm") } : {};
  }

  /** @param {string[]} command */
  #run(command) {
    return this.#disk.run(this.#tools[command[0]], command, ENVIRONMENT, MEGABYTES[command[0]]);
  }
}

/** Answers calls of a Builder's methods, one at a time. */
export function serveBuilds() {
  const builder = /** @type {any} */ (new Builder());
  let last = Promise.resolve();
  self.onmessage = ({ data: { id, method, args } }) => {
    last = last
      .then(() => builder[method](...args))
      .then(
        (answer) => postMessage({ id, answer }),
        (error) => postMessage({ id, failure: String(error) }),
      );
  };
}
