// Adds the calls of probes.h to the reader's functions. WebAssembly lets a program read and write
// almost any address, so without them a run would pass that dies or differs under g++.
import { readArgument, splitList, stringsOf } from "./ir.js";

/** @import { Argument, Definition, Instruction } from "./ir.js" */

/** Clang ends with this the stores that it adds for -ftrivial-auto-var-init. */
const AUTO_INIT = /^.*, !annotation !\d+$/gm;
/** @type {Record<string, number>} */
const BYTES = { i8: 1, i16: 2, i32: 4, i64: 8, float: 4, double: 8, ptr: 4 };
/** @type {Record<string, number>} By the length in a conversion of scanf. */
const SCANNED_BYTES = { hh: 1, h: 2, "": 4, ll: 8 };

const ALLOCATES = /^(malloc|calloc|_Zn[aw]m)$/;
const FREES = /^(free|realloc|_Zd[al]Pvm?)$/;
const MIN_OR_MAX = /^_ZNSt3__23m(ax|in)B/;
const VECTOR_ELEMENT = /^"?_ZNK?St3__26vectorI.*EixB/;
/** In the order of __judge_deed. */
const DEEDS = [/^(scanf|getchar|fgets|fread)$/, /^(puts|putchar)$|^_Z\d+__judge_printf/, /^$/, /^$/, /^"?_ZNK?St3__2\d+unordered_.*E(5|6c)beginB/];

/**
 * @param {string} ir
 * @param {Definition[]} definitions The reader's own.
 */
export function instrument(ir, definitions) {
  const all = definitions.flatMap(({ instructions }) => instructions);
  const program = {
    strings: stringsOf(ir),
    allocates: all.some(({ callee }) => ALLOCATES.test(callee ?? "")),
  };
  const probed = definitions.reduce((text, own) => text.replace(own.text, () => new Probing(own, program).text()), ir);
  // Without its version, LLVM drops the debug information, which has served.
  return probed.replace(AUTO_INIT, "").replace('"Debug Info Version"', '"lines"');
}

/** One function, as its probes are added. */
class Probing {
  #program;
  /** @type {string[]} */
  #lines = [];
  /** @type {Map<string, string>} The instruction that made each value. */
  #made = new Map();
  /** @type {Map<string, string>} For each address, the one that it is an offset from. */
  #bases = new Map();
  /** @type {Set<string>} The variables that start with no value. */
  #marked = new Set();
  /** @type {Map<string, number>} For an address, the line of a check that lets it be one past the end. */
  #looseChecks = new Map();
  /** @type {number | undefined} */
  #latestLooseCheck;

  /**
   * @param {Definition} definition
   * @param {{ strings: Map<string, string>, allocates: boolean }} program
   */
  constructor({ instructions }, program) {
    this.#program = program;
    // `scanf("%d", n)` is a crash whatever n holds.
    const scanned = new Set(instructions.flatMap(({ callee, args }) => (callee === "scanf" ? args.map(({ value }) => value) : [])));
    for (const instruction of instructions) {
      const { text, result = "", callee } = instruction;
      this.#made.set(result, text);
      if (text.includes(", !annotation ")) this.#mark(instruction);
      else if (callee && !callee.startsWith("__ubsan")) this.#call(instruction);
      else this.#other(instruction, scanned.has(result));
    }
  }

  text() {
    return this.#lines.join("\n");
  }

  /** @param {Instruction} instruction */
  #mark({ text, callee, args }) {
    const [stored, target] = callee ? [] : operandsOf(text);
    const { value } = callee ? args[0] : readArgument(target);
    const variable = this.#rootOf(value);
    const size = callee ? args[2].value : BYTES[stored.split(" ")[0]];
    // The library's types set themselves up.
    if (!size || /alloca %(".*std::|class\.anon)/.test(this.#made.get(variable) ?? "")) return;
    this.#fill(variable, value, size);
  }

  /**
   * @param {string} variable
   * @param {string} address In it.
   * @param {string | number} size
   */
  #fill(variable, address, size) {
    this.#marked.add(variable);
    this.#probe("mark", [address], [size]);
  }

  /**
   * @param {Instruction} instruction
   * @param {boolean} isScanned
   */
  #other({ text, line, result = "" }, isScanned) {
    const operation = /^ {2}(?:\S+ = )?(\w+)/.exec(text)?.[1];
    if (/= icmp ule .*!nosanitize/.test(text)) this.#latestLooseCheck = this.#lines.length;
    if (operation === "getelementptr") {
      this.#bases.set(result, readArgument(operandsOf(text)[1]).value);
      if (this.#latestLooseCheck) this.#looseChecks.set(result, this.#latestLooseCheck);
      this.#latestLooseCheck = undefined;
    }
    if (line && (operation === "load" || operation === "store")) {
      const [type, address] = operandsOf(text);
      const { value } = readArgument(address);
      this.#access(value, line);
      // A byte is checked only as a bool, and a bit-field is loaded in order to be written.
      const isChecked = type === "i8" ? text.includes("!range") : /^(i32|i64|float|double)$/.test(type) && !result.startsWith("%bf.");
      if (operation === "load" && isChecked && !isScanned) this.#needValue(value, BYTES[type], line);
    }
    this.#lines.push(text);
  }

  /** @param {Instruction} call */
  #call(call) {
    const { text, line, result = "", callee = "", args } = call;
    if (callee.startsWith("llvm.")) return this.#intrinsic(call);

    for (const { text, value } of args) {
      const size = Number(/dereferenceable\((\d+)\)/.exec(text)?.[1]);
      if (size) this.#access(value, line);
      if (MIN_OR_MAX.test(callee) && (size === 4 || size === 8)) this.#needValue(value, size, line);
    }
    const texts = callee === "scanf" ? this.#scanf(args, line) : callee === "__judge_read_text" ? [args[1].value] : [];
    const deed = DEEDS.findIndex((names) => names.test(callee));
    if (deed >= 0) this.#probe("did", [], [deed, line || -1]);
    if (this.#program.allocates && FREES.test(callee)) this.#probe("freed", [args[0].value], []);
    const isElement = VECTOR_ELEMENT.test(callee) && result !== "";
    if (isElement) this.#looseChecks.set(result, this.#lines.length);
    if (line) this.#probe("at", [], [isElement ? -line : line]);
    this.#lines.push(text);
    if (ALLOCATES.test(callee)) this.#probe("allocated", [result], [args[0].value, args[1]?.value ?? 1]);
    if (ALLOCATES.test(callee) && callee !== "calloc") this.#fill(result, result, args[0].value);
    for (const address of texts) this.#probe("text_fits", [address], [line]);
  }

  /** @param {Instruction} call */
  #intrinsic({ text, line, callee = "", args }) {
    if (line && /^llvm\.mem(set|cpy|move)/.test(callee) && args[2].value !== "0") this.#probe("fits", [args[0].value], [args[2].value, line]);
    this.#lines.push(text.replace(/@llvm\.fptosi\.sat\.(i32|i64)\.f64/, "@__judge_truncate_$1"));
  }

  /**
   * @param {Argument[]} args
   * @param {number} line
   * @returns {string[]} The addresses that receive strings.
   */
  #scanf([format, ...targets], line) {
    const conversions = [...(this.#program.strings.get(format.value) ?? "").matchAll(/%%|%\d*([hlL]*)([a-zA-Z[])/g)].filter(([all]) => all !== "%%");
    return targets.slice(0, conversions.length).flatMap(({ value, isPointer }, i) => {
      const [, length, kind] = conversions[i];
      if (!isPointer) {
        this.#probe("no_address", [], [line]);
        return [];
      }
      this.#access(value, line);
      if (/[diu]/.test(kind)) this.#probe("fits", [value], [SCANNED_BYTES[length] ?? 1, line]);
      return /[s[]/.test(kind) ? [value] : [];
    });
  }

  /**
   * The memory at address is about to be used.
   * @param {string} address
   * @param {number} line
   */
  #access(address, line) {
    for (let step = /** @type {string | undefined} */ (address); step; step = this.#bases.get(step)) {
      const loose = this.#looseChecks.get(step);
      if (loose) this.#lines[loose] = this.#lines[loose].replace("icmp ule", "icmp ult").replace("(i32 -", "(i32 ");
    }
    const root = this.#rootOf(address);
    if (!this.#isPointerVariable(root)) return;
    this.#probe("not_null", [root], [line]);
    if (root === address) return;
    this.#probe("fits", [address], [1, line]);
    if (this.#program.allocates) this.#probe("in_block", [root, address], [line]);
  }

  /**
   * @param {string} address
   * @param {number} size
   * @param {number} line
   */
  #needValue(address, size, line) {
    const root = this.#rootOf(address);
    // A pointer may lead to another function's variable.
    if (this.#marked.has(root) || this.#isPointerVariable(root)) this.#probe("has_value", [address], [size, line]);
  }

  /**
   * Whether a value was read from a pointer. A reference and `this` were checked where they were bound.
   * @param {string} value
   */
  #isPointerVariable(value) {
    const made = this.#made.get(value) ?? "";
    return made.includes(" = load ptr, ") && !/!nonnull|%this\.addr/.test(made);
  }

  /**
   * @param {string} address
   * @returns {string}
   */
  #rootOf(address) {
    const base = this.#bases.get(address);
    return base ? this.#rootOf(base) : address;
  }

  /**
   * @param {string} name
   * @param {string[]} pointers
   * @param {(string | number)[]} numbers
   */
  #probe(name, pointers, numbers) {
    const args = [...pointers.map((value) => `ptr ${value}`), ...numbers.map((value) => `i32 ${value}`)];
    this.#lines.push(`  call void @__judge_${name}(${args.join(", ")})`);
  }
}

/** @param {string} text A load, a store or a getelementptr. */
function operandsOf(text) {
  return splitList(text.replace(/^ {2}(\S+ = )?\w+ ((volatile|atomic|inbounds|nuw|nusw) )*/, ""));
}
