// Rewrites a program for 64-bit g++ so that it means the same to 32-bit Clang. Lines keep their numbers.

const TOKEN = /\/\/.*|\/\*[^]*?\*\/|R"([^(\s]*)\([^]*?\)\1"|"(?:\\[^]|[^"\\\n])*"|\.?\d[\w.']*|'(?:\\.|[^'\\\n])*'|(?:std::)?\w+|\S/g;
const TYPE_WORDS = new Set(["long", "signed", "unsigned", "int", "double", "const", "volatile", "static"]);

/** The ending that renameClashes adds. */
export const RENAMED = "__own";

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
  return source.replace(/(^|[;}>]|\*\/)(\s*\n|^)(main\s*\([^()]*\)\s*\{)/, "$1$2int $3");
}

/**
 * Renames what clashed with a name such as count or y1, from a header that g++ would not have read.
 * @param {string} source
 * @param {string} log Clang's.
 */
export function renameClashes(source, log) {
  const clashes = log.matchAll(/error: (?:reference to|redefinition of) '(\w+)'/g);
  const names = new Set(Array.from(clashes, ([, name]) => name));
  return source.replace(TOKEN, (token, _, at) => {
    const isForeign = /(\.|->|#\s*include\s*<)\s*$/.test(source.slice(Math.max(0, at - 12), at));
    return names.has(token) && !isForeign && !token.endsWith(RENAMED) ? token + RENAMED : token;
  });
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
  const tokens = source.match(TOKEN) ?? [];
  const conversion = new RegExp(`(%[-+#\\d*.]*)[l${sizes ? "z" : ""}]([diuxXo])`, "g");
  let index = 0;
  return source.replace(TOKEN, (token) => {
    const i = index++;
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
