// OpenJDK's javac, on a machine of its own that stays warm from one source to the next.
import { isStackOverflow, Stop, unjudged } from "../worker/endings.js";
import { Streams } from "../worker/streams.js";
import { STRING } from "./classes/descriptors.js";
import { Machine } from "./machine/machine.js";
import { lacking } from "./machine/refusals.js";
import { textOf } from "./machine/strings.js";
import { blamedLine, namesOf } from "./names.js";
import { System } from "./natives/system.js";
import { none, nothing, table } from "./natives/table.js";

/** @import { Build } from "../types.js" */
/** @import { Tree } from "../worker/archive.js" */
/** @import { Artifact } from "./types.js" */

export class Compiler {
  #files;
  /** @type {Map<string, string[]>} Every class of the JDK that javac may see, shipped or not, by its folder. */
  #folders = new Map();
  /** @type {Machine | undefined} */
  #machine;
  /** @type {Tree} */
  #written = {};

  /** @param {Tree} files The library's and the compiler's. */
  constructor(files) {
    this.#files = files;
    for (const line of new TextDecoder().decode(files["classes.txt"]).split("\n")) {
      const name = line.slice(line.indexOf("/") + 1, -".class".length);
      const key = folderKey(name.slice(0, name.lastIndexOf("/")), line.startsWith("java.base/"));
      if (!this.#folders.get(key)?.push(name)) this.#folders.set(key, [name]);
    }
  }

  /**
   * @param {string} source
   * @returns {Build<Artifact>}
   */
  compile(source) {
    const { file, mainClass } = namesOf(source);
    const classes = (this.#written = {});
    try {
      const machine = (this.#machine ??= this.#start());
      const log = machine.call("algonote/Compiler", `compile(${STRING}${STRING})${STRING}`, machine.strings.from(file), machine.strings.from(source));
      if (log === null) return { status: "compiled", artifact: { source, file, mainClass, classes, isResumable: false } };
      const message = textOf(log);
      return { status: "error", message, line: blamedLine(file, message) };
    } catch (error) {
      // It was stopped at any point, so it may be in any state.
      this.#machine = undefined;
      if (error instanceof Stop) return { status: "unjudged", reason: String(error.outcome.cause) };
      if (isStackOverflow(error)) return { status: "unjudged", reason: String(unjudged("식이나 문장이 이 브라우저의 스택보다 깊게 중첩되어서").cause) };
      throw error instanceof Error ? error : new Error(`javac: ${Object(error).type.javaName}`);
    }
  }

  #start() {
    const machine = new Machine(this.#files, { isCounted: false, isResumable: false });
    const system = new System(machine);
    const { arrays, classes, strings } = machine;
    const natives = table({
      "algonote/Compiler": {
        classesIn: (folder, isBase) => arrays.of(`[${STRING}`, (this.#folders.get(folderKey(textOf(folder), isBase)) ?? []).map((name) => strings.from(name))),
        read: (name) => {
          if (!classes.has(textOf(name))) throw lacking(textOf(name));
          const { buffer, byteOffset, length } = this.#files[`${textOf(name)}.class`];
          return new Int8Array(buffer, byteOffset, length);
        },
        write: (name, bytes) => void (this.#written[`${textOf(name)}.class`] = new Uint8Array(bytes)),
      },
      // Its messages are classes, and there are no modules or files to search.
      "java/util/ResourceBundle": { getBundle: (name) => machine.construct(textOf(name).replaceAll(".", "/"), "()V") },
      "java/lang/Class": { getModule: none },
      "com/sun/tools/javac/file/PathFileObject": { "<clinit>": nothing },
    });
    Object.assign(machine.natives, natives);
    system.start({ input: new Uint8Array(), streams: new Streams(1 << 20), memoryLimit: 1 << 30, spend: nothing, clock: () => performance.now() });
    return machine;
  }
}

/**
 * @param {string} folder
 * @param {boolean} isBase
 */
function folderKey(folder, isBase) {
  return `${isBase ? "base" : "other"} ${folder}`;
}
