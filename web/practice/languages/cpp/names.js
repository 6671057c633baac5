// Clang has always read its whole library, and g++ only the headers that a program includes.
// So each name that g++ would not know is renamed: the reader's own then clashes with nothing,
// and the library's is undeclared.
import { replaceTokens, tokensOf } from "./dialect.js";
import survey from "./gcc-names.json" with { type: "json" };

/** The ending of a renamed name. */
export const RENAMED = "__own";
export const STANDARDS = [17, 20];

/** Only Clang's libraries have these. */
const NOT_IN_GCC = ["gets", "strlcpy", "strlcat", "format"];
/** Keywords and members, which the survey does not see. */
const ONLY_IN_20 = ["concept", "requires", "consteval", "constinit", "char8_t", "contains", "starts_with", "ends_with"];

/** For each standard, a bit for each header that declares the name. A key such as "array<" is a use that needs more. */
const MASKS = new Map(Object.entries(survey.names).flatMap(([masks, names]) => names.split(",").map((name) => [name, masks.split(" ").map(BigInt)])));
for (const name of NOT_IN_GCC) MASKS.set(name, [0n, 0n]);
MASKS.set("__gcd", MASKS.get("sort") ?? []);

/** @param {string} source */
function includesOf(source) {
  const text = tokensOf(source).map((token) => token.text).join("");
  return Array.from(text.matchAll(/#include[<"]([^>"]+)/g), ([, header]) => header);
}

/** @param {string} source */
export function includesUnsurveyed(source) {
  return includesOf(source).some((header) => !survey.headers.includes(header));
}

/**
 * @param {string} source
 * @param {number} standard
 * @param {Set<string>} spared Names to leave alone.
 */
export function hideUnknownNames(source, standard, spared) {
  const places = includesOf(source).map((header) => survey.headers.indexOf(header));
  const included = places.reduce((mask, place) => mask | (1n << BigInt(place)), 0n);
  /** @param {string} key */
  const isMissing = (key) => MASKS.has(key) && !((MASKS.get(key)?.[STANDARDS.indexOf(standard)] ?? 0n) & included);

  const tokens = tokensOf(source).map(({ text }) => text);
  const names = tokens.map((text) => text.replace(/^std::/, ""));
  /** @param {number} i */
  const isMember = (i) => /(^|[^.])\.$|((?<!-)->|[\w>]::|include<|include<\w+\/)$/.test(tokens.slice(Math.max(0, i - 4), i).join("").replace(/(return|else)::$/, ""));
  /** @param {number} i */
  const useAt = (i) => names[i] + (/^\w/.test(tokens[i + 1] ?? "") ? " " : tokens[i + 1]);
  const hidden = new Set(names.filter((name, i) => !isMember(i) && !spared.has(name) && (isMissing(name) || isMissing(useAt(i)))));

  return replaceTokens(source, (text, i) => {
    const isHidden = !isMember(i) && (hidden.has(names[i]) || (tokens[i + 2] === "{" && isMissing(`${useAt(i)}{`)));
    return isHidden || (standard < 20 && ONLY_IN_20.includes(text)) ? text + RENAMED : text;
  });
}

/**
 * The renamed names that a log shows to be members of the reader's own types, which must keep their names.
 * @param {string} source
 * @param {string} log
 */
export function membersIn(source, log) {
  const errors = log.matchAll(/error: (?:no member named|out-of-line definition of|field designator|member initializer) '(\w+)'/g);
  return Array.from(errors, ([, name]) => name).filter((name) => source.includes(name + RENAMED));
}

/**
 * The smallest of g++'s headers that declares a name, if one does.
 * @param {string} name
 */
export function headerOf(name) {
  const key = [`${name}({`, `${name}(`, `${name}<`, `${name} `, name].find((use) => MASKS.has(use));
  const mask = MASKS.get(key ?? "")?.[0] ?? 0n;
  /** @param {string} header */
  const size = (header) => [...MASKS.values()].filter(([bits]) => (bits >> BigInt(survey.headers.indexOf(header))) & 1n).length;
  const headers = survey.headers.filter((header, place) => (mask >> BigInt(place)) & 1n && !header.endsWith(".h"));
  return headers.includes(name) ? name : headers.sort((a, b) => size(a) - size(b))[0];
}
