// What the source does with each container, which its type does not tell: what points into it, and whether it is a queue.

/** @typedef {{ variable: string, offset: number, dimension: number, line: number }} Pointer */
/** @typedef {"queue" | "stack" | "frontStack" | "heap"} Role */

/** A variable points into a container only this near a line that uses it so, as `i` serves many loops. */
const NEAR_LINES = 10;
const SUBSCRIPT = String.raw`\[(?:[^[\]]|\[(?:[^[\]]|\[[^\]]*\])*\])*\]|\.(?:get|charAt|at)\([^()]*\)`;
const NAME = String.raw`[\p{L}_][\p{L}\d_]*`;

/** @type {[Role | undefined, string][]} The first that matches holds. NAME stands for the container. */
const ROLES = [
  ["heap", String.raw`(heappush|heappop|heapify|[hH]eap\.(Push|Pop|Init))\(\s*&?(\w+\.)?NAME\b`],
  [undefined, String.raw`\bNAME\.(appendleft|rotate|push_front|(add|offer)First|PushFront)\(`],
  ["frontStack", String.raw`\bNAME\.push\(`],
  ["stack", String.raw`\bNAME\.(pop\(\)|pop_back\(|(poll|remove)Last\()|\bNAME\[:\s*len\(NAME\)\s*-\s*1\]`],
  ["queue", String.raw`\bNAME\.(popleft\(|pop\(0\)|pop_front\(|poll(First)?\(|remove(First)?\(\))|\bNAME\s*=\s*NAME\[1:\]`],
];

export class Usage {
  #source;
  /** @type {Map<string, Pointer[]>} */
  #pointers = new Map();
  /** @type {Map<string, number>} */
  #dimensions = new Map();
  /** @type {Map<string, Role | undefined>} */
  #roles = new Map();

  /** @param {string} source */
  constructor(source) {
    this.#source = source;
    const lines = source.split("\n");
    for (const [i, text] of lines.entries()) {
      // A look-ahead, so that a subscript inside another is found too.
      for (const [, name, chain] of text.matchAll(new RegExp(String.raw`(?<![\p{L}\d_])(${NAME})(?=((?:${SUBSCRIPT})+))`, "gu"))) {
        const indexes = chain.match(new RegExp(SUBSCRIPT, "g")) ?? [];
        this.#dimensions.set(name, Math.max(indexes.length, this.dimensions(name)));
        const isDeclaration = /^\s*(static |const |unsigned )*(int|long|bool|char|double|short|string|ll)\b[^=(]*;/.test(text);
        for (const [dimension, index] of isDeclaration ? [] : indexes.entries()) {
          const [, variable, offset = "0"] = new RegExp(String.raw`[[(]\s*(${NAME})\s*([-+]\s*\d)?\s*[\])]$`, "u").exec(index.replace(/.*[[(].*[[(].*/, "")) ?? [];
          if (!variable) continue;
          const all = [variable, ...boundsOf(variable, lines)].map((pointer, place) => ({ variable: pointer, offset: place ? 0 : Number(offset.replace(/\s/g, "")), dimension, line: i + 1 }));
          this.#pointers.set(name, [...(this.#pointers.get(name) ?? []), ...all]);
        }
      }
    }
  }

  /**
   * How many subscripts in a row the source gives it.
   * @param {string} name
   */
  dimensions(name) {
    return this.#dimensions.get(name) ?? 0;
  }

  /**
   * Each variable once, and bare rather than as `i - 1` if it is used both ways.
   * @param {string} name
   * @param {number} dimension
   * @param {number} line
   */
  pointers(name, dimension, line) {
    const near = (this.#pointers.get(name) ?? []).filter((pointer) => pointer.dimension === dimension && Math.abs(pointer.line - line) <= NEAR_LINES);
    return [...new Map(near.sort((a, b) => Math.abs(b.offset) - Math.abs(a.offset)).map((pointer) => [pointer.variable, pointer])).values()];
  }

  /** @param {string} name */
  role(name) {
    if (!this.#roles.has(name)) {
      const escaped = name.replace(/[^\p{L}\d_]/gu, "");
      const roles = ROLES.filter(([, pattern]) => new RegExp(pattern.replaceAll("NAME", escaped)).test(this.#source)).map(([role]) => role);
      // What is taken from at both ends is a deque.
      this.#roles.set(name, roles[0] === "stack" && roles.includes("queue") ? undefined : roles[0]);
    }
    return this.#roles.get(name);
  }
}

/**
 * The two variables that `middle` is halfway between, as in a binary search.
 * @param {string} middle
 * @param {string[]} lines
 */
function boundsOf(middle, lines) {
  const halving = new RegExp(String.raw`\b${middle}\s*:?=([^=;]*)(/\s*2|>>\s*1)\b`);
  const names = new Set(lines.flatMap((line) => halving.exec(line)?.[1].match(new RegExp(NAME, "gu")) ?? []));
  return names.size === 2 ? [...names] : [];
}
