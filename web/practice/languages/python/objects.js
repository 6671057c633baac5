// Reads Python's objects for the recorder, through CPython's C API. An object is its address.
import { realNumber, UNREAD, wholeNumber } from "../recording/text.js";

/** @import { Keyed, Seen, Sequence } from "../recording/types.js" */

/** In words of an object, as CPython's headers have them. Lists of numbers are read too often for calls. */
const [TYPE, SIZE, ITEMS] = [1, 2, 3];
const [DIGIT_BITS, MOST_DIGITS] = [30n, 40];
/** In the work of looking at one cell. */
const FIELDS_WORK = 500;

export class Objects {
  #python;
  /** Room for what the API gives back by address. */
  #scratch;
  /** @type {Map<number, string>} By type. */
  #kinds = new Map();
  /** @type {Map<number, string>} */
  #names = new Map();

  /** @param {any} python Emscripten's module. */
  constructor(python) {
    this.#python = python;
    this.#scratch = python._malloc(12);
  }

  /**
   * Calls a function of stepping.py, which may need more frames than the program has left.
   * @template T
   * @param {string} name
   * @param {number} argument
   * @param {(result: number) => T} read
   */
  ask(name, argument, read) {
    const python = this.#python;
    const [stack, limit] = [python.stackSave(), python._Py_GetRecursionLimit()];
    const helper = python._PyObject_GetAttrString(python._PyImport_AddModule(python.stringToUTF8OnStack("stepping")), python.stringToUTF8OnStack(name));
    python._Py_SetRecursionLimit(limit + 20);
    const result = python._PyObject_CallOneArg(helper, argument);
    python._Py_SetRecursionLimit(limit);
    python.stackRestore(stack);
    return this.#using(result, read);
  }

