// Rewrites a program for 64-bit g++ so that it means the same to 32-bit Clang. Lines keep their numbers.

const TOKEN = /\/\/.*|\/\*[^]*?\*\/|R"([^(\s]*)\([^]*?\)\1"|"(?:\\[^]|[^"\\\n])*"|\.?\d[\w.']*|'(?:\\.|[^'\\\n])*'|(?:std::)?\w+|\S/g;
const COMMENT = /^\/[/*]/;
const TYPE_WORDS = new Set(["long", "signed", "unsigned", "int", "double", "const", "volatile", "static"]);

const LONG_NAMES = new Map(
  Object.entries({
    LONG_MAX: "__LONG_LONG_MAX__",
    LONG_MIN: "(-__LONG_LONG_MAX__-1)",
    ULONG_MAX: "(~0ULL)",
    atol: "atoll",
    stol: "stoll",
    stoul: "stoull",
    strtol: "strtoll",
    strtoul: "strtoull",
    labs: "llabs",
    lround: "llround",
    int_fast32_t: "int64_t",
    uint_fast32_t: "uint64_t",
    __builtin_popcountl: "__builtin_popcountll",
    __builtin_clzl: "__builtin_clzll",
    __builtin_ctzl: "__builtin_ctzll",
  }),
);

/**
 * The forms of source to try in turn: with a 64-bit size_t where that compiles, then without.
 * @param {string} source
 */
export function judgeForms(source) {
  const lenient = acceptGnu(source);
  // A search gives the library's 32-bit npos, which a wider variable would not take for -1.
  const widensSizes = !/\.\s*r?find/.test(source);
  return [...new Set([widen(lenient, widensSizes), widen(lenient, false)])];
}

/**
 * What g++ accepts and Clang does not: main with no type.
 * @param {string} source
 */
export function acceptGnu(source) {
  return source.replace(/(^|[;}>]|\*\/)(\s*\n|^)(main\s*\([^()]*\)\s*\{)/, "$1$2signed $3");
}

/**
 * Zeroes the variable-length arrays whose `= {0}` Clang refused.
 * @param {string} source
 * @param {string} log Clang's.
 */
export function zeroArrays(source, log) {
  const lines = source.split("\n");
  for (const [, number] of log.matchAll(/^main\.cpp:(\d+):\d+: error: variable-sized object may not be initialized/gm)) {
    const i = Number(number) - 1;
    lines[i] = lines[i].replace(
      /(\w+)((?:\s*\[[^\]]+\])+)\s*=?\s*\{[{\s]*(?:0|false)?[,\s}]*\}/g,
      "$1$2, *__zeroed_$1 = (__builtin_memset($1, 0, sizeof $1), nullptr)",
    );
  }
  return lines.join("\n");
}

/**
 * If source has both long and long long, which widening makes one type, gives it with g++'s types.
 * @param {string} source
 */
export function withDistinctLongs(source) {
  const tokens = tokensOf(source).map(({ text }) => text);
  const hasLong = tokens.some((text, i) => (text === "long" ? isLoneLong(tokens, i) : /^((std::)?(u?int64_t|size_t)|\d+u?l)$/i.test(text)));
  if (!hasLong || !/long\s+long|\du?ll/i.test(source)) return undefined;
  return acceptGnu(replaceTokens(source, (text) => text.replace(/^(?:std::)?(u?int64)_t$/, "__judge_$1_t")));
}

/**
 * The tokens of source, without its comments.
 * @param {string} source
 */
export function tokensOf(source) {
  let [line, position] = [1, 0];
  return [...source.matchAll(TOKEN)].filter(([text]) => !COMMENT.test(text)).map(({ 0: text, index }) => {
    line += source.slice(position, index).split("\n").length - 1;
    position = index;
    return { text, line };
  });
}

/**
 * @param {string} source
 * @param {(text: string, place: number) => string} replace Is given each of tokensOf's tokens and its place among them.
 */
export function replaceTokens(source, replace) {
  let place = 0;
  return source.replace(TOKEN, (text) => (COMMENT.test(text) ? text : replace(text, place++)));
}

/**
 * The names and keywords of source, outside comments and strings.
 * @param {string} source
 */
export function wordsOf(source) {
  return new Set(source.match(TOKEN)?.filter((token) => /^\w+$/.test(token)));
}

/**
 * @param {string} source
 * @param {boolean} sizes Whether size_t is widened as well as long.
 */
function widen(source, sizes) {
  const tokens = tokensOf(source).map(({ text }) => text);
  const conversion = new RegExp(`(%[-+#\\d*.]*)[l${sizes ? "z" : ""}]([diuxXo])`, "g");
  return replaceTokens(source, (token, i) => {
    const name = token.replace(/^std::/, "");
    if (token === "long") return isLoneLong(tokens, i) ? "long long" : token;
    if (name === "size_t") return sizes ? "__judge_size_t" : token;
    if (/^(0x[\da-f']+|0b[01']+|\d[\d']*)(u?l|lu)$/i.test(token)) return token.replace(/l/i, "LL");
    if (token.startsWith('"')) return token.replace(conversion, "$1ll$2");
    if (name === "printf" && tokens[i + 1] === "(") return "__judge_printf";
    const wider = LONG_NAMES.get(name);
    return wider ? token.replace(name, wider) : token;
  });
}

/**
 * @param {string[]} tokens
 * @param {number} i
 */
function isLoneLong(tokens, i) {
  for (const step of [-1, 1]) {
    for (let j = i + step; TYPE_WORDS.has(tokens[j]); j += step) {
      if (tokens[j] === "long" || tokens[j] === "double") return false;
    }
  }
  return true;
}
