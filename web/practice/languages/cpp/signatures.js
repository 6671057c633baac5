// Tells the reader's functions from the library's by their demangled names, and reads their arguments.
import { RENAMED } from "./names.js";

/** @typedef {{ name: string, params: string[] }} OwnFunction */

const LONGEST_STRING = 40;
const STRING = /std::__\d::basic_string<char, [^()]*?allocator<char> ?>/g;
/** These take two values of WebAssembly. */
const DOUBLE_WIDTH = /^((unsigned )?__int128|long double)$/;
/** The linker cannot demangle a lambda whose first parameter is `auto self`. */
const MANGLED_LAMBDA = /^_ZZ(?!N?K?St).*\$_\d+clI.*T_(.*)$/;
/** @type {Record<string, string>} */
const MANGLED_TYPES = { b: "bool", c: "char", i: "int", j: "unsigned int", x: "long long", y: "unsigned long long", d: "double" };

/**
 * @param {string} symbol Such as "long long Solver::ways<int>(int, std::vector<int>&) const".
 * @param {Set<string>} words Those of the reader's source.
 * @returns {OwnFunction | undefined}
 */
export function ownFunction(symbol, words) {
  const codes = MANGLED_LAMBDA.exec(symbol)?.[1];
  if (codes !== undefined) {
    const types = Array.from(codes, (code) => MANGLED_TYPES[code]);
    return { name: "lambda", params: types.every(Boolean) ? types : ["unknown"] };
  }
  let plain = symbol.replaceAll(RENAMED, "").replaceAll("(anonymous namespace)::", "").replace(STRING, "std::string").replaceAll("operator()", "lambda");
  for (let before; before !== plain; ) [before, plain] = [plain, plain.replace(/<[^<>]*>/g, "")];
  const [, path, list] = /^(.*?)\(((?:[^()]|\([^()]*\))*)\)[ a-z&]*$/.exec(plain) ?? [];
  if (!path || /\boperator\b|~/.test(path)) return undefined;
  // What is left is an optional return type, and the scopes of the name.
  const scopes = path.replace(/\([^()]*\)( const)?/g, "").split(" ").at(-1)?.split("::") ?? [];
  const name = scopes.at(-1) ?? "";
  const isLibrary = /^(std$|__)/.test(scopes[0]) || !(words.has(scopes[0]) || scopes[0].startsWith("$_"));
  if (isLibrary || name === scopes.at(-2)) return undefined;
  return { name, params: list ? list.replace(/\([^()]*\)/g, "()").split(", ") : [] };
}

/**
 * @param {OwnFunction} callee
 * @param {(bigint | number)[]} values Its arguments in WebAssembly, where hidden ones come first.
 * @param {DataView} memory
 * @returns {(string | null)[]}
 */
export function readArguments({ params }, values, memory) {
  let position = values.length;
  const texts = params.toReversed().map((type) => {
    position -= DOUBLE_WIDTH.test(type) ? 2 : 1;
    return position < 0 ? null : readValue(type, values[position], memory);
  });
  return texts.reverse();
}

/**
 * @param {string} type
 * @param {bigint | number} value
 * @param {DataView} memory
 */
function readValue(type, value, memory) {
  const address = Number(value);
  switch (type.replace(" const", "").replace("&&", "&")) {
    case "bool":
      return String(Boolean(value));
    case "char":
      return `'${String.fromCharCode(Number(value) & 255)}'`;
    case "unsigned int":
    case "unsigned long":
      return String(Number(value) >>> 0);
    case "unsigned long long":
      return String(BigInt.asUintN(64, BigInt(value)));
    case "int&":
      return String(memory.getInt32(address, true));
    case "long long&":
      return String(memory.getBigInt64(address, true));
    case "std::string":
    case "std::string&":
      return readString(address, memory);
    default:
      return /^((unsigned )?short|(un)?signed char|int|long|long long|float|double)$/.test(type) ? String(value) : null;
  }
}

/**
 * In libc++, a short string lies in the object itself, with its length in the last byte.
 * @param {number} address
 * @param {DataView} memory
 */
function readString(address, memory) {
  const last = memory.getInt8(address + 11);
  const [start, length] = last < 0 ? [memory.getUint32(address, true), memory.getUint32(address + 4, true)] : [address, last];
  if (length > LONGEST_STRING) return null;
  return JSON.stringify(new TextDecoder().decode(new Uint8Array(memory.buffer, start, length)));
}
