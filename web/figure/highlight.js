// Colours the comments, strings and keywords of one line of a listing.
import { element } from "./dom.js";

/** @typedef {import("../practice/types.js").Language} Language */

const BRACED = "break case continue default else false for if return switch true";

/**
 * @param {string} comment what starts one
 * @param {string} keywords
 * @returns {RegExp}
 */
function grammar(comment, keywords) {
  return new RegExp(String.raw`(?<comment>${comment}.*)|(?<string>"(?:\\.|[^"\\])*"|\B'(?:\\.|[^'\\])*')|(?<keyword>\b(?:${keywords.replaceAll(" ", "|")})\b)`, "g");
}

/** @type {Record<Language, RegExp>} */
const GRAMMARS = {
  python: grammar("#", "False None True and as break class continue def elif else for from global if import in is lambda nonlocal not or pass return while yield"),
  cpp: grammar("//", `${BRACED} auto bool char const constexpr do double include int long namespace static struct unsigned using void while`),
  java: grammar("//", `${BRACED} boolean char class do double final import int long new null public static throws void while`),
  go: grammar("//", `${BRACED} bool byte const defer func import int map nil package range string struct type var`),
};

/**
 * @param {string} text
 * @param {Language} language
 * @returns {(Node | string)[]}
 */
export function highlighted(text, language) {
  const parts = [];
  let end = 0;
  for (const { 0: token, index, groups = {} } of text.matchAll(GRAMMARS[language])) {
    parts.push(text.slice(end, index), element("span", { "data-token": Object.keys(groups).find((kind) => groups[kind]) }, token));
    end = index + token.length;
  }
  return [...parts, text.slice(end)];
}
