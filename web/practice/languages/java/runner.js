// Runs a compiled Java program, each time from a clean state.
import { exited, isStackOverflow, NO_MEMORY, Stop, TOO_DEEP, unjudged } from "../worker/endings.js";
import { Meter } from "../worker/meter.js";
import { RATES } from "../worker/rates.js";
import { Streams } from "../worker/streams.js";
import { PUBLIC, STATIC, STRING } from "./classes/descriptors.js";
import { Heap } from "./machine/heap.js";
import { Machine } from "./machine/machine.js";
import { blamedLine } from "./names.js";
import { System } from "./natives/system.js";
import { instrumenter } from "./recording/probes.js";
import { Tracer } from "./recording/tracer.js";

/** @import { Job, Outcome, Result } from "../types.js" */
/** @import { Tree } from "../worker/archive.js" */
/** @import { Artifact, Value } from "./types.js" */
/** @typedef {{ machine: Machine, system: System, source?: string, tracer?: Tracer }} Process */

/** The nanoseconds that Java takes to start and end. */
const START = 40e6;
/** The memory of a run that has no limit, which the browser must still be able to give. */
const LARGEST_MEMORY = 1 << 30;

export class Runner {
  #library;
  /** @type {Map<boolean, Process>} By whether it is resumable. */
  #processes = new Map();

  /** @param {Tree} library */
  constructor(library) {
    this.#library = library;
  }

  /**
   * @param {Job<Artifact>} job
   * @param {(time: number) => void} onTime
   * @returns {Result}
   */
  run(job, onTime) {
    const { artifact, input, recording } = job;
    const process = this.#prepare(artifact, recording !== undefined);
    const { machine, system } = process;
    const { gauge, stack } = machine;
    const memoryLimit = Math.min(job.memoryLimit, LARGEST_MEMORY);
    const streams = new Streams(job.outputLimit);
    const heap = new Heap(machine, memoryLimit, RATES.java);
    // A resumable machine counts the same work as a plain one, so it needs no more time.
    const meter = new Meter({ ...job, memoryLimit, isDeep: false }, RATES.java, onTime, { measure: () => heap.measure() });
    gauge.restart(memoryLimit, (work) => {
      meter.spend(work * RATES.java.work);
      heap.watch();
    });
    const clock = () => (gauge.flush(), meter.time);
    let outcome;
    try {
      system.start({ input, streams, memoryLimit, spend: (nanoseconds) => meter.spend(nanoseconds), clock });
      meter.spend(START);
      const classNames = Object.keys(artifact.classes).map((path) => path.slice(0, -".class".length));
      if (recording) process.tracer = new Tracer(machine, system, recording, classNames);
      outcome = runMain(machine, system, artifact.mainClass);
      gauge.flush();
    } catch (error) {
      outcome = this.#interrupted(error, artifact);
    }
    const isOwnEnding = outcome.status === "finished" || outcome.status === "crashed";
    if (isOwnEnding && stack.mayHaveOverflowed && outcome.sign !== "stack overflow") outcome = unjudged("재귀의 깊이가 스택의 한계에 가까워서");
    if (outcome.status === "crashed") outcome.line = blamedLine(artifact.file, streams.stderr);
    const result = streams.result({ ...meter.close(outcome), recorded: process.tracer?.finish() });
    process.tracer = undefined;
    machine.reset();
    return result;
  }

  /**
   * @param {Artifact} artifact
   * @param {boolean} isRecorded
   */
  #prepare({ source, classes, isResumable }, isRecorded) {
    let process = this.#processes.get(isResumable);
    if (!process) {
      const machine = new Machine(this.#library, { isCounted: true, isResumable });
      this.#processes.set(isResumable, (process = { machine, system: new System(machine) }));
    }
    const { machine } = process;
    if (process.source === source && isRecorded === Boolean(machine.instrument)) return process;
    machine.classes.replaceProgram(classes);
    machine.instrument = isRecorded ? instrumenter(() => /** @type {Tracer} */ (process.tracer), source) : undefined;
    process.source = source;
    return process;
  }

  /**
   * @param {unknown} error What ended the run, other than the program's own exception.
   * @param {Artifact} artifact
   * @returns {Outcome}
   */
  #interrupted(error, { isResumable }) {
    if (error instanceof Stop) return error.outcome;
    // This may have struck while a class was being loaded.
    this.#processes.delete(isResumable);
    if (isStackOverflow(error)) return isResumable ? { ...TOO_DEEP, needs: undefined } : TOO_DEEP;
    if (error instanceof RangeError || /out of memory/i.test(String(error))) return NO_MEMORY;
    throw error;
  }
}

/**
 * @param {Machine} machine
 * @param {System} system
 * @param {string} className
 * @returns {Outcome}
 */
function runMain(machine, system, className) {
  const type = machine.classes.has(className) ? machine.classes.load(className) : undefined;
  const main = type?.findMethod(`main([${STRING})V`);
  if (!type || !main || (main.flags & (PUBLIC | STATIC)) !== (PUBLIC | STATIC)) {
    const name = className.replaceAll("/", ".");
    const complaint = type ? `Main method not found in class ${name}, please define the main method as:\n   public static void main(String[] args)` : `Could not find or load main class ${name}`;
    system.host.streams.writeError(new TextEncoder().encode(`Error: ${complaint}\n`));
    return exited(1);
  }
  try {
    machine.initialize(type);
    machine.invoke(main, machine.arrays.of(`[${STRING}`, []));
    return exited(0);
  } catch (caught) {
    return die(machine, system, machine.exceptions.thrown(caught));
  }
}

/**
 * @param {Machine} machine
 * @param {System} system
 * @param {Value} exception That nothing caught.
 * @returns {Outcome}
 */
function die(machine, system, exception) {
  machine.call("algonote/Launcher", "report(Ljava/lang/Thread;Ljava/lang/Throwable;)V", system.thread, exception);
  if (machine.isInstance(exception, "java/lang/OutOfMemoryError")) return { status: "memory" };
  return machine.isInstance(exception, "java/lang/StackOverflowError") ? { status: "crashed", sign: "stack overflow" } : exited(1);
}
