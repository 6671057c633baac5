// The process around a machine: how it starts, its clock, its threads and its end.
import { exited, Stop } from "../../worker/endings.js";
import { STRING } from "../classes/descriptors.js";
import { concurrent, lacking } from "../machine/refusals.js";
import { textOf } from "../machine/strings.js";
import { fileNatives } from "./files.js";
import { numberNatives } from "./numbers.js";
import { objectNatives } from "./objects.js";
import { nothing, table, yes } from "./table.js";
import { unsafeNatives } from "./unsafe.js";

/** @import { Streams } from "../../worker/streams.js" */
/** @import { Machine } from "../machine/machine.js" */
/** @import { Value } from "../types.js" */
/**
 * @typedef {object} Host
 * @property {Uint8Array} input
 * @property {Streams} streams
 * @property {number} memoryLimit
 * @property {(nanoseconds: number) => void} spend
 * @property {() => number} clock The milliseconds that the program has used.
 */

const LARGEST_STACK = 256 << 20;
/** The clock starts here in every run, so that a run can be repeated. */
const EPOCH = Date.UTC(2026, 0, 1);

export class System {
  /** @type {Host} */
  host = /** @type {any} */ (undefined);
  /** The bytes of standard input that were read, and of standard output that were written. */
  position = 0;
  written = 0;
  #machine;
  /** @type {{ thread: Value, stackSize: number }[]} The last one runs, and the others wait for it. */
  #threads = [];
  /** @type {WeakMap<object, number>} */
  #identities = new WeakMap();
  #lastIdentity = 0;

  /** @param {Machine} machine */
  constructor(machine) {
    this.#machine = machine;
    for (const natives of [objectNatives(machine, this), unsafeNatives(machine), numberNatives(machine), fileNatives(machine, this), this.#natives()]) {
      Object.assign(machine.natives, natives);
    }
  }

  /**
   * Does what HotSpot does before `main`, on a machine that is new or reset.
   * @param {Host} host
   */
  start(host) {
    const machine = this.#machine;
    [this.host, this.position, this.written] = [host, 0, 0];
    [this.#threads, this.#identities, this.#lastIdentity] = [[], new WeakMap(), 1];
    for (const name of ["java/lang/String", "java/lang/Class"]) machine.staticsOf(name);
    Object.assign(machine.staticsOf("jdk/internal/misc/UnsafeConstants"), { $ADDRESS_SIZE0: 8, $PAGE_SIZE: 4096 });
    const system = machine.staticsOf("java/lang/System");
    machine.call("java/lang/System", "setJavaLangAccess()V");
    const main = { $name: machine.strings.constant("main"), $priority: 5, $group: machine.construct("java/lang/ThreadGroup", "()V") };
    this.#enter(Object.assign(machine.allocate("java/lang/Thread"), main));
    system.$lineSeparator = machine.strings.constant("\n");
    system.$props = machine.call("algonote/Launcher", "properties()Ljava/util/Properties;");
    machine.call("algonote/Launcher", "openStreams()V");
  }

  get thread() {
    return this.#threads[this.#threads.length - 1].thread;
  }

  /** @param {object} value */
  identityOf(value) {
    let identity = this.#identities.get(value);
    if (identity === undefined) {
      this.#lastIdentity = (Math.imul(this.#lastIdentity, 1664525) + 1013904223) | 0;
      this.#identities.set(value, (identity = this.#lastIdentity >>> 2));
    }
    return identity;
  }

  /** @param {Value} thread */
  #enter(thread) {
    // As in the terminal, where a thread does not name a size.
    const stackSize = Number(thread.$stackSize) || Math.min(this.host.memoryLimit / 2, LARGEST_STACK);
    this.#threads.push({ thread, stackSize });
    this.#machine.stack.size = stackSize;
  }

  #natives() {
    const machine = this.#machine;
    /** @param {string} field */
    const setter = (field) => (/** @type {Value} */ stream) => void (machine.staticsOf("java/lang/System")[field] = stream);
    const memory = () => BigInt(this.host.memoryLimit);
    return table({
      "java/lang/System": {
        setIn0: setter("$in"),
        setOut0: setter("$out"),
        setErr0: setter("$err"),
        nanoTime: () => BigInt(Math.round(this.host.clock() * 1e6)),
        currentTimeMillis: () => BigInt(EPOCH + Math.floor(this.host.clock())),
        [`getenv(${STRING})${STRING}`]: (name) => (textOf(name) === "ONLINE_JUDGE" ? machine.strings.constant("true") : null),
      },
      "java/lang/Runtime": {
        availableProcessors: yes,
        gc: nothing,
        "maxMemory totalMemory freeMemory": memory,
        "exit halt"(_, code) {
          throw new Stop(exited(code));
        },
        addShutdownHook() {
          throw lacking("java/lang/Runtime.addShutdownHook");
        },
      },
      "java/lang/Thread": {
        currentThread: () => this.thread,
        "setPriority0 setNativeName yield": nothing,
        start0: "algonote/Launcher.run(Ljava/lang/Thread;)V",
      },
      "algonote/Launcher": {
        enter: (thread) => {
          if (thread.$daemon) throw concurrent();
          thread.$threadStatus = 2;
          this.#enter(thread);
        },
        leave: () => {
          this.#threads.pop();
          machine.stack.size = this.#threads[this.#threads.length - 1].stackSize;
        },
      },
    });
  }
}
