// The reader's source beside Clang's syntax tree of it, and the text that is added to it.

/** @typedef {{ offset?: number, tokLen?: number, includedFrom?: object, expansionLoc?: Place }} Place */
/** @typedef {{ kind?: string, name?: string, inner?: Node[], loc?: Place, range?: { begin: Place, end: Place }, [detail: string]: any }} Node */

/** These end where their last part does. */
const ENDS_WITH_STATEMENT = /^(If|For|CXXForRange|While|Switch|Label|Case|Default|Attributed|CXXTry|CXXCatch)Stmt$/;
const [NEWLINE, SEMICOLON] = [10, 59];

/** @param {Place} [place] */
const written = (place) => place?.expansionLoc ?? place ?? {};

export class Source {
  /** Clang counts bytes. */
  #bytes;
  #lines;
  /** @type {[offset: number, text: string][]} */
  #additions = [];

  /** @param {string} text */
  constructor(text) {
    this.#bytes = new TextEncoder().encode(text);
    let line = 1;
    this.#lines = Uint32Array.from(this.#bytes, (byte) => (byte === NEWLINE ? line++ : line));
  }

  /** @param {Node} node */
  has(node) {
    const { offset, includedFrom } = written(node.range?.begin);
    return offset !== undefined && !includedFrom && !node.isImplicit;
  }

  /** @param {Node} node */
  start(node) {
    return written(node.range?.begin).offset ?? 0;
  }

  /** @param {Node} node */
  end(node) {
    const { offset = 0, tokLen = 0 } = written(node.range?.end);
    return offset + tokLen;
  }

  /**
   * With its semicolon.
   * @param {Node} statement
   * @returns {number}
   */
  endOfStatement(statement) {
    const { kind = "", inner = [] } = statement;
    if (ENDS_WITH_STATEMENT.test(kind)) return this.endOfStatement(inner[inner.length - 1]);
    return /^(Compound|Decl|Null)Stmt$/.test(kind) ? this.end(statement) : this.afterSemicolon(this.end(statement));
  }

  /** @param {number} offset */
  afterSemicolon(offset) {
    return this.#bytes.indexOf(SEMICOLON, offset) + 1;
  }

  /** @param {Node} node */
  line(node) {
    return this.#lines[this.start(node)];
  }

  /** @param {Node} node */
  isBraced(node) {
    return String.fromCharCode(this.#bytes[this.start(node)]) === "{";
  }

  /**
   * Texts at one offset keep the order in which they were added.
   * @param {number} offset
   * @param {string} text
   */
  add(offset, text) {
    this.#additions.push([offset, text]);
  }

  toString() {
    let copied = 0;
    const upTo = (/** @type {number} */ offset) => new TextDecoder().decode(this.#bytes.subarray(copied, (copied = offset)));
    return this.#additions.toSorted(([a], [b]) => a - b).map(([offset, text]) => upTo(offset) + text).join("") + upTo(this.#bytes.length);
  }
}

/**
 * An expression without the parentheses and conversions around it.
 * @param {Node} node
 * @returns {Node}
 */
export function bare(node) {
  const isWrapper = /^(ImplicitCastExpr|ParenExpr|ExprWithCleanups|MaterializeTemporaryExpr|CXXBindTemporaryExpr)$/.test(node.kind ?? "");
  return isWrapper && node.inner ? bare(node.inner[0]) : node;
}

/**
 * A built-in or overloaded operator with its operands, if the node is one.
 * @param {Node} node
 * @returns {{ sign?: string, operands: Node[] }}
 */
export function operationOf({ kind, opcode, inner = [] }) {
  if (kind === "ArraySubscriptExpr") return { sign: "[]", operands: inner };
  if (kind !== "CXXOperatorCallExpr") return { sign: opcode, operands: inner };
  const callee = bare(inner[0]);
  return { sign: (callee.referencedDecl ?? callee).name?.replace("operator", ""), operands: inner.slice(1) };
}