  /** @param {number} object */
  text(object) {
    return /** @type {string} */ (this.#python.UTF8ToString(this.#python._PyUnicode_AsUTF8(object)));
  }

  /**
   * @param {number} object
   * @returns {Seen}
   */
  see(object) {
    const python = this.#python;
    const kind = this.#kindOf(object);
    switch (kind) {
      case "int":
        return this.#integer(object);
      case "bool":
        return this.#integer(object) ? "True" : "False";
      case "NoneType":
        return "None";
      case "float":
        return realNumber(python._PyFloat_AsDouble(object));
      case "str":
        return { kind: "text", identity: object, length: python._PyUnicode_GetLength(object), at: (i) => String.fromCodePoint(python._PyUnicode_ReadChar(object, i)) };
      case "list":
        return { kind, identity: object, length: this.#word(object, SIZE), at: (i) => this.see(this.#word(this.#word(object, ITEMS), i)) };
      case "tuple":
        return { kind, identity: object, length: this.#word(object, SIZE), at: (i) => this.see(python._PyTuple_GetItem(object, i)) };
      case "deque":
      case "packed":
        return this.#sequence(kind === "deque" ? kind : "list", object);
      case "queue":
      case "stack":
      case "heap":
        return this.ask("fields", object, (fields) => {
          const [, items] = this.#pairs(fields, Infinity).find(([name]) => this.#name(name) === "queue") ?? [];
          return items ? this.#sequence(kind, items) : UNREAD;
        });
      case "dict":
        return { kind: "map", identity: object, length: python._PyDict_Size(object), entries: (most) => this.#pairs(object, most).map(([key, value]) => [this.see(key), this.see(value)]) };
      case "set":
      case "frozenset":
        return { kind: "set", identity: object, length: python._PySet_Size(object), entries: (most) => this.#members(object, most) };
      case "record":
        return { kind, identity: object, length: 0, work: FIELDS_WORK, entries: () => this.ask("fields", object, (fields) => this.variables(fields)) };
      case "printable":
        return this.#using(python._PyObject_Str(object), (text) => this.text(text));
      default:
        return UNREAD;
    }
  }

  /** @param {number} dictionary */
  variables(dictionary) {
    return this.#named(this.#pairs(dictionary, Infinity));
  }

  /**
   * @param {number} frame
   * @param {number} most
   */
  locals(frame, most) {
    const python = this.#python;
    const items = this.#using(python._PyFrame_GetLocals(frame), (locals) => python._PyMapping_Items(locals));
    return this.#using(items, () => {
      const tuples = Array.from({ length: Math.min(most, this.#word(items, SIZE)) }, (_, i) => this.#word(this.#word(items, ITEMS), i));
      return this.#named(tuples.map((tuple) => [python._PyTuple_GetItem(tuple, 0), python._PyTuple_GetItem(tuple, 1)]));
    });
  }

  /**
   * Leaves out functions, modules and the like.
   * @param {number[][]} pairs
   * @returns {[string, Seen][]}
   */
  #named(pairs) {
    const shown = pairs.filter(([name, value]) => this.#kindOf(value) !== "hidden" && !this.#name(name).startsWith("__"));
    return shown.map(([name, value]) => [this.#name(name), this.see(value)]);
  }

  /** @param {number} object */
  #name(object) {
    let name = this.#names.get(object);
    if (name === undefined) {
      // Kept alive, so that no other name gets its address.
      this.#python._Py_IncRef(object);
      this.#names.set(object, (name = this.#kindOf(object) === "str" ? this.text(object) : "__"));
    }
    return name;
  }

  /** @param {number} object */
  #kindOf(object) {
    const type = this.#word(object, TYPE);
    if (type === this.#python._PyLong_Type) return "int";
    let kind = this.#kinds.get(type);
    if (!kind) {
      this.#python._Py_IncRef(type);
      this.#kinds.set(type, (kind = this.ask("kind_of", type, (text) => this.text(text))));
    }
    return kind;
  }

  /** @param {number} object */
  #integer(object) {
    const tag = this.#word(object, SIZE);
    const [sign, digits] = [1 - (tag & 3), tag >>> 3];
    if (digits <= 1) return sign * this.#word(object, ITEMS);
    if (digits > MOST_DIGITS) return UNREAD;
    let value = 0n;
    for (let i = digits - 1; i >= 0; i--) value = (value << DIGIT_BITS) + BigInt(this.#word(object, ITEMS + i));
    return wholeNumber(BigInt(sign) * value);
  }

  /**
   * @param {Sequence["kind"]} kind
   * @param {number} object
   * @returns {Sequence}
   */
  #sequence(kind, object) {
    const python = this.#python;
    return { kind, identity: object, length: python._PySequence_Size(object), at: (i) => this.#using(python._PySequence_GetItem(object, i), (item) => this.see(item)) };
  }

  /**
   * @param {number} dictionary
   * @param {number} most
   */
  #pairs(dictionary, most) {
    return this.#iterate(this.#python._PyDict_Next, dictionary, most);
  }

  /**
   * @param {number} set
   * @param {number} most
   * @returns {ReturnType<Keyed["entries"]>}
   */
  #members(set, most) {
    return this.#iterate(this.#python.__PySet_NextEntry, set, most).map(([member]) => [this.see(member), ""]);
  }

  /**
   * @param {(container: number, position: number, first: number, second: number) => number} next
   * @param {number} container
   * @param {number} most
   */
  #iterate(next, container, most) {
    const scratch = this.#scratch;
    const found = [];
    this.#python.HEAPU32[scratch >>> 2] = 0;
    while (found.length < most && next(container, scratch, scratch + 4, scratch + 8)) found.push([this.#word(scratch, 1), this.#word(scratch, 2)]);
    return found;
  }

  /**
   * Reads a new reference, and gives it up.
   * @template T
   * @param {number} object
   * @param {(object: number) => T} read
   */
  #using(object, read) {
    if (!object) throw new Error("Python could not read a variable");
    const result = read(object);
    this.#python._Py_DecRef(object);
    return result;
  }

  /**
   * @param {number} address
   * @param {number} place
   * @returns {number}
   */
  #word(address, place) {
    return this.#python.HEAPU32[(address >>> 2) + place];
  }
}
