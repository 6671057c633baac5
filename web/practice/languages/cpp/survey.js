// Writes gcc-names.json: which of g++'s headers declare each name. It takes minutes, and needs g++ on Linux.
// Usage: node survey.js
import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";

const HEADERS = `bits/stdc++.h algorithm array bit bitset cassert cctype cfloat chrono cinttypes climits cmath complex cstddef
  cstdint cstdio cstdlib cstring ctime deque fstream functional iomanip ios iostream istream iterator limits list map memory
  numeric optional ostream queue random ranges set span sstream stack string string_view tuple unordered_map unordered_set
  utility vector assert.h ctype.h float.h inttypes.h limits.h malloc.h math.h memory.h stdbool.h stddef.h stdint.h stdio.h
  stdlib.h string.h time.h unistd.h`.split(/\s+/);

const KEYWORDS = new Set(
  `alignas alignof and asm auto bool break case catch char char8_t char16_t char32_t class co_await co_return co_yield concept
  const const_cast consteval constexpr constinit continue decltype default delete do double dynamic_cast else enum explicit
  export extern false float for friend goto if inline int linux long mutable namespace new noexcept not nullptr operator or
  private protected public register reinterpret_cast requires return short signed sizeof static static_assert static_cast
  std struct switch template this thread_local throw true try typedef typeid typename typeof union unix unsigned using
  virtual void volatile wchar_t while xor`.split(/\s+/),
);

/** Uses that fail after some headers which declare the name. Each is recorded under its own key. */
const USES = {
  "array<": "std::array<int, 1> x;",
  "tuple<": "std::tuple<int> x;",
  "vector<": "std::vector<int> x;",
  "list<": "std::list<int> x;",
  "function<": "std::function<void()> x;",
  "optional<": "std::optional<int> x;",
  "string ": "std::string x;",
  "stringstream ": "std::stringstream x;",
  "istringstream ": "std::istringstream x;",
  "ostringstream ": "std::ostringstream x;",
  "ifstream ": "std::ifstream x;",
  "ofstream ": "std::ofstream x;",
  "find(": "int x[1]; std::find(x, x, 0);",
  "remove(": "int x[1]; std::remove(x, x, 0);",
  "max({": "std::max({1, 2});",
  "min({": "std::min({1, 2});",
};

/** @type {(standard: number, flags: string[], source: string) => string} */
function gcc(standard, flags, source) {
  const options = { input: source, maxBuffer: 1 << 28, env: { ...process.env, LC_ALL: "C" } };
  const { stdout, stderr, error } = spawnSync("g++", [`-std=gnu++${standard}`, "-w", "-fdiagnostics-plain-output", ...flags, "-xc++", "-"], options);
  if (error) throw error;
  return `${stdout}${stderr}`;
}

/**
 * A name is declared if a second declaration makes it ambiguous.
 * @param {number} standard
 * @param {string} header
 */
function namesOf(standard, header) {
  const include = `#include <${header}>\n`;
  const text = gcc(standard, ["-E", "-P", "-dD"], include);
  const defined = new Set(Array.from(text.matchAll(/^#define ([A-Za-z]\w*)/gm), ([, name]) => name));
  const words = [...new Set(text.replace(/^#.*/gm, "").match(/\b[A-Za-z]\w*/g)), ...defined].filter((word) => !KEYWORDS.has(word));
  const probes = [
    "namespace std {} using namespace std; namespace __probe {} using namespace __probe;",
    ...Object.values(USES).map((use, i) => `#line ${i + 1} "use"\nvoid __use${i}() { ${use} }`),
    '#line 1 "name"',
    ...[...new Set(words)].map((word) => `#ifdef ${word}\n#error macro '${word}'\n#else\nnamespace __probe { int ${word}; } int __${word}_ = sizeof(${word});\n#endif`),
  ];
  const log = gcc(standard, ["-fsyntax-only"], include + probes.join("\n"));
  const found = log.matchAll(/^name:.* error: (?:reference to|#error macro) '(\w+)'/gm);
  const usable = Object.keys(USES).filter((_, i) => !new RegExp(`^use:${i + 1}:.* error`, "m").test(log));
  return [...new Set(Array.from(found, ([, name]) => name)), ...usable];
}

/** @type {Map<string, bigint[]>} For C++17 and C++20, a bit for each header. */
const masks = new Map();
for (const [place, standard] of [17, 20].entries()) {
  for (const [bit, header] of HEADERS.entries()) {
    for (const name of namesOf(standard, header)) {
      const mask = masks.get(name) ?? [0n, 0n];
      mask[place] |= 1n << BigInt(bit);
      masks.set(name, mask);
    }
  }
}
/** @type {Record<string, string[]>} */
const groups = {};
for (const [name, mask] of masks) (groups[mask.map((bits) => `0x${bits.toString(16)}`).join(" ")] ??= []).push(name);
const rows = Object.entries(groups).map(([key, names]) => `"${key}": "${names.sort().join()}"`);
const version = gcc(17, ["-dumpfullversion"], "").trim();
writeFileSync(join(import.meta.dirname, "gcc-names.json"), `{"gcc": "${version}",\n"headers": ${JSON.stringify(HEADERS)},\n"names": {\n${rows.join(",\n")}\n}}\n`);
