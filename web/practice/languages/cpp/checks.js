// The imports through which a program tells of a fault. A sign is a fault's words in internal/judge/cause.
import { Stop, unjudged } from "../worker/endings.js";

/** @import { Explanation } from "../types.js" */
/** @import { Process } from "../worker/process.js" */

/** Clang's record of a place is a file name, a line, a column and types; a type has flags and a name. */
const [LINE, TYPE, INDEX_TYPE] = [4, 12, 16];
const [TYPE_FLAGS, TYPE_NAME] = [2, 4];
/** As in faults.h. */
const DEEDS = ["stdioInput", "stdioOutput", "unsyncedInput", "unsyncedOutput", "unorderedLoop"];

const UNDEFINED = unjudged("g++에서는 이런 코드가 우연히 통과하기도 하고 틀리기도 해서");
const NARROW = unjudged("size_t 계산이 32비트를 넘었습니다. 채점 서버는 64비트라서 결과가 다를 수 있으므로");
const UNORDERED = unjudged("unordered_map과 unordered_set을 훑는 순서는 컴파일러마다 다릅니다. 답이 틀렸지만 순서 때문일 수 있어서");

export const UNSET = { sign: "use-of-uninitialized-value", cause: UNDEFINED.cause, unjudged: true };

export class Checks {
  #process;
  #explains;
  /** @type {Set<number>} The places of unsigned overflows. */
  #harmless = new Set();

  /**
   * @param {Process} process
   * @param {boolean} explains Whether the run looks for the cause of a rejection.
   */
  constructor(process, explains) {
    this.#process = process;
    this.#explains = explains;
  }

  /** The reader's line that made the latest call. */
  get line() {
    return Math.abs(this.#process.exports.line()) || undefined;
  }

  get imports() {
    /** @param {number} address Of a sign, or of an assertion of libc++ that ends with one. */
    const sign = (address) => this.#process.text(address).replace(/^.* failed: /, "").trim();
    return {
      /** @param {number} address */
      crash: (address) => (this.#process.exports.line() < 0 ? this.#doubt(sign(address)) : crash(sign(address), this.line)),
      doubt: (/** @type {number} */ address) => this.#doubt(sign(address)),
      index: this.#index.bind(this),
      division: (/** @type {number} */ place) => crash("division by zero", this.#lineOf(place)),
      noReturn: (/** @type {number} */ place) => crash("function ended without returning a value", this.#lineOf(place)),
      overflow: this.#overflow.bind(this),
      shift: (/** @type {number} */ place) => explain({ sign: "shift exponent is out of range", line: this.#lineOf(place) }),
      manyFlushes: () => this.#explains && explain({ sign: "output was flushed 300000 times", line: this.line }),
    };
  }

  /**
   * What a run did that may be why it was rejected.
   * @returns {Explanation | undefined}
   */
  suspicion() {
    const start = this.#process.exports.__judge_deeds.value;
    const lines = Object.fromEntries(DEEDS.map((deed, i) => [deed, this.#process.view.getInt32(start + 4 * i, true)]));
    const mixed = (lines.unsyncedInput && lines.stdioInput) || (lines.unsyncedOutput && lines.stdioOutput);
    if (mixed) return { sign: "unsynchronised streams", line: Math.max(mixed, 0) };
    return lines.unorderedLoop ? { cause: UNORDERED.cause, line: Math.max(lines.unorderedLoop, 0), unjudged: true } : undefined;
  }

  /**
   * @param {string} sign
   * @param {number} [line]
   */
  #doubt(sign, line = this.line) {
    // Input that went to the other buffer leaves variables unset, and is then the first fault.
    const mixed = this.suspicion();
    throw new Stop({ ...UNDEFINED, ...(mixed?.sign && sign === UNSET.sign ? mixed : { sign, line }) });
  }

  /**
   * @param {number} place
   * @param {number} handle The index, or its address if it is wider than 32 bits.
   */
  #index(place, handle) {
    const { view } = this.#process;
    const isWide = view.getUint16(this.#word(place + INDEX_TYPE) + TYPE_FLAGS, true) >> 1 > 5;
    const index = isWide ? view.getBigInt64(handle, true) : handle;
    this.#doubt(`index ${index} out of bounds for type ${this.#typeAt(place)}`, this.#lineOf(place));
  }

  /** @param {number} place */
  #overflow(place) {
    if (this.#harmless.has(place)) return;
    const [type, line] = [this.#typeAt(place), this.#lineOf(place)];
    if (this.#isOwn(place) && /'(unsigned )?long'/.test(type)) explain({ cause: NARROW.cause, line, unjudged: true });
    const flags = this.#process.view.getUint16(this.#word(place + TYPE) + TYPE_FLAGS, true);
    const plainType = flags >> 1 === 5 ? "'int'" : type;
    if (flags & 1) explain({ sign: `signed integer overflow: cannot be represented in type ${plainType}`, line });
    this.#harmless.add(place);
  }

  /** @param {number} place */
  #typeAt(place) {
    return this.#process.text(this.#word(place + TYPE) + TYPE_NAME);
  }

  /** @param {number} place */
  #isOwn(place) {
    return this.#process.text(this.#word(place)) === "main.cpp";
  }

  /** @param {number} place */
  #lineOf(place) {
    return this.#isOwn(place) ? this.#word(place + LINE) : this.line;
  }

  /** @param {number} address */
  #word(address) {
    return this.#process.view.getUint32(address, true);
  }
}

/**
 * @param {string} sign
 * @param {number} [line]
 */
function crash(sign, line) {
  throw new Stop({ status: "crashed", sign, line });
}

/** @param {Explanation} explanation */
function explain(explanation) {
  throw new Stop({ status: "finished", explanation });
}
