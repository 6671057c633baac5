// The files of C++: Clang with its linker, and the library with its headers precompiled.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, relative } from "node:path";
import { licence, TOOLCHAINS } from "../packing/places.js";
import { shimNotice } from "../packing/shim.js";
import { joinFiles } from "../worker/archive.js";
import { Disk } from "../worker/tools.js";
import { libraryCommand, PRECOMPILE } from "./commands.js";

const CLANG = join(TOOLCHAINS, "node_modules", "@yowasp", "clang");

const HEADERS = `algorithm any array bit bitset cassert cctype cerrno cfloat charconv chrono cinttypes climits cmath
  compare complex concepts cstdarg cstddef cstdint cstdio cstdlib cstring ctime deque exception forward_list fstream
  functional initializer_list iomanip iostream iterator limits list map memory numbers numeric optional queue random
  ranges set span sstream stack stdexcept string string_view tuple type_traits typeinfo unordered_map unordered_set
  utility valarray variant vector csignal unistd.h sys/select.h`.split(/\s+/);

/** Other processors' headers, C++03's copy of the library, and libraries that are not linked. */
const UNUSED = /__cxx03|^share\/|\.so$|profile\.a$|^include\/(?!c\+\+\/|wasm32-wasip1\/|_*std|__float|float|limits|inttypes|iso646|tgmath)/;

const LIBRARY = "usr/include/c++/v1";
const VECTOR_ACCESS = /_LIBCPP_ASSERT_VALID_ELEMENT_ACCESS(?=.*(\[\]|front\(\)|back\(\)))/g;

/** @type {[header: string, old: string | RegExp, replacement: string][]} */
const AMENDMENTS = [
  ["__vector/vector.h", VECTOR_ACCESS, "__JUDGE_VECTOR_ACCESS"],
  ["__vector/vector_bool.h", VECTOR_ACCESS, "__JUDGE_VECTOR_ACCESS"],
  // g++ sorts with an operator< that is not const.
  ["__algorithm/comp.h", "(const _Tp& __lhs, const _Up& __rhs)", "(_Tp&& __lhs, _Up&& __rhs)"],
  // With <= for <, g++'s sort may run off the end.
  [
    "__algorithm/sort.h",
    "std::__debug_randomize_range<_AlgPolicy>(__first, __last);",
    'if (__last - __first > 1 && __comp(*__first, *__first)) __judge_doubt("comparison is not irreflexive");',
  ],
];

/** @param {string} name */
const own = (name) => readFileSync(join(import.meta.dirname, name));
/** @param {string[]} headers */
const including = (headers) => headers.map((header) => `#include <${header}>\n`).join("");

/** @type {import("../packing/cache.js").Packer} */
export const cpp = {
  label: "C++",
  needsPackages: true,
  inputs: () => ["commands.js", "like_gcc.h", "faults.h", "probes.h", "stepping.h", "support.cpp", "streams.cpp", "../worker/archive.js"].map(own),
  notices: () => ({ "LLVM, as built by YoWASP": licence("LLVM"), "wasi-libc": licence("wasi-libc"), ...shimNotice() }),
  async pack() {
    const llvm = readFileSync(join(CLANG, "gen", "llvm.core.wasm"));
    const tree = {
      ...amended(systemFiles()),
      [`${LIBRARY}/__assertion_handler`]: own("faults.h"),
      "usr/include/probes.h": own("probes.h"),
      "usr/include/stepping.h": own("stepping.h"),
      "usr/include/like_gcc.h": own("like_gcc.h"),
      "usr/include/prelude.h": Buffer.from(`#define _LIBCPP_REMOVE_TRANSITIVE_INCLUDES\n${including([...HEADERS, "like_gcc.h"])}`),
    };
    const disk = new Disk({ ...tree, "support.cpp": own("support.cpp"), "streams.cpp": own("streams.cpp") });
    const module = await WebAssembly.compile(llvm);
    for (const command of [PRECOMPILE, libraryCommand("support"), libraryCommand("streams")]) {
      const { ok, log } = await disk.run(module, command);
      if (!ok) throw new Error(log);
    }
    const made = ["prelude.pch", "support.o", "streams.o"].map((name) => [name, disk.read(name)]);
    const system = await joinFiles({ ...tree, ...Object.fromEntries(made) });
    const { version } = JSON.parse(readFileSync(join(CLANG, "package.json"), "utf8"));
    return { version: `C++20, Clang ${parseInt(version)}`, files: { "llvm.wasm": llvm, system } };
  },
};

/** @param {Record<string, Buffer>} files */
function amended(files) {
  for (const [header, old, replacement] of AMENDMENTS) {
    const text = files[`${LIBRARY}/${header}`].toString();
    if (text.replace(old, replacement) === text) throw new Error(`${header} no longer has ${old}`);
    files[`${LIBRARY}/${header}`] = Buffer.from(text.replace(old, replacement));
  }
  return files;
}

function systemFiles() {
  const folder = mkdtempSync(join(tmpdir(), "algonote-clang-"));
  try {
    execFileSync("tar", ["-xf", join(CLANG, "gen", "llvm-resources.tar"), "-C", folder]);
    const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
    const paths = files.map((file) => relative(folder, join(file.parentPath, file.name))).filter((path) => !UNUSED.test(path));
    return Object.fromEntries(paths.sort().map((path) => [`usr/${path}`, readFileSync(join(folder, path))]));
  } finally {
    rmSync(folder, { recursive: true });
  }
}
