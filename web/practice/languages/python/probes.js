// The built-in functions that stepping.py makes a program call. They are written here, and not in Python,
// so that they take none of the program's frames and share the recorder of the other languages.
import { Recorder } from "../recording/recorder.js";
import { Objects } from "./objects.js";

/** @import { Access, Plan, Sequence } from "../recording/types.js" */

const NAMES = /** @type {const} */ (["line", "settle", "on", "at", "enter", "leave", "unwind", "cached"]);
const METH_FASTCALL = 0x80;
/** @type {Access[]} As stepping.py numbers them. */
const ACCESSES = ["read", "write", "update"];
const FROM_END = 4;

export class Probes {
  #python;
  #pointers;
  /** @type {Run | undefined} */
  #run;

  /** @param {any} python Emscripten's module. */
  constructor(python) {
    this.#python = python;
    // The table of functions outlasts each run's memory.
    this.#pointers = NAMES.map((name) => {
      const probe = (/** @type {number} */ _self, /** @type {number} */ args) => {
        const words = python.HEAPU32;
        const result = this.#run?.[name](words[args >>> 2], words[(args >>> 2) + 1], words[(args >>> 2) + 2]);
        if (result) python._Py_IncRef(result);
        return result || python.__Py_NoneStruct;
      };
      return python.addFunction(probe, "iiii");
    });
  }

  /**
   * Defines the probes in an interpreter whose memory has just been restored.
   * @param {Plan} plan
   * @param {() => number} printed
   */
  start(plan, printed) {
    const python = this.#python;
    const builtins = python._PyImport_AddModule(python.stringToNewUTF8("builtins"));
    for (const [i, probe] of NAMES.entries()) {
      const [name, definition] = [python.stringToNewUTF8(`_algonote_${probe}`), python._malloc(16)];
      python.HEAPU32.set([name, this.#pointers[i], METH_FASTCALL, 0], definition >>> 2);
      python._PyObject_SetAttrString(builtins, name, python._PyCFunction_NewEx(definition, 0, 0));
    }
    this.#run = new Run(python, plan, printed);
    return this.#run.recorder;
  }
}

/** Each probe's arguments and result are objects. */
class Run {
  #python;
  #objects;
  /** @type {number[]} */
  #frames = [];
  /** @type {number[]} A place in the source and then its container, for each subscript whose index is being worked out. */
  #subscripted = [];
  /** @type {Map<number, [name: string, line: number, parameters: number]>} By code object. */
  #headings = new Map();

  /**
   * @param {any} python
   * @param {Plan} plan
   * @param {() => number} printed
   */
  constructor(python, plan, printed) {
    this.#python = python;
    this.#objects = new Objects(python);
    const main = python.stringToNewUTF8("__main__");
    let globals = 0;
    // The harness makes that module once the run has begun.
    const read = () => this.#objects.variables((globals ||= python._PyModule_GetDict(python._PyImport_AddModule(main))));
    this.recorder = new Recorder(plan, { globals: read, printed });
  }

  /** @param {number} line */
  line(line) {
    this.recorder.line(Number(this.#objects.see(line)));
  }

  settle() {
    this.recorder.settle();
  }

  /**
   * @param {number} container
   * @param {number} place
   */
  on(container, place) {
    this.#subscripted.push(place, container);
    return container;
  }

  /**
   * @param {number} index
   * @param {number} place
   * @param {number} how
   */
  at(index, place, how) {
    let object;
    // An exception may have left others above it.
    do object = this.#subscripted.pop();
    while (this.#subscripted.pop() !== place && object);
    if (!object || !this.recorder.wantsTouches) return index;
    const [container, key, access] = [this.#objects.see(object), this.#objects.see(index), Number(this.#objects.see(how))];
    if (typeof container !== "object") return index;
    const isFromEnd = access >= FROM_END && "at" in container && typeof key === "number" && key < 0 && key >= -container.length;
    this.recorder.touch(container, isFromEnd ? key + container.length : key, ACCESSES[access % FROM_END]);
    return index;
  }

  /** @param {number} code */
  enter(code) {
    const heading = this.#headings.get(code) ?? this.#objects.ask("heading", code, (text) => JSON.parse(this.#objects.text(text)));
    this.#headings.set(code, heading);
    const frame = this.#python._PyEval_GetFrame();
    let most = heading[2];
    this.recorder.enter(heading[0], heading[1], () => this.#objects.locals(frame, most));
    most = Infinity;
    this.#frames.push(frame);
  }

  /**
   * @param {number} _code
   * @param {number} _offset
   * @param {number} result
   */
  leave(_code, _offset, result) {
    if (this.#popFrame()) this.recorder.leave(result === this.#python.__Py_NoneStruct || !this.recorder.isKeeping ? undefined : this.#objects.see(result));
  }

  unwind() {
    if (this.#popFrame()) this.recorder.unwind();
  }

  /**
   * @param {number} name
   * @param {number} args
   * @param {number} result
   */
  cached(name, args, result) {
    const { length, at } = /** @type {Sequence} */ (this.#objects.see(args));
    this.recorder.cached(this.#objects.text(name), () => Array.from({ length }, (_, i) => ["…", at(i)]), this.#objects.see(result));
  }

  /** @returns {boolean} whether the frame that ends is one that was entered */
  #popFrame() {
    return this.#frames.at(-1) === this.#python._PyEval_GetFrame() && Boolean(this.#frames.pop());
  }
}
